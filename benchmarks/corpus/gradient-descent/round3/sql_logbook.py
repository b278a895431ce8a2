"""Homework 1, with a logbook: the optimiser only writes rows into SQLite, and every figure is a SELECT.
Figures are collected in hw1.pdf for the oral."""
import sqlite3
from math import hypot

import numpy as np
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

db = sqlite3.connect(":memory:")
db.execute("CREATE TABLE log (ex INT, origin TEXT, rule TEXT, k INT, x REAL, y REAL, loss REAL, slope REAL)")

# exercise -> (loss, gradient); the 1D problems simply ignore y
PROBLEM = {
    1: (lambda x, y: (x - 3) ** 2 + 1, lambda x, y: (2 * x - 6, 0)),
    2: (lambda x, y: x ** 4 - 3 * x ** 2 + 2, lambda x, y: (4 * x ** 3 - 6 * x, 0)),
    3: (lambda x, y: x * x / 2 + 12.5 * y * y, lambda x, y: (x, 25 * y)),
    4: (lambda x, y: 2.5 * x * x + y * y, lambda x, y: (5 * x, 2 * y)),
    5: (lambda x, y: (1 - x) ** 2 + 100 * (y - x * x) ** 2,
        lambda x, y: (2 * x - 2 - 400 * x * (y - x * x), 200 * (y - x * x))),
}


def experiment(ex, origin, rule, last):
    f, grad = PROBLEM[ex]
    x, y = origin if isinstance(origin, tuple) else (origin, 0)
    rows = []
    for k in range(last + 1):
        gx, gy = grad(x, y)
        here, slope = f(x, y), hypot(gx, gy)
        rows.append((ex, str(origin), str(rule), k, x, y, here, slope))
        if slope < 1e-6 or here > 1e5:
            break
        match rule:
            case "backtracking":
                t = 1.0
                while here - f(x - t * gx, y - t * gy) < 0.05 * t * slope ** 2:
                    t /= 3
            case "exact":
                t = slope ** 2 / (5 * gx * gx + 2 * gy * gy)
            case _:
                t = rule
        x, y = x - t * gx, y - t * gy
    db.executemany("INSERT INTO log VALUES (?,?,?,?,?,?,?,?)", rows)


def select(columns, ex, origin, rule):
    query = f"SELECT {columns} FROM log WHERE ex = ? AND origin = ? AND rule = ? ORDER BY k"
    return np.array(db.execute(query, (ex, str(origin), str(rule))).fetchall()).T


def page(title, rows, cols):
    fig = Figure(figsize=(4.5 * cols, 3.8 * rows))
    fig.suptitle(title)
    pages.append(fig)
    return fig.subplots(rows, cols)


def backdrop(ax, ex, box):
    x, y = np.meshgrid(np.linspace(*box[:2], 90), np.linspace(*box[2:], 90))
    ax.contour(x, y, np.cbrt(PROBLEM[ex][0](x, y)), 12, colors="0.75", linewidths=0.6)
    ax.axis(box)


pages = []

# 1 ------------------------------------------------------------------------------------------------------------
where, how_low = page("Exercise 1", 1, 2)
for eta in (0.05, 0.2, 1.0):
    experiment(1, 9, eta, 35)
    where.plot(*select("x, k", 1, 9, eta), ".-", lw=0.5, label=f"eta {eta}")
    how_low.plot(*select("k, loss", 1, 9, eta), label=f"eta {eta}")
where.set(xlabel="theta (the real line)", ylabel="iteration")
where.invert_yaxis()
how_low.set(xlabel="iteration", ylabel="loss")
how_low.legend()
# One minimum, by convexity. 0.05 drifts towards it, 0.2 goes straight there, 1.0 bounces between 9 and -3.

# 2 ------------------------------------------------------------------------------------------------------------
line = np.linspace(-3, 3, 150)
for ax, x0 in zip(page("Exercise 2", 1, 3), (-2, 0.5, 2)):
    experiment(2, x0, "backtracking", 60)
    ax.plot(line, PROBLEM[2][0](line, 0), "0.6")
    ax.plot(*select("x, loss", 2, x0, "backtracking"), "o-")
    ax.set_title(f"from {x0}")
# The first accepted step decides the well. Dividing by 3 finds a safe step at any slope, which no single
# constant does for a quartic.

# 3 ------------------------------------------------------------------------------------------------------------
ax = page("Exercise 3", 1, 1)
backdrop(ax, 3, (-4, 4, -4, 4))
for eta in (0.1, 0.05, 0.02):
    experiment(3, (3.5, 1.2), eta, 200)
    ax.plot(*select("x, y", 3, (3.5, 1.2), eta), ".-", lw=0.8, label=f"eta {eta}")
ax.legend()
# Steps are normal to very flat ellipses: zig-zag in y (growing at 0.1), and a crawl in x along the valley.

# 4 ------------------------------------------------------------------------------------------------------------
plane, curve = page("Exercise 4", 1, 2)
backdrop(plane, 4, (-4, 4, -4, 4))
for rule in ("exact", "backtracking"):
    experiment(4, (3, 3), rule, 50)
    plane.plot(*select("x, y", 4, (3, 3), rule), ".-", label=rule)
    curve.semilogy(*select("k, loss", 4, (3, 3), rule), label=rule)
curve.set(xlabel="iteration", ylabel="loss")
curve.legend()
# Exact search is clearly faster. Backtracking keeps choosing 1/3, which is steady but too long for x.

# 5 ------------------------------------------------------------------------------------------------------------
ORIGINS = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
for (plane, curve), origin in zip(page("Exercise 5", 2, 4).T, ORIGINS):
    backdrop(plane, 5, (-2, 2, -1, 3))
    plane.set_title(f"from {origin}")
    for rule in (1e-3, 1e-4, 1e-5, "backtracking"):
        experiment(5, origin, rule, 2500)
        k, x, y, loss = select("k, x, y, loss", 5, origin, rule)
        plane.plot(x, y, lw=1)
        curve.semilogy(k, loss, label=str(rule))
    curve.set(xlabel="iteration", ylabel="loss")
    curve.legend(title="step")
# Every run enters the valley; only 1e-3 and the (zig-zagging) backtracking travel far along it.

print(f"{'ex':>2} {'start':>12} {'step':>13} {'iters':>6} {'final loss':>12}")
for row in db.execute("SELECT ex, origin, rule, MAX(k), loss FROM log GROUP BY ex, origin, rule"):
    print("{:>2} {:>12} {:>13} {:>6} {:>12.4e}".format(*row))

with PdfPages("hw1.pdf") as pdf:
    for fig in pages:
        pdf.savefig(fig)
