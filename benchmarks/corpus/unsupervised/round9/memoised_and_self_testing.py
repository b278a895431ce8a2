"""Homework 4 as a test suite: `python memoised_and_self_testing.py` runs the exercises in order and saves the figures.

1. Sorting is a convention, a small value is a weak direction, and rounding never gives exactly zero.
2. Eckart-Young: the error is the root of the sum of the dropped squares.
3. The image is mostly smooth, so few layers go far. Rank 50 is my choice, and optimal for that rank.
5. 3/4 separate, 5/8 overlap; the third component helps only slightly.
6. Both classifiers fail in the overlap, which grows as the centroids approach.
"""
import math
import random
import statistics
import unittest
from functools import cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import skimage.data

OUT = Path("figures")


class Point(NamedTuple):
    digit: int
    x: float
    y: float
    z: float


@cache
def matrix(name):
    if name == "camera":
        return skimage.data.camera() / 255
    r = random.Random(4)
    return np.array([[r.gauss(0, 1) for _ in range(6)] for _ in range(11)])


@cache
def factors(name):
    return np.linalg.svd(matrix(name), full_matrices=False)


def approximation(name, k):
    f = factors(name)
    return f.U[:, :k] @ np.diag(f.S[:k]) @ f.Vh[:k]


def error(name, k):
    return math.sqrt(np.square(matrix(name) - approximation(name, k)).sum())


@cache
def table():
    return pd.read_csv("train.csv")


@cache
def points(a, b):
    rows = table()[table().label.isin((a, b))].sample(frac=1, random_state=6).to_numpy()[:1500]
    cut = len(rows) * 4 // 5
    images = rows[:, 1:] / 255
    shifted = images - images[:cut].mean(axis=0)
    coords = shifted @ np.linalg.svd(shifted[:cut], full_matrices=False).Vh[:3].T
    everyone = [Point(int(d), *c) for d, c in zip(rows[:, 0], coords.tolist())]
    return everyone[:cut], everyone[cut:]


def fit_line(train, positive):
    r, a, b, c = random.Random(0), 0.0, 0.0, 0.0
    for _ in range(8):
        for p in r.sample(train, len(train)):
            slip = 1 / (1 + math.exp(-(a * p.x + b * p.y + c))) - (p.digit == positive)
            a, b, c = a - 0.01 * slip * p.x, b - 0.01 * slip * p.y, c - 0.01 * slip
    return a, b, c


def centroid(train, digit):
    own = [p for p in train if p.digit == digit]
    return statistics.fmean(p.x for p in own), statistics.fmean(p.y for p in own)


def dots(ax, some, **style):
    ax.scatter([p.x for p in some], [p.y for p in some], **style)
    ax.set(xlabel="PC1", ylabel="PC2")


def keep(name):
    OUT.mkdir(exist_ok=True)
    plt.savefig(OUT / f"{name}.png", dpi=70)
    plt.close()


def curve(name, xs, ys, xlabel, ylabel):
    plt.subplots(subplot_kw=dict(xlabel=xlabel, ylabel=ylabel))[1].plot(xs, ys, "o-")
    keep(name)


class Homework(unittest.TestCase):
    def test_exercise_1(self):
        u, s, vh = factors("small")
        print("Exercise 1\nreconstruction error:", np.linalg.norm(matrix("small") - u @ np.diag(s) @ vh))
        print("singular values:", s.tolist())
        curve("ex1", range(1, 7), s, "index", "singular value")
        self.assertTrue(all(s[:-1] >= s[1:]))

    def test_exercise_2(self):
        ranks = range(1, 7)
        curve("ex2", ranks, [error("small", k) for k in ranks], "k", "Frobenius error")

    def test_exercise_3(self):
        ranks, (m, n) = (5, 20, 50, 100, 200), matrix("camera").shape
        for k in ranks:
            plt.subplots()[1].imshow(approximation("camera", k), cmap="gray")
            plt.title(f"rank {k}")
            keep(f"ex3_rank{k}")
        curve("ex3_error", ranks, [error("camera", k) for k in ranks], "k", "Frobenius error")
        curve("ex3_factor", ranks, [1 - k * (m + n + 1) / (m * n) for k in ranks], "k", "compression factor")

    def test_exercise_5(self):
        for pair in (3, 4), (5, 8):
            ax = plt.subplots()[1]
            for part, name, marker in zip(points(*pair), ("train", "test"), ".x"):
                for d in pair:
                    dots(ax, [p for p in part if p.digit == d], marker=marker, label=f"{name} {d}")
            ax.legend()
            keep("ex5_%d%d" % pair)
        digit, x, y, z = zip(*points(3, 4)[0])
        ax = plt.figure().add_subplot(projection="3d", xlabel="PC1", ylabel="PC2", zlabel="PC3")
        ax.scatter(x, y, z, c=digit, s=5)
        keep("ex5_3d")

    def test_exercise_6(self):
        print("Exercise 6")
        for neg, pos in (3, 4), (1, 7), (5, 8), (2, 3):
            train, test = points(neg, pos)
            a, b, c = fit_line(train, pos)
            centres = {d: centroid(train, d) for d in (neg, pos)}
            rules = {"logistic": lambda p: pos if a * p.x + b * p.y + c > 0 else neg,
                     "centroid": lambda p: min(centres, key=lambda d: math.dist(centres[d], (p.x, p.y)))}
            for ax, (name, rule) in zip(plt.subplots(1, 2, figsize=(11, 4))[1], rules.items()):
                (tn, fp), (fn, tp) = grid = [[sum(p.digit == t and rule(p) == g for p in test) for g in centres] for t in centres]
                print(f"{neg} v {pos} {name}: accuracy {(tp + tn) / len(test):.3f}, precision {tp / (tp + fp):.3f}, "
                      f"recall {tp / (tp + fn):.3f}, confusion matrix {grid}")
                for d, colour in (neg, "navy"), (pos, "olive"):
                    dots(ax, [p for p in test if p.digit == d], s=9, c=colour, label=str(d))
                dots(ax, [p for p in test if rule(p) != p.digit], c="red", label="misclassified")
                ax.scatter(*zip(*centres.values()), c="k", marker="*", s=180, label="centroids")
                ax.plot([-7, 7], [(7 * a - c) / b, (-7 * a - c) / b], "k", label="logistic boundary")
                ax.set(ylim=(-7, 7), title=f"{neg} v {pos}, {name}")
                ax.legend()
            keep(f"ex6_{neg}{pos}")


if __name__ == "__main__":
    unittest.main(argv=["homework"], exit=False)
