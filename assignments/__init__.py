"""The built-in assignments, written against `grader.api` as an instructor's own would be."""
