# %% [markdown]
# # Homework 1 - Gradient Descent
# Statistical and Mathematical Methods for AI

# %%
import numpy as np
import matplotlib.pyplot as plt

# %% [markdown]
# ## Exercise 1: GD on a 1D function
# I start from the implementation seen in class and also return the histories.

# %%
def GD(l, grad_l, theta0, eta, maxit=100, tolf=1e-6, tolx=1e-6):
    theta = np.array(theta0, dtype=float)
    theta_vals = [theta.copy()]
    loss_vals = [l(theta)]
    for k in range(maxit):
        theta_old = theta.copy()
        theta -= eta * grad_l(theta)

        theta_vals.append(theta.copy())
        loss_vals.append(l(theta))

        # stopping criteria
        if np.linalg.norm(grad_l(theta)) < tolf or np.linalg.norm(theta - theta_old) < tolx:
            break
    return np.array(theta_vals), np.array(loss_vals), k + 1


def l(theta):
    return (theta[0] - 3)**2 + 1

def grad_l(theta):
    return np.array([2 * (theta[0] - 3)])

# %%
theta0 = [-1]
etas = [0.05, 0.2, 1.0]
xx = np.linspace(-2, 8, 200)

for eta in etas:
    thetas, losses, k = GD(l, grad_l, theta0, eta, maxit=60)
    print(f"eta = {eta}: theta = {thetas[-1, 0]:.5f}, loss = {losses[-1]:.5f}, iterations = {k}")

    plt.figure(figsize=(10, 3.5))
    plt.subplot(1, 2, 1)
    plt.plot(xx, l([xx]), 'k', label=r'$L(\theta)$')
    plt.plot(thetas[:, 0], losses, 'ro--', ms=4, label='iterates')
    plt.xlabel(r'$\theta$')
    plt.ylabel(r'$L(\theta)$')
    plt.title(f'Iterates, eta = {eta}')
    plt.legend()
    plt.subplot(1, 2, 2)
    plt.plot(losses, '.-')
    plt.xlabel('k')
    plt.ylabel(r'$L(\theta_k)$')
    plt.title(f'Loss, eta = {eta}')
    plt.grid()
    plt.show()

# %%
# eta = 1 does not really diverge, so I try some other values
for eta in [0.5, 0.9, 1.05]:
    thetas, losses, k = GD(l, grad_l, theta0, eta, maxit=30)
    print(eta, thetas[-1], k)

# %% [markdown]
# The error is multiplied by $1-2\eta$ at each step. 0.05 converges slowly, 0.2 quickly, and with 1 we jump between -1
# and 7 forever. Above 1 it diverges, and 0.5 needs a single step. Convexity says that the stationary point is the
# global minimum, but not that every step size reaches it.

# %% [markdown]
# ## Exercise 2: Backtracking

# %%
def backtracking(l, grad_l, theta, eta0=1.0, beta=0.5, c=1e-4):
    """
    Backtracking line search (from the lecture notes).
    l: the loss, grad_l: its gradient, theta: the current iterate
    """
    eta = eta0
    g = grad_l(theta)
    while l(theta - eta * g) > l(theta) - c * eta * np.linalg.norm(g)**2:
        eta = beta * eta
    return eta


def GD_backtracking(l, grad_l, theta0, maxit=100, tolf=1e-6):
    theta = np.array(theta0, dtype=float)
    theta_vals, loss_vals, eta_vals = [theta], [l(theta)], []
    for k in range(maxit):
        eta = backtracking(l, grad_l, theta)
        theta = theta - eta * grad_l(theta)
        theta_vals.append(theta)
        loss_vals.append(l(theta))
        eta_vals.append(eta)
        if np.linalg.norm(grad_l(theta)) < tolf:
            break
    return np.array(theta_vals), np.array(loss_vals), eta_vals


def l(theta):
    return theta[0]**4 - 3 * theta[0]**2 + 2

def grad_l(theta):
    return np.array([4 * theta[0]**3 - 6 * theta[0]])

# %%
xx = np.linspace(-3, 3, 400)
plt.figure(figsize=(14, 4))
for i, theta0 in enumerate([-2, 0.5, 2]):
    thetas, losses, steps = GD_backtracking(l, grad_l, [theta0])
    print(f"theta0 = {theta0} -> {thetas[-1, 0]:.6f} in {len(steps)} iterations, first steps {steps[:4]}")
    plt.subplot(1, 3, i + 1)
    plt.plot(xx, l([xx]))
    plt.plot(thetas[:, 0], losses, 'o--', color='darkorange')
    plt.ylim(-1, 10)
    plt.xlabel(r'$\theta$')
    plt.ylabel('loss')
    plt.title(f'theta0 = {theta0}')
plt.show()
print("true minima: +-", np.sqrt(1.5))

# %% [markdown]
# The function is not convex, so the limit depends on the start. It is not always the nearest minimum: from -2 the first
# accepted step jumps over the hill. Backtracking only compares values of the loss and halves until the decrease is
# sufficient. A constant step fails above 2/12 near the minima, and even earlier on the steep sides.

# %% [markdown]
# ## Exercise 3: GD in 2D

# %%
A = np.array([[1, 0], [0, 25]])

def l(theta):
    return 0.5 * theta.T @ A @ theta

def grad_l(theta):
    return A @ theta

def quad_levelsets(A, xlim=(-4, 4), ylim=(-4, 4), ngrid=150, ncontours=15):
    X, Y = np.meshgrid(np.linspace(*xlim, ngrid), np.linspace(*ylim, ngrid))
    Z = 0.5 * (A[0, 0] * X**2 + 2 * A[0, 1] * X * Y + A[1, 1] * Y**2)
    plt.contour(X, Y, Z, levels=ncontours)
    plt.xlim(xlim)
    plt.ylim(ylim)
    plt.xlabel(r'$\theta_1$')
    plt.ylabel(r'$\theta_2$')

print("cond(A) =", np.linalg.cond(A))

# %%
theta0 = [3.5, 1.5]
for eta in [0.02, 0.05, 0.1]:
    thetas, losses, k = GD(l, grad_l, theta0, eta, maxit=80)
    print(eta, thetas[-1], losses[-1])
    if losses[-1] > losses[0]:
        thetas = thetas[:6]   # diverges, show only the beginning
    plt.figure(figsize=(5, 5))
    quad_levelsets(A)
    plt.plot(thetas[:, 0], thetas[:, 1], 'r.-')
    plt.title(f'Level sets and GD path, eta = {eta}')
    plt.show()

# %% [markdown]
# The level sets are ellipses with axis ratio $\sqrt{25}=5$. The gradient is orthogonal to them, so it does not point to
# the origin. For $\eta>0.04$ the second coordinate changes sign at each step (zig-zag) and for $\eta>0.08$ it grows, so
# the first coordinate can never shrink by more than 8% per step.

# %% [markdown]
# ## Exercise 4: Exact line search vs backtracking

# %%
A = np.array([[5, 0], [0, 2]])

def GD_exact(A, theta0, maxit=100, tolf=1e-6):
    theta = np.array(theta0, dtype=float)
    theta_vals, loss_vals, eta_vals = [theta], [l(theta)], []
    for k in range(maxit):
        g = grad_l(theta)
        if np.linalg.norm(g) < tolf:
            break
        eta = (g @ g) / (g @ A @ g)
        theta = theta - eta * g
        theta_vals.append(theta)
        loss_vals.append(l(theta))
        eta_vals.append(eta)
    return np.array(theta_vals), np.array(loss_vals), eta_vals

theta0 = [3, 3]
thetas_ex, losses_ex, steps_ex = GD_exact(A, theta0)
thetas_bt, losses_bt, steps_bt = GD_backtracking(l, grad_l, theta0)
print("exact:", len(steps_ex), "iterations, steps", np.round(steps_ex[:6], 4))
print("backtracking:", len(steps_bt), "iterations, steps", steps_bt[:6])

# %%
plt.figure(figsize=(11, 5))
plt.subplot(1, 2, 1)
quad_levelsets(A, ncontours=20)
plt.plot(thetas_ex[:, 0], thetas_ex[:, 1], 'ro-', label='exact line search')
plt.plot(thetas_bt[:, 0], thetas_bt[:, 1], 'bs--', label='backtracking')
plt.legend()
plt.subplot(1, 2, 2)
plt.semilogy(losses_ex, 'ro-')
plt.semilogy(losses_bt, 'bs--')
plt.legend(['exact line search', 'backtracking'])
plt.xlabel('k')
plt.ylabel('loss')
plt.show()

# %% [markdown]
# They need about the same number of iterations. The exact step costs a product with A and alternates between two
# values; backtracking costs a few evaluations of the loss and settles on 0.25.

# %% [markdown]
# ## Exercise 5: Rosenbrock

# %%
def l(theta):
    return (1 - theta[0])**2 + 100 * (theta[1] - theta[0]**2)**2

def grad_l(theta):
    d1 = -2 * (1 - theta[0]) - 400 * theta[0] * (theta[1] - theta[0]**2)
    d2 = 200 * (theta[1] - theta[0]**2)
    return np.array([d1, d2])

X, Y = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
Z = l([X, Y])
print(l([1, 1]), grad_l([1, 1]))

# %%
for theta0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    results = {}
    for eta in [1e-3, 1e-4, 1e-5]:
        thetas, losses, k = GD(l, grad_l, theta0, eta, maxit=2000, tolx=1e-10)
        results[f'eta = {eta}'] = (thetas, losses)
    thetas, losses, steps = GD_backtracking(l, grad_l, theta0, maxit=1000)
    results['backtracking'] = (thetas, losses)

    fig, ax = plt.subplots(1, 2, figsize=(12, 4.5))
    ax[0].contour(X, Y, Z, levels=np.logspace(-1, 3.5, 14), colors='gray', linewidths=0.6)
    print("start", theta0)
    for name, (thetas, losses) in results.items():
        ax[0].plot(thetas[:, 0], thetas[:, 1], label=name)
        ax[1].semilogy(losses, label=name)
        print(f"   {name:14s} last theta = {thetas[-1].round(4)}   final loss = {losses[-1]:.3e}")
    ax[0].plot(1, 1, 'k*', ms=12)
    ax[0].set(xlabel=r'$\theta_1$', ylabel=r'$\theta_2$', title=f'Paths from {theta0}')
    ax[1].set(xlabel='k', ylabel='loss', title=f'Loss from {theta0}')
    ax[1].legend()
    plt.show()

# %% [markdown]
# The valley is reached quickly, but following it takes thousands of iterations. Backtracking zig-zags because it takes
# steps at the limit of stability. 1e-5 is too small to be useful; well above 1e-3 the method becomes unstable.
