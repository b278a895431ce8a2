"""The small framework that I reuse in all homeworks: layers with a backward pass, optimisers, a trainer with hooks."""
from collections import Counter, defaultdict
from dataclasses import dataclass

import matplotlib.pyplot as plt
import numpy as np


class Parameter:
    def __init__(self, value):
        self.value, self.grad = value, np.zeros_like(value)


class Linear:
    def __init__(self, inputs, bias=True):
        self.weight = Parameter(np.zeros((inputs, 1)))
        self.bias = Parameter(np.zeros(1)) if bias else None

    def parameters(self):
        return [p for p in (self.weight, self.bias) if p]

    def __call__(self, x):
        self._x = x
        out = x @ self.weight.value
        return out + self.bias.value if self.bias else out

    def backward(self, upstream):
        self.weight.grad[...] = self._x.T @ upstream
        if self.bias:
            self.bias.grad[...] = upstream.sum(0)


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


class BCEWithLogits:
    def __call__(self, z, y):
        self._z, self._y = z, y.reshape(z.shape)
        return float(np.mean(np.maximum(z, 0) - z * self._y + np.log1p(np.exp(-abs(z)))))

    def backward(self):
        return (sigmoid(self._z) - self._y) / len(self._z)


class SGD:
    def __init__(self, params, lr):
        self.params, self.lr, self.t = params, lr, 0

    def direction(self, p):
        return p.grad

    def step(self):
        self.t += 1
        for p in self.params:
            p.value -= self.lr * self.direction(p)


class Adam(SGD):
    betas, eps = np.array([0.9, 0.999]), 1e-8

    def __init__(self, params, lr):
        super().__init__(params, lr)
        self.moments = {p: np.zeros((2, *p.value.shape)) for p in params}

    def direction(self, p):
        for power, (moment, beta) in enumerate(zip(self.moments[p], self.betas), 1):
            moment *= beta
            moment += (1 - beta) * p.grad ** power
        m, v = (moment / (1 - beta ** self.t) for moment, beta in zip(self.moments[p], self.betas))
        return m / (np.sqrt(v) + self.eps)


@dataclass
class Loader:
    x: np.ndarray
    y: np.ndarray
    batch_size: int
    seed: int = 0

    def __post_init__(self):
        self.rng = np.random.default_rng(self.seed)

    def __iter__(self):
        order = np.argsort(self.rng.random(len(self.y)))
        for lo in range(0, len(order), self.batch_size):
            rows = order[lo:lo + self.batch_size]
            yield self.x[rows], self.y[rows]


class Monitor(defaultdict):
    def __init__(self):
        super().__init__(list)

    def __call__(self, epoch, model, data):
        z = model(data.x)
        self["epoch"].append(epoch)
        self["loss"].append(BCEWithLogits()(z, data.y))
        self["accuracy"].append(np.mean((z.ravel() >= 0) == data.y))


def fit(model, optimiser, data, epochs, hooks=()):
    criterion = BCEWithLogits()
    for epoch in range(1, epochs + 1):
        for x, y in data:
            criterion(model(x), y)
            model.backward(criterion.backward())
            optimiser.step()
        for hook in hooks:
            hook(epoch, model, data)
    return model


def report(model, x, y, threshold=0.5):
    said = sigmoid(model(x)).ravel() >= threshold
    n = Counter("FT"[int(s == t)] + "NP"[int(s)] for s, t in zip(said, y))
    p, r = n["TP"] / (n["TP"] + n["FP"]), n["TP"] / (n["TP"] + n["FN"])
    return {**{k: n[k] for k in ("TP", "FP", "FN", "TN")},
            "accuracy": (n["TP"] + n["TN"]) / len(y), "precision": p, "recall": r, "F1": 2 * p * r / (p + r)}


def markdown(key, rows):
    head = [key, *next(iter(rows.values()))]
    lines = [head, ["---"] * len(head), *([str(k), *(f"{v:.4g}" for v in r.values())] for k, r in rows.items())]
    return "\n".join("| " + " | ".join(f"{c:>9}" for c in line) + " |" for line in lines)


def curves(monitors):
    _, axes = plt.subplots(2, sharex=True)
    for ax, key in zip(axes, ("loss", "accuracy")):
        for name, monitor in monitors.items():
            ax.plot("epoch", key, data=monitor, label=name)
        ax.set_ylabel(key)
    axes[0].legend()
    axes[1].set_xlabel("epoch")
    plt.show()
