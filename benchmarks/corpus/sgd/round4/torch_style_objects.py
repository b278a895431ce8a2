"""SGD homework with a small PyTorch-like API (NumPy only)."""
import math
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

RNG = np.random.Generator(np.random.PCG64(99))
DTYPE = np.float32


class DataLoader:
    def __init__(self, inputs, targets, batch_size, shuffle=True):
        self.inputs, self.targets = inputs, targets
        self.batch_size, self.shuffle = batch_size, shuffle

    def __len__(self):
        return math.ceil(len(self.inputs) / self.batch_size)

    def __iter__(self):
        index = np.arange(len(self.inputs))
        if self.shuffle:
            RNG.shuffle(index)
        for i in range(len(self)):
            chunk = index[i * self.batch_size:(i + 1) * self.batch_size]
            yield self.inputs[chunk], self.targets[chunk]


class Linear:
    def __init__(self, in_features, fill=-0.5):
        self.params = {"bias": np.full(1, fill, DTYPE), "weight": np.full((in_features, 1), fill, DTYPE)}
        self.grads = {}

    def __call__(self, inputs):
        self._inputs = inputs
        return inputs @ self.params["weight"] + self.params["bias"]

    def backward(self, upstream):
        self.grads = {"bias": upstream.sum(axis=0), "weight": self._inputs.T @ upstream}


class MSELoss:
    def __call__(self, predictions, targets):
        self._diff = predictions - targets
        return (self._diff ** 2).mean().item()

    def backward(self):
        return 2 * self._diff / len(self._diff)


class SGD:
    def __init__(self, model, lr):
        self.model, self.lr = model, lr

    def step(self):
        for name, grad in self.model.grads.items():
            self.model.params[name] -= self.lr * grad


def flatten(tensors):
    return np.concatenate([t.ravel() for t in tensors.values()])


def backprop(model, inputs, targets):
    criterion = MSELoss()
    loss = criterion(model(inputs), targets)
    model.backward(criterion.backward())
    return loss


def fit(inputs, targets, batch_size, lr, max_epochs):
    model = Linear(inputs.shape[1])
    optimizer = SGD(model, lr)
    loader = DataLoader(inputs, targets, batch_size)
    metrics = defaultdict(list)
    for _ in range(max_epochs):
        running = 0.0
        for xb, yb in loader:
            running += backprop(model, xb, yb)
            optimizer.step()
        metrics["train_loss"].append(running / len(loader))
        backprop(model, inputs, targets)
        metrics["grad_norm"].append(np.linalg.norm(flatten(model.grads)))
        metrics["params"].append(flatten(model.params))
    return metrics


def toy_dataset(size=200):
    inputs = (np.arange(size, dtype=DTYPE) / size)[:, None]
    return inputs, (2 * inputs + 1 + RNG.normal(0, 0.1, inputs.shape)).astype(DTYPE)


def part_one(inputs, targets):
    _, panes = plt.subplot_mosaic([["loss", "path"]], figsize=(11, 4))
    for batch_size in (1, 10, 50, len(inputs)):
        metrics = fit(inputs, targets, batch_size, lr=0.05, max_epochs=40)
        panes["loss"].plot(metrics["train_loss"], label=f"bs={batch_size}")
        panes["path"].plot(*np.stack(metrics["params"]).T, marker=".")
    panes["loss"].set(xlabel="epoch", ylabel="train loss", yscale="log")
    panes["path"].set(xlabel="bias", ylabel="weight")
    panes["loss"].legend()


def part_two(inputs, targets):
    frozen = Linear(1, fill=0.0)
    table = {}
    for batch_size in (1, 5, 20, len(inputs)):
        seen = []
        while len(seen) < 100:
            for xb, yb in DataLoader(inputs, targets, batch_size):
                backprop(frozen, xb, yb)
                seen.append(flatten(frozen.grads))
        grads = np.stack(seen[:100])
        table[batch_size] = ((grads - grads.mean(0)) ** 2).sum(1).mean()
    _, ax = plt.subplots()
    ax.plot(list(table), list(table.values()), "D-")
    ax.set(xlabel="batch size", ylabel="gradient variance")


def part_three():
    def surface(p):
        return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2

    def slope(p):
        gap = p[1] - p[0] ** 2
        return np.array([4 * p[0] * (p[0] ** 2 - 1) - 40 * p[0] * gap, 20 * gap])

    probe, h = np.array([0.3, -0.7]), 1e-6
    numeric = [(surface(probe + h * e) - surface(probe - h * e)) / (2 * h) for e in np.eye(2)]
    print("gradcheck:", np.allclose(numeric, slope(probe), atol=1e-4))

    mesh = np.meshgrid(np.linspace(-1.6, 1.6, 110), np.linspace(-1, 2, 110))
    _, ax = plt.subplots()
    ax.contour(*mesh, surface(mesh), levels=[0.05, 0.25, 0.6, 1, 2, 4, 8, 16, 32], colors="grey")
    for lr in (4e-3, 1.2e-2):
        for noise_var in (0.03, 0.5):
            trail = [probe]
            for _ in range(500):
                jitter = RNG.normal(scale=math.sqrt(noise_var), size=2)
                trail.append(trail[-1] - lr * (slope(trail[-1]) + jitter))
            ax.plot(*np.stack(trail).T, lw=1, label=f"lr={lr:g} noise_var={noise_var}")
    ax.legend()


def part_four():
    frame = pd.read_csv(Path(__file__).with_name("insurance.csv")).select_dtypes("number")
    frame = frame.sub(frame.mean()).div(frame.std(ddof=0)).astype(DTYPE)
    inputs = frame.drop(columns="charges").to_numpy()
    targets = frame[["charges"]].to_numpy()
    _, panes = plt.subplot_mosaic([["train_loss", "grad_norm"]], figsize=(11, 4))
    for batch_size in (1, 10, 50, len(inputs)):
        metrics = fit(inputs, targets, batch_size, lr=0.01, max_epochs=12)
        for key, ax in panes.items():
            ax.plot(metrics[key], label=f"bs={batch_size}")
            ax.set(xlabel="epoch", ylabel=key)
        print(f"bs={batch_size}", " ".join(f"{p:+.4f}" for p in metrics["params"][-1]))
    panes["train_loss"].legend()


if __name__ == "__main__":
    toy = toy_dataset()
    part_one(*toy)
    part_two(*toy)
    part_three()
    part_four()
    plt.show()
