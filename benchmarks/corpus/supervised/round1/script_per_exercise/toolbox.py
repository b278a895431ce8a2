"""Shared by ex1.py ... ex4.py. The model is written like a PyTorch module, but by hand."""
import random
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np


class Logistic:
    def __init__(self, weight, bias=0.0):
        self.weight = np.array(weight, dtype=float)
        self.bias = bias

    def __call__(self, x):
        return 0.5 * (1 + np.tanh((x @ self.weight + self.bias) / 2))  # the sigmoid, without overflow

    def loss(self, x, y):
        z = x @ self.weight + self.bias
        return float(np.mean(np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z)))))

    def accuracy(self, x, y):
        return float(np.mean(np.rint(self(x)) == y))

    def backward(self, x, y):
        error = self(x) - y
        return {"weight": error @ x / len(y), "bias": error.mean()}


class SGD:
    def __init__(self, model, lr):
        self.model, self.lr = model, lr

    def step(self, grads):
        self.model.weight -= self.lr * grads["weight"]
        self.model.bias -= self.lr * grads["bias"]


class Loader:
    def __init__(self, x, y, batch_size, seed=0):
        self.x, self.y, self.batch_size = x, y, batch_size
        self.random = random.Random(seed)

    def __iter__(self):
        deck = self.random.sample(range(len(self.y)), len(self.y))
        while deck:
            hand, deck = deck[:self.batch_size], deck[self.batch_size:]
            yield self.x[hand], self.y[hand]


def train(optimizer, loader, epochs):
    model, log = optimizer.model, defaultdict(dict)
    for epoch in range(1, epochs + 1):
        for xb, yb in loader:
            optimizer.step(model.backward(xb, yb))
        log["loss"][epoch] = model.loss(loader.x, loader.y)
        log["accuracy"][epoch] = model.accuracy(loader.x, loader.y)
    return log


def blobs():
    r = random.Random(11)
    rows = [(r.gauss(cx, sd), r.gauss(cy, sd), label)
            for _ in range(150)
            for label, (cx, cy, sd) in enumerate([(-1.0, 1.5, 1.5), (1.5, -0.5, 0.9)])]
    rows = np.array(rows)
    return rows[:, :2], rows[:, 2].astype(int)


def toy_model():
    """The model of exercise 1: plain gradient descent on all the points."""
    x, y = blobs()
    optimizer = SGD(Logistic([0, 0]), lr=0.3)
    for _ in range(600):
        optimizer.step(optimizer.model.backward(x, y))
    return optimizer.model


def report(heading, probabilities, y, threshold=0.5):
    seen = Counter((int(truth), int(p >= threshold)) for truth, p in zip(y, probabilities))
    tp, fn, fp, tn = seen[1, 1], seen[1, 0], seen[0, 1], seen[0, 0]
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    f1 = 2 * precision * recall / (precision + recall)
    print(f"\n### {heading}\n")
    print("|          | predicted 1 | predicted 0 |")
    print("|----------|-------------|-------------|")
    print(f"| actual 1 | {tp:11} | {fn:11} |")
    print(f"| actual 0 | {fp:11} | {tn:11} |\n")
    for name, value in [("accuracy", (tp + tn) / len(y)), ("precision", precision), ("recall", recall), ("F1", f1)]:
        print(f"- {name}: {value:.4f}")


def save(fig, name):
    Path("figures").mkdir(exist_ok=True)
    fig.savefig(Path("figures") / f"{name}.png", dpi=80)
