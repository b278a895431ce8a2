# %% [markdown]
# ## Exercise 1: The model and its loss
# %%
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np

features = np.column_stack(([1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0], [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]))
targets = np.repeat([0.0, 1.0], 4)


def logistic(z: np.ndarray) -> np.ndarray:
    return np.reciprocal(1.0 + np.exp(-z))


@dataclass
class Classifier:
    coef: np.ndarray = field(default_factory=lambda: np.zeros(2))
    offset: float = 0.0

    def logits(self, x: np.ndarray) -> np.ndarray:
        return x @ self.coef + self.offset

    def __call__(self, x: np.ndarray) -> np.ndarray:
        return logistic(self.logits(x))

    def loss(self, x: np.ndarray, t: np.ndarray) -> float:
        """Mean cross-entropy, computed from the logits."""
        z = self.logits(x)
        return np.mean(np.logaddexp(0, z) - t * z)


print(f"Initial loss: {Classifier().loss(features, targets):.6f}")
# %% [markdown]
# ## Exercise 2: Training
# %%
def train(model: Classifier, rate: float, epochs: int):
    for _ in range(epochs):
        yield model.loss(features, targets)
        residual = model(features) - targets
        model.coef -= rate * features.T @ residual / residual.size
        model.offset -= rate * residual.mean()


model = Classifier()
history = list(train(model, rate=0.1, epochs=2_000))
print(f"w = {model.coef.round(5)}, b = {model.offset:.5f}")
# %% [markdown]
# ## Exercise 3: Plots
# %%
fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
left.semilogy(history)
left.set(xlabel="Epoch", ylabel="Cross-entropy")
for value, marker in enumerate("o^"):
    right.scatter(*features[targets == value].T, marker=marker, label=f"Class {value}")
x2 = np.array([2.4, 5.5])
right.plot(-(model.offset + model.coef[1] * x2) / model.coef[0], x2, "k--", label="p = 0.5")
right.set(xlabel="$x_1$", ylabel="$x_2$")
right.legend()
plt.show()
# %% [markdown]
# ### Discussion
# 1. Every level set of a monotone function of an affine score is a line. `w` is its normal and `b` its offset.
# 2. Cross-entropy is the Bernoulli negative log-likelihood and is convex here; squared error flattens when saturated.
# 3. The classes are separable, so the loss tends to zero while the weights diverge slowly.
