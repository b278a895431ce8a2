"""Winziges Rückwärts-Differenzieren, gerade genug für die logistische Regression."""
import numpy as np


class Knoten:
    def __init__(self, wert, *eltern):
        self.wert = np.asarray(wert, dtype=float)
        self.eltern = eltern  # Paare (Knoten, Rückwärtsregel)
        self.grad = 0.0

    def links_mal(self, matrix):
        return Knoten(matrix @ self.wert, (self, lambda g: matrix.T @ g))

    def __mul__(self, konstante):
        return Knoten(self.wert * konstante, (self, lambda g: g * konstante))

    def __sub__(self, anderer):
        return Knoten(self.wert - anderer.wert, (self, lambda g: g), (anderer, lambda g: -g))

    def softplus(self):
        return Knoten(np.logaddexp(0, self.wert), (self, lambda g: g / (1 + np.exp(-self.wert))))

    def mittel(self):
        return Knoten(self.wert.mean(), (self, lambda g: np.full(self.wert.shape, g / self.wert.size)))

    def rueckwaerts(self, g=1.0):
        self.grad = self.grad + g
        for knoten, regel in self.eltern:
            knoten.rueckwaerts(regel(g))
