# Exercise 3
import matplotlib.pyplot as plt

from logbook import ask, clear, last_rows, level_sets, record


def L(x, y):
    return (x**2 + 25 * y**2) / 2


def dL(x, y):
    return {"x": x, "y": 25 * y}


clear()
fig, axes = plt.subplots(3, figsize=(7, 10))
for ax, rate in zip(axes, (0.02, 0.05, 0.1)):
    record(f"eta={rate}", L, dL, lambda p, g: rate, 70, x=-8.0, y=1.0)
    level_sets(ax, L, (-10, 10), (-6, 6), [1, 4, 10, 25, 50, 100, 200, 400])
    # the WHERE clause cuts the diverging run short
    run = ask("SELECT x, y FROM steps WHERE method = ? AND ABS(y) < 6 ORDER BY k", f"eta={rate}")
    ax.plot("x", "y", ".-", data=run)
    ax.set(title=f"eta={rate}", xlabel="theta 1", ylabel="theta 2")
print(last_rows())
plt.show()
