"""Homework 1: run this file."""
import matplotlib.pyplot as plt
import numpy as np

from methods import solve
from pictures import arrows, level_sets

# ===== Exercise 1 =====
# 0.05 and 0.2 converge, 1 hops between two points. The ideal rate is 1 / L'' = 0.5.
fig, (line, drop) = plt.subplots(1, 2, figsize=(11, 4))
for lane, rate in enumerate([0.05, 0.2, 1.0]):
    res = solve(lambda x: (x[0] - 3) ** 2 + 1, lambda x: 2 * (x - 3), [6.0], rate=rate, maxiter=30)
    line.plot(res.allvecs[0], np.full(res.allfun.size, lane), "|-", ms=14)
    drop.plot(res.allfun, label=f"rate {rate}")
line.set_yticks([0, 1, 2], ["rate 0.05", "rate 0.2", "rate 1"])
line.set_xlabel("theta")
drop.set(xlabel="iteration", ylabel="loss")
drop.legend()
fig.savefig("ex1.png")

# ===== Exercise 2 =====
# The search takes the longest step that pays, which may be in the other well. No one constant suits walls and wells.
def quartic(x):
    return (x[0] ** 2 - 1.5) ** 2 - 0.25


fig, axes = plt.subplots(1, 3, figsize=(13, 4))
domain = np.linspace(-3, 3, 250)
for ax, x0 in zip(axes, [-2, 0.5, 2]):
    res = solve(quartic, lambda x: 4 * x * (x ** 2 - 1.5), [x0])
    ax.plot(domain, quartic([domain]), "g")
    ax.plot(res.allvecs[0], res.allfun, "k.")
    ax.set(title=f"start {x0}", xlabel="theta", ylabel="loss")
    print(f"start {x0}: minimum at {res.x[0]:.4f}")
fig.savefig("ex2.png")

# ===== Exercise 3 =====
# Flat ellipses (condition number 25). The gradient crosses the valley, so steps are either short or bounce.
def bowl(d):
    return (lambda x: (d[0] * x[0] ** 2 + d[1] * x[1] ** 2) / 2), (lambda x: np.multiply(d, x))


fig, axes = plt.subplots(1, 3, figsize=(14, 4))
for ax, (rate, steps) in zip(axes, {0.02: 30, 0.05: 30, 0.1: 4}.items()):
    level_sets(ax, bowl([1, 25])[0], (-4, 4), (-3, 3))
    arrows(ax, solve(*bowl([1, 25]), [-3.5, 0.5], rate=rate, maxiter=steps).allvecs, "k")
    ax.set_title(f"rate {rate}")
fig.savefig("ex3.png")

# ===== Exercise 4 =====
# Exact search wins here, with two alternating steps. Backtracking keeps taking a step that is nearly too long.
diagonal = [5, 2]
exact = solve(*bowl(diagonal), [3, 3], curvature=np.diag(diagonal), maxiter=20)
armijo = solve(*bowl(diagonal), [3, 3], maxiter=20)
fig, axes = plt.subplots(1, 3, figsize=(14, 4))
for ax, name, res in zip(axes, ["exact line search", "backtracking"], [exact, armijo]):
    level_sets(ax, bowl(diagonal)[0], (-4, 4), (-4, 4))
    ax.plot(*res.allvecs, "k.-")
    ax.set_title(name)
    axes[2].semilogy(res.allfun, label=name)
axes[2].set(xlabel="iteration", ylabel="loss")
axes[2].legend()
fig.savefig("ex4.png")

# ===== Exercise 5 =====
# The bend takes far longer than the descent into the valley. Backtracking zig-zags, and 1e-5 is too small.
def rosenbrock(x):
    return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2


def rosenbrock_jac(x):
    return np.array([-2 + 2 * x[0] - 400 * x[0] * (x[1] - x[0] ** 2), 200 * (x[1] - x[0] ** 2)])


fig, axes = plt.subplots(2, 4, figsize=(18, 8))
for column, x0 in enumerate([(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]):
    level_sets(axes[0, column], rosenbrock, (-2, 2), (-1, 3))
    for rate in [1e-3, 1e-4, 1e-5, None]:
        res = solve(rosenbrock, rosenbrock_jac, x0, rate=rate, maxiter=1000)
        axes[0, column].plot(*res.allvecs)
        axes[1, column].semilogy(res.allfun, label=f"rate {rate}" if rate else "backtracking")
    axes[0, column].set_title(f"start {x0}")
    axes[1, column].set(xlabel="iteration", ylabel="loss")
    axes[1, column].legend()
fig.savefig("ex5.png")
