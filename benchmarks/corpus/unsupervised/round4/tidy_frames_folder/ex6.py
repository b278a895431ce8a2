# Exercise 6
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist
from scipy.special import expit

from digits import components

PLANE = ["pc1", "pc2"]
rng = np.random.default_rng(6)


def logistic(train, positive, steps=1500, batch=24):
    design = train[PLANE].assign(one=1.0).to_numpy()
    target = train.digit.eq(positive).to_numpy(float)
    theta = np.zeros(3)
    for step, rows in enumerate(rng.integers(len(train), size=(steps, batch))):
        rate = 0.2 / (1 + step / 300)
        theta -= rate * (expit(design[rows] @ theta) - target[rows]) @ design[rows] / batch
    return pd.Series(theta, index=PLANE + ["one"])


scores = {}
fig, axes = plt.subplots(2, 2, figsize=(12, 10))
for pair, ax in zip([(3, 4), (1, 7), (5, 8), (2, 3)], axes.flat):
    positive, negative = map(str, pair)
    table = components(pair)
    train, test = table[table.part == "train"], table[table.part == "test"].copy()

    theta = logistic(train, positive)
    centroids = train.groupby("digit")[PLANE].mean()
    test["logistic"] = np.where(test[PLANE] @ theta[PLANE] + theta.one > 0, positive, negative)
    test["centroid"] = centroids.index[cdist(test[PLANE], centroids).argmin(axis=1)]

    for digit, group in test.groupby("digit"):
        ax.plot(group.pc1, group.pc2, ".", label=digit)
    for rule, marker in [("logistic", "x"), ("centroid", "o")]:
        counts = pd.crosstab(test.digit, test[rule], rownames=["true"], colnames=["predicted"])
        counts = counts.reindex(columns=counts.index.to_list(), fill_value=0)
        print(f"\n{positive} vs {negative}, {rule}, test set\n{counts}")
        hits = counts.loc[positive, positive]
        scores[f"{positive} vs {negative}", rule] = (
            test[rule].eq(test.digit).mean(), hits / counts[positive].sum(), hits / counts.loc[positive].sum())
        missed = test[test[rule] != test.digit]
        ax.plot(missed.pc1, missed.pc2, marker, color="red", mfc="none", ms=9, label=f"missed by {rule}")

    ax.plot(centroids.pc1, centroids.pc2, "k*", ms=16, label="centroids")
    normal = theta[PLANE].to_numpy()
    foot = -theta.one * normal / (normal @ normal)
    ax.axline(foot, foot + [-normal[1], normal[0]], color="k", label="logistic boundary")
    ax.set(xlabel="pc1", ylabel="pc2", title=f"{positive} vs {negative}")
    ax.legend(fontsize=7)

print("\nTest scores (the first digit of each pair is the positive class)")
print(pd.DataFrame(scores, index=["accuracy", "precision", "recall"]).T.round(3))
fig.savefig("ex6.png", dpi=60)
