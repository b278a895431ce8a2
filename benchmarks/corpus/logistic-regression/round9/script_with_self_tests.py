"""Logistic regression on eight points.

The boundary is straight because the sigmoid is monotone; w turns it and b shifts it. Cross-entropy is convex in the
parameters and MSE is not. The points are separable, so more training only inflates the weights.
"""
import io

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, xlogy

TABLE = """x1,x2,y
1.2,3.1,0
2.0,2.7,0
2.5,2.9,0
3.0,3.2,0
3.2,4.0,1
4.0,4.5,1
4.5,5.0,1
5.0,5.2,1"""
CONFIG = dict(rate=0.1, epochs=2000)


# Exercise 1
def forward(w, b, X):
    return expit(X @ w + b)


def loss(y, p):
    return -np.mean(xlogy(y, p) + xlogy(1 - y, 1 - p))


def self_test():
    assert expit(0) == 0.5
    assert np.isclose(loss(np.array([0, 1]), np.array([0.5, 0.5])), np.log(2))
    assert loss(np.array([0, 1]), np.array([0.0, 1.0])) == 0
    assert forward(np.ones(2), -2, np.ones((3, 2))).tolist() == [0.5] * 3
    print("self tests passed")


# Exercise 2
def gradients(X, y, p):
    return X.T @ (p - y) / y.size, np.sum(p - y) / y.size


def train(X, y, *, rate, epochs):
    w, b = np.zeros(X.shape[1]), 0.0
    p = forward(w, b, X)
    losses = [loss(y, p)]
    for _ in range(epochs):
        dw, db = gradients(X, y, p)
        w, b = w - rate * dw, b - rate * db
        p = forward(w, b, X)
        losses.append(loss(y, p))
    return w, b, losses


# Exercise 3
def figures(X, y, w, b, losses):
    fig, ax = plt.subplots()
    ax.semilogy(losses)
    ax.set(xlabel="epoch", ylabel="mean cross-entropy")
    fig.savefig("loss.png")

    fig, ax = plt.subplots()
    for label, marker in enumerate("os"):
        ax.scatter(*X[y == label].T, marker=marker, label=f"y = {label}")
    ends = np.array(ax.get_xlim())
    for level, style in ((0.25, ":"), (0.5, "-"), (0.75, "--")):
        ax.plot(ends, (np.log(level / (1 - level)) - b - w[0] * ends) / w[1], "k" + style, label=f"p = {level}")
    ax.set(xlabel="x1", ylabel="x2")
    ax.legend()
    fig.savefig("boundary.png")


if __name__ == "__main__":
    self_test()
    rows = np.loadtxt(io.StringIO(TABLE), delimiter=",", skiprows=1)
    X, y = rows[:, :2], rows[:, 2]
    w, b, losses = train(X, y, **CONFIG)
    print(f"w = {w}, b = {b:.8f}, loss {losses[0]:.6f} -> {losses[-1]:.6f}")
    figures(X, y, w, b, losses)
