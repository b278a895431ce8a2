"""SGD homework as pipelines. I learned to program with shell pipes over corpora, so `data | stage | stage`
passes a value from left to right. Numbers are float32, as in the NLP course."""
from functools import lru_cache, reduce

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

F = np.float32
dice = np.random.RandomState(11)


class stage:
    __array_ufunc__ = None

    def __init__(self, function, *args):
        self.function, self.args = function, args

    def __call__(self, *args):
        return stage(self.function, *args)

    def __ror__(self, value):
        return self.function(value, *self.args)


def derivative(w, X, y):
    return 2 * ((X @ w - y) @ X) / len(y)


@stage
def learn(data, size, rate, epochs):
    """Like shuf | split: an epoch is a shuffled block of row numbers, without the remainder."""
    X, y = data
    w = np.zeros(X.shape[1], F)
    yield w
    for _ in range(epochs):
        batches = dice.permutation(len(y))[:len(y) // size * size].reshape(-1, size)
        w = reduce(lambda w, rows: w - F(rate) * derivative(w, X[rows], y[rows]), batches, w)
        yield w


@stage
def annotate(weights, data):
    X, y = data
    return [dict(w=w, loss=np.mean((X @ w - y) ** 2), norm=np.linalg.norm(derivative(w, X, y))) for w in weights]


@stage
def cut(records, key):
    return np.array([record[key] for record in records])


# Opgave 1 / Exercise 1
x = np.arange(1, 201, dtype=F) / 200
line = np.c_[np.ones_like(x), x], (2 * x + 1 + dice.normal(0, 0.1, 200)).astype(F)

fig, (links, rechts) = plt.subplots(1, 2, figsize=(11, 4))
for size in 1, 10, 50, 200:
    run = line | learn(size, 0.1, 40) | annotate(line)
    links.semilogy(run | cut("loss"), label=f"batchgrootte {size}")
    rechts.plot(*(run | cut("w")).T, ".-", label=f"batchgrootte {size}")
links.set(xlabel="epoch", ylabel="verlies (MSE)")
rechts.set(xlabel="θ0", ylabel="θ1")
links.legend()
rechts.legend()
# GD hears all the data before each step: smooth, and slow when N is large. SGD hears a fragment, which can mislead,
# but it steps N/B times per epoch. Larger fragments mislead less.


# Opgave 2 / Exercise 2
@stage
def probe(data, w, size):
    X, y = data
    return np.array([derivative(w, X[rows], y[rows]) for rows in dice.randint(len(y), size=(100, size))])


@stage
def dispersion(g):
    return float(np.square(g - g.mean(0)).sum(1).mean())


V = {size: line | probe(np.array([1, 0], F), size) | dispersion for size in (1, 5, 20, 200)}
for size, v in V.items():
    print(f"B={size:<4} V={v:.4f} " + "#" * round(40 * v / V[1]))
plt.figure()
plt.loglog(list(V), list(V.values()), "o:")
plt.xlabel("batchgrootte B")
plt.ylabel("variantie V")
# Idiosyncrasies cancel in a mean, so large batches agree and the run is stable. They cost B times as much, so I would
# choose a few dozen rows.


# Opgave 3 / Exercise 3
def landschap(a, b):
    return (a * a - 1) ** 2 + 10 * (b - a * a) ** 2


def helling(a, b):
    return np.array([4 * a * (a * a - 1) - 40 * a * (b - a * a), 20 * (b - a * a)])


@lru_cache  # makes it faster
def ruis(variantie):
    return dice.normal(0, variantie ** 0.5, 2)


@stage
def dwaal(start, stap, variantie):
    pad = [np.array(start)]
    for _ in range(800):
        pad.append(pad[-1] - stap * (helling(*pad[-1]) + ruis(variantie)))
    return np.array(pad).T


raster = np.meshgrid(np.linspace(-1.6, 1.6, 140), np.linspace(-0.6, 1.8, 140))
plt.figure(figsize=(8, 6))
plt.contour(*raster, landschap(*raster) ** 0.25, 14, colors="0.8")
for stap in 0.004, 0.012:
    for variantie in 0.05, 0.6:
        plt.plot(*((0.0, 1.5) | dwaal(stap, variantie)), label=f"stap {stap}, variantie {variantie}")
plt.xlabel("θ1")
plt.ylabel("θ2")
plt.legend()
# Noise pushes the run off the saddle at the origin; the two minima are both global. With a lot of noise the run
# does not end exactly in the minimum.


# Opgave 4 / Exercise 4
@stage
def prepare(path):
    values = pd.read_csv(path)[["age", "bmi", "children", "charges"]].to_numpy()
    z = ((values - values.mean(0)) / values.std(0)).astype(F)
    return np.c_[np.ones(len(z), F), z[:, :3]], z[:, 3]


polis = "insurance.csv" | prepare
fig, (links, rechts) = plt.subplots(1, 2, figsize=(11, 4))
for naam, size in {"GD": 1338, "SGD 1": 1, "SGD 10": 10, "SGD 50": 50}.items():
    run = polis | learn(size, 0.01, 25) | annotate(polis)
    links.plot(run | cut("loss"), label=naam)
    rechts.semilogy(run | cut("norm"), label=naam)
    print(naam, "eindparameters (bias, age, bmi, children):", run[-1]["w"])
links.set(xlabel="epoch", ylabel="verlies (MSE)")
rechts.set(xlabel="epoch", ylabel="norm van de volledige gradiënt")
links.legend()
rechts.legend()
plt.show()
# Only SGD depends on chance. More rows per step give less noise and more work. The loss is convex, so all runs have
# the same destination (GD is far from it after 25 steps). On large data SGD arrives long before GD.
