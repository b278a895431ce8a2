# %% [markdown]
# # Homework 1
# I don't trust my derivatives, so I get them from dual numbers (forward-mode autodiff).
# Step-size policies are small classes, and paths are drawn as arrows.

# %%
from dataclasses import dataclass

import matplotlib.pyplot as plt
import numpy as np


class Dual:
    __slots__ = ("v", "d")

    def __init__(self, v, d=0.0):
        self.v, self.d = v, d

    def __add__(self, o):
        return Dual(self.v + o.v, self.d + o.d) if isinstance(o, Dual) else Dual(self.v + o, self.d)

    def __mul__(self, c):  # only ever by a constant here
        return Dual(self.v * c, self.d * c)

    def __pow__(self, n):
        return Dual(self.v ** n, n * self.v ** (n - 1) * self.d)

    def __sub__(self, o):
        return self + o * -1

    def __rsub__(self, o):
        return self * -1 + o

    __radd__, __rmul__ = __add__, __mul__


def nabla(f, p):
    return [f(*(Dual(v, float(i == j)) for j, v in enumerate(p))).d for i in range(len(p))]


def shifted(p, g, eta):
    return [v - eta * s for v, s in zip(p, g)]


@dataclass
class Constant:
    eta: float

    def __call__(self, f, p, g):
        return self.eta


@dataclass
class Backtracking:
    shrink: float = 0.5
    c: float = 1e-3

    def __call__(self, f, p, g, eta=1.0):
        enough = f(*shifted(p, g, eta)) <= f(*p) - self.c * eta * sum(s * s for s in g)
        return eta if enough else self(f, p, g, eta * self.shrink)


@dataclass
class Exact:
    diagonal: tuple

    def __call__(self, f, p, g):
        return sum(s * s for s in g) / sum(a * s * s for a, s in zip(self.diagonal, g))


class Walk:
    def __init__(self, f, start, policy, budget):
        self.f, self.policy, self.visited = f, policy, [list(start)]
        while len(self.visited) <= budget:
            p = self.visited[-1]
            g = nabla(f, p)
            if max(map(abs, g)) < 1e-6:
                break
            self.visited.append(shifted(p, g, policy(f, p, g)))

    @property
    def coords(self):
        return np.transpose(self.visited)

    @property
    def losses(self):
        return self.f(*self.coords)


def arrows(ax, x, y, **style):
    ax.quiver(x[:-1], y[:-1], np.diff(x), np.diff(y), angles="xy", scale_units="xy", scale=1, width=0.004, **style)
    ax.scatter(x, y, s=8, color=style.get("color"))


def terrain(ax, f, xs, ys):
    x, y = np.meshgrid(np.linspace(*xs, 140), np.linspace(*ys, 140))
    z = f(x, y)
    ax.contour(x, y, z, levels=np.quantile(z, np.linspace(0.02, 0.95, 14)), colors="darkseagreen", linewidths=0.7)
    ax.set(xlabel="θ1", ylabel="θ2")


# %% Exercise 1
def parabola(t):
    return (t - 3) ** 2 + 1


print("By hand L'(θ) = 2(θ - 3), so L'(5) = 4. Autodiff:", nabla(parabola, [5.0]))
fig, grid = plt.subplots(2, 3, figsize=(13, 5))
for (top, bottom), eta in zip(grid.T, (0.05, 0.2, 1.0)):
    w = Walk(parabola, [-1.5], Constant(eta), 25)
    arrows(top, w.coords[0], 0 * w.coords[0], color="navy")
    top.axhline(0, color="k", lw=0.4)
    top.set(title=str(w.policy), yticks=[])
    bottom.stem(w.losses)
    bottom.set(xlabel="iteration", ylabel="loss")
plt.show()

# %% [markdown]
# Short arrows and a long wait at 0.05, quick convergence at 0.2, the same arrow back and forth at 1.
# Convexity rules out other minima but does not protect against a bad step.

# %% Exercise 2
def two_wells(t):
    return t ** 4 - 3 * t ** 2 + 2


span = np.linspace(-3, 3, 300)
fig, row = plt.subplots(1, 3, figsize=(13, 4))
for ax, t0 in zip(row, (-2.0, 0.5, 2.0)):
    w = Walk(two_wells, [t0], Backtracking(), 40)
    ax.plot(span, two_wells(span), color="darkseagreen")
    arrows(ax, w.coords[0], w.losses, color="navy")
    ax.set_title(f"θ0 = {t0}, ends at {w.coords[0, -1]:.3f}")
plt.show()

# %% [markdown]
# The start fixes where the first arrow lands, and that fixes the well. The recursion halves until the drop is
# large enough; a constant step over 1/6 is unstable at both minima.

# %% Exercise 3
def trough(a, b):
    return 0.5 * (a ** 2 + 25 * b ** 2)


fig, row = plt.subplots(1, 3, figsize=(14, 4))
for ax, (eta, budget) in zip(row, [(0.02, 80), (0.05, 80), (0.1, 5)]):
    w = Walk(trough, [-4.5, 0.5], Constant(eta), budget)
    terrain(ax, trough, (-5, 5), (-4, 4))
    arrows(ax, *w.coords, color="navy")
    ax.set_title(str(w.policy))
plt.show()

# %% [markdown]
# Arrows leave each thin ellipse at a right angle, so they overshoot across the valley long before they are large
# enough to make progress along it.

# %% Exercise 4
def basin(a, b):
    return 0.5 * (5 * a ** 2 + 2 * b ** 2)


rivals = [Walk(basin, [3.0, 3.0], Exact((5, 2)), 30), Walk(basin, [3.0, 3.0], Backtracking(), 30)]
fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4.5))
terrain(left, basin, (-4, 4), (-4, 4))
for w, colour in zip(rivals, ("navy", "tomato")):
    arrows(left, *w.coords, color=colour)
    right.semilogy(w.losses, color=colour, label=type(w.policy).__name__)
right.set(xlabel="iteration", ylabel="loss")
fig.legend()
plt.show()

# %% [markdown]
# About the same number of steps. Exact makes right-angle turns with two alternating step sizes, while
# backtracking overshoots and jumps between powers of two.

# %% Exercise 5
def rosenbrock(a, b):
    return (1 - a) ** 2 + 100 * (b - a ** 2) ** 2


for start in [(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]:
    fig, (left, right) = plt.subplots(1, 2, figsize=(12, 4.5))
    terrain(left, rosenbrock, (-2, 2), (-1, 3))
    for policy in (Constant(1e-3), Constant(1e-4), Constant(1e-5), Backtracking()):
        w = Walk(rosenbrock, start, policy, 1500)
        left.plot(*w.coords, lw=1.2)  # too many steps for arrows
        right.semilogy(w.losses, label=str(policy))
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()
    fig.suptitle(f"Rosenbrock, starting at {start}")
    plt.show()

# %% [markdown]
# Falling into the valley takes few steps compared with turning along it. Nothing diverges, but 1e-4 and 1e-5
# hardly move once inside. Backtracking zig-zags towards (1, 1).
