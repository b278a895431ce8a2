# %% [markdown]
# # Homework 1 as one long table
# All runs go into a DataFrame, one row per iterate, and each figure is a query on it.

# %%
from itertools import count, islice
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

PROBLEMS = {
    "parabola": (lambda p: (p[0] - 3) ** 2 + 1, lambda p: 2 * (p - 3)),
    "wells": (lambda p: p[0] ** 4 - 3 * p[0] ** 2 + 2, lambda p: 4 * p ** 3 - 6 * p),
    "narrow": (lambda p: (p[0] ** 2 + 25 * p[1] ** 2) / 2, lambda p: p * [1, 25]),
    "mild": (lambda p: (5 * p[0] ** 2 + 2 * p[1] ** 2) / 2, lambda p: p * [5, 2]),
    "rosenbrock": (lambda p: (1 - p[0]) ** 2 + 100 * (p[1] - p[0] ** 2) ** 2,
                   lambda p: np.array([-2 * (1 - p[0]) - 400 * p[0] * (p[1] - p[0] ** 2), 200 * (p[1] - p[0] ** 2)])),
}

def iterates(problem, start, method):
    f, df = PROBLEMS[problem]
    p = np.array(start, float, ndmin=1)
    for k in count():
        g = df(p)
        yield dict(iteration=k, loss=f(p), **dict(zip(["theta1", "theta2"], p)))
        if g @ g < 1e-12:
            return
        if method == "backtracking":
            eta = next(e for e in (0.5 ** j for j in count()) if f(p - e * g) <= f(p) - 0.05 * e * (g @ g))
        elif method == "exact":
            eta = g @ g / (g @ df(g))
        else:
            eta = method
        p = p - eta * g

def table(problem, starts, methods, n):
    return pd.concat([pd.DataFrame(islice(iterates(problem, s, m), n)).assign(start=str(s), method=m if isinstance(m, str) else f"eta={m}")
                      for s in starts for m in methods], ignore_index=True)

def on_level_sets(df, problem, x, y, **facets):
    grid = sns.relplot(df, x="theta1", y="theta2", hue="method", kind="line", sort=False, estimator=None, height=3.2, **facets)
    mesh = np.meshgrid(np.linspace(*x, 90), np.linspace(*y, 90))
    for ax in grid.axes.flat:
        ax.contour(*mesh, np.log1p(PROBLEMS[problem][0](mesh)), 12, colors="0.8", zorder=0)
    grid.set(xlim=x, ylim=y)
    plt.show()

# %% [markdown]
# ## Exercise 1

# %%
df = table("parabola", [1], [0.05, 0.2, 1], 31)
for column, ax in zip(["theta1", "loss"], plt.subplots(1, 2, figsize=(10, 3.5))[1]):
    sns.lineplot(df, x="iteration", y=column, hue="method", marker="o", ax=ax)
plt.show()
print(df.groupby("method")[["theta1", "loss"]].last())

# %% [markdown]
# Two runs converge and eta = 1 hops between 1 and 5. Convexity does not choose the rate for us.
# ## Exercise 2

# %%
df = table("wells", [-2, 0.5, 2], ["backtracking"], 40)
grid = sns.relplot(df, x="theta1", y="loss", col="start", color="crimson", height=3)
t = np.linspace(-3, 3, 180)
for ax in grid.axes.flat:
    ax.plot(t, PROBLEMS["wells"][0]([t]), zorder=0)
plt.show()
print(df.groupby("start").tail(1))

# %% [markdown]
# Two basins, and a long first step can change basin. The search adapts to the slope by trial.
# ## Exercise 3

# %%
df = table("narrow", [(6, 1)], [0.02, 0.05, 0.1], 90).query("abs(theta2) < 9")
on_level_sets(df, "narrow", (-7, 7), (-6, 6), col="method")

# %% [markdown]
# The ellipses are five times wider than tall, and the gradient points mostly across the valley.
# ## Exercise 4

# %%
df = table("mild", [(3, 3)], ["exact", "backtracking"], 25)
on_level_sets(df, "mild", (-4, 4), (-4, 4))
df.pivot(index="iteration", columns="method", values="loss").plot(logy=True, ylabel="loss")
plt.show()

# %% [markdown]
# Exact search gains a fixed factor per step with two alternating sizes; backtracking is less regular.
# ## Exercise 5

# %%
df = table("rosenbrock", [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)], [1e-3, 1e-4, 1e-5, "backtracking"], 1000)
on_level_sets(df, "rosenbrock", (-2, 2), (-1, 3), col="start")
sns.relplot(df, x="iteration", y="loss", hue="method", col="start", kind="line", estimator=None, height=3.2).set(yscale="log")
plt.show()
print("final loss")
print(df.pivot_table(index="start", columns="method", values="loss", aggfunc="last"))

# %% [markdown]
# Backtracking zig-zags but gets furthest. The two small rates are of little use.
