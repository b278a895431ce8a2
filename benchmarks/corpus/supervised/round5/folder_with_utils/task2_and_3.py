import numpy as np
import pandas as pd
from utils import Model, clusters, curves, summary

np.random.seed(0)
X, y = clusters()
N = len(y)

# ---------- task 2 ----------
losses, accs, models = {}, {}, {}
for name, size, lr in [("stochastic (1)", 1, 0.01), ("mini-batch (10)", 10, 0.05), ("full batch (N)", N, 0.2)]:
    model = models[size] = Model(2)
    label = f"{name}, lr {lr}"
    losses[label], accs[label] = [], []
    for epoch in range(50):
        for _ in range(N // size):
            rows = np.arange(N) if size == N else np.random.randint(N, size=size)
            model.descend(X[rows], y[rows], lr)
        losses[label].append(model.loss(X, y))
        accs[label].append(model.accuracy(X, y))
curves(losses, "Loss")
curves(accs, "Accuracy")

# ---------- task 3 ----------
table = pd.DataFrame.from_dict({t: summary(y, models[10](X) >= t) for t in (0.5, 0.3, 0.7)}, orient="index")
table.index.name = "Threshold"
print(table.to_string(float_format="%.3f"))
