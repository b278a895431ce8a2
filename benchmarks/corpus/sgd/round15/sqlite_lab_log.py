# %% [markdown]
# # SGD, with an experiment log
# At work we log every run to a tracker and query it afterwards, so I do the same with an in-memory SQLite database.

# %%
import json
import sqlite3
from contextlib import contextmanager

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

db = sqlite3.connect(":memory:")
db.executescript("""
create table epochs(study text, batch int, epoch int, mse real, grad real, weights text);
create table draws(batch int, g0 real, g1 real);
create table steps(eta real, sigma2 real, k int, u real, v real);
""")
entropy = np.random.default_rng(np.random.SeedSequence(90210))


def ask(sql, *args):
    return pd.read_sql_query(sql, db, params=args)


@contextmanager
def chart(x, y, **more):
    _, ax = plt.subplots(figsize=(7, 4.5))
    yield ax
    ax.set(xlabel=x, ylabel=y, **more)
    if ax.get_legend_handles_labels()[0]:
        ax.legend()
    plt.show()


def value_and_grad(w, F, t):
    gap = F @ w - t
    return gap @ gap / gap.size, 2 * gap @ F / gap.size


def track(study, F, t, batch, eta, epochs):
    w = np.zeros(F.shape[1])
    for epoch in range(epochs):
        ticket = entropy.permutation(t.size) // batch  # each row draws the number of its batch
        for turn in range(ticket.max() + 1):
            called = ticket == turn
            w = w - eta * value_and_grad(w, F[called], t[called])[1]
        mse, g = value_and_grad(w, F, t)
        db.execute("insert into epochs values (?,?,?,?,?,?)", (study, batch, epoch + 1, mse, np.hypot.reduce(g), json.dumps(w.tolist())))

# %% [markdown]
# ## Study A: the straight line (exercise 1)

# %%
pos = np.arange(1, 201) / 200
F = np.column_stack([pos**0, pos])
t = entropy.normal(2 * pos + 1, 0.1)
for batch in 1, 10, 50, 200:
    track("line", F, t, batch, eta=0.08, epochs=60)

line = ask("""select batch, epoch, mse, json_extract(weights, '$[0]') as w0, json_extract(weights, '$[1]') as w1
              from epochs where study = 'line' order by epoch""")
with chart("epoch", "MSE", yscale="log") as ax:
    for batch, part in line.groupby("batch"):
        ax.plot("epoch", "mse", data=part, label=f"batch {batch}")
with chart("intercept", "slope") as ax:
    for batch, part in line.groupby("batch"):
        ax.plot("w0", "w1", ".-", data=part, label=f"batch {batch}")

# %% [markdown]
# Batch 200 is GD: no sampling, so no wobble, but 60 epochs are only 60 steps. Batch 1 has made 12,000 noisy ones by then.
# The wobble at the end shrinks with the batch size.

# %% [markdown]
# ## Study B: variance (exercise 2)

# %%
pinned = np.array([2.0, 2.0])
for batch in 1, 5, 20, 200:
    for _ in range(100):
        pick = entropy.choice(200, batch, replace=False)
        db.execute("insert into draws values (?,?,?)", (batch, *value_and_grad(pinned, F[pick], t[pick])[1]))

spread = ask("""
    with centre as (select batch, avg(g0) as m0, avg(g1) as m1 from draws group by batch)
    select batch, avg((g0 - m0) * (g0 - m0) + (g1 - m1) * (g1 - m1)) as V
    from draws join centre using (batch) group by batch""")
print(spread.to_string(index=False))
with chart("batch size", "V", xscale="log") as ax:
    ax.plot(spread.batch, spread.V, "h-")

# %% [markdown]
# V falls like 1/B, so the steps agree better. The bill grows like B. I would pick the largest batch that costs no extra wall time.

# %% [markdown]
# ## Study C: noisy descent (exercise 3)
# The gradient is by the complex-step method, which is exact to rounding.

# %%
def landscape(u, v):
    return (u * u - 1) ** 2 + 10 * (v - u * u) ** 2


def nabla(u, v, h=1e-20):
    return np.imag([landscape(u + 1j * h, v), landscape(u, v + 1j * h)]) / h


for eta in 0.006, 0.018:
    for sigma2 in 0.04, 0.6:
        here = np.array([0.0, -0.5])
        for k in range(450):
            db.execute("insert into steps values (?,?,?,?,?)", (eta, sigma2, k, *here))
            here = here - eta * entropy.normal(nabla(*here), np.sqrt(sigma2))

us, vs = np.meshgrid(np.linspace(-1.5, 1.5, 140), np.linspace(-0.7, 1.6, 140))
for eta in ask("select distinct eta from steps").eta:
    with chart("theta 1", "theta 2", title=f"step size {eta}") as ax:
        ax.contour(us, vs, landscape(us, vs), 2.0 ** np.arange(-4, 6), colors="silver")
        for sigma2, part in ask("select * from steps where eta = ? order by k", eta).groupby("sigma2"):
            ax.plot(part.u, part.v, lw=0.9, label=f"variance {sigma2}")

# %% [markdown]
# Without noise this start ends on the saddle, the only bad spot of the function. With a lot of it, the run is kicked out of the
# minimum as fast as it slides back.

# %% [markdown]
# ## Study D: insurance (exercise 4)

# %%
pd.read_csv("insurance.csv").to_sql("customers", db, index=False)
z = ask("select age, bmi, children, charges from customers").transform(lambda c: (c - c.mean()) / c.std())
F, t = z.assign(one=1.0)[["one", "age", "bmi", "children"]].to_numpy(), z.charges.to_numpy()
for batch in 1, 10, 50, len(z):
    track("insurance", F, t, batch, eta=0.01, epochs=30)

runs = ask("select * from epochs where study = ? order by epoch", "insurance")
for column, caption in ("mse", "MSE"), ("grad", "norm of the full gradient"):
    with chart("epoch", caption, yscale="log") as ax:
        for batch, part in runs.groupby("batch"):
            ax.plot(part.epoch, part[column], label="GD" if batch == len(z) else f"SGD, batch {batch}")

print("final weights (bias, age, bmi, children)")
for row in runs.drop_duplicates("batch", keep="last").itertuples():
    print(f"batch {row.batch:>4}:", np.round(json.loads(row.weights), 4))

# %% [markdown]
# Same story: sampling causes the oscillation, bigger batches buy less of it, convexity gives one target, and SGD is near it after one
# pass while GD is still on its way after thirty.
