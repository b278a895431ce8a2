# %% [markdown]
# # Homework 2 - Stochastic Gradient Descent
# Statistical and Mathematical Methods for AI

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)

# %% [markdown]
# ## Exercise 1: GD and SGD on a straight line

# %%
N = 200
x = np.arange(1, N + 1) / N
eps = np.random.normal(0, 0.1, N)
y = 2 * x + 1 + eps

X = np.column_stack([np.ones(N), x])
print(X.shape, y.shape)

plt.scatter(x, y, s=8, label="data")
plt.plot(x, 2 * x + 1, "r", label="y = 2x + 1")
plt.xlabel("x")
plt.ylabel("y")
plt.legend()
plt.show()

# %%
def f(theta, X):
    return X @ theta

def l(theta, X, y):
    return np.mean((f(theta, X) - y) ** 2)

def grad_l(theta, X, y):
    return 2 / len(y) * X.T @ (f(theta, X) - y)

print(l(np.zeros(2), X, y), grad_l(np.zeros(2), X, y))

# %%
# from the lab, I added the history of theta
def SGD(l, grad_l, X, y, theta0, lr=1e-2, batch_size=32, epochs=10):
    N = X.shape[0]
    theta = theta0.copy()
    theta_history = [theta.copy()]
    loss_val = [l(theta, X, y)]
    grad_val = [np.linalg.norm(grad_l(theta, X, y))]

    for epoch in range(epochs):
        # Shuffle the data
        shuffle_idx = np.arange(N)
        np.random.shuffle(shuffle_idx)
        X_s = X[shuffle_idx]
        y_s = y[shuffle_idx]

        for start in range(0, N, batch_size):
            Xb = X_s[start:start + batch_size]
            yb = y_s[start:start + batch_size]
            grad = grad_l(theta, Xb, yb)
            theta = theta - lr * grad

        theta_history.append(theta.copy())
        loss_val.append(l(theta, X, y))
        grad_val.append(np.linalg.norm(grad_l(theta, X, y)))

    return theta, np.array(theta_history), loss_val, grad_val

# %%
theta0 = np.zeros(2)
lr = 0.05
epochs = 60
batch_sizes = [1, 10, 50, N]

results = {}
for bs in batch_sizes:
    theta, theta_history, loss_val, _ = SGD(l, grad_l, X, y, theta0, lr, bs, epochs)
    results[bs] = (theta_history, loss_val)
    print(f"batch size {bs}: theta = {theta}, final loss = {loss_val[-1]:.5f}")

print("check with polyfit (intercept, slope):", np.polyfit(x, y, 1)[::-1])

# %%
plt.figure(figsize=(8, 5))
for bs in batch_sizes:
    plt.semilogy(results[bs][1], label="GD" if bs == N else f"SGD, batch {bs}")
plt.xlabel("epoch")
plt.ylabel("MSE")
plt.title("Loss vs epoch")
plt.legend()
plt.grid()
plt.show()

# %%
plt.figure(figsize=(11, 8))
for i, bs in enumerate(batch_sizes):
    path = results[bs][0]
    plt.subplot(2, 2, i + 1)
    plt.plot(path[:, 0], path[:, 1], ".-")
    plt.plot(1, 2, "r*", markersize=12, label="true parameters")
    plt.xlabel(r"$\theta_0$ (intercept)")
    plt.ylabel(r"$\theta_1$ (slope)")
    plt.title(f"batch size = {bs}")
    plt.legend()
plt.show()

# %%
# Extra: what does the learning rate do? (batch 10)
for lr in [0.001, 0.01, 0.3]:
    theta, _, loss_val, _ = SGD(l, grad_l, X, y, theta0, lr, 10, 30)
    plt.semilogy(loss_val, label=f"lr = {lr}")
    print(lr, theta)
plt.xlabel("epoch")
plt.ylabel("MSE")
plt.title("Extra: learning rates, batch 10")
plt.legend()
plt.show()

# %% [markdown]
# GD follows the exact gradient, so it is smooth, but each step reads all N points. SGD uses a random estimate of the
# gradient, so it is noisy, but it makes N/B updates in one epoch and gets much further. A bigger batch means less
# noise and a more stable end of the run.

# %% [markdown]
# ## Exercise 2: Variance of the stochastic gradient

# %%
theta = np.array([0.5, 0.5])
batch_sizes = [1, 5, 20, N]
K = 100

variances = []
for bs in batch_sizes:
    grads = []
    for k in range(K):
        idx = np.random.choice(N, bs, replace=False)
        g = grad_l(theta, X[idx], y[idx])
        grads.append(g)
    grads = np.array(grads)
    g_bar = grads.mean(axis=0)
    var = np.mean(np.linalg.norm(grads - g_bar, axis=1) ** 2)
    variances.append(var)
    print(f"B = {bs:3d}   mean gradient = {g_bar}   Var = {var:.6f}")

print("full gradient:", grad_l(theta, X, y))

# %%
plt.plot(batch_sizes, variances, "o-")
plt.xlabel("batch size")
plt.ylabel("Var(g)")
plt.grid()
plt.show()

# %% [markdown]
# The batch gradient is an average of B terms, so its variance goes about like 1/B (0 for B = N, since I sample without
# replacement). The steps are more alike, hence more stable, but each costs B gradients. B around 20 looks a good compromise.

# %% [markdown]
# ## Exercise 3: Non-convex function

# %%
def L(theta):
    return (theta[0] ** 2 - 1) ** 2 + 10 * (theta[1] - theta[0] ** 2) ** 2

def grad_L(theta):
    d1 = 4 * theta[0] * (theta[0] ** 2 - 1) - 40 * theta[0] * (theta[1] - theta[0] ** 2)
    d2 = 20 * (theta[1] - theta[0] ** 2)
    return np.array([d1, d2])

def noisy_GD(grad_L, theta0, eta, sigma2, maxit=500):
    theta = theta0.copy()
    path = [theta.copy()]
    for k in range(maxit):
        eps = np.random.normal(0, np.sqrt(sigma2), size=2)
        theta = theta - eta * (grad_L(theta) + eps)
        path.append(theta.copy())
    return np.array(path)

print(grad_L(np.array([1., 1.])), grad_L(np.array([0., 0.])))

# %%
T1, T2 = np.meshgrid(np.linspace(-1.7, 1.7, 120), np.linspace(-0.7, 2, 120))
Z = L([T1, T2])

theta0 = np.array([0.0, 1.5])
etas = [0.005, 0.015]
sigmas2 = [0.0, 0.05, 0.6]

fig, axs = plt.subplots(2, 3, figsize=(15, 9))
for i, eta in enumerate(etas):
    for j, sigma2 in enumerate(sigmas2):
        path = noisy_GD(grad_L, theta0, eta, sigma2)
        ax = axs[i, j]
        ax.contour(T1, T2, Z, levels=np.logspace(-1.5, 2, 12), alpha=0.5)
        ax.plot(path[:, 0], path[:, 1], "r-", lw=1)
        ax.plot(*path[-1], "ko")
        ax.set_title(f"eta = {eta}, variance = {sigma2}")
        ax.set_xlabel(r"$\theta_1$")
        ax.set_ylabel(r"$\theta_2$")
        print(f"eta={eta}, sigma^2={sigma2}: end {path[-1].round(3)}, L = {L(path[-1]):.4f}")
plt.show()

# %% [markdown]
# Without noise the run stops in the saddle (0,0). With noise it is pushed off the axis and falls in one of the two global
# minima (there is no shallow minimum here). With a lot of noise it keeps moving around the minimum.

# %% [markdown]
# ## Exercise 4: Insurance

# %%
import pandas as pd

df = pd.read_csv("insurance.csv")
print(df.head())
print(df.isna().sum())

X = df[["age", "bmi", "children"]].values
y = df["charges"].values

X = (X - X.mean(axis=0)) / X.std(axis=0)
y = (y - y.mean()) / y.std()
X = np.hstack([np.ones((len(X), 1)), X])
N, d = X.shape
print(N, d)

# %%
theta0 = np.zeros(d)
lr = 0.01
epochs = 40

results = {}
for name, bs in [("GD", N), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50)]:
    theta, _, loss_val, grad_val = SGD(l, grad_l, X, y, theta0, lr=lr, batch_size=bs, epochs=epochs)
    results[name] = {"theta": theta, "loss": loss_val, "grad": grad_val}

# %%
plt.figure(figsize=(13, 5))
plt.subplot(1, 2, 1)
for name in results:
    plt.plot(results[name]["loss"], label=name)
plt.xlabel("epoch")
plt.ylabel("MSE")
plt.legend()
plt.subplot(1, 2, 2)
for name in results:
    plt.semilogy(results[name]["grad"], label=name)
plt.xlabel("epoch")
plt.ylabel("norm of the full gradient")
plt.legend()
plt.show()

# %%
print("Final parameters [bias, age, bmi, children]")
for name in results:
    print(f"{name:7s}", np.round(results[name]["theta"], 4))
print("lstsq  ", np.round(np.linalg.lstsq(X, y, rcond=None)[0], 4))

# %% [markdown]
# GD is deterministic, SGD oscillates because each batch gives a different gradient. Large batches average the noise out
# but read more rows per step. The loss is convex with one minimum, so all go to the same place (GD has not arrived after 40
# steps). On large data SGD is near the solution before GD has made a few steps.
