"""Perceptron and logistic SGD.

Discussion: logistic regression lengthens w even when all rows are right, which sharpens its probabilities.
The contrary point rules out a clean epoch, whereas the logistic steps cancel. I would use logistic on noisy labels.
"""
import argparse
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np


def logistic(z):
    return np.exp(-np.logaddexp(0, -z))


def train_perceptron(X, y, epochs):
    w = np.zeros(X.shape[1])
    print("epoch  errors        w1        w2")
    for epoch in range(1, epochs + 1):
        errors = 0
        for features, label in zip(X, y):
            wrong = label * features.dot(w) <= 0
            w += wrong * label * features
            errors += wrong
        print(f"{epoch:5d}{errors:8d}{w[0]:10.4f}{w[1]:10.4f}")
        if not errors:
            return w
    print("no clean epoch within the limit")
    return w


def train_logistic(X, y, epochs, rate):
    w = np.zeros(X.shape[1])
    for step in range(epochs * len(y)):
        i = step % len(y)
        w -= rate * (logistic(X[i].dot(w)) - (y[i] + 1) / 2) * X[i]
    return w


def report(name, w, X, y):
    hits = int(np.count_nonzero(y * X.dot(w) > 0))
    residual = (y + 1) / 2 - logistic(X.dot(w))
    print(f"{name}: raw accuracy {hits / len(y):.2%} ({hits} of {len(y)}), mean-square accuracy {1 - residual.dot(residual) / len(y):.2%}")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--file", type=Path, default=Path("synthetic.txt"))
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--rate", type=float, default=0.8)
    args, _ = parser.parse_known_args()
    rows = np.loadtxt(args.file)
    cut = int(0.8 * len(rows))
    (X, y), test = (rows[:cut, :-1], rows[:cut, -1]), (rows[cut:, :-1], rows[cut:, -1])

    print("--- Exercise 1 ---")
    w = train_perceptron(X, y, args.epochs)
    report("perceptron", w, *test)
    fig, ax = plt.subplots()
    for label in (-1, 1):
        ax.scatter(*X[y == label].T, label=f"training, {label:+d}")
    ax.scatter(*test[0].T, c="0.6", marker="x", label="test rows")
    ax.axline((0, 0), slope=-w[0] / w[1], color="k", label="w.x = 0")
    ax.set(xlabel="x1", ylabel="x2")
    ax.legend()
    fig.savefig("boundary.png")

    print("--- Exercise 2 ---")
    report("logistic", train_logistic(X, y, args.epochs, args.rate), *test)

    print("--- Exercise 3 ---")
    X, y = np.vstack((X, (1, -0.5))), np.hstack((y, -1))
    report("perceptron", train_perceptron(X, y, args.epochs), *test)
    report("logistic", train_logistic(X, y, args.epochs, args.rate), *test)


if __name__ == "__main__":
    main()
