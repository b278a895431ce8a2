# %% [markdown]
# # Generating Data for Logistic Regression
# We simulate a data set, recover its parameters, and compare random with deterministic labels.

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

SEED = 42
N_POINTS = 200
TRUE_THETA = np.array([4.0, -2.0])

# %% [markdown]
# ## Exercise 1: Sample a Data Set

# %%
def sample_dataset(n_points: int, theta: np.ndarray, seed: int):
    """Return features, class-1 probabilities and Bernoulli labels."""
    rng = np.random.default_rng(seed)
    features = rng.uniform(low=0.0, high=1.0, size=(n_points, 2))
    probabilities = expit(features @ theta)
    labels = (rng.random(n_points) < probabilities).astype(int)
    return features, probabilities, labels


features, probabilities, labels = sample_dataset(N_POINTS, TRUE_THETA, SEED)
print(f"Share of class 1: {labels.mean():.1%}")

# %% [markdown]
# ## Exercise 2: Recover the Parameters

# %%
def negative_log_likelihood(theta, X, y):
    """Return the negative log-likelihood and its gradient."""
    logits = X @ theta
    return np.sum(np.logaddexp(0, logits) - y * logits), X.T @ (expit(logits) - y)


def plot_points(X, y, title, theta=None):
    """Scatter the points by label, optionally with a decision boundary."""
    fig, ax = plt.subplots(figsize=(6, 6))
    for value, colour in ((0, "tab:red"), (1, "tab:blue")):
        ax.scatter(*X[y == value].T, color=colour, edgecolor="white", label=f"Class {value}")
    if theta is not None:
        ax.axline((0, 0), slope=-theta[0] / theta[1], color="black", linestyle="--", label="Fitted boundary")
    ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="$x_1$", ylabel="$x_2$", title=title)
    ax.legend()
    plt.show()


result = minimize(negative_log_likelihood, x0=np.zeros(2), args=(features, labels), jac=True, method="BFGS")
print(f"Converged: {result.success}")
print(f"Estimated parameters: θ₁ = {result.x[0]:.4f}, θ₂ = {result.x[1]:.4f}")
plot_points(features, labels, "Bernoulli Labels", theta=result.x)

# %% [markdown]
# ## Exercise 3: Labels Without Randomness

# %%
hard_labels = np.where(probabilities >= 0.5, 1, 0)
plot_points(features, hard_labels, "Labels Thresholded at 0.5")

# %% [markdown]
# ### Discussion
# 1. **Randomness** enters only through the Bernoulli draw, which mixes the classes near the boundary.
# 2. **Sampling error** explains the gap, and it shrinks like 1/√n.
# 3. **Perfect separation** leaves no finite maximum, so the weights diverge.
