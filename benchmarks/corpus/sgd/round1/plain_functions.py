# %% [markdown]
# # Homework 2 - SGD

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(42)

# %% [markdown]
# ## Exercise 1

# %%
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + np.random.normal(0, np.sqrt(0.01), N)
X = np.column_stack([np.ones(N), x])


def mse(theta, X, y):
    return np.mean((X @ theta - y) ** 2)


def grad_mse(theta, X, y):
    return 2 * X.T @ (X @ theta - y) / len(y)


def sgd(X, y, theta0, lr, batch_size, epochs):
    theta = theta0.copy()
    thetas = [theta.copy()]
    losses = [mse(theta, X, y)]
    for epoch in range(epochs):
        perm = np.random.permutation(len(y))
        Xs, ys = X[perm], y[perm]
        for i in range(0, len(y), batch_size):
            theta -= lr * grad_mse(theta, Xs[i:i + batch_size], ys[i:i + batch_size])
        thetas.append(theta.copy())
        losses.append(mse(theta, X, y))
    return np.array(thetas), losses


# %%
start = np.zeros(2)
results = {}
for bs in [1, 10, 50, N]:
    results[bs] = sgd(X, y, start, 0.05, bs, 50)
    print("batch", bs, "theta =", results[bs][0][-1])

plt.figure(figsize=(7, 4))
for bs, (thetas, losses) in results.items():
    plt.semilogy(losses, label="GD" if bs == N else f"SGD, batch={bs}")
plt.xlabel("epoch")
plt.ylabel("MSE")
plt.legend()
plt.show()

# %%
plt.figure(figsize=(6, 6))
for bs, (thetas, losses) in results.items():
    plt.plot(thetas[:, 0], thetas[:, 1], ".-", label="GD" if bs == N else f"SGD, batch={bs}")
plt.scatter([1], [2], c="k", marker="*", s=150, label="true")
plt.xlabel(r"$\Theta_0$")
plt.ylabel(r"$\Theta_1$")
plt.legend()
plt.show()

# %% [markdown]
# GD uses the exact gradient so its curve is smooth, but it moves only once per epoch. With batch 1 there are
# 200 updates in an epoch: we get to the minimum almost at once and then keep jumping around it.

# %% [markdown]
# ## Exercise 2

# %%
def gradient_variance(theta, batch_size, n_draws=100):
    G = []
    for k in range(n_draws):
        idx = np.random.choice(N, batch_size, replace=False)
        G.append(grad_mse(theta, X[idx], y[idx]))
    G = np.array(G)
    g_bar = G.mean(axis=0)
    return np.mean(np.linalg.norm(G - g_bar, axis=1) ** 2)


sizes = [1, 5, 20, N]
variances = [gradient_variance(np.array([0.5, 0.5]), b) for b in sizes]
print(variances)

plt.plot(sizes, variances, "o-")
plt.xlabel("batch size")
plt.ylabel("Var(g)")
plt.grid()
plt.show()

# %% [markdown]
# The variance goes down about like 1/batch and is zero for the whole set, but a step costs proportionally more.

# %% [markdown]
# ## Exercise 3

# %%
def L(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def grad_L(t):
    d1 = 4 * t[0] * (t[0] ** 2 - 1) - 40 * t[0] * (t[1] - t[0] ** 2)
    d2 = 20 * (t[1] - t[0] ** 2)
    return np.array([d1, d2])


def noisy_gd(t0, eta, sigma2, n_iter=400):
    path = [np.array(t0)]
    for k in range(n_iter):
        g = grad_L(path[-1]) + np.random.normal(0, np.sqrt(sigma2), 2)
        path.append(path[-1] - eta * g)
    return np.array(path)


T1, T2 = np.meshgrid(np.linspace(-1.6, 1.6, 120), np.linspace(-0.8, 2, 120))
fig, axes = plt.subplots(1, 2, figsize=(12, 5))
for ax, eta in zip(axes, [0.003, 0.012]):
    ax.contour(T1, T2, L(T1, T2), levels=np.logspace(-1, 2, 14), colors="gray", linewidths=0.6)
    for sigma2 in [0.01, 0.1, 0.8]:
        path = noisy_gd([0.0, 1.5], eta, sigma2)
        ax.plot(path[:, 0], path[:, 1], label=rf"$\sigma^2$={sigma2}")
    ax.set_title(rf"$\eta$={eta}")
    ax.legend()
plt.show()

# %% [markdown]
# Starting on the axis the exact gradient would take us to the saddle. The noise pushes the iterates to one side.

# %% [markdown]
# ## Exercise 4

# %%
df = pd.read_csv("insurance.csv")
F = df[["age", "bmi", "children"]].to_numpy(dtype=float)
t = df["charges"].to_numpy()
F = (F - F.mean(axis=0)) / F.std(axis=0)
t = (t - t.mean()) / t.std()
A = np.column_stack([np.ones(len(F)), F])

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
for name, bs in [("GD", len(t)), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50)]:
    hist, losses = sgd(A, t, np.zeros(A.shape[1]), 1e-2, bs, 25)
    norms = [np.linalg.norm(grad_mse(th, A, t)) for th in hist]
    ax1.plot(losses, label=name)
    ax2.semilogy(norms, label=name)
    print(name, "final parameters:", hist[-1])
ax1.set(xlabel="epoch", ylabel="loss")
ax2.set(xlabel="epoch", ylabel="norm of the full gradient")
ax1.legend()
plt.show()
