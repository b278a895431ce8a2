"""Shared parts. Samples are COLUMNS, as in my signal processing course; the bias row comes last."""
import random
from collections import namedtuple
from itertools import islice

import numpy as np

dice = random.Random(1729)
Snapshot = namedtuple("Snapshot", "w power pull")


class Channel:
    """d is approximated by w @ U."""

    def __init__(self, inputs, desired):
        self.d = np.asarray(desired, float)
        self.U = np.vstack([inputs, np.ones(self.d.size)])
        self.n = self.d.size

    def power(self, w):
        """Error power, i.e. the mean squared error."""
        return np.average(np.square(w @ self.U - self.d))

    def pull(self, w, taps=slice(None)):
        """Gradient of the error power over the chosen samples."""
        U = self.U[:, taps]
        return 2 * (U * (w @ U - self.d[taps])).mean(axis=1)


def stepper(w, mu):
    """Coroutine: send it a gradient, get the new weights."""
    while True:
        g = yield w
        w = w - mu * g


def epochs(channel, block, mu):
    """Endless stream of snapshots, the first one before any step."""
    opt = stepper(np.zeros(len(channel.U)), mu)
    w = next(opt)
    while True:
        yield Snapshot(w, channel.power(w), channel.pull(w))
        deck = iter(dice.sample(range(channel.n), channel.n))
        while taps := list(islice(deck, block)):
            w = opt.send(channel.pull(w, taps))


def record(channel, block, mu, count):
    return Snapshot(*map(np.array, zip(*islice(epochs(channel, block, mu), count + 1))))


def line_channel(n=200):
    source = random.Random(5)
    x = [i / n for i in range(n)]
    return Channel(x, [2 * xi + 1 + source.gauss(0, 0.1) for xi in x])
