# %% [markdown]
# # 🎲 Where Does the Randomness Come From?
# ## Exercise 1: Sample the Dataset

# %%
from dataclasses import dataclass
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

@dataclass(frozen=True)
class Config:
    n_samples: int = 200
    theta: tuple = (4.0, -2.0)
    seed: int = 42

def generate_dataset(cfg: Config):
    """Return features, true probabilities and Bernoulli labels."""
    rng = np.random.default_rng(cfg.seed)
    X = rng.uniform(0.0, 1.0, size=(cfg.n_samples, 2))
    probabilities = expit(X @ np.array(cfg.theta))
    return X, probabilities, rng.binomial(n=1, p=probabilities)

cfg = Config()
X, probabilities, y = generate_dataset(cfg)
print(f"✅ {len(X)} samples | positive rate {y.mean():.1%} | expected {probabilities.mean():.1%}")

# %% [markdown]
# ## Exercise 2: Recover the Parameters
# ⚠️ scikit-learn applies an L2 penalty and fits an intercept by default, so we turn both off.

# %%
model = LogisticRegression(penalty=None, fit_intercept=False, max_iter=1000, tol=1e-8).fit(X, y)
theta_hat = model.coef_.ravel()
print(pd.DataFrame({"True": cfg.theta, "Estimated": theta_hat, "Abs. error": np.abs(theta_hat - cfg.theta)}, index=["θ₁", "θ₂"]).round(4))

def plot_labels(ax, labels, title, boundaries):
    for value, color in enumerate(["tab:blue", "tab:orange"]):
        ax.scatter(*X[labels == value].T, c=color, alpha=0.7, label=f"y = {value}")
    grid = np.linspace(0, 1, 100)
    for name, (a, b), style in boundaries:
        ax.plot(grid, -a / b * grid, style, label=name)
    ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="$x_1$", ylabel="$x_2$", title=title)

lines = [("True boundary", cfg.theta, "g--"), ("Fitted boundary", theta_hat, "k-")]
fig, ax = plt.subplots(figsize=(6, 6))
plot_labels(ax, y, "Bernoulli labels", lines)
ax.legend(); plt.show()

# %% [markdown]
# ## Exercise 3: Deterministic Labels

# %%
y_threshold = np.where(probabilities >= 0.5, 1, 0)
fig, axes = plt.subplots(1, 2, figsize=(12, 6), sharey=True)
plot_labels(axes[0], y, "Bernoulli labels", lines)
plot_labels(axes[1], y_threshold, "Thresholded labels (p ≥ 0.5)", lines[:1])
fig.legend(*axes[0].get_legend_handles_labels(), loc="upper center", ncol=4); plt.show()
print(f"Labels that differ: {(y != y_threshold).sum()} of {len(y)}")

# %% [markdown]
# **Summary:** the draw creates the overlap; the estimate has sampling error; separable labels have no finite MLE.
