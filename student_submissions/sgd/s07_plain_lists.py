# SGD homework. I am more used to C, so most of this is lists and loops.
import math
import random

import matplotlib.pyplot as plt
import pandas as pd

random.seed(5)


def residual(w, row, target):
    s = -target
    for j in range(len(w)):
        s += w[j] * row[j]
    return s


def mse(w, rows, targets):
    total = 0.0
    for i in range(len(rows)):
        total += residual(w, rows[i], targets[i]) ** 2
    return total / len(rows)


def gradient(w, rows, targets, ids):
    g = [0.0] * len(w)
    for i in ids:
        r = residual(w, rows[i], targets[i])
        for j in range(len(w)):
            g[j] += 2 * r * rows[i][j] / len(ids)
    return g


def run(rows, targets, batch, rate, epochs):
    w = [0.0] * len(rows[0])
    saved = [w]
    ids = list(range(len(rows)))
    for e in range(epochs):
        random.shuffle(ids)
        for k in range(0, len(ids), batch):
            g = gradient(w, rows, targets, ids[k:k + batch])
            w = [w[j] - rate * g[j] for j in range(len(w))]
        saved.append(w)
    return saved


# ---------------- Exercise 1 ----------------
rows = [[1.0, i / 200] for i in range(200)]
targets = [2 * r[1] + 1 + random.gauss(0, 0.1) for r in rows]
fig, ax = plt.subplots(2)
for batch in [1, 10, 50, 200]:
    saved = run(rows, targets, batch, 0.1, 15)
    ax[0].plot([mse(w, rows, targets) for w in saved], label="batch %d" % batch)
    ax[1].plot([w[0] for w in saved], [w[1] for w in saved])
ax[0].set_title("loss per epoch")
ax[1].set_title("path of (w0, w1)")
ax[0].legend()
fig.savefig("ex1.png")
# Answer: GD has no randomness so it is smooth, but it loops over all N rows for one update.
# SGD updates much more often with a worse gradient. A bigger batch gives a calmer curve.

# ---------------- Exercise 2 ----------------
result = []
for batch in [1, 5, 20, 200]:
    gs = [gradient([0.0, 0.0], rows, targets, random.sample(range(200), batch)) for k in range(100)]
    center = [sum(g[j] for g in gs) / 100 for j in range(2)]
    result.append(sum(math.dist(g, center) ** 2 for g in gs) / 100)
    print("batch %d variance %f" % (batch, result[-1]))
plt.figure()
plt.plot([1, 5, 20, 200], result, marker="o")
plt.title("variance against batch size")
plt.savefig("ex2.png")

# ---------------- Exercise 3 ----------------
us = [-1.5 + 0.05 * i for i in range(61)]
vs = [-1 + 0.05 * i for i in range(61)]
plt.figure()
plt.contour(us, vs, [[(u * u - 1) ** 2 + 10 * (v - u * u) ** 2 for u in us] for v in vs], [0.1, 0.5, 1, 2, 5, 15])
for rate in [0.004, 0.01]:
    for var in [0.05, 0.5]:
        pu, pv = [0.4], [-0.7]
        for k in range(300):
            u, v = pu[-1], pv[-1]
            du = 4 * u * (u * u - 1) - 40 * u * (v - u * u)
            dv = 20 * (v - u * u)
            eps = random.gauss(0, math.sqrt(var))
            pu.append(u - rate * (du + eps))
            pv.append(v - rate * (dv + eps))
        plt.plot(pu, pv, label="rate %g variance %g" % (rate, var))
plt.legend()
plt.savefig("ex3.png")

# ---------------- Exercise 4 ----------------
table = pd.read_csv("insurance.csv")
columns = []
for name in ["age", "bmi", "children", "charges"]:
    values = table[name].tolist()
    low, high = min(values), max(values)
    columns.append([(v - low) / (high - low) for v in values])
rows = [[1.0, columns[0][i], columns[1][i], columns[2][i]] for i in range(len(table))]
targets = columns[3]
fig, ax = plt.subplots(2)
for batch in [1, 10, 50, len(rows)]:
    saved = run(rows, targets, batch, 0.01, 6)
    ax[0].plot([mse(w, rows, targets) for w in saved], label="batch %d" % batch)
    ax[1].plot([math.hypot(*gradient(w, rows, targets, range(len(rows)))) for w in saved])
    print("batch", batch, "final w", saved[-1])
ax[0].set_title("loss per epoch")
ax[1].set_title("gradient norm per epoch")
ax[0].legend()
fig.savefig("ex4.png")
