# %% [markdown]
# # Homework 2: Stochastic Gradient Descent
# I keep the notation of the slides: `l` is the loss, `grad_l` its gradient and `D = (X, Y)` the dataset.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(14)

# %% [markdown]
# ## Exercise 1: GD vs SGD

# %%
N = 200
x = np.arange(1, N + 1) / N
Y = 2 * x + 1 + np.random.normal(0, 0.1, size=(N,))
X = np.stack([np.ones(N), x], axis=1)
D = (X, Y)

plt.plot(x, Y, ".")
plt.xlabel("x")
plt.ylabel("y")
plt.title("Dataset")
plt.show()

# %%
def f(theta, X):
    return X @ theta

def l(theta, X, Y):
    return np.mean(np.square(f(theta, X) - Y))

def grad_l(theta, X, Y):
    return 2 / len(Y) * X.T @ (f(theta, X) - Y)

def SGD(l, grad_l, theta0, D, eta, batch_size, n_epochs):
    X, Y = D
    N = X.shape[0]
    theta = theta0.copy()
    theta_vec = [theta.copy()]
    l_vec, err_vec = [], []
    for epoch in range(n_epochs):
        # shuffle
        idx = np.arange(N)
        np.random.shuffle(idx)
        Xs, Ys = X[idx], Y[idx]
        for k in range(0, N, batch_size):
            Xb = Xs[k:k + batch_size]
            Yb = Ys[k:k + batch_size]
            theta = theta - eta * grad_l(theta, Xb, Yb)
        theta_vec.append(theta.copy())
        l_vec.append(l(theta, X, Y))
        err_vec.append(np.linalg.norm(grad_l(theta, X, Y), 2))
    return np.array(theta_vec), np.array(l_vec), np.array(err_vec)

# %%
theta0 = np.array([-1.0, 0.0])
n_epochs = 120
theta_gd, l_gd, _ = SGD(l, grad_l, theta0, D, 0.05, N, n_epochs)
theta_50, l_50, _ = SGD(l, grad_l, theta0, D, 0.05, 50, n_epochs)
theta_10, l_10, _ = SGD(l, grad_l, theta0, D, 0.05, 10, n_epochs)
theta_1, l_1, _ = SGD(l, grad_l, theta0, D, 0.05, 1, n_epochs)
print("GD      ", theta_gd[-1])
print("SGD B=50", theta_50[-1])
print("SGD B=10", theta_10[-1])
print("SGD B=1 ", theta_1[-1])

# %%
ep = np.arange(1, n_epochs + 1)
plt.figure(figsize=(12, 5))
plt.subplot(1, 2, 1)
plt.semilogy(ep, l_gd)
plt.semilogy(ep, l_50)
plt.semilogy(ep, l_10)
plt.semilogy(ep, l_1)
plt.legend(["GD", "B = 50", "B = 10", "B = 1"])
plt.xlabel("epoch")
plt.ylabel("loss")
plt.grid()
plt.subplot(1, 2, 2)
plt.plot(theta_gd[:, 0], theta_gd[:, 1], ".-", label="GD")
plt.plot(theta_50[:, 0], theta_50[:, 1], ".-", label="B = 50")
plt.plot(theta_10[:, 0], theta_10[:, 1], ".-", label="B = 10")
plt.plot(theta_1[:, 0], theta_1[:, 1], ".-", label="B = 1")
plt.xlabel(r"$\theta_0$")
plt.ylabel(r"$\theta_1$")
plt.legend()
plt.grid()
plt.show()

# %% [markdown]
# GD uses the exact gradient, so it is smooth, but it reads all the N points for one update. SGD makes N/B updates
# per epoch with an estimate that is right on average. The smaller B, the more it oscillates around the minimum.

# %% [markdown]
# ## Exercise 2: Variance of the stochastic gradient

# %%
theta_bar = np.array([0.5, 0.5])
sizes = [1, 5, 20, N]
Var = []
for B in sizes:
    G = np.zeros((100, 2))
    for k in range(100):
        idx = np.random.choice(N, B, replace=False)
        G[k] = grad_l(theta_bar, X[idx], Y[idx])
    g_bar = G.mean(axis=0)
    Var.append(np.mean(np.linalg.norm(G - g_bar, axis=1) ** 2))
    print(f"B = {B}: Var = {Var[-1]:.6f}")

plt.plot(sizes, Var, "o-")
plt.xlabel("batch size")
plt.ylabel("Var(g)")
plt.grid()
plt.show()

# %% [markdown]
# The batch gradient is a mean of B terms, so its variance goes like 1/B and the steps are closer to those of GD.
# The cost of a step is linear in B, so a medium batch is the best compromise.

# %% [markdown]
# ## Exercise 3: Non-convex function

# %%
def L(theta):
    return (theta[0] ** 2 - 1) ** 2 + 10 * (theta[1] - theta[0] ** 2) ** 2

def grad_L(theta):
    d1 = 4 * theta[0] * (theta[0] ** 2 - 1) - 40 * theta[0] * (theta[1] - theta[0] ** 2)
    d2 = 20 * (theta[1] - theta[0] ** 2)
    return np.array([d1, d2])

def noisy_GD(grad_L, theta0, eta, sigma2, maxit=400):
    history = [theta0]
    for k in range(maxit):
        eps = np.random.normal(0, np.sqrt(sigma2), size=2)
        history.append(history[-1] - eta * (grad_L(history[-1]) + eps))
    return np.array(history)

T1, T2 = np.meshgrid(np.linspace(-1.6, 1.6, 200), np.linspace(-0.6, 1.8, 200))
Z = L([T1, T2])

for eta in [0.004, 0.015]:
    plt.figure(figsize=(7, 5))
    plt.contour(T1, T2, Z, levels=np.logspace(-1, 2, 14), colors="gray", linewidths=0.6)
    for sigma2 in [0.01, 0.2, 0.8]:
        h = noisy_GD(grad_L, np.array([0.0, 1.5]), eta, sigma2)
        plt.plot(h[:, 0], h[:, 1], label=rf"$\sigma^2$ = {sigma2}")
    plt.title(rf"$\eta$ = {eta}")
    plt.xlabel(r"$\theta_1$")
    plt.ylabel(r"$\theta_2$")
    plt.legend()
    plt.show()

# %% [markdown]
# From (0, 1.5) plain GD would stop in the saddle (0, 0). The noise pushes it into one of the two valleys, whose minima
# are both global. With a large variance the iterates keep moving around the minimum.

# %% [markdown]
# ## Exercise 4: Insurance

# %%
data = pd.read_csv("insurance.csv")
X = data[["age", "bmi", "children"]].to_numpy()
Y = data["charges"].to_numpy()
X = (X - X.mean(axis=0)) / X.std(axis=0)
Y = (Y - Y.mean()) / Y.std()
X = np.concatenate([np.ones((len(Y), 1)), X], axis=1)

fig, ax = plt.subplots(1, 2, figsize=(12, 5))
for B in [len(Y), 50, 10, 1]:
    name = "GD" if B == len(Y) else f"SGD, B = {B}"
    thetas, losses, norms = SGD(l, grad_l, np.zeros(4), (X, Y), 1e-2, B, 60)
    ax[0].plot(losses, label=name)
    ax[1].semilogy(norms, label=name)
    print(name, "-> theta =", thetas[-1], " loss =", round(losses[-1], 4))
ax[0].set_ylabel("loss")
ax[1].set_ylabel(r"$\|\nabla \ell\|_2$")
for a in ax:
    a.set_xlabel("epoch")
    a.legend()
plt.show()

# %% [markdown]
# GD is deterministic, SGD depends on the last batches it saw. Larger batches average more rows and cost more per step.
# The loss is convex, so all the runs go to the same minimum (GD has not arrived yet). With a lot of data SGD is
# near the solution before GD has made a second step.
