# %% [markdown]
# # Stochastic Gradient Descent — Complete Solution
# ## 1️⃣ Exercise 1: GD vs SGD on a Straight Line

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler

rng = np.random.default_rng(42)

# --- Synthetic data ---
N_SAMPLES = 200
NOISE_STD = 0.1
x = np.linspace(0, 1, N_SAMPLES)
y = 2.0 * x + 1.0 + NOISE_STD * rng.standard_normal(N_SAMPLES)
X = np.column_stack([np.ones_like(x), x])


def mse_loss(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Mean squared error of a linear model."""
    residuals = X @ theta - y
    return float(np.mean(residuals ** 2))


def mse_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Gradient of the mean squared error."""
    return (2.0 / len(y)) * X.T @ (X @ theta - y)


def train(X, y, batch_size, learning_rate, n_epochs):
    """Run mini-batch SGD and return the per-epoch history."""
    n, d = X.shape
    theta = np.zeros(d)
    history = {"loss": [], "theta": [], "grad_norm": []}

    def record():
        history["loss"].append(mse_loss(theta, X, y))
        history["theta"].append(theta.copy())
        history["grad_norm"].append(np.linalg.norm(mse_gradient(theta, X, y)))

    record()
    for _ in range(n_epochs):
        indices = rng.permutation(n)
        for start in range(0, n, batch_size):
            batch = indices[start:start + batch_size]
            theta -= learning_rate * mse_gradient(theta, X[batch], y[batch])
        record()
    return {key: np.array(values) for key, values in history.items()}


configs = {"SGD (B=1)": 1, "SGD (B=10)": 10, "SGD (B=50)": 50, "Full GD": N_SAMPLES}
results = {name: train(X, y, size, learning_rate=0.08, n_epochs=60) for name, size in configs.items()}

fig, axes = plt.subplots(1, 2, figsize=(14, 5))
for name, res in results.items():
    axes[0].plot(res["loss"], label=name)
    axes[1].plot(res["theta"][:, 0], res["theta"][:, 1], marker="o", markersize=3, label=name)
axes[1].scatter(1, 2, marker="*", s=200, color="gold", label="True parameters")
axes[0].set(xlabel="Epoch", ylabel="Loss (MSE)", yscale="log", title="Loss Curves")
axes[1].set(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$", title="Parameter Trajectories")
for ax in axes:
    ax.legend()
plt.show()

# %% [markdown]
# **Discussion:** GD is smooth but takes one step per pass. SGD takes many noisy steps; bigger batches calm the noise.
# ## 2️⃣ Exercise 2: Gradient Variance

# %%
def gradient_variance(theta, batch_size, n_draws=100):
    """Empirical variance of the batch gradient at a fixed point."""
    gradients = np.empty((n_draws, 2))
    for k in range(n_draws):
        idx = rng.choice(N_SAMPLES, size=batch_size, replace=True)
        gradients[k] = mse_gradient(theta, X[idx], y[idx])
    deviations = gradients - gradients.mean(axis=0)
    return np.mean(np.sum(deviations ** 2, axis=1))


sizes = np.array([1, 5, 20, N_SAMPLES])
variances = np.array([gradient_variance(np.zeros(2), b) for b in sizes])

plt.figure(figsize=(7, 5))
plt.loglog(sizes, variances, "o-", label="Empirical variance")
plt.loglog(sizes, variances[0] / sizes, "k--", label="1/B reference")
plt.xlabel("Batch size B")
plt.ylabel("Variance")
plt.legend()
plt.show()

# %% [markdown]
# **Discussion:** variance falls as 1/B while cost grows as B, so moderate batches are the sweet spot.
# ## 3️⃣ Exercise 3: Noisy Descent

# %%
def objective(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def objective_gradient(theta):
    t1, t2 = theta
    valley = t2 - t1 ** 2
    return np.array([4 * t1 * (t1 ** 2 - 1) - 40 * t1 * valley, 20 * valley])


def noisy_descent(step_size, noise_variance, n_steps=500):
    trajectory = np.empty((n_steps + 1, 2))
    trajectory[0] = (-0.2, 1.8)
    for k in range(n_steps):
        noise = rng.multivariate_normal(np.zeros(2), noise_variance * np.eye(2))
        trajectory[k + 1] = trajectory[k] - step_size * (objective_gradient(trajectory[k]) + noise)
    return trajectory


g1, g2 = np.meshgrid(np.linspace(-1.8, 1.8, 250), np.linspace(-0.8, 2.2, 250))
fig, axes = plt.subplots(1, 2, figsize=(14, 6))
for ax, step_size in zip(axes, [0.002, 0.01]):
    ax.contourf(g1, g2, np.log1p(objective(g1, g2)), levels=25, cmap="Greys")
    for noise_variance in [0.01, 0.25, 0.9]:
        trajectory = noisy_descent(step_size, noise_variance)
        ax.plot(*trajectory.T, linewidth=1, label=f"σ² = {noise_variance}")
    ax.set(xlabel="θ₁", ylabel="θ₂", title=f"η = {step_size}")
    ax.legend()
plt.show()

# %% [markdown]
# **Discussion:** noise helps leave the saddle (there is no shallow minimum), but prevents exact convergence.
# ## 4️⃣ Exercise 4: Insurance Charges

# %%
insurance = pd.read_csv("insurance.csv")
FEATURES = ["age", "bmi", "children"]
features = StandardScaler().fit_transform(insurance[FEATURES])
target = StandardScaler().fit_transform(insurance[["charges"]]).ravel()
design = np.column_stack([np.ones(len(features)), features])

configs["Full GD"] = len(target)
insurance_results = {name: train(design, target, size, learning_rate=0.01, n_epochs=100) for name, size in configs.items()}

fig, axes = plt.subplots(1, 2, figsize=(14, 5))
for name, run in insurance_results.items():
    axes[0].plot(run["loss"], label=name)
    axes[1].semilogy(run["grad_norm"], label=name)
axes[0].set(xlabel="Epoch", ylabel="Loss (MSE)")
axes[1].set(xlabel="Epoch", ylabel="Full gradient norm")
for ax in axes:
    ax.legend()
plt.show()

final = pd.DataFrame({name: run["theta"][-1] for name, run in insurance_results.items()}, index=["bias"] + FEATURES).T
print("Final parameters:")
print(final.round(4))

# %% [markdown]
# **Discussion:** the problem is convex, so every method targets the same optimum; SGD reaches its neighbourhood far sooner.
