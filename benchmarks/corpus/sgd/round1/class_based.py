# %%
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler


class LinearModel:
    """Linear model; the first weight is the intercept."""

    def __init__(self, n_features):
        self.weights = np.zeros((n_features + 1, 1))

    @staticmethod
    def augment(inputs):
        return np.hstack((np.ones((inputs.shape[0], 1)), inputs))

    def predict(self, inputs):
        return self.augment(inputs) @ self.weights

    def loss(self, inputs, targets):
        return float(np.square(self.predict(inputs) - targets).mean())

    def gradient(self, inputs, targets):
        error = self.predict(inputs) - targets
        return (2.0 / inputs.shape[0]) * self.augment(inputs).T @ error


@dataclass
class History:
    loss: list = field(default_factory=list)
    grad_norm: list = field(default_factory=list)
    weights: list = field(default_factory=list)


class Trainer:
    def __init__(self, model, learning_rate, batch_size=None, seed=7):
        self.model = model
        self.learning_rate = learning_rate
        self.batch_size = batch_size
        self.rng = np.random.default_rng(seed)
        self.history = History()

    @property
    def name(self):
        return "Full GD" if self.batch_size is None else f"SGD (B = {self.batch_size})"

    def step(self, inputs, targets):
        self.model.weights = self.model.weights - self.learning_rate * self.model.gradient(inputs, targets)

    def fit(self, inputs, targets, n_epochs):
        n = len(inputs)
        size = self.batch_size or n
        self.history.weights.append(self.model.weights.ravel())
        for _ in range(n_epochs):
            order = self.rng.permutation(n)
            for first in range(0, n, size):
                rows = order[first:first + size]
                self.step(inputs[rows], targets[rows])
                self.history.weights.append(self.model.weights.ravel())
            self.history.loss.append(self.model.loss(inputs, targets))
            self.history.grad_norm.append(np.linalg.norm(self.model.gradient(inputs, targets)))
        return self


# %% [markdown]
# ### 1. GD against SGD

# %%
rng = np.random.default_rng(2024)
n_samples = 200
x_train = (np.arange(n_samples) / n_samples).reshape(-1, 1)
y_train = 2 * x_train + 1 + 0.1 * rng.standard_normal((n_samples, 1))

trainers = [Trainer(LinearModel(1), 0.1, b).fit(x_train, y_train, 30) for b in (1, 10, 50, None)]

fig, axs = plt.subplots(2, 4, figsize=(16, 7))
for col, trainer in enumerate(trainers):
    axs[0, col].plot(range(1, 31), trainer.history.loss)
    axs[0, col].set(title=trainer.name, xlabel="Epoch", ylabel="Loss")
    w = np.array(trainer.history.weights)
    axs[1, col].plot(w[:, 0], w[:, 1], lw=0.8)
    axs[1, col].set(xlabel="intercept", ylabel="slope")
plt.show()

# %% [markdown]
# ### 2. Gradient variance

# %%
class VarianceProbe:
    def __init__(self, model, repeats=100):
        self.model = model
        self.repeats = repeats

    def measure(self, size):
        samples = np.empty((self.repeats, 2))
        for k in range(self.repeats):
            picked = rng.choice(n_samples, size=size, replace=False)
            samples[k] = self.model.gradient(x_train[picked], y_train[picked]).ravel()
        return samples.var(axis=0).sum()


probe = VarianceProbe(LinearModel(1))
measured = {size: probe.measure(size) for size in (1, 5, 20, n_samples)}

fig, ax = plt.subplots()
ax.bar([str(s) for s in measured], list(measured.values()))
ax.set(xlabel="Batch size", ylabel="Empirical variance")
plt.show()

# %% [markdown]
# ### 3. Non-convex landscape

# %%
class DoubleValley:
    def __call__(self, a, b):
        return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2

    def gradient(self, point):
        a, b = point
        return np.array([4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)])


class NoisyDescent:
    def __init__(self, objective, step_size, variance):
        self.objective = objective
        self.step_size = step_size
        self.covariance = variance * np.eye(2)

    def run(self, point, n_steps):
        visited = [point]
        for _ in range(n_steps):
            noise = rng.multivariate_normal(np.zeros(2), self.covariance)
            point = point - self.step_size * (self.objective.gradient(point) + noise)
            visited.append(point)
        return np.vstack(visited)


valley = DoubleValley()
aa, bb = np.meshgrid(np.linspace(-2, 2, 80), np.linspace(-1, 2, 80))
fig, axs = plt.subplots(2, 2, figsize=(10, 9))
for i, step_size in enumerate((0.005, 0.01)):
    for j, variance in enumerate((0.05, 0.5)):
        visited = NoisyDescent(valley, step_size, variance).run(np.array([-0.3, -0.8]), 300)
        axs[i, j].contourf(aa, bb, np.log1p(valley(aa, bb)), 20)
        axs[i, j].plot(*visited.T, color="white")
        axs[i, j].set_title(f"step size {step_size}, variance {variance}")
plt.show()

# %% [markdown]
# ### 4. Insurance costs

# %%
insurance = pd.read_csv("data/insurance.csv")
features = StandardScaler().fit_transform(insurance[["age", "bmi", "children"]])
charges = StandardScaler().fit_transform(insurance[["charges"]])

fitted = [Trainer(LinearModel(3), 0.01, b).fit(features, charges, 15) for b in (None, 1, 10, 50)]

fig, (left, right) = plt.subplots(1, 2, figsize=(13, 4))
for trainer in fitted:
    left.plot(range(1, 16), trainer.history.loss, label=trainer.name)
    right.plot(range(1, 16), trainer.history.grad_norm, label=trainer.name)
left.set(title="Loss", xlabel="Epoch")
right.set(title="Full gradient norm", xlabel="Epoch")
right.legend()
plt.show()

print(pd.DataFrame({t.name: t.model.weights.ravel() for t in fitted}, index=["bias", "age", "bmi", "children"]))

# %% [markdown]
# The loss is convex, so every method heads to the same point; 15 steps are just too few for GD to get there.
