"""Shared by exercises 1 to 3."""
import numpy as np


def my_matrix():
    return np.random.RandomState(66).uniform(0, 5, (15, 8))


def decompose(matrix):
    return np.linalg.svd(matrix, full_matrices=False)


def truncate(factors, rank):
    left, values, right = factors
    return (left[:, :rank] * values[:rank]) @ right[:rank]
