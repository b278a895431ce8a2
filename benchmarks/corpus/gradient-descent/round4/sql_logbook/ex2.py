# Exercise 2
import matplotlib.pyplot as plt
import numpy as np

from logbook import ask, clear, last_rows, record, search


def L(x):
    return x**4 - 3 * x**2 + 2


def dL(x):
    return {"x": 4 * x**3 - 6 * x}


clear()
for x0 in (-2.0, 0.5, 2.0):
    record("backtracking", L, dL, lambda p, g: search(L, p, g), 60, x=x0)
print(last_rows())

curve = np.linspace(-3, 3, 301)
for start, run in ask("SELECT * FROM steps ORDER BY k").groupby("start"):
    ax = run.plot.scatter(x="x", y="loss", c="k", colormap="plasma", title=f"start {start}", zorder=3)
    ax.plot(curve, L(curve), color="0.4")
plt.show()
