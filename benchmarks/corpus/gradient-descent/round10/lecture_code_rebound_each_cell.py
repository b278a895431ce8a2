# %% [markdown]
# # Homework 1
# ## Exercise 1: GD on a 1D function

# %%
import numpy as np
import matplotlib.pyplot as plt

def GD(l, grad_l, theta0, eta, maxit=100, tolL=1e-6, toltheta=1e-6):
    history = [theta0]
    for k in range(maxit):
        theta = theta0 - eta * grad_l(theta0)
        history.append(theta)
        if np.linalg.norm(grad_l(theta)) < tolL or np.linalg.norm(theta - theta0) < toltheta:
            break
        theta0 = theta
    return theta, k + 1, np.array(history)

def l(theta):
    return (theta - 3) ** 2 + 1

def grad_l(theta):
    return 2 * (theta - 3)

theta, k, history = GD(l, grad_l, 0.0, 0.1)   # test from the lecture
print(f"test: theta = {theta} in {k} iterations")

# %%
for eta in [0.05, 0.2, 1.0]:
    theta, k, history = GD(l, grad_l, -1.0, eta, maxit=60)
    print(f"eta = {eta}: theta = {theta:.5f} after {k} iterations")
    tt = np.linspace(-2, 8, 200)
    plt.figure(figsize=(10, 3.5))
    plt.subplot(1, 2, 1); plt.plot(tt, l(tt)); plt.plot(history, l(history), "ro--")
    plt.xlabel(r"$\theta$"); plt.ylabel(r"$L(\theta)$"); plt.title(rf"$\eta$ = {eta}")
    plt.subplot(1, 2, 2); plt.plot(l(history)); plt.xlabel("k"); plt.ylabel("loss"); plt.grid()
    plt.show()

# %% [markdown]
# 0.05 is slow, 0.2 is good, 1 jumps between two points for ever. 0.5 would take one step.
# ## Exercise 2: Backtracking

# %%
def backtracking(l, grad_l, theta, eta0=1.0, beta=0.5, c=1e-4):
    eta = eta0
    g = grad_l(theta)
    while l(theta - eta * g) > l(theta) - c * eta * np.linalg.norm(g) ** 2:
        eta *= beta
    return eta

def GD_backtracking(l, grad_l, theta0, maxit=100, tolL=1e-6):
    history, etas = [theta0], []
    for k in range(maxit):
        eta = backtracking(l, grad_l, theta0)
        theta = theta0 - eta * grad_l(theta0)
        history.append(theta); etas.append(eta)
        if np.linalg.norm(grad_l(theta)) < tolL:
            break
        theta0 = theta
    return theta, etas, np.array(history)

def l(theta):
    return theta ** 4 - 3 * theta ** 2 + 2

def grad_l(theta):
    return 4 * theta ** 3 - 6 * theta

tt = np.linspace(-3, 3, 400)
for theta0 in [-2.0, 0.5, 2.0]:
    theta, etas, history = GD_backtracking(l, grad_l, theta0)
    plt.plot(tt, l(tt)); plt.plot(history, l(history), "o-")
    plt.title(f"start {theta0}, end {theta:.4f}"); plt.xlabel("theta"); plt.ylabel("L"); plt.show()
    print("first step sizes:", etas[:5])

# %% [markdown]
# The first step from -2 jumps over the hill, so we do not always get the nearest minimum.
# ## Exercise 3: 2D

# %%
def quad_levelsets(A, xlim=(-3, 3), ylim=(-3, 3), ngrid=120, ncontours=12, title=None):
    X, Y = np.meshgrid(np.linspace(*xlim, ngrid), np.linspace(*ylim, ngrid))
    Z = 0.5 * (A[0, 0] * X ** 2 + 2 * A[0, 1] * X * Y + A[1, 1] * Y ** 2)
    plt.contour(X, Y, Z, levels=ncontours)
    plt.xlim(xlim); plt.ylim(ylim); plt.title(title); plt.xlabel(r"$\theta_1$"); plt.ylabel(r"$\theta_2$")

A = np.array([[1, 0], [0, 25]])
l = lambda theta: 0.5 * theta.T @ A @ theta
grad_l = lambda theta: A @ theta
for eta in [0.02, 0.05, 0.1]:
    theta, k, history = GD(l, grad_l, np.array([2.5, 1.0]), eta, maxit=50)
    quad_levelsets(A, title=f"eta = {eta}")
    plt.plot(history[:, 0], history[:, 1], "r.-"); plt.show()

# %% [markdown]
# Ellipses with condition number 25. The gradient is normal to them and 0.1 > 2/25 diverges.
# ## Exercise 4: exact line search

# %%
A = np.array([[5, 0], [0, 2]])
theta = np.array([3.0, 3.0])
history = [theta]
while np.linalg.norm(grad_l(theta)) > 1e-6:
    g = grad_l(theta)
    theta = theta - (g @ g) / (g @ A @ g) * g
    history.append(theta)
history = np.array(history)
theta, etas, history2 = GD_backtracking(l, grad_l, np.array([3.0, 3.0]))

quad_levelsets(A, (-5, 5), (-4, 4), title="exact vs backtracking")
plt.plot(history[:, 0], history[:, 1], "o-"); plt.plot(history2[:, 0], history2[:, 1], "s-")
plt.legend(["exact", "backtracking"]); plt.show()
plt.semilogy([l(t) for t in history]); plt.semilogy([l(t) for t in history2])
plt.legend(["exact", "backtracking"]); plt.xlabel("k"); plt.ylabel("loss"); plt.show()

# %% [markdown]
# Exact steps alternate between two values and need A. Backtracking only needs values of the loss.
# ## Exercise 5: Rosenbrock

# %%
def l(theta):
    return (1 - theta[0]) ** 2 + 100 * (theta[1] - theta[0] ** 2) ** 2

def grad_l(theta):
    return np.array([-2 * (1 - theta[0]) - 400 * theta[0] * (theta[1] - theta[0] ** 2), 200 * (theta[1] - theta[0] ** 2)])

X, Y = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
for theta0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    runs = {f"eta = {eta}": GD(l, grad_l, np.array(theta0), eta, maxit=2000, toltheta=1e-9)[2] for eta in [1e-3, 1e-4, 1e-5]}
    runs["backtracking"] = GD_backtracking(l, grad_l, np.array(theta0), maxit=1000)[2]
    plt.figure(figsize=(11, 4)); plt.suptitle(f"theta0 = {theta0}")
    plt.subplot(1, 2, 1); plt.contour(X, Y, l([X, Y]), np.logspace(-1, 3, 12), colors="lightgray")
    for name, history in runs.items():
        plt.subplot(1, 2, 1); plt.plot(history[:, 0], history[:, 1]); plt.xlabel(r"$\theta_1$"); plt.ylabel(r"$\theta_2$")
        plt.subplot(1, 2, 2); plt.semilogy(l(history.T), label=name); plt.xlabel("k"); plt.ylabel("loss")
    plt.legend(); plt.show()

# %% [markdown]
# Getting to the valley is quick, following it is slow. 1e-5 is too small to be useful.
