"""Exercise 1: one sigmoid unit and its loss."""
import numpy as np


class Unit:
    def __init__(self, width):
        self.W = np.zeros((width, 1), np.float32)
        self.b = np.zeros(1, np.float32)

    def __call__(self, x):
        z = x @ self.W + self.b
        return 1 / (1 + np.exp(-z))


def bce(out, target):
    return -(target * np.log(out + 1e-7) + (1 - target) * np.log(1 - out + 1e-7)).mean().item()
