# Exercise 2
import matplotlib.pyplot as plt
import numpy as np

from common import cost_grad, make_line

np.random.seed(20)
X, y = make_line()
w = np.array([0.0, 0.5])

batch_sizes = [1, 5, 20, 200]
V = []
for bs in batch_sizes:
    grads = []
    for draw in range(100):
        part = np.random.randint(0, 200, size=bs)
        grads.append(cost_grad(w, X[part], y[part]))
    mean_grad = np.mean(grads, axis=0)
    total = 0
    for g in grads:
        total += np.linalg.norm(g - mean_grad) ** 2
    V.append(total / 100)
    print("batch size", bs, "variance", V[-1])

plt.figure()
plt.loglog(batch_sizes, V, marker="o")
plt.xlabel("batch size")
plt.ylabel("variance of the batch gradient")
plt.savefig("exercise2.png")

# Discussion: the slope is about -1, the variance of a mean. Less variance means fewer steps in a wrong direction.
# A step costs B gradients, so I would use the largest batch that still gives many steps per epoch.
