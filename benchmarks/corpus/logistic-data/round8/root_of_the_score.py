#!/usr/bin/env python
"""Logistic data: sample, solve the score equations, compare. Writes summary.png and prints JSON."""
import json

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import ListedColormap
from scipy.optimize import root
from sklearn.preprocessing import binarize

STAGES = []
stage = STAGES.append
INK = ListedColormap(["goldenrod", "indigo"])


def odds_to_share(odds):
    return odds / (1 + odds)


def scatter(ax, cloud, marks, title):
    ax.legend(*ax.scatter(*cloud.T, c=marks.ravel(), cmap=INK, s=18).legend_elements())
    ax.set(title=title, xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))


@stage
def exercise_1(**_):
    bits = np.random.Generator(np.random.SFC64(99))
    cloud = bits.random((200, 2), dtype=np.float32)
    score = cloud @ np.array([[4.0], [-2.0]])
    return {"cloud": cloud, "score": score, "marks": bits.binomial(1, odds_to_share(np.exp(score)))}


@stage
def exercise_2(cloud, marks, axes, **_):
    fit = root(lambda t: (cloud.T @ (marks - odds_to_share(np.exp(cloud @ t[:, None])))).ravel(), [0.0, 0.0])
    print(json.dumps({"theta_hat": fit.x.round(4).tolist(), "converged": bool(fit.success)}))
    scatter(axes[0], cloud, marks, "sampled labels")
    axes[0].plot([0, 1], [0, -fit.x[0] / fit.x[1]], color="teal")
    return {}


@stage
def exercise_3(cloud, score, axes, **_):
    scatter(axes[1], cloud, binarize(score, threshold=0.5), "labels cut at 0.5")
    return {}


if __name__ == "__main__":
    figure, axes = plt.subplots(1, 2, figsize=(10, 5))
    known = {"axes": axes}
    for step in STAGES:
        known |= step(**known)
    figure.savefig("summary.png")

# 1. The binomial draw is the noise; it blurs the left picture and is absent from the right.
# 2. The estimate depends on the sample. A larger one would help.
# 3. The score equations would have no root, and the solver would run off.
