# %%
from itertools import product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from sklearn.preprocessing import scale
from sklearn.utils import gen_batches, resample, shuffle

sns.set_theme(style="ticks", palette="colorblind")

# %% [markdown]
# # 1. Line
# Every run becomes rows of one long table. Seaborn then averages over the three repeats for me.

# %%
toy = pd.DataFrame({"one": 1.0, "x": np.arange(200) / 200})
toy["y"] = 1 + 2 * toy.x + np.random.default_rng(8).normal(scale=0.1, size=len(toy))
design, response = toy[["one", "x"]].values, toy.y.values


def score(beta, M, t):
    return np.square(M.dot(beta) - t).mean()


def slope_of_score(beta, M, t):
    return 2 * (M.dot(beta) - t).dot(M) / M.shape[0]


def trial(M, t, chunk, pace, passes, rep=0):
    state = np.random.RandomState(rep)
    beta = -0.5 * np.ones(M.shape[1])
    rows = []
    for k in range(passes + 1):
        if k:
            Ms, ts = shuffle(M, t, random_state=state)
            for part in gen_batches(len(t), chunk):
                beta = beta - pace * slope_of_score(beta, Ms[part], ts[part])
        rows.append({"chunk": str(chunk), "pace": pace, "rep": rep, "epoch": k, "mse": score(beta, M, t),
                     "pull": np.linalg.norm(slope_of_score(beta, M, t)),
                     **{f"b{j}": v for j, v in enumerate(beta)}})
    return pd.DataFrame(rows)


log = pd.concat([trial(design, response, c, p, 15, r) for c, p, r in product([1, 10, 50, 200], [0.02, 0.1], range(3))],
                ignore_index=True)
log.sample(5)

# %%
sns.relplot(log, x="epoch", y="mse", hue="chunk", col="pace", kind="line", errorbar=None, height=3.5).set(yscale="log")
plt.show()

# %%
plt.figure()
sns.lineplot(log.query("rep == 0 and pace == 0.1"), x="b0", y="b1", hue="chunk", sort=False, estimator=None, marker="o")
ols = np.polyfit(toy.x, toy.y, 1)
plt.scatter(ols[1], ols[0], c="k", marker="X", zorder=9)
plt.show()

# %%
print(log[log.epoch == 15].pivot_table(index="chunk", columns="pace", values="mse", aggfunc=["mean", "std"]))

# %% [markdown]
# # 2. Variance

# %%
anchor = np.array([0.0, 1.0])
draws = pd.DataFrame(
    [(B, *slope_of_score(anchor, *resample(design, response, n_samples=B))) for B in (1, 5, 20, 200) for _ in range(100)],
    columns=["B", "g0", "g1"])
centred = draws[["g0", "g1"]] - draws.groupby("B")[["g0", "g1"]].transform("mean")
draws["d2"] = centred.g0 ** 2 + centred.g1 ** 2
spread = draws.groupby("B", as_index=False).d2.mean()
print(spread)

fig, ax = plt.subplots(1, 2, figsize=(9, 3.5))
sns.barplot(spread, x="B", y="d2", ax=ax[0])
sns.stripplot(draws, x="B", y="g1", size=2, ax=ax[1])
plt.show()

# %% [markdown]
# `resample` draws with replacement, which is why B = 200 is small but not zero.
# # 3. Two valleys

# %%
height = lambda a, b: (a * a - 1) ** 2 + 10 * (b - a * a) ** 2
tilt = lambda a, b: np.array([44 * a ** 3 - 4 * a - 40 * a * b, 20 * (b - a * a)])

gen = np.random.default_rng(3)
rows = []
for eta, variance in product([0.002, 0.01], [0.02, 0.5]):
    spot = np.array([-0.2, 1.5])
    for step in range(400):
        rows.append((eta, variance, step, *spot))
        kick = gen.multivariate_normal([0, 0], variance * np.eye(2))
        spot = spot - eta * (tilt(*spot) + kick)
walks = pd.DataFrame(rows, columns=["eta", "variance", "step", "a", "b"])

grid = sns.relplot(walks, x="a", y="b", hue="variance", col="eta", kind="line", sort=False, estimator=None,
                   palette=["red", "navy"], height=3.8)
aa, bb = np.mgrid[-1.5:1.5:80j, -0.5:1.8:80j]
for panel in grid.axes.flat:
    panel.contourf(aa, bb, np.log1p(height(aa, bb)), 15, cmap="Greys", alpha=0.5, zorder=0)
plt.show()
print(walks.assign(L=height(walks.a, walks.b)).query("step >= 300").groupby(["eta", "variance"]).L.mean().unstack())

# %% [markdown]
# # 4. Insurance

# %%
people = pd.read_csv("data/insurance.csv")
plt.figure()
sns.heatmap(people.corr(numeric_only=True), annot=True)
plt.show()

# %%
inputs = scale(people[["age", "bmi", "children"]])
inputs = np.insert(inputs, 0, 1, axis=1)
bill = scale(people.charges)
log4 = pd.concat([trial(inputs, bill, c, 0.01, 12) for c in (1, 10, 50, len(bill))], ignore_index=True)

sns.relplot(log4.melt(["chunk", "epoch"], ["mse", "pull"]), x="epoch", y="value", hue="chunk", col="variable",
            kind="line", errorbar=None, height=3.5, facet_kws={"sharey": False})
plt.show()
print(log4.groupby("chunk")[["b0", "b1", "b2", "b3", "mse"]].last().round(4))

# %% [markdown]
# Chunk 1338 is GD. It has only had 12 steps, so it is still on its way to the minimum the other three have found.
