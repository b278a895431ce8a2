# %%
import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# # Exercise 1

# %%
class ToyDataset:
    def __init__(self, size, true_w, seed):
        self.gen = np.random.Generator(np.random.PCG64(seed))
        self.true_w = np.asarray(true_w, dtype=np.float32).reshape(2, 1)
        self.inputs = self.gen.random((size, 2), dtype=np.float32)
        self.probs = 1 / (1 + np.exp(-(self.inputs @ self.true_w)))
        coins = self.gen.random((size, 1), dtype=np.float32)
        self.targets = (coins < self.probs).astype(np.float32)

    def show(self, ax, labels, title):
        for value, marker in ((0, "x"), (1, "o")):
            keep = labels[:, 0] == value
            ax.scatter(self.inputs[keep, 0], self.inputs[keep, 1], marker=marker, s=18, label=f"label {value}")
        ax.set(title=title, xlabel="$x_1$", ylabel="$x_2$", xlim=(0, 1), ylim=(0, 1))


ds = ToyDataset(200, (4.0, -2.0), seed=7)
print(ds.inputs.shape, ds.targets.shape, "positives:", int(ds.targets.sum()))

# %% [markdown]
# # Exercise 2

# %%
class Classifier:
    def __init__(self, lr=2.0, max_steps=5000, tol=1e-5):
        self.lr, self.max_steps, self.tol = lr, max_steps, tol
        self.w = np.zeros((2, 1), dtype=np.float32)

    def forward(self, inputs):
        return 1 / (1 + np.exp(-(inputs @ self.w)))

    def fit(self, inputs, targets):
        for self.steps in range(1, self.max_steps + 1):
            grad = inputs.T @ (self.forward(inputs) - targets) / len(inputs)
            if np.linalg.norm(grad) < self.tol:
                break
            self.w -= self.lr * grad
        return self


model = Classifier().fit(ds.inputs, ds.targets)
print(f"estimate after {model.steps} steps:", model.w.ravel())

# %%
fig, ax = plt.subplots(figsize=(5, 5))
ds.show(ax, ds.targets, "Bernoulli labels and the fitted boundary")
g1, g2 = np.meshgrid(np.linspace(0, 1, 80), np.linspace(0, 1, 80))
heat = model.forward(np.stack([g1.ravel(), g2.ravel()], axis=1)).reshape(g1.shape)
ax.contour(g1, g2, heat, levels=[0.5], colors="k")
ax.legend()
plt.show()

# %% [markdown]
# # Exercise 3

# %%
crisp = (ds.probs >= 0.5).astype(np.float32)
fig, ax = plt.subplots(figsize=(5, 5))
ds.show(ax, crisp, "Thresholded labels")
ax.legend()
plt.show()
