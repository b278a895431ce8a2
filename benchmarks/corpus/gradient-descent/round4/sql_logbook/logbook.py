"""Every step of every run becomes a row of an in-memory SQLite table; figures are made from queries."""
import sqlite3

import numpy as np
import pandas as pd

db = sqlite3.connect(":memory:")
db.execute("CREATE TABLE steps (method TEXT, start TEXT, k INTEGER, x REAL, y REAL, loss REAL, eta REAL)")


def moved(p, g, eta):
    return {name: p[name] - eta * g[name] for name in p}


def search(L, p, g, eta=1.0):
    """Armijo backtracking, by recursion."""
    if L(**moved(p, g, eta)) <= L(**p) - 1e-4 * eta * sum(v * v for v in g.values()):
        return eta
    return search(L, p, g, eta / 2)


def record(method, L, dL, step, n, **p):
    """Parameters are keyword arguments; step(p, g) gives the step size."""
    start = ", ".join(f"{v:g}" for v in p.values())
    rows = []
    for k in range(n + 1):
        g = dL(**p)
        done = k == n or max(map(abs, g.values())) < 1e-6
        eta = None if done else step(p, g)
        rows.append((method, start, k, p["x"], p.get("y"), L(**p), eta))
        if done:
            break
        p = moved(p, g, eta)
    db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def ask(sql, *args):
    return pd.read_sql_query(sql, db, params=args)


def clear():
    db.execute("DELETE FROM steps")


def last_rows():
    table = ask("SELECT method, start, MAX(k) AS steps, x, y, loss FROM steps GROUP BY start, method")
    return table.dropna(axis=1).to_string(index=False)


def level_sets(ax, L, xs, ys, levels):
    xs, ys = np.linspace(*xs, 121), np.linspace(*ys, 101)
    ax.contour(xs, ys, L(x=xs[None, :], y=ys[:, None]), levels=levels, colors="0.7", linewidths=0.7)
