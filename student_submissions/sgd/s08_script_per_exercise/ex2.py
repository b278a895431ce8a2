import matplotlib.pyplot as plt
import numpy as np

from common import gradients, rng, toy_data

X, y = toy_data()
w, b = np.array([1.0]), 0.0
batches = [1, 5, 20, len(y)]
variances = []
for batch in batches:
    g = np.zeros((100, 2))
    for k in range(100):
        rows = rng.choice(len(y), batch, replace=False)
        dw, db = gradients(X[rows], y[rows], w, b)
        g[k] = db, dw[0]
    variances.append(((g - g.mean(axis=0)) ** 2).sum() / 100)
    print(f"batch size {batch}: variance {variances[-1]:.5f}")

plt.figure()
plt.bar([str(batch) for batch in batches], variances)
plt.xlabel("batch size")
plt.ylabel("variance")
plt.savefig("ex2_variance.png")
