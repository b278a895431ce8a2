# %% [markdown]
# # 🎲 Generating Data for Logistic Regression
# ## Exercise 1 — Sample a Data Set

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

# --- Configuration ---
SEED = 42
N_SAMPLES = 200
THETA_TRUE = np.array([4.0, -2.0])


def generate_dataset(n_samples: int, theta: np.ndarray, seed: int = SEED):
    """Generate a synthetic binary classification data set.

    Returns
    -------
    X : ndarray of shape (n_samples, 2)
    probs : ndarray of shape (n_samples,)
    labels : ndarray of shape (n_samples,)
    """
    rng = np.random.default_rng(seed)
    X = rng.uniform(low=0.0, high=1.0, size=(n_samples, 2))
    probs = expit(X @ theta)
    labels = rng.binomial(n=1, p=probs)
    return X, probs, labels


X, probs, y_bernoulli = generate_dataset(N_SAMPLES, THETA_TRUE)
print(f"Class balance: {y_bernoulli.mean():.1%} positive")

# %% [markdown]
# ## Exercise 2 — Recover the Parameters

# %%
def negative_log_likelihood(theta, X, y):
    """Return the NLL together with its gradient."""
    logits = X @ theta
    return np.sum(np.logaddexp(0, logits) - y * logits), X.T @ (expit(logits) - y)


def plot_labels(ax, X, labels, title, theta_fit=None):
    """Scatter the points by label and overlay the boundaries."""
    for value, color in ((0, "#1f77b4"), (1, "#d62728")):
        mask = labels == value
        ax.scatter(X[mask, 0], X[mask, 1], color=color, alpha=0.7, edgecolor="white", label=f"y = {value}")
    grid = np.linspace(0, 1, 200)
    ax.plot(grid, -THETA_TRUE[0] / THETA_TRUE[1] * grid, "g:", label="True boundary")
    if theta_fit is not None:
        ax.plot(grid, -theta_fit[0] / theta_fit[1] * grid, "k-", label="Fitted boundary")
    ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="$x_1$", ylabel="$x_2$", title=title)
    ax.legend(loc="lower right")


result = minimize(negative_log_likelihood, x0=np.zeros(2), args=(X, y_bernoulli), jac=True, method="L-BFGS-B")
theta_hat = result.x

print(f"{'Parameter':<10}{'True':>8}{'Fitted':>10}")
for j in range(2):
    print(f"{'θ' + str(j + 1):<10}{THETA_TRUE[j]:>8.2f}{theta_hat[j]:>10.3f}")

fig, ax = plt.subplots(figsize=(6, 6))
plot_labels(ax, X, y_bernoulli, "Bernoulli labels", theta_hat)
plt.show()

# %% [markdown]
# ## Exercise 3 — Labels Without Randomness

# %%
y_threshold = (probs >= 0.5).astype(int)
print(f"Labels that differ: {np.sum(y_threshold != y_bernoulli)} / {N_SAMPLES}")

fig, (ax_left, ax_right) = plt.subplots(1, 2, figsize=(12, 6), sharey=True)
plot_labels(ax_left, X, y_bernoulli, "Stochastic", theta_hat)
plot_labels(ax_right, X, y_threshold, "Deterministic")
plt.tight_layout()
plt.show()

# %% [markdown]
# ### Discussion
# 1. **Source of randomness:** the Bernoulli draw — visible as overlap between the classes on the left.
# 2. **Estimation error:** a finite sample; the error shrinks like 1/√n.
# 3. **Perfect separation:** the likelihood has no maximum, so the weights diverge.
