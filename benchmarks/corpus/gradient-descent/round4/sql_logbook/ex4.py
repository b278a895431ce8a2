# Exercise 4
import matplotlib.pyplot as plt

from logbook import ask, clear, last_rows, level_sets, record, search

A = {"x": 5, "y": 2}  # the diagonal


def L(x, y):
    return (A["x"] * x**2 + A["y"] * y**2) / 2


def dL(**p):
    return {name: A[name] * p[name] for name in p}


def exact(p, g):
    return sum(g[i] ** 2 for i in g) / sum(A[i] * g[i] ** 2 for i in g)


clear()
record("exact", L, dL, exact, 40, x=3.0, y=3.0)
record("backtracking", L, dL, lambda p, g: search(L, p, g), 40, x=3.0, y=3.0)
print(last_rows())
print(ask("SELECT method, MIN(eta) AS smallest_step, MAX(eta) AS largest_step FROM steps GROUP BY method"))

fig, (left, right) = plt.subplots(1, 2, figsize=(11, 5))
level_sets(left, L, (-4, 4), (-4, 4), 14)
for method, run in ask("SELECT * FROM steps ORDER BY k").groupby("method"):
    run.plot(x="x", y="y", ax=left, label=method, marker="o", xlabel="theta 1", ylabel="theta 2")
    run.plot(x="k", y="loss", ax=right, label=method, logy=True, xlabel="iteration", ylabel="loss")
plt.show()
