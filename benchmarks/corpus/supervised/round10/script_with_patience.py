"""Homework 3. Run with: python script_with_patience.py

Answers. 1: p = 1/2 exactly where the linear score vanishes. 2: small batches take more, noisier steps.
3: lower thresholds buy recall (screening), higher ones precision (spam). 4: standardising evens out the
curvature; Adam is faster because it normalises each entry of the gradient.
"""
import csv
import math

import matplotlib.pyplot as plt
import numpy as np

RNG = np.random.default_rng(77)


def proba(w, X):
    return 0.5 * (1 + np.tanh(0.5 * (X @ w)))


def cross_entropy(w, X, y):
    p = proba(w, X).clip(1e-12, 1 - 1e-12)
    return -(y @ np.log(p) + (1 - y) @ np.log1p(-p)) / y.size


def gradient(w, X, y):
    return ((proba(w, X) - y)[:, None] * X).mean(axis=0)


def fit(X, y, batch, rate, epochs, adam=False, patience=None):
    w = np.zeros(X.shape[1])
    first, second, step = 0.0, 0.0, 0
    losses, accuracies, best, stale = [], [], math.inf, 0
    for epoch in range(1, epochs + 1):
        order = RNG.permutation(y.size)
        for rows in np.split(order, range(batch, y.size, batch)):
            direction = gradient(w, X[rows], y[rows])
            if adam:
                step += 1
                first = 0.9 * first + 0.1 * direction
                second = 0.999 * second + 0.001 * direction**2
                direction = first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.999**step)) + 1e-8)
            w = w - rate * direction
        losses.append(cross_entropy(w, X, y))
        accuracies.append(np.mean((proba(w, X) >= 0.5) == y))
        best, stale = (losses[-1], 0) if losses[-1] < best - 1e-5 else (best, stale + 1)
        if stale == patience:
            print(f"  batch {batch}: stopped early at epoch {epoch}")
            break
    return w, losses, accuracies


def curves(runs, filename):
    fig, axes = plt.subplots(1, len(runs), figsize=(5 * len(runs), 3.5), layout="constrained")
    for ax, (name, (_, losses, accuracies)) in zip(axes, runs.items()):
        epochs = range(1, len(losses) + 1)
        ax.plot(epochs, losses, "C0")
        ax.set(title=name, xlabel="epoch")
        ax.set_ylabel("loss", color="C0")
        twin = ax.twinx()
        twin.plot(epochs, accuracies, "C3")
        twin.set_ylabel("accuracy", color="C3")
    fig.savefig(filename)


def table(first_heading, cases, y):
    print(f"{first_heading:>10}   TP   FP   FN   TN  accuracy precision    recall        F1")
    for name, said in cases.items():
        tp, fp, fn, tn = (int(np.sum((said == a) & (y == b))) for a, b in [(1, 1), (1, 0), (0, 1), (0, 0)])
        scores = (tp + tn) / y.size, tp / (tp + fp), tp / (tp + fn), 2 * tp / (2 * tp + fp + fn)
        print(f"{name:>10}{tp:5}{fp:5}{fn:5}{tn:5}" + "".join(f"{s:10.3f}" for s in scores))


def main():
    print("Exercise 1")
    y = np.repeat([0.0, 1.0], [190, 135])
    points = np.r_[RNG.normal((-1.2, 0), (1, 1.5), (190, 2)), RNG.normal((1, 1.5), 1, (135, 2))]
    X = np.c_[np.ones(y.size), points]
    w, *_ = fit(X, y, y.size, 0.6, 2000, patience=10)
    fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
    for ax in (left, right):
        dots = ax.scatter(*points.T, c=y, cmap="coolwarm", s=12)
        ax.legend(*dots.legend_elements(), title="class")
        ax.set(xlabel="x1", ylabel="x2")
    height = np.array([-4, 5])
    right.plot(-(w[0] + w[2] * height) / w[1], height, "k")
    right.set_title("GD boundary")
    fig.savefig("ex1.png")

    print("Exercise 2")
    curves({f"batch size {b}": fit(X, y, b, 0.05, 120, patience=12) for b in (1, 10, y.size)}, "ex2.png")

    print("Exercise 3")
    table("threshold", {t: proba(w, X) >= t for t in (0.5, 0.3, 0.7)}, y)

    print("Exercise 4")
    with open("diabetes.csv", newline="") as handle:
        records = list(csv.DictReader(handle))
    y = np.array([float(r.pop("Outcome")) for r in records])
    X = np.array([[float(v) for v in r.values()] for r in records])
    X = np.c_[np.ones(y.size), (X - X.mean(0)) / X.std(0, ddof=1)]
    runs = {"SGD": fit(X, y, 32, 1e-3, 200), "Adam": fit(X, y, 32, 1e-3, 200, adam=True)}
    curves(runs, "ex4.png")
    table("optimiser", {name: proba(run[0], X) >= 0.5 for name, run in runs.items()}, y)


if __name__ == "__main__":
    main()
