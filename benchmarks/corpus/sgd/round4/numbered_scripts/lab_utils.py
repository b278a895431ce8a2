# optimiser from the lab session, with the histories added
import numpy as np


def SGD(l, grad_l, w0, X, y, batch_size, n_epochs, lr):
    N = X.shape[0]
    n_batches = int(np.ceil(N / batch_size))
    w = w0
    out = {"w": [w], "loss": [l(w, X, y)], "grad": [np.linalg.norm(grad_l(w, X, y))]}
    for epoch in range(n_epochs):
        idx = np.random.permutation(N)
        for b in range(n_batches):
            sel = slice(b * batch_size, (b + 1) * batch_size)
            w = w - lr * grad_l(w, X[sel], y[sel])
        out["w"].append(w)
        out["loss"].append(l(w, X, y))
        out["grad"].append(np.linalg.norm(grad_l(w, X, y)))
    return out


def l(w, X, y):
    return np.mean((X @ w - y) ** 2)


def grad_l(w, X, y):
    return 2 * np.mean((X @ w - y)[:, None] * X, axis=0)


def get_data(N=200):
    x = np.arange(1, N + 1) / N
    return np.c_[np.ones(N), x], 2 * x + 1 + np.random.normal(scale=0.1, size=N)
