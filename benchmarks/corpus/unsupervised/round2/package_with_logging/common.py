"""Shared by the five scripts. Figures go to figures/, numbers to the log."""
import csv
import logging
import sys
from collections import defaultdict, namedtuple
from functools import lru_cache
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from scipy.sparse.linalg import svds

log = logging.getLogger("hw4")
log.setLevel(logging.INFO)
if not log.handlers:
    log.addHandler(logging.StreamHandler(sys.stdout))

Embedding = namedtuple("Embedding", "train test")  # each: {digit: points}


def save(fig, name):
    Path("figures").mkdir(exist_ok=True)
    fig.savefig(Path("figures") / f"{name}.png", dpi=60)
    plt.close(fig)


def example_matrix():
    i, j = np.ogrid[:9, :16]
    return np.cos(0.4 * i * j) / (1 + i) + 0.1 * j


class Truncator:
    def __init__(self, matrix):
        self.u, self.s, self.vt = np.linalg.svd(matrix, full_matrices=False)

    def __call__(self, k):
        keep = np.arange(len(self.s)) < k
        return (self.u * np.where(keep, self.s, 0)) @ self.vt


@lru_cache(maxsize=None)
def rows_by_digit():
    rows = defaultdict(list)
    with open("train.csv", newline="") as handle:
        reader = csv.reader(handle)
        next(reader)
        for label, *values in reader:
            rows[int(label)].append(values)
    return rows


def embed(digits, k=2):
    """The first 70% of each digit's images train, the others test."""
    train, test = {}, {}
    for d in digits:
        images = np.array(rows_by_digit()[d], dtype=float)
        train[d], test[d] = np.split(images, [int(0.7 * len(images))])
    stacked = np.concatenate(list(train.values()))
    mean = stacked.mean(axis=0)
    _, values, vt = svds(stacked - mean, k=k, random_state=0)
    basis = vt[np.argsort(-values)].T  # svds does not sort the way numpy does
    return Embedding(*({d: (x - mean) @ basis for d, x in part.items()} for part in (train, test)))
