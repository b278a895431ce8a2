"""Things I need in more than one exercise."""
import numpy as np
from sklearn.utils import gen_batches


def toy(seed=11):
    x = np.arange(200) / 200
    return np.c_[np.ones(200), x], 2 * x + 1 + np.random.default_rng(seed).normal(0, 0.1, 200)


def err(X, y, p):
    return np.mean(np.power(X @ p - y, 2))


def derr(X, y, p):
    return X.T @ (X @ p - y) * 2 / len(X)


def crank(X, y, size, lr, loops, cool=1.0):
    p = np.zeros(X.shape[1])
    trail = [p]
    for _ in range(loops):
        for sl in gen_batches(len(X), size):
            p = p - lr * derr(X[sl], y[sl], p)
        lr *= cool
        trail.append(p)
    return np.vstack(trail)


def smooth(a, k=5):
    return np.convolve(a, np.ones(k) / k, "valid")
