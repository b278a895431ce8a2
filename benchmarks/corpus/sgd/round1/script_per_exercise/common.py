import numpy as np


def toy_data(n=200, seed=3):
    rs = np.random.RandomState(seed)
    x = np.arange(1, n + 1) / n
    y = 2.0 * x + 1.0 + rs.randn(n) * 0.1
    return np.stack([np.ones_like(x), x], axis=1), y


def cost(w, X, y):
    return ((X @ w - y) ** 2).mean()


def cost_grad(w, X, y):
    return 2 * ((X @ w - y)[:, None] * X).mean(axis=0)


def train(X, y, batch, lr, n_epochs, seed=0):
    """Returns the weights at the start and after every epoch."""
    rs = np.random.RandomState(seed)
    W = np.zeros((n_epochs + 1, X.shape[1]))
    w = W[0].copy()
    n_batches = int(np.ceil(len(X) / batch))
    for e in range(n_epochs):
        order = rs.permutation(len(X))
        for b in range(n_batches):
            ids = order[b * batch:(b + 1) * batch]
            w -= lr * cost_grad(w, X[ids], y[ids])
        W[e + 1] = w
    return W
