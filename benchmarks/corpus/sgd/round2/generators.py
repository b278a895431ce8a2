# %% [markdown]
# # Stochastic gradient descent
# The optimisers are endless generators, and I take as many items as I need.

# %%
from collections import namedtuple
from itertools import islice

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

RNG = np.random.Generator(np.random.PCG64(99))
State = namedtuple("State", "coef risk slope")


def risk(coef, design, target):
    return np.average((design @ coef - target) ** 2)


def risk_gradient(coef, design, target):
    return np.einsum("ij,i->j", design, design @ coef - target) * 2 / target.size


def minibatches(design, target, size):
    mixed = RNG.permutation(target.size)
    for lo in range(0, target.size, size):
        part = mixed[lo:lo + size]
        yield design[part], target[part]


def epochs(design, target, size, rate):
    coef = np.full(design.shape[1], -0.25)
    while True:
        yield State(coef, risk(coef, design, target), np.linalg.norm(risk_gradient(coef, design, target)))
        for batch in minibatches(design, target, size):
            coef = coef - rate * risk_gradient(coef, *batch)


# %% [markdown]
# ## Exercise 1

# %%
COUNT = 200
grid = np.arange(1, COUNT + 1) / COUNT
line_y = RNG.normal(loc=2 * grid + 1, scale=0.1)
line_X = np.c_[np.ones(COUNT), grid]

panels = plt.figure(figsize=(11, 4)).subplot_mosaic([["loss", "path"]])
for size in 1, 10, 50, COUNT:
    coefs, risks, _ = zip(*islice(epochs(line_X, line_y, size, 0.06), 46))
    panels["loss"].semilogy(risks, label=f"$B={size}$")
    panels["path"].plot(*zip(*coefs), marker="o", ms=2, label=f"$B={size}$")
panels["loss"].set(xlabel="epoch", ylabel="empirical risk")
panels["path"].set(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$")
panels["path"].legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def gradient_stream(coef, size):
    while True:
        for batch in minibatches(line_X, line_y, size):
            yield risk_gradient(coef, *batch)


def total_variance(vectors):
    stack = np.array(list(vectors))
    centred = stack - stack.mean(axis=0)
    return (centred * centred).sum(axis=1).mean()


anchor = np.array([0.3, 0.7])
V = {size: total_variance(islice(gradient_stream(anchor, size), 100)) for size in (1, 5, 20, COUNT)}
plt.figure()
plt.plot(*zip(*V.items()), "o-")
plt.xscale("log")
plt.xlabel("$B$")
plt.ylabel("$V$")
plt.show()

# %% [markdown]
# A mean of B terms has about 1/B of the variance of one term. Going from 1 to 20 buys nearly all of the gain.
# ## Exercise 3

# %%
def bowl(s, t):
    return np.square(s * s - 1) + 10 * np.square(t - s * s)


def wander(s, t, rate, variance):
    while True:
        yield s, t
        e_s, e_t = RNG.normal(0, variance ** 0.5, size=2)
        g_s = 4 * s * (s * s - 1) - 40 * s * (t - s * s)
        g_t = 20 * (t - s * s)
        s, t = s - rate * (g_s + e_s), t - rate * (g_t + e_t)


ss, tt = np.linspace(-1.7, 1.7, 90), np.linspace(-0.6, 2.0, 90)
fig, row = plt.subplots(1, 2, figsize=(11, 4), sharey=True)
for panel, variance in zip(row, (0.02, 0.64)):
    panel.contour(ss, tt, bowl(ss[None, :], tt[:, None]), np.geomspace(0.05, 60, 12), colors="silver")
    for rate in 0.002, 0.011:
        panel.plot(*zip(*islice(wander(-1.4, 0.4, rate, variance), 450)), label=rf"$\eta={rate}$")
    panel.set_title(rf"$\sigma^2={variance}$")
    panel.legend()
plt.show()

# %% [markdown]
# ## Exercise 4

# %%
def standardise(values):
    return (values - values.mean(axis=0)) / values.std(axis=0)


people = pd.read_csv("./archive/insurance.csv")
cost_X = np.c_[np.ones(len(people)), standardise(people[["age", "bmi", "children"]].to_numpy())]
cost_y = standardise(people["charges"].to_numpy())

panels = plt.figure(figsize=(11, 4)).subplot_mosaic([["loss", "norm"]])
for size in len(people), 50, 10, 1:
    coefs, risks, slopes = zip(*islice(epochs(cost_X, cost_y, size, 0.01), 17))
    panels["loss"].plot(risks, label=f"$B={size}$")
    panels["norm"].plot(slopes, label=f"$B={size}$")
    print(f"B={size}:", *(f"{c:+.4f}" for c in coefs[-1]))
panels["loss"].set(xlabel="epoch", ylabel="empirical risk")
panels["norm"].set(xlabel="epoch", ylabel="gradient norm")
panels["norm"].legend()
plt.show()
