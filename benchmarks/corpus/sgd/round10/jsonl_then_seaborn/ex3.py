"""Exercise 3: noisy descent. The gradient is taken by the complex-step trick."""
import math
import random
from itertools import product

import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

from engine import journal

dice = random.Random(3)


def height(p, q):
    return (p * p - 1) ** 2 + 10 * (q - p * p) ** 2


def tilt(p, q, h=1e-20):
    return height(p + h * 1j, q).imag / h, height(p, q + h * 1j).imag / h


def walk(eta, variance):
    here = (0.2, 1.6)
    for step in range(1001):
        yield {"eta": eta, "variance": variance, "step": step, "theta1": here[0], "theta2": here[1]}
        here = tuple(c - eta * dice.gauss(g, math.sqrt(variance)) for c, g in zip(here, tilt(*here)))


log = journal("ex3.jsonl", (r for pair in product((0.003, 0.012), (0.05, 0.75)) for r in walk(*pair)))

facets = sns.FacetGrid(log, row="eta", col="variance", height=3.5)
facets.map(plt.plot, "theta1", "theta2", color="crimson", linewidth=0.8)
P, Q = np.meshgrid(np.linspace(-1.6, 1.6, 90), np.linspace(-0.5, 2, 90))
for ax in facets.axes.flat:
    ax.contour(P, Q, np.log10(height(P, Q) + 0.01), 12, linewidths=0.5)
plt.show()
