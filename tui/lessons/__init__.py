"""Lessons: the runner, the measures, and the lessons themselves as data."""
