"""Homework 2 in the style of a deep-learning framework: loaders, an optimiser, a trainer and callbacks.

Answers
1. GD has exact gradients but one update per epoch; SGD has many noisy ones. Larger batches are steadier.
2. The variance falls like 1/B and the cost rises like B, so a medium batch is best.
3. Noise moves a run off the saddle (the two minima are both global), and too much of it never lets it rest.
4. The loss is convex, so all runs share one target. An SGD step costs the same however large the data is.
"""
from collections import defaultdict
from dataclasses import dataclass

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LogNorm

GEN = np.random.default_rng(2015)


@dataclass
class Loader:
    x: np.ndarray
    y: np.ndarray
    batch_size: int

    def __iter__(self):
        order = np.argsort(GEN.random(len(self.y)))
        for lo in range(0, len(order), self.batch_size):
            take = order[lo:lo + self.batch_size]
            yield self.x[take], self.y[take]


class Dense:
    def __init__(self, width):
        self.params = {"bias": np.zeros(1), "kernel": np.zeros((width, 1))}

    def loss(self, x, y):
        self.x, self.delta = x, x @ self.params["kernel"] + self.params["bias"] - y
        return np.mean(self.delta ** 2)

    def backward(self):
        upstream = 2 * self.delta / len(self.delta)
        return {"bias": upstream.sum(axis=0), "kernel": self.x.T @ upstream}


class Valley:
    def __init__(self):
        self.params = {"p": np.array([0.2]), "q": np.array([-0.6])}

    @staticmethod
    def value(p, q):
        return (p ** 2 - 1) ** 2 + 10 * (q - p ** 2) ** 2

    def backward(self):
        p, q = self.params.values()
        return {"p": 4 * p * (p ** 2 - 1) - 40 * p * (q - p ** 2), "q": 20 * (q - p ** 2)}


def flat(tensors):
    return np.concatenate([t.ravel() for t in tensors.values()])


@dataclass
class Optimizer:
    lr: float
    noise_var: float = 0.0

    def step(self, model):
        for name, grad in model.backward().items():
            if self.noise_var:
                grad = grad + np.sqrt(self.noise_var) * GEN.standard_normal(grad.shape)
            model.params[name] -= self.lr * grad


class History(defaultdict):
    def __init__(self):
        super().__init__(list)

    def on_epoch_end(self, model, loader):
        self["loss"].append(model.loss(loader.x, loader.y))
        self["grad_norm"].append(np.linalg.norm(flat(model.backward())))
        self["weights"].append(flat(model.params))


def fit(loader, optimizer, epochs):
    model, history = Dense(loader.x.shape[1]), History()
    for _ in range(epochs):
        for xb, yb in loader:
            model.loss(xb, yb)
            optimizer.step(model)
        history.on_epoch_end(model, loader)
    return history


def dashboard(ax, histories, key, ylabel):
    for size, history in histories.items():
        ax.semilogy(np.arange(1, len(history[key]) + 1), history[key], label=f"batch_size={size}")
    ax.set(xlabel="epoch", ylabel=ylabel)
    ax.legend()


def exercise_1():
    x = np.arange(1, 201)[:, None] / 200
    y = 2 * x + 1 + GEN.normal(0, 0.1, x.shape)
    runs = {size: fit(Loader(x, y, size), Optimizer(0.07), 60) for size in (1, 10, 50, 200)}
    fig, (curves, plane) = plt.subplots(1, 2, figsize=(12, 4))
    dashboard(curves, runs, "loss", "MSE")
    for size, history in runs.items():
        plane.plot(*np.array(history["weights"]).T, ".-", label=f"batch_size={size}")
    plane.set(xlabel="bias (theta 0)", ylabel="kernel (theta 1)")
    plane.legend()
    fig.savefig("exercise_1.png")
    return x, y


def exercise_2(x, y):
    frozen, sizes, found = Dense(1), [1, 5, 20, 200], []
    for size in sizes:
        samples = []
        while len(samples) < 100:
            frozen.loss(*next(iter(Loader(x, y, size))))
            samples.append(flat(frozen.backward()))
        centred = samples - np.mean(samples, axis=0)
        found.append(np.einsum("kj,kj->", centred, centred) / 100)
        print(f"batch_size={size:<4} variance={found[-1]:.5f}")
    fig, ax = plt.subplots()
    ax.semilogx(sizes, found, "o-")
    ax.set(xlabel="batch size", ylabel="gradient variance")
    fig.savefig("exercise_2.png")


def exercise_3():
    fig, ax = plt.subplots(figsize=(8, 7))
    P, Q = np.meshgrid(np.linspace(-1.6, 1.6, 200), np.linspace(-1, 1.8, 200))
    ax.contour(P, Q, Valley.value(P, Q), levels=np.logspace(-1.5, 2, 14), norm=LogNorm(), alpha=0.4)
    for opt in Optimizer(0.004, 0.05), Optimizer(0.004, 0.5), Optimizer(0.015, 0.05), Optimizer(0.015, 0.5):
        model = Valley()
        trail = [flat(model.params)]
        for _ in range(400):
            opt.step(model)
            trail.append(flat(model.params))
        ax.plot(*np.array(trail).T, lw=1, label=f"lr={opt.lr}, noise variance={opt.noise_var}")
    ax.set(xlabel="theta 1", ylabel="theta 2")
    ax.legend()
    fig.savefig("exercise_3.png")


def exercise_4():
    table = np.loadtxt("insurance.csv", delimiter=",", skiprows=1, usecols=(0, 2, 3, 6))
    x, y = np.hsplit((table - table.mean(axis=0)) / table.std(axis=0), [3])
    fits = {size: fit(Loader(x, y, size), Optimizer(lr=0.01), 40) for size in (len(y), 1, 10, 50)}
    fig, (top, bottom) = plt.subplots(2, figsize=(8, 8))
    dashboard(top, fits, "loss", "MSE")
    dashboard(bottom, fits, "grad_norm", "norm of the full gradient")
    fig.savefig("exercise_4.png")
    for size, history in fits.items():
        print(f"batch_size={size:<5} final [bias age bmi children] =", history["weights"][-1].round(4))


if __name__ == "__main__":
    exercise_2(*exercise_1())
    exercise_3()
    exercise_4()
