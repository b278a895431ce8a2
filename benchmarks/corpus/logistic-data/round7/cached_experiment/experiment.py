"""One lazy experiment, shared by the three scripts. The seed makes all of them see the same sample."""
from functools import cached_property

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit


class Experiment:
    theta = np.array([[4.0, -2.0]])  # row vector; the points are columns

    def __init__(self, size=200, seed=1403):
        self.size = size
        self.where, self.coins = map(np.random.default_rng, np.random.SeedSequence(seed).spawn(2))

    # Exercise 1
    @cached_property
    def points(self):
        return self.where.random((2, self.size))

    @cached_property
    def p(self):
        return expit(self.theta @ self.points)[0]

    @cached_property
    def drawn(self):
        return np.less(self.coins.random(self.size), self.p)

    # Exercise 2
    @cached_property
    def estimate(self):
        signed = self.points * np.where(self.drawn, 1, -1)
        best = minimize(lambda t: -log_expit(t @ signed).sum(), x0=[1.0, 1.0], method="Nelder-Mead",
                        options={"xatol": 1e-8, "fatol": 1e-10})
        return best.x

    # Exercise 3
    @cached_property
    def hard(self):
        return self.p >= 0.5


def draw(ax, points, flags):
    ax.plot(*points[:, flags], "ko", ms=5, label="y = 1")
    ax.plot(*points[:, ~flags], "ko", ms=5, mfc="white", label="y = 0")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect=1)
