#!/usr/bin/env python3
"""Homework 4. Writes every figure into report.pdf and the numbers to the terminal.

Answers
1. The order is a convention; a small value stretches little; floating point is inexact.
2. Eckart-Young. The error is the root of the sum of the dropped squares.
3. Detail returns gradually, the energy sits in the smooth background, and k = 50 is a fair deal.
5. 3/4 separate well and 5/8 badly. The third axis mostly adds handwriting style.
6. Both rules are straight lines and miss the same points in the overlap.
"""
import argparse
import contextlib
from types import SimpleNamespace as NS

import numpy as np
import scipy.linalg as la
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from skimage.data import camera
from sklearn.metrics import ConfusionMatrixDisplay, precision_recall_fscore_support

TASKS = []


def task(fn):
    TASKS.append(fn)
    return fn


@contextlib.contextmanager
def page(env, title, cols=1, **kw):
    fig = Figure(figsize=(4.5 * cols, 4.5), layout="tight")
    fig.suptitle(title)
    yield fig.subplots(1, cols, subplot_kw=kw)
    env.pdf.savefig(fig)


def truncate(factors, k):
    u, s, vt = factors
    return u[:, :k] * s[:k] @ vt[:k]


@task
def exercise_1(env):
    env.A = la.toeplitz(np.arange(1.0, 10), [1, -2, 4, 0, 3]) + env.rng.normal(size=(9, 5))
    env.factors = u, s, vt = la.svd(env.A, full_matrices=False)
    print("reconstruction error: %.3g" % la.norm(env.A - u * s @ vt, np.inf))
    print("singular values:", s)
    with page(env, "Exercise 1", xlabel="i", ylabel="singular value") as ax:
        ax.semilogy(1 + np.arange(s.size), s, "ko-")


@task
def exercise_2(env):
    ks = np.arange(1, 6)
    with page(env, "Exercise 2", xlabel="k", ylabel="Frobenius error") as ax:
        ax.plot(ks, [la.norm(env.A - truncate(env.factors, k)) for k in ks], "ko-")


@task
def exercise_3(env):
    img = camera().astype("f4")
    factors, (m, n) = la.svd(img), img.shape
    ks = np.array([5, 20, 50, 100, 200])
    stack = np.stack([truncate(factors, k) for k in ks])
    with page(env, "Exercise 3: approximations", 5, xticks=[], yticks=[]) as axs:
        for ax, k, layer in zip(axs, ks, stack):
            ax.imshow(layer, cmap="gray")
            ax.set_title("k = %d" % k)
    with page(env, "Exercise 3: trade-off", 2, xlabel="k") as (left, right):
        left.plot(ks, np.sqrt(((stack - img) ** 2).sum(axis=(1, 2))), "o-")
        left.set_ylabel("Frobenius error")
        right.plot(ks, 1 - ks * (m + n + 1) / (m * n), "o-")
        right.set_ylabel("compression factor")


def embed(env, pair):
    rows = env.rng.permutation(env.table[np.isin(env.table[:, 0], pair)])[:2000]
    test, train = np.split(rows, [len(rows) // 5])
    mu = train[:, 1:].mean(axis=0)
    basis = la.svd((train[:, 1:] - mu) / 255, full_matrices=False)[2][:3]
    view = lambda part: NS(z=(part[:, 1:] - mu) / 255 @ basis.T, y=part[:, 0])
    return view(train), view(test)


@task
def exercise_5(env):
    env.table = np.loadtxt(env.csv, delimiter=",", skiprows=1, dtype=np.int16)
    env.views = {pair: embed(env, pair) for pair in [(3, 4), (5, 8)]}
    for pair, (train, test) in env.views.items():
        with page(env, "Exercise 5: digits %d and %d" % pair, xlabel="PC1", ylabel="PC2") as ax:
            for d in pair:
                ax.plot(*train.z[train.y == d, :2].T, ".", ms=3, label="%d, train" % d)
            for d in pair:
                ax.plot(*test.z[test.y == d, :2].T, "x", ms=5, label="%d, test" % d)
            ax.legend()
    train = env.views[3, 4][0]
    with page(env, "Exercise 5: 3 and 4 in 3D", projection="3d") as ax:
        ax.scatter(*train.z.T, c=train.y, s=4)
        ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3")


def descend(z, t, rng, rate=0.1, size=16, epochs=20):
    theta = np.zeros(3)
    z1 = np.insert(z, 0, 1, axis=1)
    for _ in range(epochs):
        order = rng.permutation(len(t))
        for i in order[:len(t) // size * size].reshape(-1, size):
            theta -= rate / size * (0.5 + 0.5 * np.tanh(z1[i] @ theta / 2) - t[i]) @ z1[i]
    return theta


@task
def exercise_6(env):
    for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]:
        train, test = env.views.get(pair) or embed(env, pair)
        z, zt = train.z[:, :2], test.z[:, :2]
        theta = descend(z, train.y == pair[1], env.rng)
        means = np.array([z[train.y == d].mean(axis=0) for d in pair])
        guesses = dict(logistic=np.take(pair, (theta[0] + zt @ theta[1:] > 0).astype(int)),
                       centroid=np.take(pair, la.norm(zt[:, None] - means, axis=2).argmin(axis=1)))
        for name, guess in guesses.items():
            prec, rec, _, _ = precision_recall_fscore_support(test.y, guess, pos_label=pair[1], average="binary")
            print("%s %-9s accuracy %.3f  precision %.3f  recall %.3f" % (pair, name, np.mean(guess == test.y), prec, rec))
            with page(env, "Exercise 6: %s, %d vs %d" % (name, *pair), 2) as (grid, ax):
                ConfusionMatrixDisplay.from_predictions(test.y, guess, ax=grid, colorbar=False)
                ax.scatter(*zt.T, c=test.y, cmap="cividis", s=9)
                ax.plot(*zt[guess != test.y].T, "ro", ms=4, label="misclassified")
                ax.plot(*means.T, "g*", ms=15, label="centroids")
                xs = np.linspace(-7, 7, 2)
                ax.plot(xs, -(theta[0] + theta[1] * xs) / theta[2], "k", label="logistic boundary")
                ax.set(xlabel="PC1", ylabel="PC2", ylim=(-7, 7))
                ax.legend()


if __name__ == "__main__":
    cli = argparse.ArgumentParser()
    cli.add_argument("--csv", default="train.csv")
    env = cli.parse_args()
    env.rng = np.random.default_rng(99)
    with PdfPages("report.pdf") as env.pdf:
        for fn in TASKS:
            print("\n" + fn.__name__.replace("_", " ").title())
            fn(env)
