# %% [markdown]
# # SGD with iterators
# Every optimiser is an endless stream; I cut off what I need, put it in a long table and let seaborn draw it.

# %%
from functools import partial, reduce
from itertools import accumulate, count, islice, product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy import stats

sns.set_theme(style="ticks")
dice = np.random.default_rng(314)


def take(k, stream):
    return list(islice(stream, k))

# %% [markdown]
# ## 1. A straight line

# %%
line = pd.DataFrame({"one": 1.0, "x": np.arange(1, 201) / 200})
line["y"] = 1 + 2 * line.x + stats.norm(scale=0.1).rvs(len(line), random_state=dice)
rows = line.to_numpy()  # the target is always the last column


def miss(block, w):
    return block @ np.append(w, -1.0)


def risk(block, w):
    r = miss(block, w)
    return np.einsum("i,i->", r, r) / len(block)


def slope(block, w):
    return 2 * np.einsum("ij,i->j", block[:, :-1], miss(block, w)) / len(block)


def deals(block, size):
    """One shuffled and cut deck per epoch, for ever."""
    for _ in count():
        yield np.split(dice.permutation(block), range(size, len(block), size))


def epochs(block, size, rate):
    def step(w, hand):
        return w - rate * slope(hand, w)
    return accumulate(deals(block, size), lambda w, deck: reduce(step, deck, w), initial=np.zeros(block.shape[1] - 1))


def logbook(block, names, sizes, rate, length):
    return pd.DataFrame(
        {"B": str(size), "epoch": k, "loss": risk(block, w), "gradient norm": np.linalg.norm(slope(block, w)),
         **dict(zip(names, w))}
        for size in sizes
        for k, w in enumerate(take(length + 1, epochs(block, size, rate)))
    )


book = logbook(rows, ["theta0", "theta1"], (1, 10, 50, 200), 0.06, 90)
print(book.groupby("B", sort=False).last())

# %%
sns.relplot(book, x="epoch", y="loss", hue="B", kind="line", height=4, aspect=1.6).set(yscale="log")
sns.relplot(book, x="theta0", y="theta1", col="B", kind="line", sort=False, estimator=None, marker=".", height=3)
plt.show()

# %% [markdown]
# B = 200 is GD: exact direction, a single step per pass, hence smooth and slow. Small hands give many unbiased steps per
# pass and a cloud around the optimum that shrinks as B grows.

# %% [markdown]
# ## 2. Variance of a batch gradient

# %%
anchor = np.array([-0.5, 1.0])
draws = pd.DataFrame(
    [(size, *slope(dice.choice(rows, size, replace=False), anchor)) for size, _ in product((1, 5, 20, 200), range(100))],
    columns=["B", "g0", "g1"],
)
centred = draws[["g0", "g1"]] - draws.groupby("B")[["g0", "g1"]].transform("mean")
spread = centred.pow(2).sum(axis=1).groupby(draws.B).mean().rename("V")
print(spread)
spread.plot(marker="D", logx=True, ylabel="V", title="Variance of the batch gradient")
plt.show()

# %% [markdown]
# Errors of single rows cancel in the mean (1/B, and exactly 0 for the whole deck). Steadier steps allow a steadier
# descent, at a price linear in B. I would stop near the elbow.

# %% [markdown]
# ## 3. Two valleys

# %%
def terrain(a, b):
    return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2


def uphill(p):
    a, b = p
    wall = b - a**2
    return np.array([4 * a * (a**2 - 1 - 10 * wall), 20 * wall])


def gusts(variance):
    while True:
        yield dice.multivariate_normal([0, 0], variance * np.eye(2))


def stumble(rate, p, gust):
    return p - rate * (uphill(p) + gust)


walks = pd.concat(
    pd.DataFrame(take(450, accumulate(gusts(s2), partial(stumble, eta), initial=np.array([0.0, 1.2]))),
                 columns=["theta1", "theta2"]).assign(eta=eta, variance=s2)
    for eta, s2 in product((0.006, 0.016), (0.02, 0.7))
).reset_index(drop=True)

grid = sns.relplot(walks, x="theta1", y="theta2", row="eta", col="variance", kind="line", sort=False, estimator=None,
                   color="crimson", height=3.5)
ga, gb = np.mgrid[-1.5:1.5:160j, -0.5:1.7:160j]
for panel in grid.axes.flat:
    panel.contour(ga, gb, np.sqrt(terrain(ga, gb)), 16, cmap="Greys_r", linewidths=0.5)
plt.show()

# %% [markdown]
# The bad region here is the saddle at the origin; a gust picks the valley. Strong gusts never die down, so the walker
# hovers around (±1, 1) and does not converge.

# %% [markdown]
# ## 4. Insurance

# %%
people = (
    pd.read_csv("insurance.csv")
    .loc[:, ["age", "bmi", "children", "charges"]]
    .apply(stats.zscore)
)
people.insert(0, "bias", 1.0)
ledger = logbook(people.to_numpy(), people.columns[:-1], (1, 10, 50, len(people)), 0.01, 45)

long = ledger.melt(["B", "epoch"], ["loss", "gradient norm"], var_name="quantity")
sns.relplot(long, x="epoch", y="value", hue="B", col="quantity", kind="line", facet_kws={"sharey": False}, height=4)
plt.show()

print("final parameters (B = 1338 is GD)")
print(ledger.groupby("B", sort=False)[["bias", "age", "bmi", "children"]].last().round(4))

# %% [markdown]
# Only GD is free of sampling, so only GD is smooth. Bigger hands average more and cost more. One convex bowl means one
# destination, and SGD gets near it within a pass, whatever the number of rows.
