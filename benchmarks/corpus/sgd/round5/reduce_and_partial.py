"""SGD homework, with as little mutation as Python lets me get away with."""
import csv
import random
from functools import partial, reduce
from itertools import accumulate, product, repeat
from operator import itemgetter

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import zscore

scanl = lambda f, z, xs: list(accumulate(xs, f, initial=z))
fmap = lambda f, xs: np.array(list(map(f, xs)))
chunks = lambda k, xs: (xs[i:i + k] for i in range(0, len(xs), k))
jumble = lambda rows: rows[random.sample(range(len(rows)), len(rows))]

# A data set is a matrix whose last column is the target.
miss = lambda rows, w: rows[:, :-1] @ w - rows[:, -1]
risk = lambda rows, w: np.average(miss(rows, w) ** 2)
nabla = lambda rows, w: np.average(2 * miss(rows, w)[:, None] * rows[:, :-1], axis=0)
nudge = lambda eta: lambda w, rows: w - eta * nabla(rows, w)
sweep = lambda eta, k: lambda w, rows: reduce(nudge(eta), chunks(k, jumble(rows)), w)
orbit = lambda rows, eta, n, w0, k: np.array(scanl(sweep(eta, k), w0, repeat(rows, n)))


def overlay(ax, title, named, how="plot"):
    for name, series in named.items():
        getattr(ax, how)(*series, ".-", ms=3, label=f"k ↦ {name}")
    ax.set_title(title)
    ax.legend(fontsize=7)


# ---------------------------------------------------------------- Exercise 1
line = fmap(lambda x: (1, x, 2 * x + 1 + random.gauss(0, 0.1)), np.linspace(0, 1, 200))
orbits = {k: orbit(line, 0.05, 30, np.array([-1.0, 0.0]), k) for k in (1, 4, 10, 50, 200)}
fixpoint = np.linalg.pinv(line[:, :2]) @ line[:, 2]

_, (p, q, r) = plt.subplots(1, 3, figsize=(14, 4))
overlay(p, "risk ∘ orbit", {k: [fmap(partial(risk, line), o)] for k, o in orbits.items()}, "semilogy")
overlay(q, "orbit", {k: o.T for k, o in orbits.items()})
overlay(r, "distance to pinv", {k: [np.linalg.norm(o - fixpoint, axis=1)] for k, o in orbits.items()}, "semilogy")
plt.savefig("one.png")

# ---------------------------------------------------------------- Exercise 2
pinned = np.array([2.0, -1.0])
hundred = lambda k: fmap(lambda _: nabla(jumble(line)[:k], pinned), range(100))
scatter = lambda gs: np.trace(np.cov(gs.T, bias=True))
ks = (1, 5, 20, len(line))
vs = fmap(scatter, map(hundred, ks))
print(*map("k={:<4} V={:.4g}".format, ks, vs), sep="\n")
plt.figure()
plt.stem(ks, vs)
plt.xscale("log")
plt.title("V(k)")
plt.savefig("two.png")

# ---------------------------------------------------------------- Exercise 3
banana = lambda s, t: (s ** 2 - 1) ** 2 + 10 * (t - s ** 2) ** 2
d_banana = lambda s, t: np.array((4 * s * (s ** 2 - 1) - 40 * s * (t - s ** 2), 20 * (t - s ** 2)))
static = lambda variance, n: np.random.normal(0, variance ** 0.5, (n, 2))
stagger = lambda eta, variance: np.array(
    scanl(lambda z, e: z - eta * (d_banana(*z) + e), np.array([0.1, -0.6]), static(variance, 600)))

mesh = np.meshgrid(np.linspace(-1.5, 1.5, 70), np.linspace(-0.8, 1.6, 70))
_, panes = plt.subplots(2, 2, figsize=(9, 8))
for pane, (eta, variance) in zip(panes.flat, product((0.004, 0.013), (0.04, 0.64))):
    pane.contour(*mesh, np.sqrt(banana(*mesh)), 16, linewidths=0.5)
    pane.plot(*stagger(eta, variance).T, "r", lw=0.7)
    pane.set_title(f"η={eta} σ²={variance}")
plt.savefig("three.png")

# ---------------------------------------------------------------- Exercise 4
with open("./insurance.csv") as handle:
    raw = fmap(itemgetter("age", "bmi", "children", "charges"), csv.DictReader(handle)).astype(float)
claims = np.pad(zscore(raw), ((0, 0), (1, 0)), constant_values=1)
train = partial(orbit, claims, 0.01, 10, np.ones(4))
fits = {k: train(k) for k in (1, 10, 50, len(claims))}
steepness = lambda w: np.linalg.norm(nabla(claims, w))

_, (p, q) = plt.subplots(1, 2, figsize=(11, 4))
overlay(p, "risk per epoch", {k: [fmap(partial(risk, claims), o)] for k, o in fits.items()})
overlay(q, "‖∇‖ per epoch", {k: [fmap(steepness, o)] for k, o in fits.items()}, "semilogy")
plt.savefig("four.png")
print(*(f"{k:>5} -> {o[-1].round(4)}" for k, o in fits.items()), sep="\n")
