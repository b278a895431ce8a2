"""Modell und Optimierer, an PyTorch angelehnt."""
from dataclasses import dataclass

import numpy as np

from autodiff import Knoten


class Modell:
    def __init__(self, dim):
        self.theta = Knoten(np.zeros(dim))

    def __call__(self, x):
        return np.exp(-np.logaddexp(0, -x @ self.theta.wert))

    def verlust(self, x, y):
        """Kreuzentropie in der Form log(1 + e^z) - y z."""
        z = self.theta.links_mal(x)
        return (z.softplus() - z * y).mittel()


@dataclass
class SGD:
    param: Knoten
    rate: float

    def nullen(self):
        self.param.grad = 0.0

    def schritt(self):
        self.param.wert -= self.rate * self.param.grad


@dataclass
class Adam(SGD):
    beta1: float = 0.9
    beta2: float = 0.999
    eps: float = 1e-8
    m: float = 0.0
    v: float = 0.0
    k: int = 0

    def schritt(self):
        g = self.param.grad
        self.k += 1
        self.m = self.beta1 * self.m + (1 - self.beta1) * g
        self.v = self.beta2 * self.v + (1 - self.beta2) * np.square(g)
        nenner = np.sqrt(self.v / (1 - self.beta2**self.k)) + self.eps
        self.param.wert -= self.rate / (1 - self.beta1**self.k) * self.m / nenner


def trainiere(modell, opt, x, y, stapel, epochen, zufall):
    verlauf = np.zeros(epochen, dtype=[("Verlust", float), ("Genauigkeit", float)])
    for e in range(epochen):
        folge = np.argsort(zufall.random(len(y)))
        for anfang in range(0, len(y), stapel):
            wahl = folge[anfang:anfang + stapel]
            opt.nullen()
            modell.verlust(x[wahl], y[wahl]).rueckwaerts()
            opt.schritt()
        verlauf[e] = modell.verlust(x, y).wert, np.mean((modell(x) >= 0.5) == y)
    return verlauf
