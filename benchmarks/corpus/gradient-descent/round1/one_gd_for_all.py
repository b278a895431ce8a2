# %% [markdown]
# # Homework 1 - Gradient Descent
# The algorithms are written once at the top and reused in all the exercises.

# %%
import numpy as np
import matplotlib.pyplot as plt


def backtracking(L, grad_L, theta, eta0=1.0, beta=0.5, c=1e-4):
    grad = grad_L(theta)
    current = L(theta)
    eta = eta0
    while L(theta - eta * grad) > current - c * eta * np.sum(grad ** 2):
        eta = beta * eta
    return eta


def GD(L, grad_L, theta0, eta, maxit=100, tol=1e-6):
    theta = np.array(theta0, dtype=float)
    thetas, losses = [theta], [L(theta)]
    for k in range(maxit):
        theta = theta - eta * grad_L(theta)
        thetas.append(theta)
        losses.append(L(theta))
        if np.linalg.norm(grad_L(theta)) < tol:
            break
    return np.array(thetas), np.array(losses)


def GD_backtracking(L, grad_L, theta0, maxit=100, tol=1e-6):
    theta = np.array(theta0, dtype=float)
    thetas, losses, steps = [theta], [L(theta)], []
    for k in range(maxit):
        eta_k = backtracking(L, grad_L, theta)
        theta = theta - eta_k * grad_L(theta)
        thetas.append(theta)
        losses.append(L(theta))
        steps.append(eta_k)
        if np.linalg.norm(grad_L(theta)) < tol:
            break
    return np.array(thetas), np.array(losses), np.array(steps)


# %% [markdown]
# ## Exercise 1
# The derivative is $2(\Theta - 3)$.

# %%
def L1(theta):
    return (theta - 3) ** 2 + 1


def grad_L1(theta):
    return 2 * (theta - 3)


for eta in [0.05, 0.2, 1.0]:
    thetas, losses = GD(L1, grad_L1, 0.0, eta, maxit=50)
    print(f"eta = {eta}: theta = {thetas[-1]:.5f}, L = {losses[-1]:.5f}, iterations = {len(thetas) - 1}")

    plt.figure(figsize=(11, 3))
    plt.subplot(1, 2, 1)
    plt.axhline(0, color="gray")
    plt.plot(thetas, np.zeros(len(thetas)), "o", alpha=0.6, label="iterates")
    plt.plot(3, 0, "r*", markersize=12, label="minimum")
    plt.yticks([])
    plt.xlabel(r"$\Theta$")
    plt.title(f"Iterates, eta = {eta}")
    plt.legend()
    plt.subplot(1, 2, 2)
    plt.plot(losses, ".-")
    plt.xlabel("iteration")
    plt.ylabel("loss")
    plt.title(f"Loss, eta = {eta}")
    plt.show()

# %% [markdown]
# The error is multiplied by $1 - 2\eta$ at each step. With 0.05 we converge slowly, with 0.2 much faster, and with 1
# we jump between 0 and 6 forever (anything larger diverges). By convexity the only possible limit is 3.
#
# ## Exercise 2

# %%
def L2(theta):
    return theta ** 4 - 3 * theta ** 2 + 2


def grad_L2(theta):
    return 4 * theta ** 3 - 6 * theta


tt = np.linspace(-3, 3, 300)
plt.figure(figsize=(14, 4))
for i, theta0 in enumerate([-2, 0.5, 2]):
    thetas, losses, steps = GD_backtracking(L2, grad_L2, theta0)
    print(f"start {theta0}: theta = {thetas[-1]:.5f}, first steps {steps[:4]}")
    plt.subplot(1, 3, i + 1)
    plt.plot(tt, L2(tt), label="L")
    plt.plot(thetas, L2(thetas), "ro--", label="iterates")
    plt.title(f"Backtracking from {theta0}")
    plt.xlabel(r"$\Theta$")
    plt.legend()
plt.show()

# %% [markdown]
# There are two minima, $\pm\sqrt{3/2}$. From $\pm 2$ the first accepted step jumps over the central bump, so we end in
# the minimum on the other side. Backtracking cuts the step where the function is steep: a constant 0.5 would explode.
#
# ## Exercise 3

# %%
def draw_ellipses(M, lim=4):
    grid = np.linspace(-lim, lim, 200)
    T1, T2 = np.meshgrid(grid, grid)
    Z = (M[0, 0] * T1 ** 2 + (M[0, 1] + M[1, 0]) * T1 * T2 + M[1, 1] * T2 ** 2) / 2
    plt.contour(T1, T2, Z, levels=15)
    plt.xlim(-lim, lim)
    plt.ylim(-lim, lim)
    plt.xlabel(r"$\Theta_1$")
    plt.ylabel(r"$\Theta_2$")


A3 = np.array([[1.0, 0.0], [0.0, 25.0]])
L3 = lambda theta: 0.5 * theta @ A3 @ theta
grad_L3 = lambda theta: A3 @ theta

etas = [0.02, 0.05, 0.1]
plt.figure(figsize=(14, 4))
for i in range(3):
    thetas, losses = GD(L3, grad_L3, [3, 1], etas[i], maxit=60)
    plt.subplot(1, 3, i + 1)
    draw_ellipses(A3)
    plt.plot(thetas[:, 0], thetas[:, 1], "r.-")
    plt.title(f"eta = {etas[i]}")
    print(f"eta = {etas[i]}: final loss {losses[-1]:.3e}")
plt.show()

# %% [markdown]
# The condition number is 25, so the ellipses are flat and the gradient, which is normal to them, is almost vertical.
# 0.05 zig-zags at first, 0.1 is above 2/25 and diverges. Along the valley all the stable rates are slow.
#
# ## Exercise 4

# %%
A4 = np.array([[5.0, 0.0], [0.0, 2.0]])
L4 = lambda theta: 0.5 * theta @ A4 @ theta
grad_L4 = lambda theta: A4 @ theta


def GD_exact(A, theta0, maxit=40, tol=1e-6):
    thetas = np.zeros((maxit + 1, 2))
    thetas[0] = theta0
    steps = []
    for k in range(maxit):
        g = A @ thetas[k]
        eta_k = (g @ g) / (g @ A @ g)
        thetas[k + 1] = thetas[k] - eta_k * g
        steps.append(eta_k)
        if np.linalg.norm(A @ thetas[k + 1]) < tol:
            break
    return thetas[:k + 2], np.array(steps)


th_ex, steps_ex = GD_exact(A4, [3, 3])
loss_ex = [L4(t) for t in th_ex]
th_bt, loss_bt, steps_bt = GD_backtracking(L4, grad_L4, [3, 3])
print("exact line search:", len(steps_ex), "iterations")
print("backtracking:", len(steps_bt), "iterations")

plt.figure(figsize=(15, 4))
plt.subplot(1, 3, 1)
draw_ellipses(A4)
plt.plot(th_ex[:, 0], th_ex[:, 1], "ro-", label="exact")
plt.plot(th_bt[:, 0], th_bt[:, 1], "bs--", label="backtracking")
plt.legend()
plt.subplot(1, 3, 2)
plt.semilogy(loss_ex, "ro-", label="exact")
plt.semilogy(loss_bt, "bs--", label="backtracking")
plt.xlabel("iteration")
plt.ylabel("loss")
plt.legend()
plt.subplot(1, 3, 3)
plt.plot(steps_ex, "ro-", label="exact")
plt.plot(steps_bt, "bs--", label="backtracking")
plt.xlabel("iteration")
plt.ylabel("step size")
plt.legend()
plt.show()

# %% [markdown]
# The problem is well conditioned and both are fast. The exact step alternates between two values, backtracking can only
# pick powers of 1/2.
#
# ## Exercise 5

# %%
def rosenbrock(theta):
    return (1 - theta[0]) ** 2 + 100 * (theta[1] - theta[0] ** 2) ** 2


def grad_rosenbrock(theta):
    d1 = -2 * (1 - theta[0]) - 400 * theta[0] * (theta[1] - theta[0] ** 2)
    d2 = 200 * (theta[1] - theta[0] ** 2)
    return np.array([d1, d2])


X, Y = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 3, 200))
Z = rosenbrock([X, Y])

for start in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4.5))
    ax1.contour(X, Y, Z, levels=np.logspace(-1, 3.3, 16), colors="lightgray")
    for eta in [1e-3, 1e-4, 1e-5]:
        path, losses = GD(rosenbrock, grad_rosenbrock, start, eta, maxit=2000)
        ax1.plot(path[:, 0], path[:, 1], label=f"eta = {eta}")
        ax2.semilogy(losses, label=f"eta = {eta}")
    path_b, losses_b, _ = GD_backtracking(rosenbrock, grad_rosenbrock, start, maxit=2000)
    ax1.plot(path_b[:, 0], path_b[:, 1], "k", lw=0.8, label="backtracking")
    ax2.semilogy(losses_b, "k", label="backtracking")
    ax1.plot(1, 1, "r*")
    ax1.set_title(f"Paths from {start}")
    ax2.set_title(f"Loss from {start}")
    ax2.set_xlabel("iteration")
    ax1.legend()
    ax2.legend()
    plt.show()

# %% [markdown]
# Reaching the valley is quick (apart from 1e-5), following it takes thousands of iterations. Backtracking zig-zags
# across the valley but needs no tuning. None of the three constant rates diverges.
