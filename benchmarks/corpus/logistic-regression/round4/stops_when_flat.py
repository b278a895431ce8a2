# %% [markdown]
# ## Part 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import seaborn as sns

pts = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
cls = np.array([0, 0, 0, 0, 1, 1, 1, 1])

class Brain:
    def __init__(self):
        self.w = np.zeros(2)
        self.b = 0.0
        self.regrets = []

    def think(self, x):
        return 1 / (1 + np.exp(-(x @ self.w + self.b)))

    def regret(self, x, y):
        p = self.think(x)
        return np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p))

bob = Brain()
print(bob.regret(pts, cls))

# %% [markdown]
# ## Part 2

# %%
def study(brain, lr=0.1, max_epochs=2000, tol=1e-4):
    for epoch in range(max_epochs):
        brain.regrets.append(brain.regret(pts, cls))
        if epoch > 1 and brain.regrets[-2] - brain.regrets[-1] < tol:
            print("converged at", epoch)
            break
        e = brain.think(pts) - cls
        brain.w -= lr * pts.T @ e / 8
        brain.b -= lr * e.mean()

study(bob, tol=2e-4)
print("w:", bob.w, "b:", bob.b)

# %% [markdown]
# ## Part 3

# %%
sns.lineplot(bob.regrets).set(xlabel="epoch", ylabel="loss")
plt.show()
plt.figure()
sns.scatterplot(x=pts[:, 0], y=pts[:, 1], hue=cls).set(xlabel="x1", ylabel="x2")
t = np.linspace(1, 5)
plt.plot(t, -bob.b / bob.w[1] - t * bob.w[0] / bob.w[1], "k--")
plt.show()
