"""Maintainers' tools; not part of the installed package."""
