# Homework 3. I did the databases course last term, so every number goes into SQLite
# and the tables and plots are queries.
import random
import sqlite3

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

random.seed(5)
db = sqlite3.connect(":memory:")
db.executescript("""
    CREATE TABLE toy (a REAL, b REAL, label INT);
    CREATE TABLE curve (exercise INT, run TEXT, epoch INT, loss REAL, accuracy REAL);
    CREATE TABLE prediction (run TEXT, p REAL, label INT);
""")


def ask(sql, *args):
    return pd.read_sql_query(sql, db, params=args)


def prob(X, w):
    return np.reciprocal(1 + np.exp(-X.dot(w)))


def cross_entropy(X, y, w):
    p = prob(X, w)
    return -np.log(np.where(y == 1, p, 1 - p)).mean()


def gradient(X, y, w):
    return (prob(X, w) - y).dot(X) / y.size


def train(exercise, run, X, y, size, rate, epochs, adam=False):
    w = np.zeros(X.shape[1])
    m = v = t = 0
    ids = list(range(y.size))
    for epoch in range(1, epochs + 1):
        random.shuffle(ids)
        for page in np.array_split(ids, y.size // size):
            g = gradient(X[page], y[page], w)
            if adam:
                t += 1
                m, v = .9 * m + .1 * g, .999 * v + .001 * g ** 2
                g = m / (1 - .9 ** t) / (np.sqrt(v / (1 - .999 ** t)) + 1e-8)
            w = w - rate * g
        db.execute("INSERT INTO curve VALUES (?,?,?,?,?)",
                   (exercise, run, epoch, cross_entropy(X, y, w), (prob(X, w).round() == y).mean()))
    return w


def draw(exercise):
    rows = ask("SELECT * FROM curve WHERE exercise = ?", exercise)
    _, axes = plt.subplots(1, 2, figsize=(11, 4))
    for ax, what in zip(axes, ["loss", "accuracy"]):
        rows.pivot(index="epoch", columns="run", values=what).plot(ax=ax, ylabel=what, title=f"Exercise {exercise}")
    plt.show()


def remember(run, X, y, w):
    db.executemany("INSERT INTO prediction VALUES (?,?,?)", [(run, p, int(c)) for p, c in zip(prob(X, w), y)])


def scores(run, threshold):
    return ask("""
        WITH c AS (
            SELECT run, ?2 AS threshold,
                   SUM(p >= ?2 AND label = 1) AS TP, SUM(p >= ?2 AND label = 0) AS FP,
                   SUM(p <  ?2 AND label = 1) AS FN, SUM(p <  ?2 AND label = 0) AS TN
            FROM prediction WHERE run = ?1)
        SELECT *, 1.0 * (TP + TN) / (TP + FP + FN + TN) AS accuracy,
                  1.0 * TP / (TP + FP) AS precision, 1.0 * TP / (TP + FN) AS recall,
                  2.0 * TP / (2 * TP + FP + FN) AS F1
        FROM c""", run, threshold)


print("Exercise 1")
for label, (ca, cb), sd in [(0, (-1, -1), 1.3), (1, (1.5, 1.5), 1.0)]:
    db.executemany("INSERT INTO toy VALUES (?,?,?)",
                   [(random.gauss(ca, sd), random.gauss(cb, sd), label) for _ in range(100)])
toy = ask("SELECT 1.0 AS one, a, b, label FROM toy")
X, y = toy[["one", "a", "b"]].to_numpy(), toy.label.to_numpy()
w_gd = np.zeros(3)
for _ in range(700):
    w_gd = w_gd - 0.2 * gradient(X, y, w_gd)
print("w =", w_gd, "loss =", cross_entropy(X, y, w_gd))
toy.plot.scatter("a", "b", c="label", cmap="winter", title="data")
ax = toy.plot.scatter("a", "b", c="label", cmap="winter", title="data and boundary")
ga, gb = np.meshgrid(np.linspace(-5, 5, 60), np.linspace(-5, 5, 60))
ax.contour(ga, gb, w_gd[0] + w_gd[1] * ga + w_gd[2] * gb, levels=[0], colors="red")
plt.show()
print("The contour is straight because the score has no products or powers of a and b.")

print("\nExercise 2")
for size in (1, 10, y.size):
    train(2, f"batch {size}", X, y, size, 0.1, 50)
draw(2)
print(ask("SELECT run, loss, accuracy FROM curve WHERE exercise = 2 AND epoch = 50").to_string(index=False))
print("An average over few rows varies a lot, so small batches are quick but shaky.")

print("\nExercise 3")
remember("GD", X, y, w_gd)
print(pd.concat(scores("GD", t) for t in (0.5, 0.3, 0.7)).round(4).to_string(index=False))
print("A lower threshold selects more rows: recall goes up and precision pays for it.")

print("\nExercise 4")
pd.read_csv("diabetes.csv").to_sql("pima", db, index=False)
names = [c for c in ask("SELECT * FROM pima LIMIT 1") if c != "Outcome"]
scaled = ", ".join(f"1.0 * ({c} - AVG({c}) OVER ()) / (MAX({c}) OVER () - MIN({c}) OVER ())" for c in names)
design = ask(f"SELECT 1.0, {scaled}, Outcome FROM pima").to_numpy()
Xp, yp = design[:, :-1], design[:, -1]
for run in ("SGD", "Adam"):
    remember(run, Xp, yp, train(4, run, Xp, yp, 32, 1e-3, 200, adam=run == "Adam"))
draw(4)
print(pd.concat(scores(run, 0.5) for run in ("SGD", "Adam")).round(4).to_string(index=False))
print("With standardised columns one rate fits all weights. Adam learns far faster than SGD here.")
