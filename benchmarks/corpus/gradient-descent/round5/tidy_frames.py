# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt

sns.set_theme(style="whitegrid")

def run(L, dL, start, lr, steps, **tags):
    """one row per iteration, logged before the update"""
    w = np.atleast_1d(np.array(start, dtype=float))
    rows = []
    for it in range(steps):
        g = dL(w)
        eta = lr(L, w, g) if callable(lr) else lr
        rows.append({**tags, "it": it, **dict(zip(["t1", "t2"], w)), "loss": L(w), "eta": eta})
        w -= eta * g
    return pd.DataFrame(rows)

# %% [markdown]
# **Q1 - parabola**

# %%
L = lambda w: (w[0] - 3) ** 2 + 1
dL = lambda w: 2 * (w - 3)
df = pd.concat([run(L, dL, 0.5, lr, 40, lr_=str(lr)) for lr in (0.05, 0.2, 1)], ignore_index=True)
df = df.rename(columns={"lr_": "learning rate", "t1": "theta"})
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
sns.lineplot(df, x="it", y="theta", hue="learning rate", marker="o", estimator=None, ax=ax[0])
sns.lineplot(df, x="it", y="loss", hue="learning rate", estimator=None, ax=ax[1])
plt.show()
print(df.groupby("learning rate")[["theta", "loss"]].last())

# %% [markdown]
# **Q2 - two minima**

# %%
def armijo(L, w, g):
    eta, now, gg = 1.0, L(w), g @ g
    while L(w - eta * g) > now - 1e-4 * eta * gg and eta > 1e-12:
        eta /= 2
    return eta

L = lambda w: w[0] ** 4 - 3 * w[0] ** 2 + 2
dL = lambda w: 4 * w ** 3 - 6 * w
df = pd.concat([run(L, dL, s, armijo, 20, init=s) for s in (-2, 0.5, 2)], ignore_index=True)
grid = np.linspace(-3, 3, 241)
fig, ax = plt.subplots(1, 3, figsize=(13, 4))
for a, (s, d) in zip(ax, df.groupby("init")):
    a.plot(grid, L([grid]), color="grey")
    sns.scatterplot(d, x="t1", y="loss", hue="it", palette="flare", legend=False, ax=a, zorder=3)
    a.set_title(f"init = {s}")
plt.show()
print(df.pivot(index="it", columns="init", values="eta").head(6))

# %% [markdown]
# **Q3 - conditioning**

# %%
A = np.diag([1.0, 25.0])
L = lambda w: w @ A @ w / 2
dL = lambda w: A @ w
U, V = np.meshgrid(np.linspace(-3, 3, 80), np.linspace(-3, 3, 80))
fig, ax = plt.subplots(1, 3, figsize=(13, 4))
for a, lr in zip(ax, (0.02, 0.05, 0.1)):
    d = run(L, dL, (2.5, 0.5), lr, 60).query("abs(t2) < 3")
    a.contour(U, V, (U ** 2 + 25 * V ** 2) / 2, 15, cmap="mako")
    d.plot(x="t1", y="t2", ax=a, marker=".", color="r", legend=False, title=f"lr = {lr}", ylabel="t2")
plt.show()

# %% [markdown]
# lr = 0.1 leaves the window after four steps, because |1 - 0.1*25| > 1.
#
# **Q4 - line searches**

# %%
A = np.diag([5.0, 2.0])
exact = lambda L, w, g: g @ g / (g @ A @ g)
df = pd.concat([run(L, dL, (3, 3), exact, 14, method="exact"),
                run(L, dL, (3, 3), armijo, 14, method="armijo")], ignore_index=True)
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].contour(1.2 * U, 1.2 * V, (5 * (1.2 * U) ** 2 + 2 * (1.2 * V) ** 2) / 2, 15, cmap="mako")
sns.lineplot(df, x="t1", y="t2", hue="method", sort=False, estimator=None, marker="o", ax=ax[0])
df.pivot(index="it", columns="method", values="loss").plot(logy=True, ax=ax[1], ylabel="loss")
plt.show()
print(df.groupby("method").eta.agg(["min", "mean", "max"]).round(3))

# %% [markdown]
# **Q5 - Rosenbrock**

# %%
L = lambda w: (1 - w[0]) ** 2 + 100 * (w[1] - w[0] ** 2) ** 2
dL = lambda w: np.array([-2 * (1 - w[0]) - 400 * w[0] * (w[1] - w[0] ** 2), 200 * (w[1] - w[0] ** 2)])
methods = {"1e-3": 1e-3, "1e-4": 1e-4, "1e-5": 1e-5, "armijo": armijo}
df = pd.concat([run(L, dL, s, lr, 600, init=str(s), method=m)
                for s in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)] for m, lr in methods.items()], ignore_index=True)
U, V = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
fig, ax = plt.subplots(4, 2, figsize=(11, 15))
for (left, right), (s, d) in zip(ax, df.groupby("init", sort=False)):
    left.contour(U, V, np.log1p(L([U, V])), 12, colors="lightgrey")
    for m, e in d.groupby("method"):
        left.plot(e.t1, e.t2, label=m)
        right.semilogy(e.it, e.loss, label=m)
    left.set(title=f"init {s}", xlabel="t1", ylabel="t2")
    right.set(xlabel="it", ylabel="loss")
    right.legend(title="method")
plt.show()

# %%
final = df.groupby(["init", "method"]).loss.last().unstack()
plt.figure()
sns.heatmap(np.log10(final), annot=True, fmt=".2f").set_title("log10 of the last logged loss")
plt.show()
