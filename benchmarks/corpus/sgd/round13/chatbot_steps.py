# %% [markdown]
# # Exercise 1: GD vs. SGD
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

rng = np.random.default_rng(42)  # For reproducibility

def compute_gradient(X, y, theta):
    """Return the gradient of the mean squared error."""
    return (2.0 / len(y)) * X.T @ (X @ theta - y)

def run_sgd(X, y, batch_size, learning_rate=0.01, n_epochs=50):
    """Run mini-batch SGD and record metrics after every epoch."""
    theta = np.zeros(X.shape[1])
    history = {"loss": [], "grad_norm": [], "theta": [theta.copy()]}
    for _ in range(n_epochs):
        indices = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            batch = indices[start:start + batch_size]
            theta -= learning_rate * compute_gradient(X[batch], y[batch], theta)
        history["loss"].append(np.mean((X @ theta - y) ** 2))
        history["grad_norm"].append(np.linalg.norm(compute_gradient(X, y, theta)))
        history["theta"].append(theta.copy())
    return history

def plot_metric(results, key, ylabel):
    """Compare one metric across all runs."""
    plt.figure(figsize=(8, 5))
    for label, history in results.items():
        plt.plot(np.arange(1, len(history[key]) + 1), history[key], label=label)
    plt.xlabel("Epoch"); plt.ylabel(ylabel); plt.legend(); plt.show()

# Step 1: Generate the data
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + rng.normal(0.0, np.sqrt(0.01), N)
X = np.column_stack((np.ones(N), x))

# Step 2: Train and visualize
results = {"Full GD" if B == N else f"SGD (B={B})": run_sgd(X, y, B, 0.05) for B in (1, 10, 50, N)}
plot_metric(results, "loss", "MSE Loss")
plt.figure()
for label, history in results.items():
    plt.plot(*np.array(history["theta"]).T, "o-", markersize=3, label=label)
plt.xlabel("Intercept"); plt.ylabel("Slope"); plt.legend(); plt.show()
# %% [markdown]
# **Key takeaway:** smaller batches trade smoothness for more updates per epoch.
# # Exercise 2: Gradient Variance
# %%
theta_fixed, batch_sizes, variances = np.zeros(2), [1, 5, 20, N], []
for B in batch_sizes:
    batches = [rng.choice(N, size=B, replace=False) for _ in range(100)]
    grads = np.array([compute_gradient(X[b], y[b], theta_fixed) for b in batches])
    variances.append(np.mean(np.sum((grads - grads.mean(axis=0)) ** 2, axis=1)))
    print(f"B = {B:>3d} | Variance = {variances[-1]:.4e}")
plt.figure(); plt.semilogx(batch_sizes, variances, "o-"); plt.xlabel("Batch Size"); plt.ylabel("Variance"); plt.show()
# %% [markdown]
# # Exercise 3: Noisy Descent
# %%
def objective(t1, t2):
    return (t1**2 - 1)**2 + 10 * (t2 - t1**2)**2

def objective_gradient(t1, t2):
    return np.array([4 * t1 * (t1**2 - 1) - 40 * t1 * (t2 - t1**2), 20 * (t2 - t1**2)])

T1, T2 = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 2, 100))
plt.figure(); plt.contour(T1, T2, np.log10(objective(T1, T2) + 0.01), levels=15, alpha=0.5)
for eta, sigma2 in [(0.005, 0.01), (0.005, 0.5), (0.02, 0.01), (0.02, 0.5)]:
    trajectory = np.zeros((401, 2))
    trajectory[0] = [0.05, 1.0]
    for k in range(400):
        noise = rng.normal(0.0, np.sqrt(sigma2), size=2)  # sigma2 is a variance
        trajectory[k + 1] = trajectory[k] - eta * (objective_gradient(*trajectory[k]) + noise)
    plt.plot(*trajectory.T, label=f"η={eta}, σ²={sigma2}")
plt.xlabel("θ1"); plt.ylabel("θ2"); plt.legend(); plt.show()
# %% [markdown]
# # Exercise 4: Insurance Charges
# %%
features = ["age", "bmi", "children"]
data = pd.read_csv("insurance.csv")[features + ["charges"]].apply(lambda c: (c - c.mean()) / c.std())
X_ins, y_ins = np.column_stack((np.ones(len(data)), data[features])), data["charges"].to_numpy()
configs = {"Full GD": len(data), "SGD (B=1)": 1, "SGD (B=10)": 10, "SGD (B=50)": 50}
results = {label: run_sgd(X_ins, y_ins, B, n_epochs=10) for label, B in configs.items()}
plot_metric(results, "loss", "MSE Loss")
plot_metric(results, "grad_norm", "Full Gradient Norm")
print(pd.DataFrame({k: h["theta"][-1] for k, h in results.items()}, index=["bias"] + features).T)
