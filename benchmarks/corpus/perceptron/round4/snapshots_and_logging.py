"""HW: perceptron vs. logistic SGD. Run with: python this_file.py"""
import logging
import os
import sys

import matplotlib.pyplot as plt
import numpy as np

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
say = logging.getLogger("hw").info


def load():
    path = next(p for p in ("data/synthetic.txt", "synthetic.txt") if os.path.exists(p))
    arr = np.loadtxt(path)
    edge = int(len(arr) * 0.8)
    return (arr[:edge, :2], arr[:edge, 2]), (arr[edge:, :2], arr[edge:, 2])


def evaluate(tag, w, X, y):
    prob = 1 / (1 + np.exp(-X @ w))
    mse = np.mean(((y + 1) / 2 - prob) ** 2)
    say("%s | accuracy %.2f | mean squared error %.4f", tag, np.mean(np.where(prob > 0.5, 1, -1) == y), mse)


def run_perceptron(X, y):
    w, album = np.zeros(2), []
    for epoch in range(20):
        faults = []
        for idx, (x, label) in enumerate(zip(X, y)):
            if np.sign(x @ w) != label:
                np.add(w, label * x, out=w)
                faults.append(idx)
        album.append(w.copy())
        say("epoch %d: %d errors, w = %s", epoch + 1, len(faults), w)
        if not faults:
            break
    return album


def run_logistic(X, y, lr=0.8):
    w, album = np.zeros(2), []
    for epoch in range(20):
        for x, target in zip(X, y > 0):
            grad = (1 / (1 + np.exp(-x @ w)) - target) * x
            w -= lr * grad
        album.append(w.copy())
    return album


def exercise_1(train, test):
    album = run_perceptron(*train)
    evaluate("perceptron", album[-1], *test)
    fig, axes = plt.subplots(2, 3, sharex=True, sharey=True, figsize=(9, 6))
    xx = np.array([-1, 1])
    for k, (ax, w) in enumerate(zip(axes.flat, album[-6:]), max(1, len(album) - 5)):
        ax.scatter(*train[0].T, c=train[1], s=10, cmap="cividis")
        ax.plot(xx, -w[0] / w[1] * xx, "r")
        ax.set(ylim=(-1.1, 1.1), title=f"after epoch {k}")
    fig.supxlabel("x1")
    fig.supylabel("x2")
    fig.savefig("epochs.png")


def exercise_2(train, test):
    evaluate("logistic", run_logistic(*train)[-1], *test)


def exercise_3(train, test):
    X, y = np.concatenate([train[0], [[1, -0.5]]]), np.concatenate([train[1], [-1]])
    fig, ax = plt.subplots()
    for learner in (run_perceptron, run_logistic):
        album = np.array(learner(X, y))
        evaluate(learner.__name__[4:] + " + outlier", album[-1], *test)
        ax.plot(np.degrees(np.arctan2(album[:, 1], album[:, 0])), label=learner.__name__)
    ax.set(xlabel="epoch", ylabel="direction of w (degrees)")
    ax.legend()
    fig.savefig("directions.png")


if __name__ == "__main__":
    parts = load()
    for task in (exercise_1, exercise_2, exercise_3):
        say("## %s", task.__name__)
        task(*parts)
