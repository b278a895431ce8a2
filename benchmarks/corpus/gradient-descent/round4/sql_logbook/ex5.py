# Exercise 5
import matplotlib.pyplot as plt

from logbook import ask, clear, last_rows, level_sets, record, search


def L(x, y):
    return (1 - x) ** 2 + 100 * (y - x**2) ** 2


def dL(x, y):
    return {"x": -2 * (1 - x) - 400 * x * (y - x**2), "y": 200 * (y - x**2)}


clear()
for x0, y0 in [(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]:
    for rate in (1e-3, 1e-4, 1e-5):
        record(f"eta={rate:.0e}", L, dL, lambda p, g: rate, 2500, x=x0, y=y0)
    record("backtracking", L, dL, lambda p, g: search(L, p, g), 1200, x=x0, y=y0)
print(last_rows())

# all of the first 50 steps, then one in five
thinned = ask("SELECT * FROM steps WHERE k < 50 OR k % 5 = 0 ORDER BY k")
for start, runs in thinned.groupby("start"):
    fig, (left, right) = plt.subplots(1, 2, figsize=(11, 5))
    fig.suptitle(f"start ({start})")
    level_sets(left, L, (-2, 2), (-1, 3), [3.0**i for i in range(-2, 8)])
    for method, run in runs.groupby("method"):
        left.plot(run["x"], run["y"], label=method)
        right.semilogy(run["k"], run["loss"], label=method)
    left.set(xlabel="theta 1", ylabel="theta 2")
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()
plt.show()
