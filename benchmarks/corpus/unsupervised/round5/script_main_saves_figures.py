"""Homework 4. Run it next to train.csv; figures go to figures/."""
import argparse
from pathlib import Path
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist
from skimage import data

RNG = np.random.default_rng(1)
OUT = Path("figures")
PAIRS = [(3, 4), (1, 7), (5, 8), (2, 3)]


def save(name):
    plt.savefig(OUT / f"{name}.png", dpi=50)
    plt.close()


def curve(x, y, xlabel, ylabel, name):
    plt.plot(x, y, "o-")
    plt.xlabel(xlabel)
    plt.ylabel(ylabel)
    save(name)


def truncate(f, k):
    return f[0][:, :k] @ np.diag(f[1][:k]) @ f[2][:k]


def exercise_1():
    a = RNG.integers(-9, 10, (15, 8)).astype(float)
    u, s, vt = np.linalg.svd(a, full_matrices=False)
    print("relative reconstruction error", np.linalg.norm(a - u * s @ vt) / np.linalg.norm(a))
    print("singular values", s.round(2).tolist())
    curve(range(1, 9), s, "index", "singular value", "ex1")
    return a


def exercise_2(a):
    f, ks = np.linalg.svd(a), [1, 2, 4, 6, 8]
    curve(ks, [np.linalg.norm(a - truncate(f, k)) for k in ks], "k", "Frobenius error", "ex2")


def exercise_3():
    x = data.camera().astype(np.float32)
    f, ks = np.linalg.svd(x), [5, 20, 50, 100, 200]
    _, axes = plt.subplots(1, 5, figsize=(15, 3))
    for ax, k in zip(axes, ks):
        ax.imshow(truncate(f, k), cmap="gray")
        ax.set(title=f"k = {k}", xticks=[], yticks=[])
    save("ex3_images")
    curve(ks, [np.linalg.norm(x - truncate(f, k)) for k in ks], "k", "error", "ex3_error")
    curve(ks, [1 - k * (sum(x.shape) + 1) / x.size for k in ks], "k", "compression factor", "ex3_factor")


def embed(table, pair):
    rows = table[np.isin(table[:, 0], pair)]
    x, y = rows[:, 1:] / 255, rows[:, 0]
    train = RNG.random(len(y)) < 0.7
    x = x - x[train].mean(axis=0)
    vt = np.linalg.svd(x[train], full_matrices=False)[2]
    return x @ vt[:3].T, y, train


def exercise_5(embedded):
    for pair in PAIRS[:2]:
        z, y, train = embedded[pair]
        for mask, name, marker in (train, "train", "."), (~train, "test", "x"):
            for d in pair:
                plt.scatter(*z[mask & (y == d), :2].T, marker=marker, label=f"{name} {d}")
        plt.xlabel("PC1"), plt.ylabel("PC2"), plt.legend()
        save("ex5_%d%d" % pair)
    ax = plt.figure().add_subplot(projection="3d")
    for d in pair:
        ax.scatter(*z[train & (y == d)].T, label=d)
    ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3")
    ax.legend()
    save("ex5_3d")


def batches(n, size, epochs):
    for _ in range(epochs):
        order = RNG.permutation(n)
        yield from (order[i:i + size] for i in range(0, n, size))


def fit_logistic(z, sign, rate=0.05):
    """Labels are -1 and 1, so the cross-entropy is log(1 + exp(-y theta.z))."""
    x = np.insert(z, 0, 1, axis=1) * sign[:, None]
    theta = np.zeros(3)
    for i in batches(len(x), 32, 30):
        theta += rate * np.mean(x[i] / (1 + np.exp(x[i] @ theta))[:, None], axis=0)
    return theta


def exercise_6(embedded):
    print(f"{'pair':<6}{'method':<10}{'accuracy':>10}{'precision':>10}{'recall':>10}   TP   FP   FN   TN")
    for (a, b), (z, y, train) in embedded.items():
        z, sign = z[:, :2], np.where(y == a, 1, -1)
        theta = fit_logistic(z[train], sign[train])
        centres = np.array([z[train & (y == d)].mean(axis=0) for d in (a, b)])
        zt, truth = z[~train], y[~train] == a
        guesses = {"logistic": theta[0] + zt @ theta[1:] > 0, "centroid": cdist(zt, centres).argmin(axis=1) == 0}
        _, axes = plt.subplots(1, 2, figsize=(10, 4))
        for ax, (name, guess) in zip(axes, guesses.items()):
            tn, fp, fn, tp = np.bincount(2 * truth + guess, minlength=4)
            print(f"{a}/{b}   {name:<10}{(tp + tn) / len(zt):10.4f}{tp / (tp + fp):10.4f}{tp / (tp + fn):10.4f}{tp:5}{fp:5}{fn:5}{tn:5}")
            ax.plot(*zt[truth].T, "b.", label=a)
            ax.plot(*zt[~truth].T, "g.", label=b)
            ax.plot(*zt[truth != guess].T, "ro", label="misclassified")
            ax.plot(*centres.T, "k*", ms=14, label="centroids")
            xs = np.array(ax.get_xlim())
            ax.set(ylim=ax.get_ylim(), title=f"{name}, {a} vs {b}", xlabel="PC1", ylabel="PC2")
            ax.plot(xs, -(theta[0] + theta[1] * xs) / theta[2], "k", label="logistic boundary")
        axes[0].legend(loc="upper right")
        save(f"ex6_{a}{b}")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--csv", default="train.csv")
    args = parser.parse_args()
    OUT.mkdir(exist_ok=True)
    exercise_2(exercise_1())
    exercise_3()
    table = pd.read_csv(args.csv, nrows=4000).to_numpy()
    embedded = {pair: embed(table, pair) for pair in PAIRS}
    exercise_5(embedded)
    exercise_6(embedded)


if __name__ == "__main__":
    main()
