"""Unsupervised learning: the SVD and principal components."""
