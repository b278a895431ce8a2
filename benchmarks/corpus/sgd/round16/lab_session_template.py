# %% [markdown]
# # Homework 2: Stochastic Gradient Descent
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(0)
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + np.random.normal(0, 0.1, N)
X = np.stack([np.ones(N), x], axis=1)

def l(theta, X, y):
    return np.mean((X @ theta - y) ** 2)

def grad_l(theta, X, y):
    return 2 * X.T @ (X @ theta - y) / len(y)

def SGD(l, grad_l, X, y, theta0, lr, batch_size, epochs):
    theta = theta0.copy()
    thetas, losses, grads = [theta], [], []
    for epoch in range(epochs):
        idx = np.random.permutation(len(y))
        for start in range(0, len(y), batch_size):
            b = idx[start:start + batch_size]
            g = grad_l(theta, X[b], y[b])
            theta = theta - lr * g
        thetas.append(theta)
        losses.append(l(theta, X, y))
        grads.append(np.linalg.norm(grad_l(theta, X, y)))
    return np.array(thetas), losses, grads

plt.figure(figsize=(12, 5))
for B in [1, 10, 50, N]:
    thetas, losses, _ = SGD(l, grad_l, X, y, np.zeros(2), 0.05, B, 100)
    name = "GD" if B == N else f"SGD, batch {B}"
    plt.subplot(1, 2, 1)
    plt.semilogy(losses, label=name)
    plt.subplot(1, 2, 2)
    plt.plot(thetas[:, 0], thetas[:, 1], ".-", label=name)
plt.xlabel("theta_0")
plt.ylabel("theta_1")
plt.legend()
plt.subplot(1, 2, 1)
plt.xlabel("epoch")
plt.ylabel("MSE")
plt.legend()
plt.show()

# %% [markdown]
# GD uses the exact gradient but makes one step per epoch. SGD makes N/B noisy steps, so it gets further. Larger batches are smoother.
# ## Exercise 2

# %%
theta_fixed = np.array([0.5, 0.5])
batch_sizes = [1, 5, 20, N]
variances = []
for B in batch_sizes:
    G = []
    for k in range(100):
        rows = np.random.choice(N, B, replace=False)
        G.append(grad_l(theta_fixed, X[rows], y[rows]))
    G = np.array(G)
    variances.append(np.mean(np.linalg.norm(G - G.mean(axis=0), axis=1) ** 2))
    print(f"B = {B}: variance = {variances[-1]:.5f}")

plt.figure()
plt.plot(batch_sizes, variances, "o-")
plt.xlabel("batch size")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# Averaging B gradients divides the variance by about B, and costs B times more. A medium batch is the best deal.
# ## Exercise 3

# %%
def L(t):
    return (t[0] ** 2 - 1) ** 2 + 10 * (t[1] - t[0] ** 2) ** 2

def grad_L(t):
    return np.array([4 * t[0] * (t[0] ** 2 - 1) - 40 * t[0] * (t[1] - t[0] ** 2), 20 * (t[1] - t[0] ** 2)])

def noisy_GD(start, eta, sigma2, maxit=400):
    path = [np.array(start)]
    for k in range(maxit):
        eps = np.random.normal(0, np.sqrt(sigma2), 2)
        path.append(path[-1] - eta * (grad_L(path[-1]) + eps))
    return np.array(path)

T1, T2 = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 2.5, 200))
fig, axs = plt.subplots(2, 2, figsize=(11, 9))
for i, eta in enumerate([0.003, 0.015]):
    for j, sigma2 in enumerate([0.05, 0.6]):
        path = noisy_GD([0.0, 1.5], eta, sigma2)
        axs[i, j].contour(T1, T2, L([T1, T2]), levels=np.logspace(-1, 2, 12))
        axs[i, j].plot(path[:, 0], path[:, 1], "r.-", ms=2)
        axs[i, j].set(xlabel="theta_1", ylabel="theta_2", title=f"eta = {eta}, sigma^2 = {sigma2}")
plt.show()

# %% [markdown]
# The noise pushes the run off the saddle at the origin; both minima are global. Too much noise keeps it bouncing around the minimum.
# ## Exercise 4

# %%
df = pd.read_csv("./data/insurance.csv")
F = df[["age", "bmi", "children"]].to_numpy()
t = df["charges"].to_numpy()
F = (F - F.mean(axis=0)) / F.std(axis=0)
t = (t - t.mean()) / t.std()
F = np.hstack([np.ones((len(F), 1)), F])

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 5))
for B in [len(t), 1, 10, 50]:
    thetas, losses, grads = SGD(l, grad_l, F, t, np.zeros(4), 0.01, B, 80)
    name = "GD" if B == len(t) else f"SGD, batch {B}"
    ax1.plot(losses, label=name)
    ax2.semilogy(grads, label=name)
    print(name, "final theta:", thetas[-1])
ax1.set(xlabel="epoch", ylabel="MSE")
ax2.set(xlabel="epoch", ylabel="norm of the full gradient")
ax1.legend()
ax2.legend()
plt.show()

# %% [markdown]
# The loss is convex, so all runs head for the same point. SGD oscillates, but gets near it in one cheap pass.
