"""The `logistic-data` assignment."""
