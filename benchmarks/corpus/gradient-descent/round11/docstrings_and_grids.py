# %% [markdown]
# # Homework 1: gradient descent
# Student s01

# %%
import numpy as np
import matplotlib.pyplot as plt

plt.rcParams["axes.grid"] = True


def GD(loss, grad, theta0, eta, maxit=100, tol=1e-8):
    """Constant step. Returns every iterate and its loss."""
    theta = np.array(theta0, dtype=float)
    thetas, losses = [theta], [loss(theta)]
    for k in range(maxit):
        g = grad(theta)
        if np.linalg.norm(g) < tol:
            break
        theta = theta - eta * g
        thetas.append(theta)
        losses.append(loss(theta))
    return np.array(thetas), np.array(losses)


# %% [markdown]
# ## Exercise 1

# %%
def L1(theta):
    return (theta - 3) ** 2 + 1


def dL1(theta):
    return 2 * (theta - 3)


fig, ax = plt.subplots(2, 3, figsize=(14, 7))
t = np.linspace(-2, 8, 200)
for j, eta in enumerate([0.05, 0.2, 1.0]):
    th, ls = GD(L1, dL1, -1.0, eta, maxit=60)
    print(f"eta = {eta}: theta = {th[-1]:.6f}, loss = {ls[-1]:.6f}, {len(th) - 1} steps")
    ax[0, j].plot(t, L1(t), "k", label="L")
    ax[0, j].plot(th, ls, "o--", color="tab:red", label="iterates")
    ax[0, j].set(xlabel="theta", ylabel="L(theta)", title=f"eta = {eta}")
    ax[0, j].legend()
    ax[1, j].plot(ls, ".-")
    ax[1, j].set(xlabel="iteration", ylabel="loss", title=f"Loss, eta = {eta}")
plt.tight_layout()
plt.show()

# %% [markdown]
# Each step multiplies the error by 1 - 2 eta. With 0.05 (factor 0.9) and 0.2 (factor 0.6) GD converges. With 1 the
# factor is -1, so it jumps between -1 and 7 for ever at a constant loss. None diverges; that needs eta > 1.
# A small rate wastes iterations, a large one overshoots, and eta = 0.5 would finish in one step.
# Convexity guarantees that a stationary point is the global minimum. Whether we get there, and how fast, is up to the rate.

# %% [markdown]
# ## Exercise 2

# %%
def backtracking(loss, theta, g, c=1e-4):
    """Halve from 1 until the Armijo condition holds."""
    step = 1.0
    while loss(theta - step * g) > loss(theta) - c * step * np.sum(g ** 2):
        step *= 0.5
    return step


def GD_search(loss, grad, theta0, search, maxit=100, tol=1e-6):
    """GD where search(loss, theta, g) chooses every step size."""
    x = np.array(theta0, dtype=float)
    xs, fs, steps = [x], [loss(x)], []
    for it in range(maxit):
        d = grad(x)
        if np.linalg.norm(d) < tol:
            break
        alpha = search(loss, x, d)
        x = x - alpha * d
        xs.append(x)
        fs.append(loss(x))
        steps.append(alpha)
    return np.array(xs), np.array(fs), np.array(steps)


def L2(theta):
    return theta ** 4 - 3 * theta ** 2 + 2


def dL2(theta):
    return 4 * theta ** 3 - 6 * theta


fig, ax = plt.subplots(1, 3, figsize=(14, 4))
t = np.linspace(-3, 3, 400)
for a, start in zip(ax, [-2, 0.5, 2]):
    th, ls, steps = GD_search(L2, dL2, start, backtracking)
    print(f"start {start}: theta = {th[-1]:.6f}, first steps {steps[:5]}")
    a.plot(t, L2(t), "k", label="L")
    a.plot(th, ls, "o--", label="iterates")
    a.set(xlabel="theta", ylabel="L(theta)", title=f"start = {start}")
    a.legend()
plt.show()

# %% [markdown]
# GD only sees the local slope, so it ends in the basin it lands in. That need not be the nearest: from -2 the first
# accepted step jumps over the hump to 0.5 and the run ends at +1.2247, and from 2 it is the mirror image.
# Backtracking tries a step and checks the decrease, so it halves more often where the curvature is high.
# A constant step above 2/12 is unstable at the minima, and far out, where the gradient is cubic, even smaller ones blow up.

# %% [markdown]
# ## Exercise 3

# %%
def quadratic(M):
    """Loss and gradient of 1/2 theta' M theta."""
    return (lambda v: 0.5 * v @ M @ v), (lambda v: M @ v)


def level_sets(a, loss, xlim, ylim, levels):
    X, Y = np.meshgrid(np.linspace(*xlim, 90), np.linspace(*ylim, 90))
    Z = np.array([loss(p) for p in np.c_[X.ravel(), Y.ravel()]]).reshape(X.shape)
    a.contour(X, Y, Z, levels=levels, colors="grey", linewidths=0.7)
    a.set(xlim=xlim, ylim=ylim, xlabel="theta_1", ylabel="theta_2")


A3 = np.array([[1.0, 0.0], [0.0, 25.0]])
L3, dL3 = quadratic(A3)
fig, ax = plt.subplots(1, 3, figsize=(15, 4))
for a, eta in zip(ax, [0.02, 0.05, 0.1]):
    th, ls = GD(L3, dL3, [4.0, 1.0], eta, maxit=80)
    print(f"eta = {eta}: last point {th[-1]}, loss {ls[-1]:.3e}")
    level_sets(a, L3, (-5, 5), (-3, 3), [0.5, 2, 5, 10, 20, 40, 80])
    shown = th[:8] if ls[-1] > ls[0] else th
    a.plot(shown[:, 0], shown[:, 1], "o-", ms=3, label=f"eta = {eta}")
    a.legend()
plt.show()

# %% [markdown]
# The level sets are ellipses with axes in the ratio 5, the square root of the condition number 25. The gradient is
# perpendicular to them and points along the line to the minimum only on the axes. The steep coordinate is multiplied by
# 1 - 25 eta, which is negative for 0.05 (zig-zag) and below -1 for 0.1 (divergence). Stability needs eta < 0.08, so the
# flat coordinate can never shrink by more than 8% a step.

# %% [markdown]
# ## Exercise 4

# %%
A4 = np.array([[5.0, 0.0], [0.0, 2.0]])
L4, dL4 = quadratic(A4)


def exact(loss, theta, g):
    return (g @ g) / (g @ A4 @ g)


th_e, ls_e, st_e = GD_search(L4, dL4, [3, 3], exact)
th_b, ls_b, st_b = GD_search(L4, dL4, [3, 3], backtracking)
print("exact:", len(st_e), "steps", st_e.round(4))
print("backtracking:", len(st_b), "steps", st_b)

fig, (left, right) = plt.subplots(1, 2, figsize=(12, 5))
level_sets(left, L4, (-4, 4), (-4, 4), [0.2, 1, 3, 8, 16, 31.5, 45])
left.plot(*th_e.T, "o-", label="exact line search")
left.plot(*th_b.T, "s--", label="backtracking")
left.legend()
right.semilogy(ls_e, "o-", label="exact line search")
right.semilogy(ls_b, "s--", label="backtracking")
right.set(xlabel="iteration", ylabel="loss")
right.legend()
plt.show()

# %% [markdown]
# The exact search lowers the loss by the same factor at each step, for one product with A. Backtracking needs two or
# three trial losses a step and is slower at first, but it is lucky here: eta = 0.5 removes the second coordinate
# altogether, and it finishes in about as many steps. The exact steps alternate between two values, while backtracking
# takes 0.25 nearly every time.

# %% [markdown]
# ## Exercise 5

# %%
def rosen(p):
    return (1 - p[0]) ** 2 + 100 * (p[1] - p[0] ** 2) ** 2


def drosen(p):
    return np.array([-2 * (1 - p[0]) - 400 * p[0] * (p[1] - p[0] ** 2), 200 * (p[1] - p[0] ** 2)])


for start in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    runs = {}
    for eta in [1e-3, 1e-4, 1e-5]:
        runs[f"eta = {eta:g}"] = GD(rosen, drosen, start, eta, maxit=4000)
    runs["backtracking"] = GD_search(rosen, drosen, start, backtracking, maxit=2000)[:2]
    fig, (left, right) = plt.subplots(1, 2, figsize=(12, 4.5))
    level_sets(left, rosen, (-2, 2), (-1, 3), np.logspace(-1, 3, 9))
    for name, (th, ls) in runs.items():
        print(start, name, th[-1].round(4), f"{ls[-1]:.3e}")
        left.plot(th[:, 0], th[:, 1], label=name)
        right.semilogy(ls, label=name)
    right.set(xlabel="iteration", ylabel="loss")
    left.legend()
    right.legend()
    fig.suptitle(f"Rosenbrock from {start}")
    plt.show()

# %% [markdown]
# All runs fall into the valley, within tens of steps at 1e-3 and a thousand or more at 1e-5, but following the bend takes
# many thousands. Backtracking zig-zags because it takes steps near the limit of stability across the valley, and so does
# 1e-3 at first where the walls are steepest. 1e-5 and 1e-4 hardly move along the floor. Above about 2e-3 a constant
# rate is unstable even at the minimum, where the largest curvature is about 1000.
