import matplotlib.pyplot as plt
import numpy as np

from common import cost_grad, toy_data

X, y = toy_data()
rs = np.random.RandomState(11)
w = np.array([1.0, 1.0])
batches = [1, 5, 20, len(X)]
var = []
for batch in batches:
    grads = np.zeros((100, 2))
    for k in range(100):
        ids = rs.choice(len(X), batch, replace=False)
        grads[k] = cost_grad(w, X[ids], y[ids])
    var.append(np.trace(np.cov(grads.T)))
    print("batch %3d  variance %.3e" % (batch, var[-1]))

plt.plot(batches, var, marker="D")
plt.xlabel("N_batch")
plt.ylabel("Var(g)")
plt.savefig("ex2_variance.png")
