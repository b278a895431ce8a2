# I am taking Databases this term too, so every measurement goes into an in-memory
# SQLite logbook and the figures are drawn from queries. A data set is one block
# [1 | features | target]; the residuals are then block @ (theta, -1).
import csv
import json
import sqlite3

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.lines import Line2D
from scipy import stats

gen = np.random.Generator(np.random.Philox(90))
db = sqlite3.connect(":memory:")
db.executescript("""
CREATE TABLE epochs (task TEXT, batch INT, epoch INT, loss REAL, slope REAL, theta TEXT);
CREATE TABLE draws  (batch INT, k INT, g0 REAL, g1 REAL);
CREATE TABLE walks  (eta REAL, variance REAL, step INT, u REAL, v REAL);
""")


def columns(sql, *args):
    return [list(c) for c in zip(*db.execute(sql, args))]


def residuals(block, theta):
    return block @ np.append(theta, -1.0)


def mse(block, theta):
    r = residuals(block, theta)
    return r.dot(r) / r.size


def d_mse(block, theta):
    return 2 * residuals(block, theta) @ block[:, :-1] / len(block)


def deal(block, size):
    """Give each row a lottery ticket, sort by ticket, cut into hands."""
    tickets = gen.random(len(block))
    return np.split(block[tickets.argsort()], range(size, len(block), size))


def fit(task, block, size, rate, epochs):
    theta = np.full(block.shape[1] - 1, -0.5)
    for epoch in range(epochs + 1):
        if epoch > 0:
            for hand in deal(block, size):
                theta = theta - rate * d_mse(hand, theta)
        steepness = np.sqrt(np.square(d_mse(block, theta)).sum())
        db.execute("INSERT INTO epochs VALUES (?,?,?,?,?,?)",
                   (task, size, epoch, mse(block, theta), steepness, json.dumps(theta.tolist())))


INK = ["crimson", "darkorange", "seagreen", "navy"]


def key(fig, names):
    fig.legend([Line2D([], [], color=c) for c in INK], names, loc="outside upper center", ncols=4)


# ======================= Exercise 1 =======================
N = 200
grid = np.linspace(1 / N, 1, N)
line = np.c_[np.ones(N), grid, stats.norm(loc=2 * grid + 1, scale=0.1).rvs(random_state=gen)]

SIZES = (1, 10, 50, N)
for size in SIZES:
    fit("line", line, size, rate=0.06, epochs=120)

fig, pane = plt.subplot_mosaic("LP", figsize=(12, 5), layout="constrained")
for size, ink in zip(SIZES, INK):
    e, loss, packed = columns("SELECT epoch, loss, theta FROM epochs WHERE task='line' AND batch=? ORDER BY epoch", size)
    pane["L"].semilogy(e, loss, color=ink)
    pane["P"].plot(*zip(*map(json.loads, packed)), ".-", color=ink, ms=3, lw=0.7)
pane["L"].set(xlabel="epoch", ylabel="mean squared error")
pane["P"].set(xlabel="theta_0", ylabel="theta_1")
key(fig, [f"B = {s}" + " (GD)" * (s == N) for s in SIZES])
fig.savefig("ex1.png")
# 1. GD has nothing random in it, but one step is a full table scan.
# 2. A hand is only a sample of the table; on the other hand there are N/B steps per scan.
# 3. Bigger hands: smaller cloud round the optimum, steadier loss.

# ======================= Exercise 2 =======================
anchor = np.array([2.0, -1.0])
for size in (1, 5, 20, N):
    for k in range(100):
        sample = deal(line, size)[0]
        db.execute("INSERT INTO draws VALUES (?,?,?,?)", (size, k, *d_mse(sample, anchor)))

sizes, spread = columns("""
    WITH centre AS (SELECT batch, AVG(g0) AS m0, AVG(g1) AS m1 FROM draws GROUP BY batch)
    SELECT batch, AVG((g0 - m0) * (g0 - m0) + (g1 - m1) * (g1 - m1))
    FROM draws JOIN centre USING (batch) GROUP BY batch ORDER BY batch""")
print("Exercise 2")
for size, v in zip(sizes, spread):
    print(f"  V(B={size}) = {v:.4g}")

fig, ax = plt.subplots()
ax.stem(sizes, spread)
ax.set(xscale="log", xlabel="batch size B", ylabel="variance V of the batch gradient")
fig.savefig("ex2.png")
# 1. Errors of single rows cancel in the average. With B = N each hand is the whole table, so V = 0.
# 2. Less variance means fewer steps that go uphill.
# 3. Work per step is proportional to B; take the smallest B whose noise you can live with.


# ======================= Exercise 3 =======================
def height(u, v):
    return (u * u - 1) ** 2 + 10 * (v - u * u) ** 2


def d_height(u, v):
    wall = 20 * (v - u * u)
    return 4 * u * (u * u - 1) - 2 * u * wall, wall


STEPS = 1200
PLAN = [(0.003, 0.1), (0.003, 0.8), (0.012, 0.1), (0.012, 0.8)]
for eta, variance in PLAN:
    kicks = stats.multivariate_normal(mean=[0, 0], cov=variance).rvs(STEPS, random_state=gen)
    u, v = 0.0, -0.6
    db.execute("INSERT INTO walks VALUES (?,?,0,?,?)", (eta, variance, u, v))
    for step, (ku, kv) in enumerate(kicks, start=1):
        du, dv = d_height(u, v)
        u, v = u - eta * (du + ku), v - eta * (dv + kv)
        db.execute("INSERT INTO walks VALUES (?,?,?,?,?)", (eta, variance, step, u, v))

fig, ax = plt.subplots(figsize=(10, 7), layout="constrained")
V, U = np.mgrid[-0.9:1.7:220j, -1.6:1.6:220j]
ax.contour(U, V, height(U, V), levels=[0.03, 0.1, 0.3, 0.6, 1, 2, 4, 8, 16, 32], colors="silver")
for setting, ink in zip(PLAN, INK):
    ax.plot(*columns("SELECT u, v FROM walks WHERE eta=? AND variance=? ORDER BY step", *setting), color=ink, lw=0.8)
ax.set(xlabel="theta_1", ylabel="theta_2")
key(fig, ["eta={}, variance={}".format(*setting) for setting in PLAN])
fig.savefig("ex3.png")
# 1. I start on the axis theta_1 = 0, where exact descent would stop in the saddle (0, 0). The kicks
#    break the symmetry. There is no shallow minimum, just the saddle and two global minima.
# 2. The kicks do not shrink near a minimum, so the walk never comes to rest.

# ======================= Exercise 4 =======================
db.execute("CREATE TABLE people (age REAL, bmi REAL, children REAL, charges REAL)")
with open("insurance.csv", newline="") as f:
    db.executemany("INSERT INTO people VALUES (:age, :bmi, :children, :charges)", csv.DictReader(f))
raw = np.array(db.execute("SELECT age, bmi, children, charges FROM people").fetchall())
people = np.insert(stats.zscore(raw), 0, 1.0, axis=1)

LAST = 70
RUNS = (1, 10, 50, len(people))
for size in RUNS:
    fit("insurance", people, size, rate=0.01, epochs=LAST)

fig, pane = plt.subplot_mosaic("L;G", figsize=(9, 8), sharex=True, layout="constrained")
for size, ink in zip(RUNS, INK):
    e, loss, slope = columns("SELECT epoch, loss, slope FROM epochs WHERE task='insurance' AND batch=? ORDER BY epoch", size)
    pane["L"].plot(e, loss, color=ink)
    pane["G"].semilogy(e, slope, color=ink)
pane["L"].set(ylabel="mean squared error")
pane["G"].set(xlabel="epoch", ylabel="norm of the full gradient")
key(fig, ["SGD, B = 1", "SGD, B = 10", "SGD, B = 50", "GD"])
fig.savefig("ex4.png")

print("Exercise 4, final parameters")
print("| batch | bias | age | bmi | children |")
print("|---|---|---|---|---|")
for size, packed in db.execute("SELECT batch, theta FROM epochs WHERE task='insurance' AND epoch=? ORDER BY batch", (LAST,)):
    print(f"| {size} | " + " | ".join(f"{t:+.4f}" for t in json.loads(packed)) + " |")
# 1. Only SGD has sampling error in its steps.
# 2. More rows per step: better average, more to read.
# 3. One convex bowl, one bottom (GD, batch 1338, needs more epochs to reach it).
# 4. It is nearly there after one scan of the table.
plt.show()
