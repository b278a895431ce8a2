# %% [markdown]
# # HW 1
# `scipy.optimize.minimize` accepts your own function as `method`, so I wrote my gradient descent as a plug-in.
# SciPy only passes the arguments along: the updates and both line searches are below.
# The 1D losses are `Polynomial` objects.

# %%
from functools import partial

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection
from numpy.polynomial import Polynomial
from scipy.optimize import OptimizeResult, minimize


def steepest(fun, x0, jac, rate, maxiter, gtol=1e-6, **unused):
    log = np.zeros(maxiter + 1, dtype=[("x", float, (x0.size,)), ("f", float), ("eta", float)])
    x = x0.astype(float)
    for k in range(maxiter + 1):
        g = jac(x)
        log["x"][k], log["f"][k] = x, fun(x)
        if k == maxiter or g @ g < gtol ** 2:
            break
        log["eta"][k] = eta = rate(fun, x, g, k) if callable(rate) else rate
        x = x - eta * g
    return OptimizeResult(x=x, fun=fun(x), nit=k, log=log[:k + 1])


def armijo(fun, x, g, k, top=1.0, cut=0.4, c=0.01):
    eta, f0, gg = top, fun(x), g @ g
    while not fun(x - eta * g) <= f0 - c * eta * gg:
        eta *= cut
    return eta


def descend(fun, jac, x0, rate, maxiter):
    return minimize(fun, x0, jac=jac, method=steepest, options=dict(rate=rate, maxiter=maxiter))


def comet(ax, points, cmap="autumn"):
    """A path whose colour follows the iteration."""
    ax.add_collection(LineCollection(np.stack([points[:-1], points[1:]], axis=1), array=np.arange(len(points) - 1), cmap=cmap))
    ax.plot(*points.T, "k.", ms=2)


def contours(ax, fun, xs, ys, levels):
    u, v = np.linspace(*xs, 120), np.linspace(*ys, 120)
    ax.contour(u, v, fun(np.array(np.meshgrid(u, v))), levels, colors="lightsteelblue", linewidths=0.7)
    ax.set(xlim=xs, ylim=ys)


def half_form(A, x):
    return 0.5 * np.einsum("i...,ij,j...->...", x, A, x)


# %% Exercise 1
p = Polynomial([-3, 1]) ** 2 + 1
dp = p.deriv()
print("L =", p, "   gradient =", dp)
for strip, eta in zip(plt.figure(figsize=(10, 8)).subfigures(3), (0.05, 0.2, 1.0)):
    res = descend(lambda x: p(x[0]), dp, [5.5], eta, 45)
    on_line, by_step = strip.subplots(1, 2)
    strip.suptitle(f"learning rate {eta}")
    on_line.axhline(0, color="k", lw=0.5)
    on_line.scatter(res.log["x"][:, 0], np.zeros(res.nit + 1), c=np.arange(res.nit + 1), cmap="autumn")
    on_line.set(xlabel="theta", yticks=[])
    by_step.plot(res.log["f"], ".-")
    by_step.set(xlabel="iteration", ylabel="loss")
plt.show()

# %% [markdown]
# Slow, just right, and stuck on two points at equal height. The curvature is 2 everywhere (convex), so every rate
# below 1 converges to 3.

# %% Exercise 2
q = Polynomial([2, 0, -3, 0, 1])
dq = q.deriv()
for ax, x0 in zip(plt.subplots(1, 3, figsize=(13, 4))[1], (-2, 0.5, 2)):
    res = descend(lambda x: q(x[0]), dq, [x0], armijo, 80)
    ax.plot(*q.linspace(200, domain=[-3, 3]), color="lightsteelblue")
    comet(ax, np.column_stack([res.log["x"], res.log["f"]]))
    ax.set_title(f"x0 = {x0}")
    print(f"x0 = {x0}: minimiser {res.x[0]:.5f}, value {res.fun:.5f}")
plt.show()

# %% [markdown]
# Two equally deep minima, and the method keeps whichever basin it first lands in. The search cuts the rate more
# often on the outer walls, where a fixed rate is the first to blow up.

# %% Exercise 3
A = np.diag([1, 25])
for ax, eta in zip(plt.subplots(3, 1, figsize=(8, 10))[1], (0.02, 0.05, 0.1)):
    res = descend(partial(half_form, A), A.dot, [-7, 1], eta, 8 if eta > 0.08 else 150)
    contours(ax, partial(half_form, A), (-8, 8), (-4, 4), np.arange(1, 15) ** 2)
    comet(ax, res.log["x"])
    ax.set_title(f"learning rate {eta}")
plt.show()

# %% [markdown]
# With axes in the ratio 5:1 the normal to a level set misses the centre. The stiff direction zig-zags, and diverges
# beyond 0.08, while the soft one sets the slow pace.

# %% Exercise 4
B = np.diag([5, 2])


def cauchy(fun, x, g, k):
    return g @ g / (g @ B @ g)


race = {name: descend(partial(half_form, B), B.dot, [3, 3], rule, 60)
        for name, rule in dict(exact=cauchy, backtracking=armijo).items()}
axs = plt.figure(figsize=(11, 8)).subplot_mosaic([["exact", "backtracking"], ["f", "eta"]])
for name, res in race.items():
    contours(axs[name], partial(half_form, B), (-4, 4), (-4, 4), 14)
    comet(axs[name], res.log["x"])
    axs[name].set_title(name)
    axs["f"].semilogy(res.log["f"], label=name)
    axs["eta"].plot(res.log["eta"][:-1], ".-", label=name)
axs["f"].set(xlabel="iteration", ylabel="loss")
axs["eta"].set(xlabel="iteration", ylabel="step size")
axs["f"].legend()
plt.show()

# %% [markdown]
# Exact search needs fewer iterations and alternates between two rates; backtracking jumps between 0.4 and 0.16.

# %% Exercise 5
def ros(x):
    return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2


def ros_jac(x):
    r = np.array([1 - x[0], 10 * (x[1] - x[0] ** 2)])  # the loss is r.r, so its gradient is 2 J^T r
    J = np.array([[-1, 0], [-20 * x[0], 10]])
    return 2 * J.T @ r


corners = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
plans = {"rate 0.001": 1e-3, "rate 0.0001": 1e-4, "rate 0.00001": 1e-5, "backtracking": armijo}
for title, rate in plans.items():
    fig, (chart, decay) = plt.subplots(1, 2, figsize=(12, 4.5))
    fig.suptitle(title)
    contours(chart, ros, (-2, 2), (-1, 3), 2.0 ** np.arange(-2, 12))
    for x0 in corners:
        res = descend(ros, ros_jac, x0, rate, 1800)
        chart.plot(*res.log["x"].T)
        decay.semilogy(res.log["f"], label=f"x0 = {x0}")
    decay.set(xlabel="iteration", ylabel="loss")
    decay.legend()
    plt.show()

# %% [markdown]
# Each path hits the valley floor and makes a sharp turn. From there 0.001 moves slowly and the smaller rates almost
# not at all; backtracking zig-zags and gets further.
