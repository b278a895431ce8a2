# %% [markdown]
# # Homework 1 - Gradient Descent

# %%
import numpy as np
import matplotlib.pyplot as plt


def backtracking(f, grad_f, x, alpha=1.0, rho=0.5, c=1e-4):
    d = grad_f(x)
    fx = f(x)
    while f(x - alpha * d) > fx - c * alpha * np.sum(d ** 2):
        alpha = rho * alpha
    return alpha


def GD(f, grad_f, x0, eta=None, maxit=100, tolf=1e-6):
    """If eta is None the step is chosen with backtracking."""
    x = np.array(x0, dtype=float)
    x_val = [x]
    f_val = [f(x)]
    k = 0
    while k < maxit and np.linalg.norm(grad_f(x)) > tolf:
        if eta is None:
            step = backtracking(f, grad_f, x)
        else:
            step = eta
        x = x - step * grad_f(x)
        x_val.append(x)
        f_val.append(f(x))
        k += 1
    return np.array(x_val), np.array(f_val), k


# %% [markdown]
# ## Exercise 1
# The derivative is 2(theta - 3).

# %%
def L1(theta):
    return (theta - 3) ** 2 + 1


def grad_L1(theta):
    return 2 * (theta - 3)


for eta in [0.05, 0.2, 1.0]:
    thetas, losses, k = GD(L1, grad_L1, 0.0, eta=eta, maxit=40)
    print(f"eta = {eta}: theta = {thetas[-1]:.5f} after {k} iterations")

    plt.figure(figsize=(11, 3))
    plt.subplot(1, 2, 1)
    plt.axhline(0, color="gray")
    plt.plot(thetas, np.zeros(len(thetas)), "o", alpha=0.6, label="iterates")
    plt.plot(3, 0, "r*", label="minimum")
    plt.yticks([])
    plt.xlabel("theta")
    plt.legend()
    plt.subplot(1, 2, 2)
    plt.plot(losses, ".-")
    plt.xlabel("iteration")
    plt.ylabel("L(theta)")
    plt.suptitle(f"Constant step eta = {eta}")
    plt.show()

# %% [markdown]
# The error is multiplied by 1 - 2 eta at each step. So 0.05 is slow, 0.2 is much faster, and with 1 the
# iterates jump between 0 and 6 forever. By convexity there is no other point where GD can stop.
#
# ## Exercise 2

# %%
def L2(theta):
    return theta ** 4 - 3 * theta ** 2 + 2


def grad_L2(theta):
    return 4 * theta ** 3 - 6 * theta


tt = np.linspace(-3, 3, 300)
for theta0 in [-2, 0.5, 2]:
    thetas, losses, k = GD(L2, grad_L2, theta0)
    print(f"theta0 = {theta0}: minimum at {thetas[-1]:.5f}, {k} iterations")
    plt.figure()
    plt.plot(tt, L2(tt), label="L")
    plt.plot(thetas, losses, "ro--", label="iterates")
    plt.title(f"Backtracking from theta0 = {theta0}")
    plt.xlabel("theta")
    plt.legend()
    plt.show()

# %% [markdown]
# There are two minima, at +-1.2247. From -2 the first accepted step is long enough to cross the bump, so we end
# in the right one (and the opposite from 2). A constant step of 1 would explode because of the cubic gradient.
#
# ## Exercise 3

# %%
def levelsets(A, lim):
    u = np.linspace(-lim, lim, 150)
    U, V = np.meshgrid(u, u)
    plt.contour(U, V, 0.5 * (A[0, 0] * U ** 2 + A[1, 1] * V ** 2), levels=15)
    plt.xlabel("theta_1")
    plt.ylabel("theta_2")


A3 = np.array([[1.0, 0.0], [0.0, 25.0]])
L3 = lambda t: 0.5 * t @ A3 @ t
grad_L3 = lambda t: A3 @ t

for eta, n in [(0.02, 150), (0.05, 150), (0.1, 5)]:
    path, losses, k = GD(L3, grad_L3, [3, 1], eta=eta, maxit=n)
    plt.figure()
    levelsets(A3, max(4, np.abs(path).max() + 1))
    plt.plot(path[:, 0], path[:, 1], "r.-")
    plt.title(f"Ill-conditioned quadratic, eta = {eta}")
    plt.show()

# %% [markdown]
# The gradient is perpendicular to the ellipses, so it points across the valley. theta_2 limits the step to
# 2/25, and with such steps theta_1 is slow. At 0.05 we see a damped zig-zag, at 0.1 a growing one.
#
# ## Exercise 4

# %%
A4 = np.array([[5.0, 0.0], [0.0, 2.0]])
L4 = lambda t: 0.5 * t @ A4 @ t
grad_L4 = lambda t: A4 @ t


def GD_exact(A, x0, maxit=100, tolf=1e-6):
    x = np.array(x0, dtype=float)
    xs = [x]
    for _ in range(maxit):
        g = A @ x
        if np.linalg.norm(g) <= tolf:
            break
        x = x - (g @ g) / (g @ A @ g) * g
        xs.append(x)
    return np.array(xs), np.array([L4(p) for p in xs])


path_ex, loss_ex = GD_exact(A4, [3, 3])
path_bt, loss_bt, _ = GD(L4, grad_L4, [3, 3])

plt.figure()
levelsets(A4, 4)
plt.plot(path_ex[:, 0], path_ex[:, 1], "ro-", label="exact")
plt.plot(path_bt[:, 0], path_bt[:, 1], "bs--", label="backtracking")
plt.legend()
plt.show()

plt.figure()
plt.semilogy(loss_ex, "r")
plt.semilogy(loss_bt, "b")
plt.legend(["exact", "backtracking"])
plt.xlabel("iteration")
plt.ylabel("loss")
plt.show()

# %% [markdown]
# Both are linear and need a similar number of steps. The exact steps alternate regularly between two values,
# backtracking can only pick powers of 1/2.
#
# ## Exercise 5

# %%
def rosen(t):
    return (1 - t[0]) ** 2 + 100 * (t[1] - t[0] ** 2) ** 2


def grad_rosen(t):
    return np.array([-2 * (1 - t[0]) - 400 * t[0] * (t[1] - t[0] ** 2), 200 * (t[1] - t[0] ** 2)])


X, Y = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 3, 200))
Z = rosen([X, Y])

for start in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 5))
    ax1.contour(X, Y, Z, levels=np.logspace(-1, 3.3, 15), colors="lightgray")
    for eta in [1e-3, 1e-4, 1e-5, None]:
        path, losses, k = GD(rosen, grad_rosen, start, eta=eta, maxit=1500)
        name = "backtracking" if eta is None else f"eta = {eta}"
        ax1.plot(path[:, 0], path[:, 1], label=name)
        ax2.semilogy(losses, label=name)
        print(start, name, "final loss:", losses[-1])
    ax1.plot(1, 1, "k*")
    ax2.set_xlabel("iteration")
    ax2.set_ylabel("loss")
    ax2.legend()
    fig.suptitle(f"Rosenbrock from {start}")
    plt.show()

# %% [markdown]
# All the runs fall quickly towards the valley and then crawl along it. With 1e-5 they practically stop there.
# Backtracking zig-zags but gets the closest to (1, 1).
