"""Exercise 1."""
import numpy as np

X = np.column_stack(([1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0], [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]))
Y = (np.arange(8) >= 4).astype(float)


def sigmoid(z):
    return (1 + np.tanh(z / 2)) / 2


def forward(inputs, *, weights, bias):
    return sigmoid(np.einsum("ij,j->i", inputs, weights) + bias)


def bce(*, target, prob):
    prob = prob.clip(1e-9, 1 - 1e-9)
    return -np.average(target * np.log(prob) + (1 - target) * np.log(1 - prob))
