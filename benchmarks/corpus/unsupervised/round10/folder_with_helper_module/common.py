"""Helpers for homework 4."""
import csv
from functools import lru_cache

import numpy as np


def best_of_rank(matrix, k):
    """Projecting on the first k left singular vectors keeps exactly the k largest layers."""
    left = np.linalg.svd(matrix, full_matrices=False)[0][:, :k]
    return left @ (left.T @ matrix)


@lru_cache
def images_by_digit():
    found = {}
    with open("train.csv") as handle:
        reader = csv.reader(handle)
        next(reader)
        for label, *pixels in reader:
            if len(found.setdefault(int(label), [])) < 450:  # a subsample is enough
                found[int(label)].append(np.array(pixels, dtype=float) / 255)
    return {digit: np.array(rows) for digit, rows in found.items()}


def clouds(pair, k=2):
    """Return two dicts, digit -> projected points, for training and test. Every third image is held out."""
    test = {d: images_by_digit()[d][::3] for d in pair}
    train = {d: np.delete(images_by_digit()[d], np.s_[::3], axis=0) for d in pair}
    stacked = np.vstack(list(train.values()))
    mean = stacked.mean(axis=0)
    basis = np.linalg.svd(stacked - mean, full_matrices=False)[2][:k].T
    return [{d: (x - mean) @ basis for d, x in part.items()} for part in (train, test)]
