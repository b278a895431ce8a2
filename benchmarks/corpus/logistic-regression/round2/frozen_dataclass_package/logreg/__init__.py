"""Logistic regression trained by full-batch gradient descent."""
