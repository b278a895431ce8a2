"""The expected figures that `grader reference` writes, for one choice of the free settings."""
