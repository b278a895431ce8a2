# %% [markdown]
# # Homework one
# The optimiser is an iterator that changes its own state. A `with` block gives a pen that draws what it has seen on exit.

# %%
import math
from contextlib import contextmanager
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import rosen


class Vec(NamedTuple):
    x: float
    y: float = 0.0

    def __sub__(self, other):
        return Vec(self.x - other.x, self.y - other.y)

    def __rmul__(self, k):
        return Vec(k * self.x, k * self.y)

    def __matmul__(self, other):
        return self.x * other.x + self.y * other.y


class Descent:
    def __init__(self, height, tilt, position, policy):
        vars(self).update(height=height, tilt=tilt, position=position, policy=policy)

    def __iter__(self):
        while True:
            yield self.position, self.height(self.position)
            g = self.tilt(self.position)
            if math.hypot(*g) < 1e-6:
                return
            self.position -= self.policy(self, g) * g


def always(eta):
    return lambda run, g: eta


def halving(run, g):
    for n in range(60):
        eta = math.ldexp(1, -n)
        if run.height(run.position - eta * g) <= run.height(run.position) - 1e-4 * eta * (g @ g):
            break
    return eta


@contextmanager
def pen(ax, *style, **options):
    dots = []
    yield lambda a, b: dots.append((float(a), float(b)))
    ax.plot(*zip(*dots), *style, **options)


def relief(ax, height, xs, ys, levels):
    cloud = [Vec(x, y) for x in np.linspace(*xs, 70) for y in np.linspace(*ys, 70)]
    ax.tricontour(*zip(*cloud), [height(p) for p in cloud], levels, colors="lightsteelblue")
    ax.set(xlim=xs, ylim=ys, xlabel="θ₁", ylabel="θ₂")

# %% [markdown]
# ## First exercise
# In exact fractions, so that the cycle at rate 1 cannot be an accident of rounding.

# %%
fig, (where, how_high) = plt.subplots(1, 2, figsize=(11, 4), subplot_kw={"xlabel": "iteration"})
for eta in map(Fraction, ["0.05", "0.2", "1"]):
    run = Descent(lambda p: (p.x - 3) ** 2 + 1, lambda p: Vec(2 * (p.x - 3)), Vec(Fraction(-1)), always(eta))
    with pen(where, ".-", label=f"η = {eta}") as mark, pen(how_high, ".-", label=f"η = {eta}") as note:
        for k, (p, value) in enumerate(islice(run, 21)):
            mark(k, p.x)
            note(k, value)
    print(f"η = {eta}: θ after 20 steps is {float(p.x):.4f}")
where.set_ylabel("θ")
how_high.set_ylabel("loss")
how_high.legend()
plt.show()

# %% [markdown]
# 1/20 creeps, 1/5 converges nicely, and 1 is an exact cycle. 1/2 would land on the minimum at once.
#
# ## Second exercise

# %%
def w_shape(p):
    return p.x ** 4 - 3 * p.x ** 2 + 2


fig, axes = plt.subplots(1, 3, figsize=(13, 4), subplot_kw={"xlabel": "θ", "ylabel": "loss"})
for ax, x0 in zip(axes, (-2, 0.5, 2)):
    with pen(ax, color="lightsteelblue") as mark:
        for i in range(-150, 151):
            mark(i / 50, w_shape(Vec(i / 50)))
    with pen(ax, "k.:") as mark:
        for p, value in islice(Descent(w_shape, lambda p: Vec(4 * p.x ** 3 - 6 * p.x), Vec(x0), halving), 30):
            mark(p.x, value)
    ax.set_title(f"{x0} ⟶ {p.x:.3f}")
plt.show()

# %% [markdown]
# Both outer starts swap sides. Halving stops at the first step that pays, and so adapts to the curvature by itself.
#
# ## Third exercise

# %%
def canyon(p):
    return p @ Vec(p.x, 25 * p.y) / 2


fig, axes = plt.subplots(1, 3, figsize=(14, 4))
for ax, eta in zip(axes, (0.02, 0.05, 0.1)):
    relief(ax, canyon, (-5, 5), (-3, 3), 12)
    with pen(ax, "k.-") as mark:
        for p, value in islice(Descent(canyon, lambda p: Vec(p.x, 25 * p.y), Vec(4.5, 0.6), always(eta)), 90):
            if value > 150:
                break
            mark(*p)
    ax.set_title(f"η = {eta}")
plt.show()

# %% [markdown]
# The gradient is square to the thin ellipses. The wall forbids a rate that the floor would need.
#
# ## Fourth exercise

# %%
def times_A(p):
    return Vec(5 * p.x, 2 * p.y)


def basin(p):
    return p @ times_A(p) / 2


def perfect(run, g):
    return (g @ g) / (g @ times_A(g))


def race(height, tilt, start, policies, steps, xs, ys, levels):
    fig, (ground, score) = plt.subplots(1, 2, figsize=(11, 4))
    relief(ground, height, xs, ys, levels)
    for name, policy in policies.items():
        with pen(ground, label=name) as mark, pen(score, label=name) as note:
            for k, (p, value) in zip(range(steps + 1), Descent(height, tilt, start, policy)):
                mark(p.x, p.y)
                note(k, value)
    score.set(yscale="log", xlabel="iteration", ylabel="loss")
    score.legend()
    fig.suptitle(f"from {tuple(start)}")
    plt.show()


race(basin, times_A, Vec(3, 3), {"exact": perfect, "backtracking": halving}, 25, (-4, 4), (-4, 4), 12)

# %% [markdown]
# Nearly a tie. The exact step see-saws between two values, and halving ends up always choosing 1/4.
#
# ## Fifth exercise

# %%
def gorge(p):
    return (1 - p.x) ** 2 + 100 * (p.y - p.x ** 2) ** 2


def gorge_tilt(p):
    return Vec(2 * (p.x - 1) + 400 * p.x * (p.x ** 2 - p.y), 200 * (p.y - p.x ** 2))


assert math.isclose(gorge(Vec(0.3, 2)), rosen(np.array([0.3, 2])))
entrants = {f"η = {eta:.0e}": always(eta) for eta in (1e-3, 1e-4, 1e-5)}
entrants["backtracking"] = halving
for origin in Vec(-1.5, 2), Vec(-1, 0), Vec(0, 2), Vec(1.5, 1.5):
    race(gorge, gorge_tilt, origin, entrants, 2000, (-2, 2), (-1, 3), [1, 3, 10, 30, 100, 300, 1000])

# %% [markdown]
# The drop into the gorge is short and the walk along it is long. Backtracking bounces from wall to wall but leads.
