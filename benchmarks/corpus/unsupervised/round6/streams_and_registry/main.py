"""Homework 4. Run with train.csv in the working directory."""
from functools import cache

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage import data

from toolkit import CLASSIFIERS, Score, at_ranks, principal_map

PAIRS = [(3, 4), (1, 7), (5, 8), (2, 3)]
A = np.random.default_rng(8).laplace(size=(6, 14))
TASKS = {}


def exercise(number):
    return lambda f: TASKS.setdefault(number, f)


def curve(ax, points, x, y):
    ax.plot(list(points), list(points.values()), marker="o")
    ax.set(xlabel=x, ylabel=y)


@cache
def mnist():
    return pd.read_csv("train.csv")


@cache
def split(pair):
    rows = mnist().loc[lambda d: d.label.isin(pair)].sample(640, random_state=0).to_numpy()
    x, s = rows[:, 1:] / 255, np.where(rows[:, 0] == pair[0], 1, -1)  # the first digit is positive
    test = np.arange(len(x)) % 4 == 0
    return principal_map(x[~test]), (x[~test], s[~test]), (x[test], s[test])


def cloud(ax, z, s, pair, tag, **kw):
    for sign, digit, colour in zip((1, -1), pair, ("teal", "slateblue")):
        ax.scatter(*z[s == sign].T, c=colour, label=f"{digit} ({tag})", **kw)
    ax.set(**{f"{axis}label": f"PC{i + 1}" for i, axis in enumerate("xyz"[:z.shape[1]])})


@exercise(1)
def factorise(fig):
    u, s, vh = np.linalg.svd(A, full_matrices=False)
    print("relative reconstruction error:", np.linalg.norm(A - u * s @ vh) / np.linalg.norm(A))
    print("singular values:", *(f"{v:.4f}" for v in s))
    curve(fig.subplots(), dict(enumerate(s, 1)), "i", "singular value")


@exercise(2)
def truncate(fig):
    curve(fig.subplots(), {k: np.linalg.norm(A - ak) for k, ak in at_ranks(A, range(1, 7)).items()}, "k", "Frobenius error")


@exercise(3)
def compress(fig):
    image = data.camera().astype(np.float32)
    (m, n), cuts = image.shape, at_ranks(image, {5, 20, 50, 100, 200})
    top, bottom = fig.subfigures(2)
    for ax, (k, ak) in zip(top.subplots(1, 5), cuts.items()):
        ax.imshow(ak, cmap="gray")
        ax.set(title=f"k={k}", xticks=[], yticks=[])
    left, right = bottom.subplots(1, 2)
    curve(left, {k: np.linalg.norm(image - ak) / np.linalg.norm(image) for k, ak in cuts.items()}, "k", "relative error")
    curve(right, {k: 1 - k * (m + n + 1) / (m * n) for k in cuts}, "k", "compression factor")


@exercise(5)
def embed(fig):
    for i, pair in enumerate(PAIRS[:2], 1):
        project, (x, s), (xt, st) = split(pair)
        ax = fig.add_subplot(1, 3, i)
        cloud(ax, project(x), s, pair, "train", marker=".", alpha=0.3)
        cloud(ax, project(xt), st, pair, "test", marker="x")
        ax.legend()
    project, (x, s), _ = split(PAIRS[0])
    cloud(ax := fig.add_subplot(133, projection="3d"), project(x, 3), s, PAIRS[0], "train", marker=".")
    ax.legend()


@exercise(6)
def classify(fig):
    grid = np.stack(np.meshgrid(*2 * [np.linspace(-7, 7, 30)]), axis=-1)
    for ax, pair in zip(fig.subplots(2, 2).flat, PAIRS):
        project, (x, s), (xt, st) = split(pair)
        z, zt = project(x), project(xt)
        models = {name: cls(z, s) for name, cls in CLASSIFIERS.items()}
        cloud(ax, zt, st, pair, "test", marker=".")
        for (name, model), marker in zip(models.items(), "x+"):
            guess = np.where(model.margin(zt) > 0, 1, -1)
            print(f"{pair[0]} (positive) vs {pair[1]}, {name}: {Score.of(st, guess):.3f}")
            ax.scatter(*zt[guess != st].T, c="red", marker=marker, label=f"errors, {name}")
        ax.contour(grid[..., 0], grid[..., 1], models["logistic SGD"].margin(grid), [0], colors="k")
        ax.scatter(*models["nearest centroid"].centres.T, c="k", marker="*", s=140, label="centroids")
        ax.set_title("{} vs {}, with the logistic boundary".format(*pair))
        ax.legend(fontsize=6)


if __name__ == "__main__":
    for number, task in TASKS.items():
        print(f"\n== Exercise {number} ==")
        task(plt.figure(figsize=(12, 8)))
        plt.show()
