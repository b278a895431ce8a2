# %% [markdown]
# # HW2 - Gradient Descent vs Stochastic Gradient Descent

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

# %% [markdown]
# ## Exercise 1
# The GD function is the one from Homework 1, with the data added as arguments. Vectors are columns.

# %%
np.random.seed(123)
N = 200
xx = (np.arange(N) / N).reshape(N, 1)
e = np.random.normal(0, np.sqrt(0.01), (N, 1))
yy = 2 * xx + 1 + e
Phi = np.hstack((np.ones((N, 1)), xx))

def loss(theta, Phi, y):
    return np.linalg.norm(Phi @ theta - y) ** 2 / Phi.shape[0]

def grad_loss(theta, Phi, y):
    return 2 * Phi.T @ (Phi @ theta - y) / Phi.shape[0]

# %%
def GD(Phi, y, theta, alpha, kmax, tol=1e-8):
    thetas, f_val, g_val = [theta], [loss(theta, Phi, y)], [np.linalg.norm(grad_loss(theta, Phi, y))]
    k = 0
    while k < kmax and g_val[-1] > tol:
        theta = theta - alpha * grad_loss(theta, Phi, y)
        thetas.append(theta)
        f_val.append(loss(theta, Phi, y))
        g_val.append(np.linalg.norm(grad_loss(theta, Phi, y)))
        k += 1
    return np.hstack(thetas), f_val, g_val

def SGD(Phi, y, theta, alpha, batch_size, n_epochs):
    thetas, losses, norms = [theta], [loss(theta, Phi, y)], [np.linalg.norm(grad_loss(theta, Phi, y))]
    D = np.hstack((Phi, y))
    n_batches = len(D) // batch_size
    for epoch in range(n_epochs):
        np.random.shuffle(D)
        for j in range(n_batches):
            M = D[j * batch_size:(j + 1) * batch_size]
            theta = theta - alpha * grad_loss(theta, M[:, :-1], M[:, -1:])
        thetas.append(theta)
        losses.append(loss(theta, Phi, y))
        norms.append(np.linalg.norm(grad_loss(theta, Phi, y)))
    return np.hstack(thetas), losses, norms

# %%
def show_run(thetas, values, title):
    plt.figure(figsize=(10, 3.5))
    plt.suptitle(title)
    plt.subplot(121)
    plt.plot(values)
    plt.yscale("log")
    plt.xlabel("epoch")
    plt.ylabel("MSE")
    plt.subplot(122)
    plt.plot(thetas[0], thetas[1], "o-", markersize=2)
    plt.xlabel("theta_0")
    plt.ylabel("theta_1")
    plt.show()

start = np.array([[3.0], [-1.0]])
th, val, _ = GD(Phi, yy, start, 0.1, 100)
show_run(th, val, "Full GD")

# %%
th, val, _ = SGD(Phi, yy, start, 0.1, 50, 100)
show_run(th, val, "SGD, batch size 50")

# %%
th, val, _ = SGD(Phi, yy, start, 0.1, 10, 100)
show_run(th, val, "SGD, batch size 10")

# %%
th, val, _ = SGD(Phi, yy, start, 0.02, 1, 100)
show_run(th, val, "SGD, batch size 1 (smaller step)")

# %% [markdown]
# GD has no randomness, but it needs the whole dataset for a single step. SGD is noisy because every batch has its own
# minimum, and it is faster per epoch because it updates many times. Larger batches are more stable.

# %% [markdown]
# ## Exercise 2

# %%
theta_fixed = np.array([[1.0], [1.0]])
batch_sizes = [1, 5, 20, N]
V = np.zeros(4)
for i, bs in enumerate(batch_sizes):
    g = []
    for k in range(100):
        rows = np.random.choice(N, size=bs, replace=False)
        g.append(grad_loss(theta_fixed, Phi[rows], yy[rows]))
    g_mean = sum(g) / 100
    for g_k in g:
        V[i] += np.linalg.norm(g_k - g_mean) ** 2
    V[i] /= 100
    print("batch size", bs, "variance", V[i])

plt.semilogx(batch_sizes, V, "ro-")
plt.xlabel("batch size")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# The errors average out in a large batch, so the direction is more reliable, but a step takes longer. About 20 looks enough here.

# %% [markdown]
# ## Exercise 3

# %%
def h(t):
    return (t[0] ** 2 - 1) ** 2 + 10 * (t[1] - t[0] ** 2) ** 2

def grad_h(t):
    return np.array([4 * t[0] ** 3 - 4 * t[0] - 40 * t[0] * (t[1] - t[0] ** 2), 20 * (t[1] - t[0] ** 2)])

def noisy(t, alpha, sigma, kmax=500):
    out = np.zeros((2, kmax))
    for k in range(kmax):
        out[:, k] = t
        t = t - alpha * (grad_h(t) + sigma * np.random.randn(2))
    return out

mesh = np.meshgrid(np.linspace(-1.6, 1.6, 120), np.linspace(-1, 1.8, 120))
fig, axs = plt.subplots(1, 2, figsize=(13, 5))
for ax, alpha in zip(axs, (0.005, 0.02)):
    cs = ax.contour(*mesh, h(mesh), levels=[0.1, 0.5, 1, 2, 5, 10, 20, 40], linewidths=0.7)
    ax.clabel(cs, fontsize=7)
    for sigma in (0.1, 0.7):
        out = noisy(np.array([0.0, -0.8]), alpha, sigma)
        ax.plot(out[0], out[1], label="noise std = %.1f" % sigma)
    ax.set_title("step size = %g" % alpha)
    ax.set_xlabel("theta_1")
    ax.set_ylabel("theta_2")
    ax.legend()
plt.show()

# %% [markdown]
# The standard deviations 0.1 and 0.7 are variances of 0.01 and 0.49. The noise lets the method leave the saddle point in the
# origin. When it is large the method reaches a valley but does not stay in the minimum.

# %% [markdown]
# ## Exercise 4

# %%
df = pd.read_csv("./insurance.csv")
for col in ["age", "bmi", "children", "charges"]:
    df[col] = (df[col] - df[col].mean()) / df[col].std()
A = np.hstack((np.ones((len(df), 1)), df[["age", "bmi", "children"]].values))
t = df[["charges"]].values

w0 = np.ones((4, 1))
w_gd, f_gd, g_gd = GD(A, t, w0, 0.01, 80)
w_1, f_1, g_1 = SGD(A, t, w0, 0.01, 1, 80)
w_10, f_10, g_10 = SGD(A, t, w0, 0.01, 10, 80)
w_50, f_50, g_50 = SGD(A, t, w0, 0.01, 50, 80)

names = ["GD", "SGD 1", "SGD 10", "SGD 50"]
for curves, what in [((f_gd, f_1, f_10, f_50), "loss"), ((g_gd, g_1, g_10, g_50), "gradient norm")]:
    plt.semilogy(np.array(curves).T)
    plt.legend(names)
    plt.xlabel("epoch")
    plt.ylabel(what)
    plt.show()

print("GD    :", w_gd[:, -1])
print("SGD 1 :", w_1[:, -1])
print("SGD 10:", w_10[:, -1])
print("SGD 50:", w_50[:, -1])

# %% [markdown]
# SGD oscillates because of the sampling, less so with the larger and more expensive batches. There is only one minimum, so all
# methods go there, but GD would need hundreds of epochs. That is why SGD is used for large datasets.
