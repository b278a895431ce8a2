"""Gradient descent and line search."""
