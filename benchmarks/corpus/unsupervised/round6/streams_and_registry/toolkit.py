"""Lazy building blocks: approximations and optimisers are streams, and callers take what they need."""
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, islice

import numpy as np

CLASSIFIERS = {}


def classifier(name):
    def register(cls):
        CLASSIFIERS[name] = cls
        return cls
    return register


def approximations(a):
    """A_1, A_2, ..."""
    u, s, vh = np.linalg.svd(a, full_matrices=False)
    return accumulate(map(np.multiply.outer, (u * s).T, vh))


def at_ranks(a, ranks):
    return {k: ak for k, ak in enumerate(islice(approximations(a), max(ranks)), 1) if k in ranks}


def principal_map(x):
    mean = x.mean(axis=0)
    vh = np.linalg.svd(x - mean, full_matrices=False).Vh
    return lambda points, k=2: np.inner(points - mean, vh[:k])


def batches(rows, size, rng):
    while True:
        shuffled = rng.permutation(rows)
        yield from (shuffled[i:i + size] for i in range(0, len(rows), size))


@classifier("logistic SGD")
class Logistic:
    """With signs s = +-1 the cross-entropy is mean log(1 + exp(-s theta.z)): only the rows s*z matter."""

    def __init__(self, z, s, rate=0.1, size=16, epochs=40):
        def step(theta, rows):
            return theta + rate * np.mean(rows / (1 + np.exp(rows @ theta))[:, None], axis=0)

        rows = s[:, None] * np.pad(z, ((0, 0), (0, 1)), constant_values=1)
        path = accumulate(batches(rows, size, np.random.default_rng(1)), step, initial=np.zeros(3))
        self.theta = next(islice(path, epochs * -(-len(z) // size), None))

    def margin(self, z):
        return z @ self.theta[:-1] + self.theta[-1]


@classifier("nearest centroid")
class Centroid:
    def __init__(self, z, s):
        self.centres = np.array([z[s < 0].mean(0), z[s > 0].mean(0)])

    def margin(self, z):
        return np.subtract(*(np.linalg.norm(z - c, axis=-1) for c in self.centres))


@dataclass(frozen=True)
class Score:
    cells: Counter

    @classmethod
    def of(cls, truth, guess):
        return cls(Counter(zip(truth.tolist(), guess.tolist())))

    def __format__(self, spec):
        (tn, fp), (fn, tp) = ([self.cells[t, g] for g in (-1, 1)] for t in (-1, 1))
        rates = {"accuracy": (tp + tn) / self.cells.total(), "precision": tp / (tp + fp), "recall": tp / (tp + fn)}
        return "  ".join(f"{k}={v:{spec}}" for k, v in rates.items()) + f"\n    | TN {tn:4} | FP {fp:4} |\n    | FN {fn:4} | TP {tp:4} |"
