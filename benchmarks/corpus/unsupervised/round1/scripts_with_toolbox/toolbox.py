"""Shared by ex1.py ... ex6.py. Figures go to ./figures."""
import csv
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from scipy import linalg


def save(fig, name):
    Path("figures").mkdir(exist_ok=True)
    fig.savefig(Path("figures") / f"{name}.png", dpi=60)
    plt.close(fig)


class Dyads:
    """A matrix as a sum of dyads. Dyads(M)[k] is its rank-k approximation."""

    def __init__(self, matrix):
        self.left, self.weights, self.right = linalg.svd(matrix, full_matrices=False)

    def __len__(self):
        return self.weights.size

    def __getitem__(self, k):
        kept = slice(None, k)
        return np.einsum("ir,r,rj->ij", self.left[:, kept], self.weights[kept], self.right[kept], optimize=True)


def frobenius(matrix):
    return float(np.sqrt(np.einsum("ij,ij->", matrix, matrix)))


def waves(rows=9, cols=14):
    """The test matrix of ex1 and ex2: a smooth pattern with a little noise."""
    i, j = np.ogrid[:rows, :cols]
    return np.cos(0.15 * i * j) + 0.5 + np.random.RandomState(3).normal(0, 0.05, (rows, cols))


@dataclass(frozen=True)
class Cloud:
    z: np.ndarray
    digit: np.ndarray

    def of(self, digit):
        return self.z[self.digit == digit]


def read_pair(pair):
    """Streams the file and only parses the rows that are needed."""
    wanted = tuple(f"{d}," for d in pair)
    with open("train.csv", newline="") as handle:
        rows = list(csv.reader(line for line in handle if line.startswith(wanted)))
    table = np.array(rows, dtype=np.int16)
    return table[:, 1:] / 255.0, table[:, 0]


@lru_cache(maxsize=None)
def embed(pair, k=2):
    """(train, test) in the first k principal components. Every fifth image is held out."""
    pixels, digit = read_pair(pair)
    held_out = np.arange(len(digit)) % 5 == 4
    train, test = pixels[~held_out], pixels[held_out]
    centre = train.mean(axis=0)
    basis = Dyads(train - centre).right[:k].T
    z_train = (train - centre) @ basis
    z_test = (test - centre) @ basis
    return Cloud(z_train, digit[~held_out]), Cloud(z_test, digit[held_out])
