import numpy as np


def make_line():
    rs = np.random.RandomState(5)
    n = 200
    x = np.arange(n) / n
    y = 1 + 2 * x + rs.randn(n) * 0.1
    return np.stack([np.ones(n), x], axis=1), y


def cost(w, X, y):
    diff = X.dot(w) - y
    return diff.dot(diff) / y.size


def cost_grad(w, X, y):
    diff = X.dot(w) - y
    return 2 * diff.dot(X) / y.size


def descend(X, y, w, lr, bs, n_epochs):
    """Returns the weights at the start and after every epoch."""
    order = np.arange(y.size)
    saved = [w.copy()]
    w = w.copy()
    for ep in range(n_epochs):
        np.random.shuffle(order)
        for i in range(0, y.size, bs):
            part = order[i:i + bs]
            w -= lr * cost_grad(w, X[part], y[part])
        saved.append(w.copy())
    return np.array(saved)
