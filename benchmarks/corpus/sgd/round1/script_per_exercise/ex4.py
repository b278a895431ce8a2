import os

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.stats import zscore

from common import cost, cost_grad, train

table = pd.read_csv(os.path.join(os.path.dirname(os.path.abspath(__file__)), "insurance.csv"))
X = zscore(table[["age", "bmi", "children"]].values)
y = zscore(table.charges.values)
X = np.hstack([np.ones((len(X), 1)), X])

fig, (top, bottom) = plt.subplots(2, sharex=True)
for label, batch in {"GD": len(X), "SGD-1": 1, "SGD-10": 10, "SGD-50": 50}.items():
    W = train(X, y, batch, lr=0.01, n_epochs=15)
    top.plot([cost(w, X, y) for w in W], label=label)
    bottom.plot([np.sqrt(np.sum(cost_grad(w, X, y) ** 2)) for w in W], label=label)
    print(label, np.round(W[-1], 4))
print("least squares, for comparison", np.linalg.lstsq(X, y, rcond=None)[0])
top.set_ylabel("MSE")
bottom.set_ylabel("|grad|")
bottom.set_xlabel("epoch")
top.legend()
fig.savefig("ex4.png")
