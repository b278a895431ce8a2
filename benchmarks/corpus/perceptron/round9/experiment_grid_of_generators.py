# %% [markdown]
# # One loop, two gains, two data sets
# Both rules are w += gain(w·x, y) x. I run the whole 2 × 2 grid first, and read the answers off afterwards.

# %%
from itertools import islice, product
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy.stats import logistic

table = np.genfromtxt("synthetic.txt")
k = int(0.8 * len(table))
SETS = {"clean": table[:k], "extra point": np.insert(table[:k], k, [1, -0.5, -1], axis=0)}
GAINS = {"perceptron": lambda z, y: y if y * z <= 0 else 0.0,
         "logistic": lambda z, y: 0.8 * ((y + 1) / 2 - logistic.cdf(z))}

def passes(rows, gain):
    w, moved = np.zeros(2), True
    while moved:
        errors, moved = 0, False
        for *x, y in rows:
            z = w @ x
            g = gain(z, y)
            errors += int(y * z <= 0); moved |= g != 0
            w = w + g * np.array(x)
        yield errors, *w

runs = {(d, r): pd.DataFrame(islice(passes(SETS[d], GAINS[r]), 20), columns=["errors", "w1", "w2"]).rename(lambda i: i + 1).rename_axis("epoch")
        for d, r in product(SETS, GAINS)}
W = np.array([log.iloc[-1, 1:] for log in runs.values()])
Z, truth = W @ table[k:, :2].T, table[k:, 2]
board = pd.DataFrame({"raw accuracy": (np.sign(Z) == truth).mean(1),
                      "mean-square accuracy": 1 - (((truth + 1) / 2 - logistic.cdf(Z)) ** 2).mean(1)}, index=pd.MultiIndex.from_tuples(runs))

# %% [markdown]
# ## Exercise 1

# %%
print(runs["clean", "perceptron"])
print(board.loc[[("clean", "perceptron")]])
a, b = np.mgrid[-1:1:40j, -1:1:40j]
plt.contour(a, b, W[0, 0] * a + W[0, 1] * b, [0], colors="k")
dots = plt.scatter(*table[:k, :2].T, c=table[:k, 2], cmap="Paired")
plt.legend(*dots.legend_elements(), title="y"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %% [markdown]
# ## Exercise 2

# %%
print(board.loc[[("clean", "logistic")]])

# %% [markdown]
# ## Exercise 3

# %%
print(board.loc["extra point"])
for ax, rule in zip(plt.subplots(1, 2, figsize=(10, 3.5))[1], GAINS):
    runs["extra point", rule][["w1", "w2"]].plot(ax=ax, title=rule, ylabel="weight")
plt.show()

# %% [markdown]
# The logistic gain is never zero, so w grows and the probabilities sharpen. It is also smooth, so an epoch has a stable
# fixed point; the perceptron's all-or-nothing gain has none here. That makes logistic the safer one with wrong labels.
