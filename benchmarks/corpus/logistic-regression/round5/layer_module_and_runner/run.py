import numpy as np
import matplotlib.pyplot as plt

from layer import Unit, bce

CONFIG = dict(lr=1e-1, epochs=2_000)
INPUTS = np.float32([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
TARGET = np.float32([0, 0, 0, 0, 1, 1, 1, 1])[:, None]


# Exercise 2
def fit(net, lr, epochs):
    for _ in range(epochs):
        out = net(INPUTS)
        yield bce(out, TARGET)
        delta = (out - TARGET) / len(INPUTS)
        net.W -= lr * (INPUTS.T @ delta)
        net.b -= lr * delta.sum()


# Exercise 3
def report(net, curve):
    fig, (top, bottom) = plt.subplots(2, figsize=(5, 8))
    top.semilogy(curve)
    top.set(xlabel="epoch", ylabel="BCE")
    bottom.scatter(*INPUTS.T, c=TARGET.ravel(), cmap="bwr")
    v = np.array([2.0, 6.0])
    bottom.plot(-(net.W[1] * v + net.b) / net.W[0], v, "k", label="boundary")
    bottom.set(xlabel="x1", ylabel="x2")
    bottom.legend()
    fig.savefig("report.png")


if __name__ == "__main__":
    net = Unit(2)
    curve = list(fit(net, **CONFIG))
    print("W", net.W.ravel(), "b", net.b)
    report(net, curve)
