# %% [markdown]
# # HW2 - Stochastic Gradient Descent
# I start from the SGD skeleton seen in class, where the loss and its gradient are passed as arguments.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt


def SGD(l, grad_l, Theta0, X, Y, lr=1e-2, batch_size=32, epochs=10):
    N = X.shape[0]
    Theta = Theta0
    Theta_hist, loss_val, grad_val = [Theta], [], []
    for epoch in range(epochs):
        shuffle_idx = np.arange(N)
        np.random.shuffle(shuffle_idx)
        X = X[shuffle_idx]
        Y = Y[shuffle_idx]

        for k in range(N // batch_size):
            Xb = X[k * batch_size:(k + 1) * batch_size]
            Yb = Y[k * batch_size:(k + 1) * batch_size]
            g = grad_l(Theta, Xb, Yb)
            Theta = Theta - lr * g
            Theta_hist.append(Theta)

        loss_val.append(l(Theta, X, Y))
        grad_val.append(np.linalg.norm(grad_l(Theta, X, Y)))
    return Theta, np.array(Theta_hist), loss_val, grad_val


def GD(l, grad_l, Theta0, X, Y, lr=1e-2, maxit=100, tolf=1e-6):
    Theta = Theta0
    Theta_hist, loss_val, grad_val = [Theta], [], []
    for it in range(maxit):
        Theta = Theta - lr * grad_l(Theta, X, Y)
        Theta_hist.append(Theta)
        loss_val.append(l(Theta, X, Y))
        grad_val.append(np.linalg.norm(grad_l(Theta, X, Y)))
        if grad_val[-1] < tolf:
            break
    return Theta, np.array(Theta_hist), loss_val, grad_val

# %% [markdown]
# ## Exercise 1

# %%
N = 200
X = np.linspace(0, 1, N)
Y = 2 * X + 1 + np.sqrt(0.01) * np.random.randn(N)


def f(Theta, x):
    return Theta[0] + Theta[1] * x


def l(Theta, X, Y):
    return np.linalg.norm(f(Theta, X) - Y) ** 2 / len(Y)


def grad_l(Theta, X, Y):
    r = f(Theta, X) - Y
    return 2 / len(Y) * np.array([r.sum(), r @ X])

# %%
Theta0 = np.array([-1.0, -1.0])
runs = {"GD": GD(l, grad_l, Theta0, X, Y, lr=0.1, maxit=300)}
for bs in (1, 10, 50):
    runs[f"SGD, N_batch={bs}"] = SGD(l, grad_l, Theta0, X, Y, lr=0.03, batch_size=bs, epochs=40)

plt.figure(figsize=(12, 5))
for name, (Theta, hist, loss_val, _) in runs.items():
    plt.subplot(1, 2, 1)
    plt.semilogy(loss_val, label=name)
    plt.subplot(1, 2, 2)
    plt.plot(hist[:, 0], hist[:, 1], lw=0.8, label=name)
plt.plot(1, 2, "k*")
plt.xlabel(r"$\Theta_0$"); plt.ylabel(r"$\Theta_1$")
plt.subplot(1, 2, 1)
plt.xlabel("epoch"); plt.ylabel(r"$\ell$"); plt.legend(); plt.grid()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def gradient_variance(grad_l, Theta, X, Y, batch_size, K=100):
    G = np.zeros((K, len(Theta)))
    for k in range(K):
        M = np.random.permutation(len(Y))[:batch_size]
        G[k] = grad_l(Theta, X[M], Y[M])
    g_bar = G.mean(axis=0)
    return np.mean(np.linalg.norm(G - g_bar, axis=1) ** 2)


sizes = [1, 5, 20, N]
Var = [gradient_variance(grad_l, Theta0, X, Y, bs) for bs in sizes]
plt.semilogx(sizes, Var, "o-")
plt.xlabel("N_batch"); plt.ylabel("Var(g)"); plt.grid()
plt.show()

# %% [markdown]
# Averaging more samples cancels their errors; for the whole set nothing random remains.
# ## Exercise 3

# %%
def l(Theta):
    return (Theta[0] ** 2 - 1) ** 2 + 10 * (Theta[1] - Theta[0] ** 2) ** 2


def grad_l(Theta):
    t1, t2 = Theta
    return np.array([4 * t1 * (t1 ** 2 - 1) - 40 * t1 * (t2 - t1 ** 2), 20 * (t2 - t1 ** 2)])


def noisy_GD(l, grad_l, Theta0, eta, sigma2, maxit=600):
    hist = [Theta0]
    for _ in range(maxit):
        eps = np.random.multivariate_normal(np.zeros(2), sigma2 * np.eye(2))
        hist.append(hist[-1] - eta * (grad_l(hist[-1]) + eps))
    return np.array(hist), l(hist[-1])


T1, T2 = np.meshgrid(np.linspace(-1.8, 1.8, 150), np.linspace(-1, 2.2, 150))
fig, axs = plt.subplots(2, 3, figsize=(13, 7))
for i, eta in enumerate([0.003, 0.012]):
    for j, sigma2 in enumerate([0, 0.05, 0.5]):
        hist, last = noisy_GD(l, grad_l, np.array([0.0, 1.5]), eta, sigma2)
        axs[i, j].contour(T1, T2, l([T1, T2]), levels=np.logspace(-1, 2, 12))
        axs[i, j].plot(*hist.T, "r")
        axs[i, j].set_title(rf"$\eta={eta}$, $\sigma^2={sigma2}$, final loss {last:.3f}")
plt.show()

# %% [markdown]
# Without noise the iterate stops in the saddle (0, 0); with noise it can slide towards one of the two minima.
# ## Exercise 4

# %%
data = pd.read_csv("./data/insurance.csv")
X = data[["age", "bmi", "children"]]
Y = data["charges"]
X = ((X - X.mean()) / X.std()).to_numpy()
Y = ((Y - Y.mean()) / Y.std()).to_numpy()
X = np.concatenate([np.ones((len(X), 1)), X], axis=1)


def l(Theta, X, Y):
    return np.mean(np.square(X @ Theta - Y))


def grad_l(Theta, X, Y):
    return 2 * X.T @ (X @ Theta - Y) / X.shape[0]


Theta0 = np.ones(4)
runs = {"GD": GD(l, grad_l, Theta0, X, Y, maxit=250)}
for bs in (1, 10, 50):
    runs[f"SGD {bs}"] = SGD(l, grad_l, Theta0, X, Y, batch_size=bs, epochs=15)

fig, (a, b) = plt.subplots(1, 2, figsize=(12, 4))
for name, (Theta, _, loss_val, grad_val) in runs.items():
    a.plot(loss_val, label=name)
    b.semilogy(grad_val, label=name)
    print(f"{name}: Theta* = {Theta}")
a.set(xlabel="epoch", ylabel="loss"); b.set(xlabel="epoch", ylabel="full gradient norm")
a.legend()
plt.show()
