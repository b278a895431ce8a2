"""Shared code. Samples are COLUMNS, as on the blackboard: X is (d, N) and Y is (1, N)."""
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np


def clusters(n=130, seed=4):
    r = np.random.RandomState(seed)
    X = np.hstack([r.randn(2, n) + [[-1.0], [-0.7]], 0.9 * r.randn(2, n) + [[0.8], [1.0]]])
    return np.vstack([np.ones((1, 2 * n)), X]), np.hstack([np.zeros((1, n)), np.ones((1, n))])


def model(w, X):
    return 1 / (1 + np.exp(-w.T @ X))


def ell(w, X, Y):
    P = model(w, X)
    return float(-np.mean(Y * np.log(P) + (1 - Y) * np.log(1 - P)))


def grad_ell(w, X, Y):
    return X @ (model(w, X) - Y).T / X.shape[1]


@dataclass
class Plain:
    eta: float

    def __call__(self, w, g):
        return w - self.eta * g


@dataclass
class Adam:
    eta: float
    m: float = 0.0
    v: float = 0.0
    k: int = 0

    def __call__(self, w, g):
        self.k += 1
        self.m = 0.9 * self.m + 0.1 * g
        self.v = 0.999 * self.v + 0.001 * np.square(g)
        return w - self.eta * self.m / (1 - 0.9**self.k) / (np.sqrt(self.v / (1 - 0.999**self.k)) + 1e-8)


@dataclass
class Run:
    w: np.ndarray
    loss: list = field(default_factory=list)
    accuracy: list = field(default_factory=list)


def train(X, Y, update, batch, epochs, seed=0):
    r, N = np.random.RandomState(seed), X.shape[1]
    run = Run(0.05 * r.randn(X.shape[0], 1))
    for _ in range(epochs):
        order = r.permutation(N)
        for b in range(N // batch):  # a short last batch is dropped
            cols = order[b * batch:(b + 1) * batch]
            run.w = update(run.w, grad_ell(run.w, X[:, cols], Y[:, cols]))
        run.loss.append(ell(run.w, X, Y))
        run.accuracy.append(np.mean((model(run.w, X) >= 0.5) == Y))
    return run


def compare(runs):
    for what in ("loss", "accuracy"):
        _, ax = plt.subplots()
        for name, run in runs.items():
            ax.plot(getattr(run, what), label=name)
        ax.set(xlabel="epoch", ylabel=what)
        ax.legend()
    plt.show()


def scores(w, X, Y, threshold=0.5):
    said, truth = model(w, X) >= threshold, Y == 1
    s = {"TP": int((said & truth).sum()), "FP": int((said & ~truth).sum()),
         "FN": int((~said & truth).sum()), "TN": int((~said & ~truth).sum())}
    p, r = s["TP"] / int(said.sum()), s["TP"] / int(truth.sum())
    return s | {"accuracy": round(float((said == truth).mean()), 4), "precision": round(p, 4),
                "recall": round(r, 4), "f1": round(2 * p * r / (p + r), 4)}
