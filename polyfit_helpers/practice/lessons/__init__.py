"""One module a lesson, `lesson_NN.py`, holding its `EXERCISES` and its `QUIZ`."""
