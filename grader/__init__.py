"""The grading engine. Assignments are written against `grader.api`."""
