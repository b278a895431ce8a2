"""Exercise 2."""
from collections import namedtuple

import numpy as np

from model import bce, forward

State = namedtuple("State", "weights bias loss")


def descent(inputs, target, rate):
    """Yield the state after each update, for ever."""
    weights, bias = np.zeros(inputs.shape[1]), 0.0
    while True:
        miss = forward(inputs, weights=weights, bias=bias) - target
        weights = weights - rate * (inputs.T @ miss) / miss.size
        bias = bias - rate * miss.mean()
        yield State(weights, bias, bce(target=target, prob=forward(inputs, weights=weights, bias=bias)))
