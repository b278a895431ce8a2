import numpy as np


def load(path="synthetic.txt"):
    rows = np.loadtxt(path)
    a, b = np.split(rows, [len(rows) * 4 // 5])
    return a[:, :2], a[:, 2], b[:, :2], b[:, 2]


def sigmoid(a):
    return 1 / (1 + np.exp(-a))


def report(name, w, X, y):
    raw = np.mean(y * (X @ w) > 0)
    msa = 1 - np.mean(((y > 0) - sigmoid(X @ w)) ** 2)
    print(f"{name}: raw accuracy {raw:.3f}, mean-square accuracy {msa:.3f}")


def fit_perceptron(X, y):
    w = np.zeros(2)
    for epoch in range(20):
        wrong = 0
        for xi, yi in zip(X, y):
            if yi * (w @ xi) <= 0:
                wrong += 1
                w += yi * xi
        print(f"epoch {epoch + 1}: {wrong} errors, w = {w}")
        if wrong == 0:
            break
    return w


def fit_logistic(X, y, eta=0.8):
    w = np.zeros(2)
    t = (y + 1) / 2
    for epoch in range(20):
        for xi, ti in zip(X, t):
            w += eta * (ti - sigmoid(w @ xi)) * xi
        print(f"epoch {epoch + 1}: w = {w}")
    return w
