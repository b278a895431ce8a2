"""Supervised learning: logistic regression, its scores, SGD and Adam."""
