"""SGD homework, done on second moments.

With z = (features, target) and u = (theta, -1), the squared error of a row is u' (z z') u. So every row is stored as its
outer product, a batch is the mean M of some of those, the MSE is u' M u and its gradient is 2 (M u) without the last entry.
"""
import csv

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection
from numpy.polynomial import polynomial as P
from scipy import stats

STREAMS = iter(np.random.SeedSequence(2718).spawn(64))


def fresh():
    return np.random.Generator(np.random.Philox(next(STREAMS)))


def moments(*columns):
    z = np.stack(columns, axis=1)
    return np.einsum("ni,nj->nij", z, z)


def mse(M, theta):
    u = np.append(theta, -1.0)
    return u @ M @ u


def slope(M, theta):
    return 2.0 * (M[:-1, :-1] @ theta - M[:-1, -1])


def deal(rows, size, gen):
    """One epoch: the moment matrices of freshly shuffled batches."""
    pile = rows[np.argsort(gen.random(len(rows)))]
    cuts = np.arange(0, len(rows), size)
    counts = np.diff(cuts, append=len(rows))
    return np.add.reduceat(pile, cuts) / counts[:, None, None]


def descend(rows, size, rate, epochs):
    gen, whole, d = fresh(), rows.mean(axis=0), rows.shape[1] - 1
    log = np.recarray(epochs + 1, dtype=[("epoch", int), ("theta", float, d), ("loss", float), ("steep", float)])
    theta = np.zeros(d)
    for e in range(epochs + 1):
        if e:
            for M in deal(rows, size, gen):
                theta = theta - rate * slope(M, theta)
        log[e] = e, theta, mse(whole, theta), np.hypot.reduce(slope(whole, theta))
    return log


def tag(ax, xs, ys, text, **style):
    line, = ax.plot(xs, ys, label=text, **style)
    ax.annotate(text, (xs[-1], ys[-1]), color=line.get_color(), fontsize=8)


# ---------------------------------------------------------------- Exercise 1
N = 200
x = np.arange(1, N + 1) / N
y = P.polyval(x, [1, 2]) + stats.norm(scale=0.1).rvs(N, random_state=fresh())
line_rows = moments(np.ones(N), x, y)

_, pane = plt.subplot_mosaic([["loss", "path"]], figsize=(12, 5), num="Exercise 1")
for size in (1, 10, 50, N):
    log = descend(line_rows, size, rate=0.06, epochs=70)
    tag(pane["loss"], log.epoch, log.loss, f"B = {size}")
    tag(pane["path"], *log.theta.T, f"B = {size}", marker=".")
pane["loss"].set(xlabel="epoch", ylabel="mean squared error", yscale="log")
pane["path"].set(xlabel="intercept", ylabel="slope")
pane["loss"].legend()
# GD (B = 200) always sees the same M, so it is smooth, but building M costs N rows per step. Small batches see a random M
# and wobble, yet take N/B steps per epoch. The wobble shrinks as B grows.

# ---------------------------------------------------------------- Exercise 2
anchor = np.array([2.0, -1.0])
spread = {}
for size in (1, 5, 20, N):
    tallies = fresh().multinomial(size, np.full(N, 1 / N), size=100)   # how often each row is drawn
    batches = np.tensordot(tallies / size, line_rows, axes=1)
    cloud = np.array([slope(M, anchor) for M in batches])
    spread[size] = np.trace(np.cov(cloud, rowvar=False, bias=True))
    print(f"V(B={size}) = {spread[size]:.4e}")
_, ax = plt.subplots(num="Exercise 2")
ax.stem(list(spread), list(spread.values()))
ax.set(xscale="log", yscale="log", xlabel="batch size B", ylabel="variance V of the batch gradient")
# V falls as 1/B while the work grows as B. Steps scatter less, but returns diminish: a few dozen rows are enough.

# ---------------------------------------------------------------- Exercise 3
# L = 1 - 2a^2 + 11a^4 - 20a^2 b + 10b^2, with C[i, j] the coefficient of a^i b^j
C = np.zeros((5, 3))
C[0, 0], C[2, 0], C[4, 0], C[2, 1], C[0, 2] = 1, -2, 11, -20, 10
PARTIALS = P.polyder(C, axis=0), P.polyder(C, axis=1)


def wander(rate, variance, steps=700):
    kicks = stats.norm(scale=variance ** 0.5).rvs((steps, 2), random_state=fresh())
    trail = [np.array([0.0, -0.6])]
    for t in range(steps):
        downhill = np.array([P.polyval2d(*trail[-1], c) for c in PARTIALS])
        trail.append(trail[-1] - rate * (downhill + kicks[t]))
    return np.array(trail)


a, b = np.mgrid[-1.5:1.5:101j, -0.8:1.7:101j]
fig, grid = plt.subplots(2, 2, figsize=(10, 8), num="Exercise 3")
settings = [(r, v) for r in (0.004, 0.014) for v in (0.02, 0.7)]
for ax, (rate, variance) in zip(grid.flat, settings):
    trail = wander(rate, variance)
    ax.contour(a, b, P.polyval2d(a, b, C), np.geomspace(0.03, 60, 11), colors="0.7")
    ax.add_collection(LineCollection(np.stack([trail[:-1], trail[1:]], axis=1), array=np.arange(len(trail) - 1), cmap="plasma"))
    ax.set(title=f"η = {rate}, σ² = {variance}", xlabel="θ₁", ylabel="θ₂")
fig.suptitle("Noisy descent (dark = early, yellow = late)")
# The start drains into the saddle, and only noise gets it out. There is no shallow minimum. Strong noise leaves a blur round
# (±1, 1) that never contracts.

# ---------------------------------------------------------------- Exercise 4
with open("insurance.csv", newline="") as handle:
    people = list(csv.DictReader(handle))
FEATURES = ("age", "bmi", "children")
scores = [stats.zscore([float(p[key]) for p in people]) for key in FEATURES + ("charges",)]
people_rows = moments(np.ones(len(people)), *scores)

_, pane = plt.subplot_mosaic([["loss"], ["steep"]], figsize=(9, 8), num="Exercise 4")
for name, size in {"GD": len(people), "SGD-1": 1, "SGD-10": 10, "SGD-50": 50}.items():
    log = descend(people_rows, size, rate=0.01, epochs=80)
    for field, ax in pane.items():
        tag(ax, log.epoch, log[field], name)
    terms = " ".join(f"{w:+.4f}·{key}" for w, key in zip(log.theta[-1][1:], FEATURES))
    print(f"{name:>6}: charges = {log.theta[-1][0]:+.4f} {terms}")
pane["loss"].set(xlabel="epoch", ylabel="mean squared error")
pane["steep"].set(xlabel="epoch", ylabel="‖∇L‖ on all rows", yscale="log")
pane["loss"].legend()
plt.show()
# Only the sampled runs oscillate; more rows per batch average that away at a proportional price. The loss is one convex bowl,
# so all four aim at the same point, and SGD gets near it within a few passes however many rows there are.
