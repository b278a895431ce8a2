import math
import random
from collections import Counter

import matplotlib.pyplot as plt
import numpy as np

from common import embed, log, save

SCALE = 1000  # raw components are in the thousands and would saturate the sigmoid
random.seed(6)


def fit_logistic(samples, rate=0.05, passes=12):
    w1 = w2 = bias = 0.0
    for _ in range(passes):
        for (x, y), target in random.sample(samples, len(samples)):
            miss = 1 / (1 + math.exp(-(w1 * x + w2 * y + bias))) - target
            w1, w2, bias = w1 - rate * miss * x, w2 - rate * miss * y, bias - rate * miss
    return w1, w2, bias


def study(neg, pos, axes):
    cloud = embed((neg, pos))
    train = [(tuple(z / SCALE), d) for d in (neg, pos) for z in cloud.train[d]]
    test = [(tuple(z / SCALE), d) for d in (neg, pos) for z in cloud.test[d]]
    w1, w2, bias = fit_logistic([(z, int(d == pos)) for z, d in train])
    centre = {d: cloud.train[d].mean(axis=0) / SCALE for d in (neg, pos)}
    rules = {
        "logistic": lambda z: pos if w1 * z[0] + w2 * z[1] + bias > 0 else neg,
        "nearest centroid": lambda z: min(centre, key=lambda d: math.dist(z, centre[d])),
    }

    axes[0].scatter(*zip(*(z for z, _ in train)), c=["C2" if d == pos else "C0" for _, d in train], s=5)
    axes[0].set_title(f"{neg} (blue) / {pos} (green): train")
    for ax, (name, rule) in zip(axes[1:], rules.items()):
        outcome = [(z, d, rule(z)) for z, d in test]
        n = Counter((d, said) for _, d, said in outcome)
        tp, tn, fp, fn = n[pos, pos], n[neg, neg], n[neg, pos], n[pos, neg]
        log.info("%d/%d %-16s test accuracy %.4f  precision %.4f  recall %.4f", neg, pos, name,
                 (tp + tn) / len(test), tp / (tp + fp), tp / (tp + fn))
        log.info("    confusion matrix   said %d  said %d", neg, pos)
        log.info("              true %d   %6d  %6d\n              true %d   %6d  %6d", neg, tn, fp, pos, fn, tp)
        paint = ["red" if said != d else "C2" if said == pos else "C0" for _, d, said in outcome]
        ax.scatter(*zip(*(z for z, _ in test)), c=paint, s=8)
        ax.set_title(f"{neg} / {pos}: {name}, errors in red")
    xs = np.array([-2.0, 2.0])
    for ax in axes:
        ax.plot(xs, -(w1 * xs + bias) / w2, "k")
        ax.scatter(*zip(*centre.values()), color="k", marker="X", s=90)
        ax.set(xlim=(-2, 2), ylim=(-2, 2))


fig, grid = plt.subplots(4, 3, figsize=(13, 16))
for pair, row in zip(((3, 4), (1, 7), (5, 8), (2, 3)), grid):
    study(*pair, row)
save(fig, "ex6_classifiers")

# The rules disagree only in a thin wedge. Look-alike digits give overlapping clouds, and then neither rule is good.
