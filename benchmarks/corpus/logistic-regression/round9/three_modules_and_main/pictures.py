"""Exercise 3."""
import matplotlib.pyplot as plt
import numpy as np


def learning_curve(states):
    _, ax = plt.subplots()
    ax.semilogx(range(1, len(states) + 1), [s.loss for s in states])
    ax.set(xlabel="epoch", ylabel="loss")


def boundary(inputs, target, state):
    w = state.weights
    foot = inputs.mean(0) - (w @ inputs.mean(0) + state.bias) / (w @ w) * w  # the centre, projected on the line
    segment = foot + np.outer([-1, 1], [-w[1], w[0]])
    _, ax = plt.subplots()
    ax.plot(*segment.T, "k", label="decision boundary")
    for k in (0, 1):
        ax.scatter(*inputs[target == k].T, label=f"class {k}")
    ax.set(xlabel="x1", ylabel="x2", aspect="equal")
    ax.legend()
