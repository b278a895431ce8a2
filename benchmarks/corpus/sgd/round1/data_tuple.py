# %% [markdown]
# # HW2

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(123)


def model(theta, X):
    return X @ theta


def ell(theta, D):
    X, Y = D
    return np.sum((model(theta, X) - Y) ** 2) / (2 * len(Y))


def grad_ell(theta, D):
    X, Y = D
    return X.T @ (model(theta, X) - Y) / len(Y)


def SGD(loss, grad_loss, D, theta0, eta, batch_size, n_epochs):
    X, Y = D
    theta = theta0
    theta_history, loss_history = [theta], [loss(theta, D)]
    for _ in range(n_epochs):
        remaining = np.random.permutation(len(Y))
        while len(remaining) > 0:
            now, remaining = remaining[:batch_size], remaining[batch_size:]
            theta = theta - eta * grad_loss(theta, (X[now], Y[now]))
            theta_history.append(theta)
        loss_history.append(loss(theta, D))
    return np.array(theta_history), np.array(loss_history)


# %% [markdown]
# ## Exercise 1

# %%
N = 200
xx = np.linspace(1 / N, 1, N)
D = (np.stack((np.ones(N), xx), 1), 2 * xx + 1 + np.random.normal(0, 0.1, (N,)))

for N_batch in (1, 10, 50, N):
    theta_history, loss_history = SGD(ell, grad_ell, D, np.zeros((2,)), 0.1, N_batch, 40)
    fig, (a0, a1) = plt.subplots(1, 2, figsize=(9, 3))
    fig.suptitle(f"N_batch = {N_batch}")
    a0.plot(loss_history)
    a0.set_xlabel("epoch")
    a0.set_ylabel("MSE")
    a1.plot(theta_history[:, 0], theta_history[:, 1])
    a1.set_xlabel("Theta_0")
    a1.set_ylabel("Theta_1")
    plt.show()

# %% [markdown]
# With N_batch = 1 the trajectory is a zig-zag, with N_batch = N it is a clean curve that stops short of (1, 2).
#
# ## Exercise 2

# %%
def random_batch(D, size):
    chosen = np.random.choice(len(D[1]), size, replace=False)
    return D[0][chosen], D[1][chosen]


theta_bar = np.random.randn(2)
Var = {}
for N_batch in (1, 5, 20, N):
    g = np.array([grad_ell(theta_bar, random_batch(D, N_batch)) for _ in range(100)])
    Var[N_batch] = np.square(g - g.mean(axis=0)).sum(axis=1).mean()

plt.figure()
plt.plot(list(Var.keys()), list(Var.values()), "g^-")
plt.xlabel("N_batch")
plt.ylabel("Var(g)")
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
def ell_2d(theta):
    return (theta[0] ** 2 - 1) ** 2 + 10 * (theta[1] - theta[0] ** 2) ** 2


def grad_ell_2d(theta):
    inner = theta[1] - theta[0] ** 2
    return np.array([4 * theta[0] * (theta[0] ** 2 - 1) - 40 * theta[0] * inner, 20 * inner])


mesh = np.meshgrid(np.linspace(-1.5, 1.5, 75), np.linspace(-1, 2, 75))
fig, axs = plt.subplots(1, 2, figsize=(11, 4))
for ax, eta in zip(axs, (5e-3, 1e-2)):
    ax.contour(*mesh, ell_2d(mesh), 25)
    for sigma_sq in (0.05, 0.75):
        steps = [np.array([0.0, -0.9])]
        while len(steps) <= 400:
            g_k = grad_ell_2d(steps[-1]) + np.sqrt(sigma_sq) * np.random.randn(2)
            steps.append(steps[-1] - eta * g_k)
        ax.plot(*np.transpose(steps), label=f"sigma^2 = {sigma_sq}")
    ax.set_title(f"eta = {eta}")
    ax.legend()
plt.show()

# %% [markdown]
# ## Exercise 4

# %%
# TODO: make a Kaggle account and get the csv
