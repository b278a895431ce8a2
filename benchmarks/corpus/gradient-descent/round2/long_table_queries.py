# %% [markdown]
# # HW1
# Every iterate is a row of a long table. Plots and summaries are queries on that table.

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt

sns.set_theme(style="ticks")


def record(value, slope, origin, rule, steps, **tags):
    p = np.atleast_1d(origin).astype(float)
    rows = []
    for k in range(steps + 1):
        g = slope(*p)
        rows.append((k, *p, value(*p), np.sqrt(g @ g)))
        if g @ g < 1e-12:
            break
        p = p - rule(value, p, g) * g
    return pd.DataFrame(rows, columns=["k", *"xy"[:p.size], "loss", "gnorm"]).assign(**tags)


def fixed(eta):
    return lambda value, p, g: eta


def armijo(value, p, g):
    ladder = 0.5 ** np.arange(40)  # try all the candidates in one go, keep the largest that passes
    trial = p[:, None] - g[:, None] * ladder
    passes = value(*trial) <= value(*p) - 1e-4 * ladder * (g @ g)
    return ladder[passes.argmax()]


def stack(frames):
    return pd.concat(frames, ignore_index=True)


# %% Exercise 1
bowl = lambda x: (x - 3) ** 2 + 1
bowl_slope = lambda x: np.array([2 * (x - 3)])
t1 = stack(record(bowl, bowl_slope, -2, fixed(e), 30, eta=str(e)) for e in (0.05, 0.2, 1.0))

fig, (a, b) = plt.subplots(1, 2, figsize=(11, 3.5))
sns.stripplot(t1, x="x", y="eta", jitter=False, alpha=0.6, ax=a)
a.grid(axis="y")
a.set_xlabel("theta")
sns.lineplot(t1, x="k", y="loss", hue="eta", estimator=None, ax=b)
plt.show()
print(t1.groupby("eta")[["k", "x", "loss"]].last())

# %% [markdown]
# On this convex bowl 0.05 creeps, 0.2 gets there in about ten steps, and 1.0 mirrors the point around 3 each time.

# %% Exercise 2
well = lambda x: x ** 4 - 3 * x ** 2 + 2
well_slope = lambda x: np.array([4 * x ** 3 - 6 * x])
t2 = stack(record(well, well_slope, s, armijo, 50, start=s) for s in (-2.0, 0.5, 2.0))

curve = pd.DataFrame({"x": np.linspace(-3, 3, 241)}).assign(loss=lambda d: well(d.x))
fig, axes = plt.subplots(1, 3, figsize=(12, 3.5), sharey=True)
for ax, (s, d) in zip(axes, t2.groupby("start")):
    ax.plot("x", "loss", data=curve, color="0.6")
    ax.plot("x", "loss", "o-", data=d)
    ax.set_title(f"start = {s}")
plt.show()
print(t2.groupby("start")[["k", "x", "loss"]].last())

# %% [markdown]
# Each run settles in the well where its first step lands. The search takes short steps on the steep walls,
# where a fixed step that suits the middle would throw the point out.

# %% Exercise 3
valley = lambda x, y: (x ** 2 + 25 * y ** 2) / 2
valley_slope = lambda x, y: np.array([x, 25 * y])
t3 = stack(record(valley, valley_slope, (4, 0.8), fixed(e), n, eta=e) for e, n in {0.02: 120, 0.05: 120, 0.1: 4}.items())

gx, gy = np.meshgrid(np.linspace(-5, 5, 101), np.linspace(-5, 5, 101))
fig, axes = plt.subplots(1, 3, figsize=(12, 4))
for ax, (e, d) in zip(axes, t3.groupby("eta")):
    ax.contour(gx, gy, valley(gx, gy), levels=[0.5, 2, 8, 16, 40, 100, 200], colors="0.7")
    ax.plot(d.x, d.y, ".-")
    ax.set(title=f"eta = {e}", xlabel="theta 1", ylabel="theta 2")
plt.show()

# %% [markdown]
# The gradient crosses the flat ellipses at right angles, so it mostly moves theta 2. That one flips sign from
# eta = 0.04 on and grows from 0.08 on, while theta 1 still needs dozens of steps.

# %% Exercise 4
H = np.diag([5, 2])
oval = lambda x, y: (5 * x ** 2 + 2 * y ** 2) / 2
oval_slope = lambda x, y: H @ (x, y)
exact = lambda value, p, g: g @ g / (g @ H @ g)
t4 = stack(record(oval, oval_slope, (3, 3), r, 40, method=m) for m, r in [("exact", exact), ("backtracking", armijo)])

fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
a.contour(gx, gy, oval(gx, gy), 14, colors="0.8")
sns.lineplot(t4, x="x", y="y", hue="method", sort=False, estimator=None, marker="o", ax=a)
t4.pivot(index="k", columns="method", values="loss").plot(logy=True, ylabel="loss", ax=b)
plt.show()
print(t4.groupby("method").agg(iterations=("k", "max"), final_loss=("loss", "last")))

# %% [markdown]
# Nearly a tie. The exact path turns by 90 degrees with two alternating step sizes; backtracking uses 1/4 nearly always.

# %% Exercise 5
banana = lambda x, y: (1 - x) ** 2 + 100 * (y - x * x) ** 2
banana_slope = lambda x, y: np.array([2 * (x - 1) - 400 * x * (y - x * x), 200 * (y - x * x)])
rules = {"eta 1e-3": fixed(1e-3), "eta 1e-4": fixed(1e-4), "eta 1e-5": fixed(1e-5), "backtracking": armijo}
starts = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
t5 = stack(record(banana, banana_slope, s, r, 1000, start=str(s), method=m) for s in starts for m, r in rules.items())

bx, by = np.meshgrid(np.linspace(-2, 2, 120), np.linspace(-1, 3, 120))
fig, axes = plt.subplots(2, 4, figsize=(16, 8))
for (top, bottom), (s, d) in zip(axes.T, t5.groupby("start", sort=False)):
    top.contour(bx, by, np.log1p(banana(bx, by)), 14, colors="0.8")
    top.set_title(f"start = {s}")
    for m, run in d.groupby("method", sort=False):
        top.plot(run.x, run.y, label=m)
        bottom.semilogy(run.k, run.loss, label=m)
    bottom.set(xlabel="k", ylabel="loss")
    bottom.legend()
plt.show()
print("loss at the last iterate")
print(t5.pivot_table(index="start", columns="method", values="loss", aggfunc="last").to_string())

# %% [markdown]
# The cliff at the start of each curve is the fall into the valley, the plateau is the walk along it. The two small
# rates never get round the bend in 1000 steps; backtracking bounces between the walls but advances.
