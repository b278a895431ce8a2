from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import minigrad as mg

# Exercise 1
rng = np.random.default_rng(7)
x = rng.normal([[[0, 0]], [[2, 2]]], 1.1, (2, 100, 2)).reshape(-1, 2)
y = np.arange(200) // 100
gd = mg.Linear(2)
mg.fit(gd, mg.SGD(gd.parameters(), lr=0.5), mg.Loader(x, y, len(y)), epochs=500)

fig, ax = plt.subplots()
for k, marker in enumerate("o^"):
    ax.scatter(*x[y == k].T, marker=marker, label=f"class {k}")
grid = np.mgrid[-3:5:50j, -3:5:50j]
prob = mg.sigmoid(gd(grid.reshape(2, -1).T)).reshape(50, 50)
ax.clabel(ax.contour(*grid, prob, [0.3, 0.5, 0.7], colors="k", linestyles=[":", "-", ":"]))
ax.set(xlabel="x1", ylabel="x2", title="Decision boundary (solid)")
ax.legend()
plt.show()

# Exercise 2
monitors = {}
for size in (1, 10, len(y)):
    model, monitors[f"batch {size}"] = mg.Linear(2), mg.Monitor()
    mg.fit(model, mg.SGD(model.parameters(), lr=0.1), mg.Loader(x, y, size), 30, [monitors[f"batch {size}"]])
mg.curves(monitors)

# Exercise 3
print(mg.markdown("threshold", {t: mg.report(gd, x, y, t) for t in (0.3, 0.5, 0.7)}), end="\n\n")

# Exercise 4
frame = pd.read_csv(Path("diabetes.csv"))
y = frame.pop("Outcome").to_numpy()
x = frame.apply(lambda c: (c - c.mean()) / c.std(ddof=0)).assign(bias=1.0).to_numpy()
monitors, rows = {}, {}
for kind in (mg.SGD, mg.Adam):
    model = mg.Linear(x.shape[1], bias=False)  # the column of ones does that job
    monitor = monitors[kind.__name__] = mg.Monitor()
    mg.fit(model, kind(model.parameters(), lr=1e-3), mg.Loader(x, y, 32), 200, [monitor])
    rows[kind.__name__] = mg.report(model, x, y)
mg.curves(monitors)
print(mg.markdown("optimiser", rows))
