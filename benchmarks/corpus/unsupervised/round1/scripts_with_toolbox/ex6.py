import json
from collections import Counter

import matplotlib.pyplot as plt
import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import expit

from toolbox import embed, save


class Logistic:
    """SGD on the cross-entropy; batches drawn with replacement, decaying step."""

    def __init__(self, cloud, pair, steps=2500, batch=16):
        self.pair = np.array(pair)
        design = np.pad(cloud.z, ((0, 0), (0, 1)), constant_values=1)  # bias last
        target = cloud.digit == pair[1]
        self.theta = np.zeros(3)
        draws = np.random.RandomState(0).randint(len(target), size=(steps, batch))
        for step, rows in enumerate(draws):
            residual = expit(design[rows] @ self.theta) - target[rows]
            self.theta -= 0.2 / (1 + step / 300) * np.einsum("b,bf->f", residual, design[rows]) / batch

    def __call__(self, z):
        return self.pair[(z @ self.theta[:2] + self.theta[2] > 0).astype(int)]

    def draw(self, ax):
        normal, offset = self.theta[:2], self.theta[2]
        foot = -offset * normal / (normal @ normal)
        ax.axline(foot, foot + (-normal[1], normal[0]), color="k", label="logistic boundary")


class Centroids:
    def __init__(self, cloud, pair):
        self.pair = np.array(pair)
        self.mu = np.stack([cloud.of(d).mean(axis=0) for d in pair])

    def __call__(self, z):
        return self.pair[cdist(z, self.mu).argmin(axis=1)]

    def draw(self, ax):
        ax.plot(*self.mu.T, "P", color="gold", mec="k", ms=14, label="centroids")
        for digit, mu in zip(self.pair, self.mu):
            ax.annotate(f"mu_{digit}", mu, xytext=(8, 8), textcoords="offset points")


def score(truth, guess, pair):
    neg, pos = pair
    count = Counter(zip(truth.tolist(), guess.tolist()))
    return {
        "accuracy": round((count[neg, neg] + count[pos, pos]) / len(truth), 4),
        "precision": round(count[pos, pos] / (count[pos, pos] + count[neg, pos]), 4),
        "recall": round(count[pos, pos] / (count[pos, pos] + count[pos, neg]), 4),
        "confusion (rows: true digit)": [[count[t, g] for g in pair] for t in pair],
    }


def panel(ax, z, digit, pair, models, title):
    for colour, d in zip(("C0", "C2"), pair):
        ax.plot(*z[digit == d].T, ".", color=colour, label=str(d))
    for model in models.values():
        model.draw(ax)
    ax.set(xlabel="z1", ylabel="z2", title=title)


for pair in (3, 4), (1, 7), (5, 8), (2, 3):
    train, test = embed(pair)
    models = {"logistic": Logistic(train, pair), "centroid": Centroids(train, pair)}

    fig, (first, *others) = plt.subplots(1, 3, figsize=(15, 5))
    panel(first, train.z, train.digit, pair, models, "%d vs %d, training set" % pair)
    for ax, (name, model) in zip(others, models.items()):
        guess = model(test.z)
        print("%d vs %d" % pair, name, f"(test, positive = {pair[1]})", json.dumps(score(test.digit, guess, pair)))
        panel(ax, test.z, guess, pair, models, f"test set as classified by {name}")
        ax.plot(*test.z[guess != test.digit].T, "rx", label="misclassified")
    others[-1].legend()
    save(fig, "ex6_%d%d" % pair)

# The centroid rule ignores the shape of the clouds, which matters most for the thin arc of the 1s.
# Where the digits look alike the centroids are close and no line does well.
