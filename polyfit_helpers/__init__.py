"""Polynomial curve fitting for the course."""
