"""Homework 4. Figures are written next to the script.

1: the error is rounding. 2: Eckart-Young; the error is the norm of the dropped values. 3: rank 50 keeps the scene and saves 80%.
5: digits with different strokes separate in two components. 6: both rules are linear, and fail where the clouds overlap.
"""
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage.data import camera

RNG = np.random.default_rng(606)
PAIRS = ((3, 4), (1, 7), (5, 8), (2, 3))


def line_plot(x, y, xlabel, ylabel):
    fig, ax = plt.subplots()
    ax.plot(x, y, marker="o")
    ax.set(xlabel=xlabel, ylabel=ylabel)
    fig.savefig(ylabel.replace(" ", "_") + ".png")


def truncate(factors, k):
    u, s, vt = factors
    return np.einsum("ik,k,kj->ij", u[:, :k], s[:k], vt[:k], optimize=True)


def exercise_1():
    a = RNG.exponential(size=(15, 10))
    u, s, vt = np.linalg.svd(a, full_matrices=False)
    print(f"reconstruction error (Frobenius): {np.linalg.norm(a - u @ np.diag(s) @ vt):.3e}")
    print("singular values:", ", ".join(f"{v:.3f}" for v in s))
    line_plot(range(1, s.size + 1), s, "index", "singular value")
    return a, (u, s, vt)


def exercise_2(a, factors):
    ranks = (1, 3, 5, 7, 9)
    line_plot(ranks, [np.linalg.norm(a - truncate(factors, k)) for k in ranks], "k", "Frobenius error")


def exercise_3():
    photo = camera().astype(float)
    factors, (m, n), ranks = np.linalg.svd(photo), photo.shape, (5, 20, 50, 100, 200)
    versions = [truncate(factors, k) for k in ranks]
    fig, axes = plt.subplots(1, 5, figsize=(15, 3.4))
    for ax, k, version in zip(axes, ranks, versions):
        ax.matshow(version, cmap="gray")
        ax.set(title=f"rank {k}", xticks=[], yticks=[])
    fig.savefig("cameraman.png")
    line_plot(ranks, [np.linalg.norm(photo - v) / np.linalg.norm(photo) for v in versions], "k", "relative error")
    line_plot(ranks, [1 - k * (m + n + 1) / (m * n) for k in ranks], "k", "compression factor")


def project(frame, pair):
    rows = RNG.permutation(frame[frame.label.isin(pair)].to_numpy())
    parts = dict(zip(("train", "valid", "test"), np.split(rows, [int(0.65 * len(rows)), int(0.8 * len(rows))])))
    pixels = parts["train"][:, 1:] / 255
    mean = pixels.mean(axis=0)
    directions = np.linalg.svd(pixels - mean, full_matrices=False).Vh[:3].T
    return {name: ((part[:, 1:] / 255 - mean) @ directions, part[:, 0] == pair[1]) for name, part in parts.items()}


def exercise_5(sets):
    fig, axes = plt.subplots(1, 4, figsize=(18, 4.5))
    for ax, (pair, parts) in zip(axes, sets.items()):
        for name, style in (("train", dict(s=5, alpha=0.5)), ("test", dict(s=25, marker="x"))):
            z, positive = parts[name]
            for digit, rows, colour in zip(pair, (~positive, positive), ("C0", "C2")):
                ax.scatter(z[rows, 0], z[rows, 1], color=colour, label=f"{digit} ({name})", **style)
        ax.set(xlabel="PC1", ylabel="PC2")
        ax.legend()
    fig.savefig("planes.png")
    fig, ax = plt.subplots(subplot_kw={"projection": "3d"})
    z, positive = sets[2, 3]["train"]
    ax.scatter(*z.T, c=positive, s=6)
    ax.set(title="2 and 3", xlabel="PC1", ylabel="PC2", zlabel="PC3")
    fig.savefig("space.png")


def logistic_sgd(train, valid, rate=0.03, batch=25, patience=5):
    """Keep the parameters with the best validation loss."""
    (x, t), (xv, tv) = [(np.c_[z[:, :2], np.ones(len(z))], positive) for z, positive in (train, valid)]
    theta, best, best_loss, waited = np.zeros(3), None, np.inf, 0
    for _ in range(80):
        order = RNG.permutation(len(t))
        for lo in range(0, len(t), batch):
            i = order[lo:lo + batch]
            theta = theta - rate * x[i].T @ (1 / (1 + np.exp(-x[i] @ theta)) - t[i]) / i.size
        loss = np.mean(np.logaddexp(0, xv @ theta) - tv * (xv @ theta))
        best, best_loss, waited = (theta, loss, 0) if loss < best_loss else (best, best_loss, waited + 1)
        if waited == patience:
            break
    return best


def exercise_6(sets):
    print("pair  classifier   TP   FP   FN   TN  accuracy  precision  recall   (test set)")
    fig, axes = plt.subplots(2, 4, figsize=(18, 8))
    for column, (pair, parts) in zip(axes.T, sets.items()):
        theta = logistic_sgd(parts["train"], parts["valid"])
        z, positive = parts["train"]
        centroids = np.array([z[~positive, :2].mean(0), z[positive, :2].mean(0)])
        z, truth = parts["test"][0][:, :2], parts["test"][1]
        distances = np.linalg.norm(z[:, None, :] - centroids[None], axis=-1)
        for ax, name, said in zip(column, ("logistic", "centroid"), (z @ theta[:2] + theta[2] >= 0, distances[:, 1] < distances[:, 0])):
            tp, fp, fn, tn = (said & truth).sum(), (said & ~truth).sum(), (~said & truth).sum(), (~said & ~truth).sum()
            print(f"{pair[0]}v{pair[1]}   {name:10}{tp:5}{fp:5}{fn:5}{tn:5}{(tp + tn) / said.size:10.3f}{tp / (tp + fp):11.3f}{tp / (tp + fn):8.3f}")
            ax.scatter(*z.T, c=truth, cmap="cividis", s=10)
            ax.scatter(*z[said != truth].T, color="tab:red", label="wrong")
            ax.scatter(*centroids.T, color="lime", edgecolor="k", s=140, label="centroids")
            ax.axline(-theta[2] * theta[:2] / theta[:2].dot(theta[:2]), slope=-theta[0] / theta[1], color="k", label="logistic boundary")
            ax.set(title=f"{pair[0]} vs {pair[1]}, {name}", xlabel="PC1", ylabel="PC2")
    axes[0, 0].legend()
    fig.savefig("classifiers.png")


if __name__ == "__main__":
    exercise_2(*exercise_1())
    exercise_3()
    digits = pd.read_csv("train.csv")
    projected = {pair: project(digits, pair) for pair in PAIRS}
    exercise_5(projected)
    exercise_6(projected)
