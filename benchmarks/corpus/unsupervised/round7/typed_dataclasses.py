"""Homework 4."""
from dataclasses import dataclass
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit
from skimage.data import camera
rng = np.random.default_rng(0)

class SVD:
    def __init__(self, a: np.ndarray):
        self.a = a
        self.u, self.s, self.vt = np.linalg.svd(a, full_matrices=False)
    def truncate(self, k: int) -> np.ndarray:
        return (self.u[:, :k] * self.s[:k]) @ self.vt[:k]
    def error(self, k: int) -> float:
        return np.linalg.norm(self.a - self.truncate(k))

@dataclass
class Split:
    z: np.ndarray
    y: np.ndarray

def curve(x, y, xlabel, ylabel):
    ax = plt.subplots()[1]
    ax.plot(x, y, marker="o")
    ax.set(xlabel=xlabel, ylabel=ylabel)

def embed(frame, pair):
    part = frame[frame.label.isin(pair)].sample(450, random_state=1)
    y = (part.pop("label") == pair[1]).to_numpy(int)
    x = part.to_numpy() / 255
    mean = x[:330].mean(0)
    z = (x - mean) @ SVD(x[:330] - mean).vt[:3].T
    return Split(z[:330], y[:330]), Split(z[330:], y[330:])

def fit_logistic(z, y, rate=0.1, epochs=25):
    w, b = np.zeros(2), 0.0
    for _ in range(epochs):
        for rows in np.array_split(rng.permutation(len(y)), 15):
            r = expit(z[rows] @ w + b) - y[rows]
            w -= rate * r @ z[rows] / len(rows)
            b -= rate * r.mean()
    return w, b

def exercise_1():
    svd = SVD(rng.normal(size=(12, 7)))
    print(f"singular values {svd.s}\nreconstruction error {svd.error(7):.2e}")
    curve(range(1, 8), svd.s, "i", "singular value")
    return svd

def exercise_2(svd):
    errors = [svd.error(k) for k in range(8)]
    assert np.allclose(errors, [np.linalg.norm(svd.s[k:]) for k in range(8)])
    curve(range(8), errors, "k", "Frobenius error")

def exercise_3():
    svd, ranks = SVD(camera() / 255), np.array([5, 20, 50, 100, 200])
    for ax, k in zip(plt.subplots(1, 5)[1], ranks):
        ax.imshow(svd.truncate(k), cmap="gray")
        ax.set_title(f"rank {k}")
    curve(ranks, [svd.error(k) / np.linalg.norm(svd.a) for k in ranks], "k", "relative error")
    curve(ranks, 1 - ranks * (sum(svd.a.shape) + 1) / svd.a.size, "k", "compression factor")

def exercise_5():
    frame = pd.read_csv("train.csv")
    sets = {p: embed(frame, p) for p in [(3, 4), (1, 7), (5, 8), (2, 3)]}
    for ax, (pair, splits) in zip(plt.subplots(2, 2)[1].flat, sets.items()):
        for s, name, marker in zip(splits, ("train", "test"), ".x"):
            for c, digit in enumerate(pair):
                ax.scatter(*s.z[s.y == c, :2].T, marker=marker, label=f"{digit} {name}")
        ax.legend()
    train = sets[5, 8][0]
    plt.figure().add_subplot(projection="3d", title="5 vs 8").scatter(*train.z.T, c=train.y)
    return sets

def exercise_6(sets):
    for ax, (pair, (train, test)) in zip(plt.subplots(2, 2)[1].flat, sets.items()):
        z, zt = train.z[:, :2], test.z[:, :2]
        w, b = fit_logistic(z, train.y)
        centres = np.stack([z[train.y == c].mean(0) for c in (0, 1)])
        guesses = {"logistic": zt @ w + b > 0, "centroid": ((zt[:, None] - centres) ** 2).sum(2).argmin(1)}
        ax.scatter(*zt.T, c=test.y, s=8)
        for (name, p), marker in zip(guesses.items(), "x+"):
            cm = np.bincount(2 * test.y + p, minlength=4).reshape(2, 2)
            print(pair, name, f"accuracy={cm.trace()/cm.sum():.3f} precision={cm[1,1]/cm[:,1].sum():.3f} recall={cm[1,1]/cm[1].sum():.3f}\n{cm}")
            ax.scatter(*zt[p != test.y].T, c="red", marker=marker, label=f"{name} errors")
        ax.scatter(*centres.T, c="k", marker="*", s=150, label="centroids")
        ax.axline(-b * w / (w @ w), slope=-w[0] / w[1], label="logistic boundary")
        ax.set_title(str(pair))
        ax.legend()

if __name__ == "__main__":
    exercise_2(exercise_1())
    exercise_3()
    exercise_6(exercise_5())
    plt.show()
