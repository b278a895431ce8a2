"""Gradient descent on plain tuples."""
