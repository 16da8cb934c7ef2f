"""What the commands need: the student's copies, the server, the presenter and homework."""
