import csv

import numpy as np

from .objectives import LeastSquares

COLUMNS = ("age", "bmi", "children", "charges")


def line(rng, size=200):
    x = np.arange(1, size + 1) / size
    return LeastSquares(np.vander(x, 2, increasing=True), 1 + 2 * x + rng.normal(scale=0.1, size=size))


def insurance(path):
    with open(path, newline="") as handle:
        table = np.array([[float(row[c]) for c in COLUMNS] for row in csv.DictReader(handle)])
    table = (table - table.mean(axis=0)) / table.std(axis=0)
    return LeastSquares(np.column_stack([table[:, :-1], np.ones(len(table))]), table[:, -1])
