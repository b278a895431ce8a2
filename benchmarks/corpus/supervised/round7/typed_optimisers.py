"""Homework 3: one training loop, pluggable update rules."""
from dataclasses import dataclass
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit

rng = np.random.default_rng(11)


@dataclass
class SGD:
    lr: float

    def step(self, g):
        return self.lr * g


class Adam:
    def __init__(self, lr, betas=(0.9, 0.999)):
        self.lr, self.betas, self.m, self.v, self.k = lr, betas, 0.0, 0.0, 0

    def step(self, g):
        b1, b2 = self.betas
        self.k += 1
        self.m += (1 - b1) * (g - self.m)
        self.v += (1 - b2) * (g * g - self.v)
        return self.lr * self.m / (1 - b1**self.k) / (np.sqrt(self.v / (1 - b2**self.k)) + 1e-8)


def bce(w, X, y) -> float:
    z = X @ w
    return float(np.mean(np.logaddexp(0, z) - y * z))


def gradient(w, X, y) -> np.ndarray:
    return (expit(X @ w) - y) @ X / y.size


def fit(X, y, opt, batch: int, epochs: int):
    w, log = np.zeros(X.shape[1]), []
    for epoch in range(1, epochs + 1):
        for rows in np.split(rng.permutation(y.size), range(batch, y.size, batch)):
            w = w - opt.step(gradient(w, X[rows], y[rows]))
        log.append((epoch, bce(w, X, y), np.mean((X @ w >= 0) == y)))
    return w, pd.DataFrame(log, columns=["epoch", "loss", "accuracy"])


def scores(p, y, threshold=0.5) -> dict:
    tn, fp, fn, tp = np.bincount(2 * y + (p >= threshold), minlength=4)
    return dict(TP=tp, FP=fp, FN=fn, TN=tn, accuracy=(tp + tn) / y.size, precision=tp / (tp + fp),
                recall=tp / (tp + fn), F1=2 * tp / (2 * tp + fp + fn))


def compare(runs):
    for ax, column in zip(plt.subplots(2, sharex=True)[1], ("loss", "accuracy")):
        for name, (_, log) in runs.items():
            ax.plot(log.epoch, log[column], label=name)
        ax.set(xlabel="epoch", ylabel=column)
        ax.legend()


def main():
    # Exercise 1
    y = np.repeat([0, 1], 120)
    X = np.c_[np.ones(240), rng.normal(np.array([[-1, 0], [1, 2]])[y])]
    w0 = rng.normal(size=3)
    numeric = [(bce(w0 + h, X, y) - bce(w0 - h, X, y)) / 2e-6 for h in 1e-6 * np.eye(3)]
    assert np.allclose(numeric, gradient(w0, X, y), atol=1e-6)
    w, _ = fit(X, y, SGD(0.5), y.size, 400)
    for c in (0, 1):
        plt.scatter(*X[y == c, 1:].T, label=f"class {c}")
    plt.axline((0, -w[0] / w[2]), slope=-w[1] / w[2], color="k", label="decision boundary")
    plt.legend()
    # Exercise 2
    compare({f"B = {b}": fit(X, y, SGD(0.05), b, 25) for b in (1, 10, y.size)})
    # Exercise 3
    print(pd.DataFrame([{"threshold": t, **scores(expit(X @ w), y, t)} for t in (0.3, 0.5, 0.7)]).to_string(index=False))
    # Exercise 4
    df = pd.read_csv("diabetes.csv")
    y = df.pop("Outcome").to_numpy()
    X = np.c_[np.ones(y.size), (df - df.mean()) / df.std(ddof=0)]
    runs = {cls.__name__: fit(X, y, cls(1e-3), 32, 200) for cls in (SGD, Adam)}
    compare(runs)
    print(pd.DataFrame({n: scores(expit(X @ w), y) for n, (w, _) in runs.items()}).round(3))
    plt.show()


if __name__ == "__main__":
    main()
