# %% [markdown]
# # Homework: stochastic gradient descent
# I follow the notation of the slides: X is the design matrix, theta the parameters, eta the rate.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(12)

# %% [markdown]
# ## Exercise 1

# %%
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + np.random.normal(0, 0.1, N)
X = np.column_stack([np.ones(N), x])


def l(theta, X, y):
    return np.mean((X @ theta - y) ** 2)


def grad_l(theta, X, y):
    return 2 * X.T @ (X @ theta - y) / len(y)


def SGD(l, grad_l, X, y, theta0, eta, batch_size, epochs):
    n = len(y)
    theta = theta0.copy()
    thetas = [theta]
    losses = [l(theta, X, y)]
    norms = [np.linalg.norm(grad_l(theta, X, y))]
    for epoch in range(epochs):
        idx = np.random.permutation(n)
        Xs, ys = X[idx], y[idx]
        for start in range(0, n, batch_size):
            Xb = Xs[start:start + batch_size]
            yb = ys[start:start + batch_size]
            theta = theta - eta * grad_l(theta, Xb, yb)
        thetas.append(theta)
        losses.append(l(theta, X, y))
        norms.append(np.linalg.norm(grad_l(theta, X, y)))
    return np.array(thetas), np.array(losses), np.array(norms)


# %%
results = {}
for B in [1, 10, 50, N]:
    results[B] = SGD(l, grad_l, X, y, np.zeros(2), 0.05, B, 120)
    print(f"B = {B:3d}: theta = {results[B][0][-1]}, loss = {results[B][1][-1]:.5f}")

plt.figure(figsize=(7, 4))
for B in results:
    plt.semilogy(results[B][1], label=f"B = {B}")
plt.xlabel("epoch")
plt.ylabel("MSE")
plt.title("Loss on the whole data set")
plt.legend()
plt.show()

plt.figure(figsize=(6, 5))
for B in results:
    path = results[B][0]
    plt.plot(path[:, 0], path[:, 1], ".-", ms=3, label=f"B = {B}")
plt.plot(1, 2, "k*", ms=12, label="true parameters")
plt.xlabel("theta_0 (intercept)")
plt.ylabel("theta_1 (slope)")
plt.legend()
plt.show()

# %% [markdown]
# 1. GD uses the exact gradient, so nothing is random, but a single step needs all N points.
# 2. A batch gives only an estimate of the gradient. It is right on average and we take N/B steps per epoch, not one.
# 3. A larger batch averages away the noise: the path is more regular and stays closer to the minimum once there.

# %% [markdown]
# ## Exercise 2

# %%
theta_fixed = np.array([0.5, 0.5])
sizes = [1, 5, 20, N]
variances = []
for B in sizes:
    G = []
    for k in range(100):
        rows = np.random.choice(N, B, replace=False)
        G.append(grad_l(theta_fixed, X[rows], y[rows]))
    G = np.array(G)
    g_bar = G.mean(axis=0)
    variances.append(np.mean(np.linalg.norm(G - g_bar, axis=1) ** 2))
    print(f"B = {B:3d}: V = {variances[-1]:.4g}")

plt.figure()
plt.plot(sizes, variances, "o-")
plt.xscale("log")
plt.xlabel("batch size B")
plt.ylabel("variance V")
plt.show()

# %% [markdown]
# 1. The batch gradient is a mean of B terms, so V goes like 1/B. At B = N all batches are the same set and V = 0.
# 2. Each step is then closer to the step of GD.
# 3. The cost is linear in B but the standard deviation only falls like 1/sqrt(B), so I would take B around 20.

# %% [markdown]
# ## Exercise 3

# %%
def L(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def grad_L(t):
    d1 = 4 * t[0] * (t[0] ** 2 - 1) - 40 * t[0] * (t[1] - t[0] ** 2)
    d2 = 20 * (t[1] - t[0] ** 2)
    return np.array([d1, d2])


def noisy_GD(t0, eta, sigma2, steps=1200):
    ts = [np.array(t0)]
    for k in range(steps):
        eps = np.random.normal(0, np.sqrt(sigma2), 2)
        ts.append(ts[-1] - eta * (grad_L(ts[-1]) + eps))
    return np.array(ts)


T1, T2 = np.meshgrid(np.linspace(-1.6, 1.6, 200), np.linspace(-0.7, 1.8, 200))
fig, axs = plt.subplots(2, 2, figsize=(10, 8))
for i, eta in enumerate([0.004, 0.012]):
    for j, sigma2 in enumerate([0.05, 0.8]):
        ts = noisy_GD([0.0, 1.5], eta, sigma2)
        ax = axs[i, j]
        ax.contour(T1, T2, L(T1, T2), levels=np.logspace(-1.5, 2, 14), colors="gray", linewidths=0.6)
        ax.plot(ts[:, 0], ts[:, 1], "r", lw=1)
        ax.set_title(f"eta = {eta}, variance = {sigma2}")
        ax.set_xlabel("theta_1")
        ax.set_ylabel("theta_2")
plt.tight_layout()
plt.show()

# %% [markdown]
# 1. From theta_1 = 0 plain GD would stop in the saddle (0, 0). The noise pushes it off, into one of the two global
#    minima (+-1, 1). There is no shallow minimum here.
# 2. The noise does not vanish at the minimum, so the iterates stay in a cloud that grows with eta and sigma.

# %% [markdown]
# ## Exercise 4

# %%
df = pd.read_csv("insurance.csv")
A = df[["age", "bmi", "children"]].values
b = df["charges"].values
A = (A - A.mean(axis=0)) / A.std(axis=0)
b = (b - b.mean()) / b.std()
A = np.column_stack([np.ones(len(b)), A])

methods = {"GD": len(b), "SGD B=1": 1, "SGD B=10": 10, "SGD B=50": 50}
fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
for name, B in methods.items():
    th, lo, gn = SGD(l, grad_l, A, b, np.zeros(4), 0.01, B, 100)
    ax1.plot(lo, label=name)
    ax2.semilogy(gn, label=name)
    print(f"{name:9s} final [bias, age, bmi, children] = {np.round(th[-1], 4)}")
ax1.set(xlabel="epoch", ylabel="MSE")
ax2.set(xlabel="epoch", ylabel="norm of the full gradient")
ax1.legend()
ax2.legend()
plt.show()

# %% [markdown]
# 1. GD is deterministic; SGD ends each epoch wherever the last few batches sent it.
# 2. More rows are averaged, and more rows have to be read.
# 3. The loss is convex with a single minimum, and the batch gradients are unbiased.
# 4. The price of a step does not depend on N: SGD is near the minimum before GD has made a few steps.
