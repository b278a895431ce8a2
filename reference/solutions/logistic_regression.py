# %% [markdown]
# # Logistic regression from scratch: a worked solution

# %%
import matplotlib.pyplot as plt
import numpy as np

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])

# %% [markdown]
# ## Exercise 1: The model and its loss
#
# Labels, probabilities and weights are all flat arrays, so no subtraction can broadcast into a matrix.


# %%
def sigmoid(z: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -z))  # 1 / (1 + e^-z), without overflow for very negative z


def predict(X: np.ndarray, w: np.ndarray, b: float) -> np.ndarray:
    return sigmoid(X @ w + b)


def cross_entropy(y: np.ndarray, p: np.ndarray) -> float:
    p = np.clip(p, 1e-12, 1 - 1e-12)  # a saturated probability would give log 0
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))


print(f"loss at the zero start: {cross_entropy(y, predict(X, np.zeros(2), 0.0)):.6f}")

# %% [markdown]
# ## Exercise 2: Training
#
# For one row, the loss has slope $(p - y)/(p(1 - p))$ in $p$, and the sigmoid has slope $p(1 - p)$ in the logit.
# Their product is just $p - y$.


# %%
def gradients(X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> tuple[np.ndarray, float]:
    residual = predict(X, w, b) - y
    return X.T @ residual / len(y), float(residual.mean())


def train(X: np.ndarray, y: np.ndarray, rate: float, epochs: int) -> tuple[np.ndarray, float, list[float]]:
    """Return the weights, the bias and the loss before each update."""
    w, b = np.zeros(X.shape[1]), 0.0
    losses = []
    for _ in range(epochs):
        losses.append(cross_entropy(y, predict(X, w, b)))
        w_slope, b_slope = gradients(X, y, w, b)
        w, b = w - rate * w_slope, b - rate * b_slope
    return w, b, losses


w, b, losses = train(X, y, rate=0.1, epochs=2000)
print(f"w = {w}, b = {b:.8f}")
print(f"loss: {losses[0]:.6f} in the first epoch, {losses[-1]:.6f} in the last")

# %% [markdown]
# ## Exercise 3: The loss curve and the decision boundary

# %%
fig, axes = plt.subplots(figsize=(6, 4))
axes.plot(losses)
axes.set(title="Training loss", xlabel="epoch", ylabel="mean binary cross-entropy")
plt.show()

# %%
fig, axes = plt.subplots(figsize=(6, 4.5))
for label, marker in ((0, "o"), (1, "^")):
    axes.scatter(X[y == label, 0], X[y == label, 1], marker=marker, label=f"class {label}")
ends = np.array([1.0, 5.2])
axes.plot(ends, -(w[0] * ends + b) / w[1], color="black", label="boundary, p = 0.5")
axes.set(title="Decision boundary", xlabel="x₁", ylabel="x₂")
axes.legend()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. The sigmoid is increasing and equals 0.5 only at 0, so $p = 0.5$ exactly where $w \cdot x + b = 0$, which is a
#    line. The sigmoid shapes only how the probability changes across it. The vector $w$ is normal to the line and
#    points towards class 1, and its length sets how sharp the change is. The bias slides the line without turning it:
#    its distance from the origin is $|b| / \lVert w\rVert$.
# 2. Cross-entropy is the negative log-likelihood of Bernoulli labels, and it is convex in $w$ and $b$. Its slope in
#    the logit is $p - y$, which is largest for a confident mistake. The squared error is not convex here, and its slope
#    has an extra factor $p(1 - p)$, so it learns least from the rows that it gets most wrong.
# 3. A line separates these points. Scaling up a separating $(w, b)$ leaves the line in place and lowers the loss of
#    every row, so there is no finite minimum. The loss would creep towards 0 while the weights grew without bound,
#    ever more slowly. A penalty on the weights, or stopping early, keeps them finite.
