from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class LeastSquares:
    design: np.ndarray
    target: np.ndarray

    def __len__(self):
        return len(self.target)

    def __getitem__(self, rows):
        return LeastSquares(self.design[rows], self.target[rows])

    def residual(self, params):
        return self.design @ params - self.target

    def value(self, params):
        return float(np.square(self.residual(params)).mean())

    def gradient(self, params):
        return 2.0 * self.residual(params) @ self.design / len(self)


class TwinValley:
    STEEPNESS = 10.0

    def value(self, params):
        u, v = params
        return (u * u - 1) ** 2 + self.STEEPNESS * (v - u * u) ** 2

    def gradient(self, params):
        u, v = params
        wall = 2 * self.STEEPNESS * (v - u * u)
        return np.array([4 * u * (u * u - 1) - 2 * u * wall, wall])
