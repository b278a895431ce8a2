"""Homework 1.

scipy.optimize.minimize accepts a function as its method, so my gradient descent plugs into it.
Derivatives are taken by the complex-step trick (exact to rounding), and the callback writes every iterate
into a little SQLite database that the plots query afterwards.
"""
import sqlite3

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import OptimizeResult, minimize

db = sqlite3.connect(":memory:")
db.execute("create table visit (ex integer, run text, x real, y real, loss real)")


def derivative(fun):
    return lambda p: np.array([fun(p + 1e-30j * e).imag for e in np.eye(len(p))]) / 1e-30


def steepest(fun, x0, jac, callback, maxiter, eta=None, curvature=None, unit=False, **ignored):
    x = x0.copy()
    for nit in range(maxiter):
        g = jac(x)
        if g @ g < 1e-12:
            break
        if eta is not None:
            t = eta
        elif curvature is not None:
            t = g @ g / (g @ curvature @ g)
        else:
            t, now = 1.0, fun(x)
            while now - fun(x - t * g) < 1e-3 * t * (g @ g):
                t *= 0.4
        x = x - t * (g / np.sqrt(g @ g) if unit else g)
        callback(x)
    return OptimizeResult(x=x, fun=fun(x), nit=nit)


def record(ex, run, fun, start, method=None, **options):
    def note(p):
        db.execute("insert into visit values (?, ?, ?, ?, ?)", (ex, run, p[0], p[1] if len(p) > 1 else None, fun(p)))

    start = np.array(start, float, ndmin=1)
    note(start)
    minimize(fun, start, jac=derivative(fun), method=method, callback=note, options=options)


def runs(ex, like="%"):
    names = db.execute("select run from visit where ex = ? and run like ? group by run order by min(rowid)", (ex, like))
    for (name,) in names.fetchall():
        rows = db.execute("select x, y, loss from visit where ex = ? and run = ? order by rowid", (ex, name)).fetchall()
        yield (name, *np.array(rows, float).T)


def isolines(ax, fun, box, levels=14):
    grid = np.meshgrid(np.linspace(*box[:2], 100), np.linspace(*box[2:], 100))
    ax.contour(*grid, fun(grid), levels, linewidths=0.5)
    ax.axis(box)


# ---- 1. By hand the gradient is 2 (theta - 3); I check the trick against it.
parabola = lambda p: (p[0] - 3) ** 2 + 1
assert np.allclose(derivative(parabola)(np.array([8.0])), 2 * (8.0 - 3))
for eta in 0.05, 0.2, 1.0:
    record(1, f"eta {eta}", parabola, 8, steepest, eta=eta, maxiter=30)
sheet = Figure((12, 5))
for (up, down), (name, x, _, loss) in zip(sheet.subplots(2, 3).T, runs(1)):
    up.axhline(0, c="k", lw=0.5)
    up.plot(x, np.zeros_like(x), "d")
    up.set(title=name + ": iterates", yticks=[])
    down.plot(loss, drawstyle="steps-post")
    down.set(xlabel="iteration", ylabel="loss")
sheet.savefig("1.png", dpi=60)
# Slow, fast, and stuck flipping between 8 and -2. Convexity fixes the limit but does not promise we reach it.

# ---- 2
quartic = lambda p: p[0] ** 4 - 3 * p[0] ** 2 + 2
for start in -2, 0.5, 2:
    record(2, f"from {start}", quartic, start, steepest, maxiter=60)
sheet = Figure((12, 4))
t = np.linspace(-3, 3, 200)
for ax, (name, x, _, loss) in zip(sheet.subplots(1, 3), runs(2)):
    ax.plot(t, quartic([t]), "k", x, loss, "mo-")
    ax.set(title=name, xlabel="theta", ylabel="loss")
sheet.savefig("2.png", dpi=60)
# Each run ends in the well where its first step lands. The search shortens steps that a fixed rate would overshoot.

# ---- 3. With unit directions the paths stay inside the picture.
narrow = lambda p: (p[0] ** 2 + 25 * p[1] ** 2) / 2
for eta in 0.02, 0.05, 0.1:
    record(3, f"eta {eta}", narrow, (2, 1), steepest, eta=eta, unit=True, maxiter=100)
sheet = Figure((12, 4))
for ax, (name, x, y, _) in zip(sheet.subplots(1, 3), runs(3)):
    isolines(ax, narrow, (-2.5, 2.5, -1.5, 1.5))
    ax.plot(x, y, "m.-")
    ax.set_title(name)
sheet.savefig("3.png", dpi=60)
# The path drops across the thin ellipses first, then zig-zags along the valley, more widely for larger eta.

# ---- 4
mild = lambda p: (5 * p[0] ** 2 + 2 * p[1] ** 2) / 2
record(4, "exact", mild, (3, 3), steepest, curvature=np.diag([5, 2]), maxiter=100)
record(4, "backtracking", mild, (3, 3), steepest, maxiter=100)
sheet = Figure((10, 4))
plane, curves = sheet.subplots(1, 2)
isolines(plane, mild, (-4, 4, -4, 4))
for name, x, y, loss in runs(4):
    plane.plot(x, y, ".-", label=name)
    curves.semilogy(loss, label=name)
plane.legend()
curves.legend()
curves.set(xlabel="iteration", ylabel="loss")
sheet.savefig("4.png", dpi=60)
# The exact steps are regular; backtracking has only a coarse menu of sizes.

# ---- 5
rosenbrock = lambda p: (1 - p[0]) ** 2 + 100 * (p[1] - p[0] ** 2) ** 2
sheet = Figure((16, 7))
for (plane, curves), start in zip(sheet.subplots(2, 4).T, [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]):
    for eta in 1e-3, 1e-4, 1e-5:
        record(5, f"{start} eta {eta}", rosenbrock, start, steepest, eta=eta, maxiter=1000)
    record(5, f"{start} backtracking", rosenbrock, start, maxiter=1000)
    isolines(plane, rosenbrock, (-2, 2, -1, 3), np.logspace(0, 3, 10))
    for name, x, y, loss in runs(5, f"{start}%"):
        plane.plot(x, y)
        curves.semilogy(loss, label=name)
    curves.set(xlabel="iteration", ylabel="loss")
    curves.legend()
sheet.savefig("5.png", dpi=60)
# Constant steps crawl along the valley. Backtracking follows the bend in a few dozen iterations.

print(f"{'ex':<3}{'run':<28}{'steps':>6}{'final loss':>14}")
for row in db.execute("select ex, run, count(*) - 1, loss, max(rowid) from visit group by ex, run order by 5"):
    print("{:<3}{:<28}{:>6}{:>14.4g}".format(*row))
