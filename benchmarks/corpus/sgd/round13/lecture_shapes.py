# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(42)
# %% [markdown]
# ## Exercise 1
# %%
def l(theta, X, y):
    return np.mean((X @ theta - y)**2)

def grad_l(theta, X, y):
    return 2 * X.T @ (X @ theta - y) / len(y)

def SGD(l, grad_l, X, y, theta0, lr, batch_size, epochs, tol=1e-8):
    theta = theta0
    path, losses, norms = [theta], [], []
    for epoch in range(epochs):
        idx = np.random.permutation(len(y))
        for s in range(0, len(y), batch_size):
            b = idx[s:s+batch_size]
            theta = theta - lr * grad_l(theta, X[b], y[b])
        path.append(theta)
        losses.append(l(theta, X, y))
        norms.append(np.linalg.norm(grad_l(theta, X, y)))
        if norms[-1] < tol:
            break
    return np.array(path), losses, norms

N = 200
x = np.arange(1, N+1) / N
y = 2*x + 1 + np.random.normal(0, 0.1, N)
X = np.column_stack([np.ones(N), x])
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for B in [1, 10, 50, N]:
    path, losses, _ = SGD(l, grad_l, X, y, np.zeros(2), 0.05, B, 40)
    ax[0].semilogy(losses, label=f"B={B}")
    ax[1].plot(path[:, 0], path[:, 1], ".-", label=f"B={B}")
ax[0].set(xlabel="epoch", ylabel="loss"); ax[1].set(xlabel="theta0", ylabel="theta1")
ax[0].legend(); ax[1].legend(); plt.show()
# %% [markdown]
# GD uses the exact gradient so it is smooth, but makes only one update per epoch.
# ## Exercise 2
# %%
theta = np.array([0.5, 0.5])
V = []
for B in [1, 5, 20, N]:
    G = []
    for k in range(100):
        b = np.random.choice(N, B, replace=False)
        G.append(grad_l(theta, X[b], y[b]))
    G = np.array(G)
    V.append(np.mean(np.linalg.norm(G - G.mean(axis=0), axis=1)**2))
plt.figure(); plt.plot([1, 5, 20, N], V, "o-"); plt.xlabel("batch size"); plt.ylabel("variance"); plt.show()
# %% [markdown]
# ## Exercise 3
# %%
def L(t):
    return (t[0]**2 - 1)**2 + 10*(t[1] - t[0]**2)**2
def grad_L(t):
    return np.array([4*t[0]*(t[0]**2 - 1) - 40*t[0]*(t[1] - t[0]**2), 20*(t[1] - t[0]**2)])
def noisy_GD(grad, t, eta, sigma2, maxit=300):
    path = [t]
    for k in range(maxit):
        t = t - eta*(grad(t) + np.random.normal(0, np.sqrt(sigma2), 2))
        path.append(t)
    return np.array(path)
A, C = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 2.5, 100))
plt.figure(); plt.contour(A, C, L([A, C]), levels=np.logspace(-1, 2, 12), colors="gray")
for eta in [0.005, 0.015]:
    for s2 in [0.05, 0.5]:
        p = noisy_GD(grad_L, np.array([0., 1.5]), eta, s2)
        plt.plot(p[:, 0], p[:, 1], label=f"eta={eta}, sigma^2={s2}")
plt.xlabel("theta1"); plt.ylabel("theta2"); plt.legend(); plt.show()
# %% [markdown]
# ## Exercise 4
# %%
df = pd.read_csv("insurance.csv")
X = df[["age", "bmi", "children"]].values
y = df["charges"].values
X = (X - X.mean(axis=0)) / X.std(axis=0)
y = (y - y.mean()) / y.std()
X = np.column_stack([np.ones(len(y)), X])
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for name, B in [("GD", len(y)), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50)]:
    path, losses, norms = SGD(l, grad_l, X, y, np.zeros(4), 1e-2, B, 12)
    ax[0].plot(losses, label=name); ax[1].semilogy(norms, label=name)
    print(name, "theta =", path[-1])
ax[0].set(xlabel="epoch", ylabel="loss"); ax[1].set(xlabel="epoch", ylabel="gradient norm")
ax[0].legend(); ax[1].legend(); plt.show()
