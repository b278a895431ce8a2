"""SGD homework. I do back ends for a living, so every measurement goes into an in-memory SQLite database
and every figure is a query. Training runs in NumPy."""
import csv
import json
import sqlite3
from contextlib import contextmanager

import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(5432)
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE epochs (task TEXT, batch INT, epoch INT, mse REAL, grad_norm REAL, weights TEXT);
    CREATE TABLE draws  (batch INT, g0 REAL, g1 REAL);
    CREATE TABLE walks  (eta REAL, variance REAL, step INT, t1 REAL, t2 REAL);
""")
ROUTES = {}


def route(name):
    def register(handler):
        ROUTES[name] = handler
        return handler
    return register


def columns(sql, *args):
    return list(zip(*db.execute(sql, args)))


@contextmanager
def page(xlabel, ylabel, **options):
    fig, ax = plt.subplots(figsize=(7, 4.5))
    yield ax
    ax.set(xlabel=xlabel, ylabel=ylabel, **options)
    ax.legend()
    plt.show()


# A table is one array: the inputs, then the target in the last column.
def evaluate(w, table):
    inputs, target = table[:, :-1], table[:, -1]
    miss = inputs @ w - target
    return (miss ** 2).mean(), 2 * miss @ inputs / len(table)


def job(task, table, batch, eta, epochs):
    w = np.zeros(table.shape[1] - 1)
    for epoch in range(epochs + 1):
        queue = rng.permutation(table) if epoch else table[:0]  # epoch 0 only logs the start
        while len(queue):
            head, queue = queue[:batch], queue[batch:]
            w = w - eta * evaluate(w, head)[1]
        mse, grad = evaluate(w, table)
        db.execute("INSERT INTO epochs VALUES (?, ?, ?, ?, ?, ?)",
                   (task, batch, epoch, mse, np.linalg.norm(grad), json.dumps(w.tolist())))


def series(task, batch, select):
    return columns(f"SELECT {select} FROM epochs WHERE task = ? AND batch = ? ORDER BY epoch", task, batch)


LINE = np.array([(1, i / 200, 2 * i / 200 + 1 + rng.normal(0, 0.1)) for i in range(1, 201)])


# ---------------------------------------------------------------- Exercise 1
@route("Exercise 1")
def straight_line():
    sizes = (1, 10, 50, 200)
    for batch in sizes:
        job("line", LINE, batch, eta=0.08, epochs=75)
    with page("epoch", "MSE", yscale="log") as ax:
        for batch in sizes:
            ax.plot(*series("line", batch, "epoch, mse"), label=f"B={batch}")
    with page("theta0", "theta1") as ax:
        for batch in sizes:
            path = series("line", batch, "json_extract(weights, '$[0]'), json_extract(weights, '$[1]')")
            ax.plot(*path, ".-", label=f"B={batch}")
    # GD is a full table scan per step: exact, smooth, slow on big tables. SGD works from a few random rows, so it
    # jitters, but commits N/B updates per scan. Larger B, less jitter.


# ---------------------------------------------------------------- Exercise 2
@route("Exercise 2")
def gradient_variance():
    pinned = np.array([0.2, 0.4])
    for batch in (1, 5, 20, 200):
        for _ in range(100):
            _, g = evaluate(pinned, rng.choice(LINE, batch))
            db.execute("INSERT INTO draws VALUES (?, ?, ?)", (batch, *g))
    sizes, variance = columns("""
        WITH centre AS (SELECT batch, AVG(g0) AS m0, AVG(g1) AS m1 FROM draws GROUP BY batch)
        SELECT batch, AVG((g0 - m0) * (g0 - m0) + (g1 - m1) * (g1 - m1))
        FROM draws JOIN centre USING (batch) GROUP BY batch ORDER BY batch
    """)
    for batch, v in zip(sizes, variance):
        print(f"B={batch} V={v:.5f}")
    with page("batch size B", "variance V", xscale="log", yscale="log") as ax:
        ax.plot(sizes, variance, "o-", label="sampled with replacement")
    # An average over B rows has 1/B of the variance, so steps are more predictable. Cost is linear in B; I would
    # pick the smallest B whose noise I can live with.


# ---------------------------------------------------------------- Exercise 3
def terrain(t1, t2):
    value = (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2
    return value, (4 * t1 * (t1 ** 2 - 1) - 40 * t1 * (t2 - t1 ** 2), 20 * (t2 - t1 ** 2))


@route("Exercise 3")
def noisy_descent():
    for eta in (0.004, 0.013):
        for variance in (0.03, 0.5):
            here = np.array([0.0, 1.3])
            for step in range(1200):
                db.execute("INSERT INTO walks VALUES (?, ?, ?, ?, ?)", (eta, variance, step, *here))
                here = here - eta * rng.normal(terrain(*here)[1], np.sqrt(variance))  # gradient + noise in one draw
    mesh = np.meshgrid(np.linspace(-1.5, 1.5, 150), np.linspace(-0.4, 1.6, 150))
    for eta, variance in db.execute("SELECT DISTINCT eta, variance FROM walks").fetchall():
        with page("theta1", "theta2") as ax:
            ax.contour(*mesh, terrain(*mesh)[0], np.geomspace(0.02, 50, 12), colors="silver")
            trail = columns("SELECT t1, t2 FROM walks WHERE eta = ? AND variance = ? ORDER BY step", eta, variance)
            ax.plot(*trail, lw=0.8, label=f"eta={eta}, variance={variance}")
    # Noise is like jitter on retries: it breaks the deadlock at the saddle (0, 0). There is no shallow minimum, only
    # two global ones. It never switches off, so too much of it keeps the run away from the exact minimum.


# ---------------------------------------------------------------- Exercise 4
@route("Exercise 4")
def insurance():
    db.execute("CREATE TABLE people (age REAL, bmi REAL, children REAL, charges REAL)")
    with open("insurance.csv", newline="") as file:
        db.executemany("INSERT INTO people VALUES (:age, :bmi, :children, :charges)", csv.DictReader(file))
    raw = np.array(db.execute("SELECT age, bmi, children, charges FROM people").fetchall())
    table = np.insert((raw - raw.mean(0)) / raw.std(0), 0, 1, axis=1)

    names = {len(table): "GD", 1: "SGD B=1", 10: "SGD B=10", 50: "SGD B=50"}
    for batch in names:
        job("insurance", table, batch, eta=0.01, epochs=60)
    for field, caption in {"mse": "MSE", "grad_norm": "norm of the full gradient"}.items():
        with page("epoch", caption) as ax:
            for batch, name in names.items():
                ax.plot(*series("insurance", batch, f"epoch, {field}"), label=name)

    print("| final weights | bias | age | bmi | children |\n|---|---|---|---|---|")
    for batch, weights in db.execute("SELECT batch, weights FROM epochs WHERE task = 'insurance' AND epoch = 60"):
        print("|", names[batch], "|", " | ".join(f"{w:.4f}" for w in json.loads(weights)), "|")
    # Only SGD samples, so only SGD oscillates. More rows per step: less noise, more work. The loss is convex, so
    # all runs head for one point. SGD's step does not get slower as the table grows.


if __name__ == "__main__":
    for name, handler in ROUTES.items():
        print("==", name)
        handler()
