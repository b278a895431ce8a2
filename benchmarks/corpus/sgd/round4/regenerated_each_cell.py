# %% [markdown]
# ### Exercise 1
# Below is a self-contained implementation comparing gradient descent with mini-batch SGD.

# %%
import numpy as np
import matplotlib.pyplot as plt

# --- Data ---
np.random.seed(0)
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + np.random.normal(0, 0.1, N)

# --- Loss and gradient ---
def loss(theta0, theta1, x, y):
    return np.mean((theta0 + theta1 * x - y) ** 2)

def gradients(theta0, theta1, x, y):
    residuals = theta0 + theta1 * x - y
    return 2 * np.mean(residuals), 2 * np.mean(residuals * x)

# --- Optimizer ---
def sgd(x, y, batch_size, eta=0.1, epochs=50):
    theta0, theta1 = 0.0, 0.0
    losses, path = [], [(theta0, theta1)]
    for epoch in range(epochs):
        perm = np.random.permutation(len(x))
        for start in range(0, len(x), batch_size):
            batch = perm[start:start + batch_size]
            g0, g1 = gradients(theta0, theta1, x[batch], y[batch])
            theta0 -= eta * g0
            theta1 -= eta * g1
            path.append((theta0, theta1))
        losses.append(loss(theta0, theta1, x, y))
    return losses, np.array(path)

# --- Run and plot ---
results = {B: sgd(x, y, B) for B in [1, 10, 50, N]}

plt.figure(figsize=(8, 5))
for B, (losses, _) in results.items():
    plt.plot(range(1, len(losses) + 1), losses, label=f"B = {B}")
plt.xlabel("Epoch"); plt.ylabel("Loss"); plt.yscale("log"); plt.legend(); plt.grid(True, alpha=0.3)
plt.show()

plt.figure(figsize=(8, 5))
for B, (_, path) in results.items():
    stride = max(1, len(path) // 400)  # subsample long paths for readability
    plt.plot(path[::stride, 0], path[::stride, 1], alpha=0.7, label=f"B = {B}")
plt.xlabel(r"$\theta_0$"); plt.ylabel(r"$\theta_1$"); plt.legend()
plt.show()

# %% [markdown]
# ### Exercise 2
# Here is the code for the variance experiment. It recreates the data so that it can be run on its own.

# %%
import numpy as np
import matplotlib.pyplot as plt

rng = np.random.default_rng(42)
N = 200
x = np.linspace(0, 1, N)
y = 2 * x + 1 + 0.1 * rng.standard_normal(N)
X = np.stack([np.ones(N), x], axis=1)

def gradients(theta, X_batch, y_batch):
    return 2 / len(y_batch) * X_batch.T @ (X_batch @ theta - y_batch)

theta = rng.standard_normal(2)  # fixed throughout
K = 100
results = []
for B in [1, 5, 20, N]:
    grads = np.empty((K, 2))
    for k in range(K):
        idx = rng.choice(N, size=B, replace=False)
        grads[k] = gradients(theta, X[idx], y[idx])
    g_mean = grads.mean(axis=0)
    results.append((B, np.sum((grads - g_mean) ** 2) / K))

plt.figure()
plt.loglog(*zip(*results), marker="o")
plt.xlabel("Batch size B"); plt.ylabel("Var(g)"); plt.title("Gradient variance vs batch size")
plt.show()

# %% [markdown]
# **Interpretation:** the variance decays roughly as 1/B and vanishes, up to floating-point error, at B = N.
# ### Exercise 3

# %%
import numpy as np
import matplotlib.pyplot as plt
from matplotlib.colors import LogNorm

def loss(theta):
    a, b = theta
    return (a**2 - 1)**2 + 10 * (b - a**2)**2

def gradients(theta):
    a, b = theta
    return np.array([4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)])

def sgd(theta_init, eta, sigma2, steps=300):
    theta = np.array(theta_init)
    path = [theta]
    for _ in range(steps):
        noise = np.random.normal(0, np.sqrt(sigma2), size=theta.shape)
        theta = theta - eta * np.add(gradients(theta), noise)
        path.append(theta)
    return np.array(path)

A, Bm = np.meshgrid(np.linspace(-2, 2, 160), np.linspace(-1, 3, 160))
fig, axes = plt.subplots(2, 3, figsize=(15, 9))
for row, eta in zip(axes, [0.001, 0.005]):
    for ax, sigma2 in zip(row, [0.0, 0.1, 0.9]):
        path = sgd([-1.5, 2.5], eta, sigma2)
        ax.contour(A, Bm, loss((A, Bm)), levels=np.logspace(-2, 2.5, 20), norm=LogNorm())
        ax.plot(path[:, 0], path[:, 1], "r-")
        ax.plot(*path[0], "go", label="start")
        ax.plot(*path[-1], "kx", label="end")
        ax.set_title(f"η = {eta}, σ² = {sigma2}")
plt.show()

# %% [markdown]
# ### Exercise 4
# Make sure that `insurance.csv` is in your working directory, or update the path below.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

DATA_PATH = "/kaggle/input/insurance/insurance.csv"  # <-- change this if needed
import os
df = pd.read_csv(DATA_PATH if os.path.exists(DATA_PATH) else "insurance.csv")

X = df[["age", "bmi", "children"]].values.astype(float)
y = df["charges"].values
X = (X - X.mean(axis=0)) / (X.std(axis=0) + 1e-8)
y = (y - y.mean()) / (y.std() + 1e-8)
X = np.insert(X, 0, 1, axis=1)

def loss(theta, X, y):
    return np.mean((X @ theta - y) ** 2)

def gradients(theta, X, y):
    return (2 / X.shape[0]) * X.T @ (X @ theta - y)

def sgd(X, y, batch_size, eta=0.01, epochs=20):
    rng = np.random.default_rng(1)
    theta = rng.normal(size=X.shape[1])
    losses, grad_norms = [], []
    for epoch in range(epochs):
        order = rng.permutation(len(y))
        for i in range(0, len(y), batch_size):
            rows = order[i:i + batch_size]
            grad = gradients(theta, X[rows], y[rows])
            theta = theta - eta * grad
        losses.append(loss(theta, X, y))
        grad_norms.append(np.linalg.norm(gradients(theta, X, y)))
    return theta, losses, grad_norms

fig, axes = plt.subplots(2, 2, figsize=(12, 8))
for ax, B in zip(axes.flat, [len(y), 1, 10, 50]):
    theta, losses, grad_norms = sgd(X, y, B)
    ax.plot(losses, color="tab:blue")
    ax.set_xlabel("Epoch"); ax.set_ylabel("Loss", color="tab:blue")
    twin = ax.twinx()
    twin.plot(grad_norms, color="tab:red")
    twin.set_ylabel("‖∇L‖", color="tab:red")
    ax.set_title(f"B = {B}, final θ = {np.round(theta, 3)}")
plt.tight_layout()
plt.show()
