"""The `logistic-regression` assignment."""
