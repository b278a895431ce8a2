"""Just enough of a neural network library for one neuron."""
import numpy as np


class Dense:
    def __init__(self, fan_in):
        self.kernel, self.offset = np.zeros(fan_in), np.zeros(())

    def __call__(self, batch):
        self.seen = batch
        return batch @ self.kernel + self.offset

    def backward(self, upstream):
        self.pending = [(self.kernel, self.seen.T @ upstream), (self.offset, upstream.sum())]


class Squash:
    def __call__(self, logits):
        self.out = 0.5 * (1 + np.tanh(logits / 2))  # the sigmoid, without overflow
        return self.out

    def backward(self, upstream):
        return upstream * self.out * (1 - self.out)


class LogLoss:
    def __init__(self, truth):
        self.truth = truth

    def __call__(self, belief):
        self.belief = belief
        return -np.log(np.where(self.truth, belief, 1 - belief)).mean()

    def backward(self):
        return np.where(self.truth, -1 / self.belief, 1 / (1 - self.belief)) / self.truth.size
