# %% [markdown]
# ## Exercise 1: Sample a Data Set
# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

N_SAMPLES = 200
THETA_TRUE = np.array([4.0, -2.0])
rng = np.random.default_rng(42)  # for reproducibility

X = rng.uniform(0.0, 1.0, size=(N_SAMPLES, 2))
logits = X @ THETA_TRUE
probs = 1.0 / (1.0 + np.exp(-logits))
y = rng.binomial(n=1, p=probs)
print(f"Class balance: {y.mean():.1%} positive")
# %% [markdown]
# ## Exercise 2: Recover the Parameters
# %%
def plot_dataset(labels, title, boundaries=None):
    """Scatter the points by label, with optional named boundaries."""
    fig, ax = plt.subplots(figsize=(6, 6))
    for value in (0, 1):
        ax.scatter(*X[labels == value].T, alpha=0.7, label=f"y = {value}")
    grid = np.linspace(0, 1, 100)
    for name, theta in (boundaries or {}).items():
        ax.plot(grid, -theta[0] / theta[1] * grid, label=name)
    ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="$x_1$", ylabel="$x_2$", title=title)
    ax.legend()
    plt.show()

model = LogisticRegression(C=1e10, fit_intercept=False, max_iter=1000).fit(X, y)
theta_hat = model.coef_.ravel()
print(f"True:   {THETA_TRUE}\nFitted: {theta_hat.round(3)}")
plot_dataset(y, "Bernoulli labels", {"Fitted": theta_hat, "True": THETA_TRUE})
# %% [markdown]
# ## Exercise 3: Deterministic Labels
# %%
y_threshold = (probs >= 0.5).astype(int)
plot_dataset(y_threshold, "Thresholded labels")
print(f"{np.sum(y != y_threshold)} labels differ")
# %% [markdown]
# 1. **Randomness** comes from the Bernoulli draw and shows as overlap.
# 2. **Sampling error** shrinks with more points.
# 3. **Perfect separation** sends the weights to infinity.
