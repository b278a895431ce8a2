"""Shared by ex1.py, ex2.py and ex4.py. The bias is kept apart from the weights."""
import numpy as np

rng = np.random.default_rng(8)


def toy_data():
    x = np.linspace(0, 1, 200)
    return x[:, None], 2 * x + 1 + rng.normal(0, 0.1, 200)


def mse(X, y, w, b):
    return np.mean((X @ w + b - y) ** 2)


def gradients(X, y, w, b):
    r = X @ w + b - y
    return 2 * X.T @ r / len(r), 2 * r.mean()


def epochs(X, y, batch, lr, count):
    w, b = np.full(X.shape[1], -0.5), 0.5
    states = [(w, b)]
    for _ in range(count):
        order = rng.permutation(len(y))
        for i in range(0, len(y), batch):
            rows = order[i:i + batch]
            dw, db = gradients(X[rows], y[rows], w, b)
            w, b = w - lr * dw, b - lr * db
        states.append((w, b))
    return states
