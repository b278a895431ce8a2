# Exercise 1
import matplotlib.pyplot as plt
import numpy as np

from common import cost, descend, make_line

np.random.seed(10)
X, y = make_line()
LR = 0.04
start = np.array([3.0, -1.0])

fig, axes = plt.subplots(4, 2, figsize=(9, 12))
for row, bs in enumerate([1, 10, 50, 200]):
    ws = descend(X, y, start, LR, bs, 150)
    curve = [cost(w, X, y) for w in ws]
    axes[row, 0].semilogy(curve)
    axes[row, 0].set(title=f"Loss, batch size {bs}", xlabel="epoch", ylabel="MSE")
    axes[row, 1].plot(ws[:, 0], ws[:, 1], ".-")
    axes[row, 1].set(title=f"Path, batch size {bs}", xlabel="theta0", ylabel="theta1")
    print(f"batch size {bs}: intercept {ws[-1, 0]:.3f}, slope {ws[-1, 1]:.3f}, MSE {curve[-1]:.4f}")
fig.suptitle(f"learning rate {LR}")
fig.tight_layout()
fig.savefig("exercise1.png")

# Discussion: GD (batch size 200) follows the true gradient so it is smooth, but every step touches all the data.
# SGD only estimates the gradient, which is noisy, but it updates 200/B times per epoch. Larger B, less noise.
