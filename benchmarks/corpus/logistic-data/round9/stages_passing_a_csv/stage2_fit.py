"""Exercise 2: iteratively reweighted least squares. The fit misses (4, -2) by sampling error, which more rows would cut."""
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

frame = pd.read_csv("sample.csv")
X, y = frame[["x1", "x2"]].to_numpy(), frame.y.to_numpy()
beta = np.zeros(2)
for _ in range(12):
    mu = 1 / (1 + np.exp(-X @ beta))
    root_w = np.sqrt(mu * (1 - mu))
    beta = np.linalg.lstsq(X * root_w[:, None], root_w * (X @ beta) + (y - mu) / root_w, rcond=None)[0]
print(pd.Series(beta, ["x1", "x2"], name="fitted coefficients"))

ax = frame.plot.scatter("x1", "x2", c="y", colormap="spring", xlim=(0, 1), ylim=(0, 1))
ax.plot([0, 1], [0, -beta[0] / beta[1]], "k", label="fitted boundary")
ax.legend()
plt.show()
