"""HW3. An optimiser is an endless stream of parameter vectors; an experiment slices it."""
import csv
from collections import Counter, namedtuple
from fractions import Fraction
from itertools import count, islice, repeat
from math import ceil

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, xlogy

Data = namedtuple("Data", "x y")
Point = namedtuple("Point", "epoch theta bce acc")
rng = np.random.Generator(np.random.Philox(31))


def bce(theta, d):
    p = expit(d.x @ theta)
    return -(xlogy(d.y, p) + xlogy(1 - d.y, 1 - p)).mean()


def slope(theta, d):
    return np.average(d.x * (expit(d.x @ theta) - d.y)[:, None], axis=0)


def batches(d, size):
    while True:
        deck = iter(rng.permutation(len(d.y)).tolist())
        while hand := list(islice(deck, size)):
            yield Data(d.x[hand], d.y[hand])


def descend(feed, dim, eta):
    theta = np.zeros(dim)
    yield theta
    for part in feed:
        theta = theta - eta * slope(theta, part)
        yield theta


def adam(feed, dim, eta, decay=(0.9, 0.999)):
    theta = first = second = np.zeros(dim)
    yield theta
    for k, part in zip(count(1), feed):
        g = slope(theta, part)
        first = first + (1 - decay[0]) * (g - first)
        second = second + (1 - decay[1]) * (g * g - second)
        theta = theta - eta * first / (1 - decay[0] ** k) / (np.sqrt(second / (1 - decay[1] ** k)) + 1e-8)
        yield theta


def watch(method, d, size, eta, epochs):
    stream = method(batches(d, size), d.x.shape[1], eta)
    stride = ceil(len(d.y) / size)
    for epoch, theta in zip(range(epochs + 1), islice(stream, 0, None, stride)):
        yield Point(epoch, theta, bce(theta, d), np.mean((d.x @ theta >= 0) == d.y))


def twin_panel(ax, points, title):
    epoch, _, losses, hits = zip(*points)
    ax.plot(epoch, losses, color="C3")
    ax.set_ylabel("BCE", color="C3")
    other = ax.twinx()
    other.plot(epoch, hits, color="C0")
    other.set_ylabel("accuracy", color="C0")
    ax.set(title=title, xlabel="epoch")


def scorecard(theta, d, cut):
    tally = Counter(("T" if (p >= cut) == y else "F") + ("P" if p >= cut else "N")
                    for p, y in zip(expit(d.x @ theta), d.y))
    yield from ((cell, str(tally[cell])) for cell in ("TP", "FP", "FN", "TN"))
    precision = Fraction(tally["TP"], tally["TP"] + tally["FP"])
    recall = Fraction(tally["TP"], tally["TP"] + tally["FN"])
    yield "accuracy", f"{(tally['TP'] + tally['TN']) / tally.total():.2%}"
    yield "precision", f"{float(precision):.2%}"
    yield "recall", f"{float(recall):.2%}"
    yield "F1", f"{float(2 / (1 / precision + 1 / recall)):.2%}"


def say(heading, pairs):
    print(f"{heading:<14}", " | ".join(map(" ".join, pairs)))


# ---- Exercise 1
def draws():
    while True:
        label = int(rng.random() < 0.5)
        centre, sd = [((-1.5, 0.0), 1.3), ((1.0, 2.5), 1.0)][label]
        yield (1.0, *rng.normal(centre, sd)), label


toy = Data(*map(np.array, zip(*islice(draws(), 240))))
fitted = next(islice(descend(repeat(toy), 3, 0.3), 600, None))
print("Exercise 1: theta", fitted.round(4), "BCE", round(bce(fitted, toy), 4))

_, panes = plt.subplot_mosaic([["data", "boundary"]], figsize=(10, 4), sharex=True, sharey=True)
for name, pane in panes.items():
    dots = pane.scatter(toy.x[:, 1], toy.x[:, 2], c=toy.y, cmap="Dark2", s=14)
    pane.legend(*dots.legend_elements(), title="class")
    pane.set_title(name)
panes["boundary"].axline((0, -fitted[0] / fitted[2]), slope=-fitted[1] / fitted[2], color="k")
plt.show()
# axline suffices: p = 1/2 exactly where an affine function of x vanishes.

# ---- Exercise 2
_, row = plt.subplots(1, 3, figsize=(15, 4), layout="constrained")
for pane, size in zip(row, (1, 10, len(toy.y))):
    twin_panel(pane, watch(descend, toy, size, 0.08, 40), f"batch size {size}")
plt.show()
# The batch gradient is a sample mean: its spread shrinks like 1/sqrt(size), and so does the jitter.

# ---- Exercise 3
print("Exercise 3")
for cut in (0.5, 0.3, 0.7):
    say(f"threshold {cut}", scorecard(fitted, toy, cut))
# Raising the cut moves points from P to N only, so recall can only fall; the costs of FP and FN choose the cut.

# ---- Exercise 4
with open("diabetes.csv", newline="") as handle:
    sheet = np.array([[float(cell) for cell in line] for line in islice(csv.reader(handle), 1, None) if line])
*measurements, outcome = sheet.T
columns = ((c - c.mean()) / c.std() for c in measurements)
pima = Data(np.column_stack([np.ones(len(outcome)), *columns]), outcome)

print("Exercise 4")
_, panes = plt.subplot_mosaic([["bce", "acc"]], figsize=(11, 4))
for name, method in (("SGD", descend), ("Adam", adam)):
    points = list(watch(method, pima, 32, 1e-3, 200))
    for field, pane in panes.items():
        pane.plot([p.epoch for p in points], [getattr(p, field) for p in points], label=name)
    say(name, scorecard(points[-1].theta, pima, 0.5))
panes["bce"].set(xlabel="epoch", ylabel="BCE")
panes["acc"].set(xlabel="epoch", ylabel="accuracy")
panes["bce"].legend()
plt.show()
# Equal scales keep the Hessian well conditioned. Adam's steps stay near eta when gradients get small; SGD's shrink.
