import numpy as np


def make_data(N=200, seed=5):
    rs = np.random.RandomState(seed)
    x = (np.arange(N) + 1) / N
    y = 2 * x + 1 + rs.normal(0, 0.1, N)
    return np.vstack([np.ones(N), x]), y   # one COLUMN per sample (d x N), as in the lectures


def MSE(w, X, y):
    return np.mean((w @ X - y) ** 2)


def grad_MSE(w, X, y):
    return 2 * X @ (w @ X - y) / X.shape[1]


def SGD(l, grad_l, w0, data, batch_size, n_epochs, alpha=1e-2):
    X, y = data
    d, N = X.shape
    w = np.zeros((n_epochs + 1, d))
    f_val = np.zeros(n_epochs)
    grads = np.zeros((n_epochs, d))
    w[0] = w0
    for k in range(n_epochs):
        p = np.random.permutation(N)
        X, y = X[:, p], y[p]
        wk = w[k]
        for j in range(int(np.ceil(N / batch_size))):
            s = slice(j * batch_size, (j + 1) * batch_size)
            wk = wk - alpha * grad_l(wk, X[:, s], y[s])
        w[k + 1] = wk
        f_val[k] = l(wk, X, y)
        grads[k] = grad_l(wk, X, y)
    return w, f_val, grads, np.linalg.norm(grads, axis=1)
