# %% [markdown]
# # Homework 2, with an experiment database
# Every run inserts rows into SQLite, and every figure is a query.

# %%
import sqlite3
from itertools import product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.stats import norm, zscore

db = sqlite3.connect(":memory:")
db.executescript("""
CREATE TABLE epochs (task, run, epoch, mse, grad_norm, w0, w1, w2, w3);
CREATE TABLE draws (batch, g0, g1);
CREATE TABLE walks (eta, variance, step, a, b);
""")
ask = lambda sql: pd.read_sql(sql, db)
state = np.random.RandomState(1986)


def slope(w, A, t):
    return 2 * np.average((A @ w - t)[:, None] * A, axis=0)


def experiment(task, A, t, batch, eta, n_epochs):
    run = "GD" if batch == len(t) else f"SGD-{batch}"
    w = np.full(A.shape[1], -0.5)
    for epoch in range(n_epochs + 1):
        row = (task, run, epoch, np.square(A @ w - t).mean(), np.linalg.norm(slope(w, A, t)), *w, None, None)
        db.execute("INSERT INTO epochs VALUES (?,?,?,?,?,?,?,?,?)", row[:9])
        queue = state.permutation(len(t))
        while queue.size:
            head, queue = queue[:batch], queue[batch:]
            w = w - eta * slope(w, A[head], t[head])

# %% [markdown]
# ## Task 1: straight line

# %%
xs = np.arange(200) / 200
ys = 1 + 2 * xs + norm(scale=0.1).rvs(200, random_state=state)
ones_xs = np.c_[np.ones(200), xs]
for batch in (1, 10, 50, 200):
    experiment("line", ones_xs, ys, batch, 0.06, 60)

rows = ask("SELECT * FROM epochs WHERE task = 'line'")
_, (left, right) = plt.subplots(1, 2, figsize=(12, 4))
sns.lineplot(rows, x="epoch", y="mse", hue="run", ax=left).set(yscale="log")
sns.lineplot(rows, x="w0", y="w1", hue="run", sort=False, estimator=None, marker=".", ax=right)
plt.show()

# %% [markdown]
# GD scans the whole table for each update. SGD updates after a few rows, so it is noisier and much further along.
# ## Task 2: gradient variance

# %%
probe = np.array([2.0, -1.0])
for batch, _ in product((1, 5, 20, 200), range(100)):
    ids = state.randint(200, size=batch)
    db.execute("INSERT INTO draws VALUES (?,?,?)", (batch, *slope(probe, ones_xs[ids], ys[ids])))

spread = ask("""
SELECT batch, AVG((g0 - m0) * (g0 - m0) + (g1 - m1) * (g1 - m1)) AS variance
FROM draws JOIN (SELECT batch, AVG(g0) AS m0, AVG(g1) AS m1 FROM draws GROUP BY batch) USING (batch)
GROUP BY batch ORDER BY batch""")
print(spread)
spread.plot(x="batch", y="variance", loglog=True, marker="o", ylabel="variance")
plt.show()

# %% [markdown]
# Slope -1 on the log plot: steadiness is paid for row by row. I would use the smallest batch that is stable.
# ## Task 3: noisy descent

# %%
def height(a, b):
    return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2


def tilt(a, b):
    return 44 * a ** 3 - 4 * a - 40 * a * b, 20 * b - 20 * a ** 2


for eta, variance in product((0.003, 0.012), (0.04, 0.64)):
    here = np.array([-0.1, 1.6])
    for step, kick in enumerate(state.normal(0, np.sqrt(variance), (450, 2))):
        db.execute("INSERT INTO walks VALUES (?,?,?,?,?)", (eta, variance, step, *here))
        here = here - eta * (np.array(tilt(*here)) + kick)

facets = sns.relplot(ask("SELECT * FROM walks ORDER BY step"), x="a", y="b", row="eta", col="variance",
                     kind="line", sort=False, estimator=None, color="crimson", height=3.5)
ga, gb = np.meshgrid(np.linspace(-1.6, 1.6, 120), np.linspace(-0.6, 2, 120))
for ax in facets.axes.flat:
    ax.contour(ga, gb, height(ga, gb), levels=[0.1, 0.4, 1, 2, 4, 8, 16, 32], alpha=0.5)
facets.set_axis_labels("theta 1", "theta 2")
plt.show()

# %% [markdown]
# Kicks carry the walk away from the saddle between the two global minima. Large kicks also keep it from settling.
# ## Task 4: insurance

# %%
pd.read_csv("insurance.csv").to_sql("insurance", db, index=False)
scaled = zscore(ask("SELECT age, bmi, children, charges FROM insurance").to_numpy(float))
inputs = np.insert(scaled[:, :3], 0, 1, axis=1)
for batch in (len(scaled), 1, 10, 50):
    experiment("insurance", inputs, scaled[:, 3], batch, 0.01, 40)

rows = ask("SELECT run, epoch, mse, grad_norm FROM epochs WHERE task = 'insurance'")
for ax, column in zip(plt.subplots(1, 2, figsize=(12, 4))[1], ["mse", "grad_norm"]):
    rows.pivot(index="epoch", columns="run", values=column).plot(ax=ax, logy=True, ylabel=column)
plt.show()
print("Final parameters")
print(ask("SELECT run, w0 AS bias, w1 AS age, w2 AS bmi, w3 AS children FROM epochs WHERE task = 'insurance' AND epoch = 40"))

# %% [markdown]
# All runs approach the one least-squares solution. Small batches hover around it, and GD needs many more scans to arrive.
