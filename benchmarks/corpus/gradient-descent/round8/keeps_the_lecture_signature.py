# %% [markdown]
# # Homework 1
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

def GD(l, grad_l, theta_0, eta, maxit=100, tolL=1e-6, toltheta=1e-9):
    thetas = [theta_0]
    losses = [l(theta_0)]
    for k in range(maxit):
        theta = theta_0 - eta * grad_l(theta_0)
        thetas.append(theta)
        losses.append(l(theta))
        if np.linalg.norm(grad_l(theta)) < tolL or np.linalg.norm(theta - theta_0) < toltheta:
            break
        theta_0 = theta
    return np.array(thetas), np.array(losses)

def l(theta):
    return (theta - 3)**2 + 1

def grad_l(theta):
    return 2 * (theta - 3)

for eta in [0.05, 0.2, 1.0]:
    thetas, losses = GD(l, grad_l, -1.0, eta, maxit=40)
    plt.figure(figsize=(10, 3))
    plt.subplot(1, 2, 1)
    plt.plot(thetas, "o-")
    plt.axhline(3, color="k", ls="--")
    plt.xlabel("k")
    plt.ylabel("theta_k")
    plt.title(f"Iterates, eta = {eta}")
    plt.subplot(1, 2, 2)
    plt.plot(losses, "r.-")
    plt.xlabel("k")
    plt.ylabel("L(theta_k)")
    plt.title(f"Loss, eta = {eta}")
    plt.show()

# %% [markdown]
# 0.05 is slow, 0.2 is good, 1 jumps between -1 and 7 forever. The best would be 0.5. Convexity gives a unique minimum
# but the step still has to be small enough.
#
# ## Exercise 2

# %%
def backtracking(L, grad_L, theta, eta0=1.0, beta=0.5, c=1e-4):
    eta = eta0
    g = grad_L(theta)
    g_norm2 = np.dot(g, g)
    while L(theta - eta * g) > L(theta) - c * eta * g_norm2:
        eta *= beta
    return eta

def GD_backtracking(l, grad_l, theta_0, maxit=100, tolL=1e-6):
    thetas = [theta_0]
    for k in range(maxit):
        eta = backtracking(l, grad_l, thetas[-1])
        thetas.append(thetas[-1] - eta * grad_l(thetas[-1]))
        if np.linalg.norm(grad_l(thetas[-1])) < tolL:
            break
    return np.array(thetas), np.array([l(t) for t in thetas])

def l2(theta):
    return theta**4 - 3 * theta**2 + 2

def grad_l2(theta):
    return 4 * theta**3 - 6 * theta

xx = np.linspace(-3, 3, 300)
for theta_0 in [-2.0, 0.5, 2.0]:
    thetas, losses = GD_backtracking(l2, grad_l2, theta_0)
    print("theta_0 =", theta_0, "-> theta* =", thetas[-1])
    plt.plot(xx, l2(xx))
    plt.plot(thetas, losses, "ro--")
    plt.title(f"theta_0 = {theta_0}")
    plt.xlabel("theta")
    plt.ylabel("L")
    plt.grid()
    plt.show()

# %% [markdown]
# The function is not convex. From -2 the first accepted step jumps over the hill, so we don't get the nearest minimum.
# Backtracking just tries steps until the decrease is enough. A constant step that is too big explodes on the steep walls.
#
# ## Exercise 3

# %%
def quad_levelsets(A, xlim=(-4, 4), ylim=(-4, 4), ngrid=200, ncontours=14):
    X, Y = np.meshgrid(np.linspace(*xlim, ngrid), np.linspace(*ylim, ngrid))
    Z = 0.5 * (A[0, 0] * X**2 + 2 * A[0, 1] * X * Y + A[1, 1] * Y**2)
    plt.contour(X, Y, Z, levels=ncontours)
    plt.xlim(xlim)
    plt.ylim(ylim)
    plt.xlabel("theta_1")
    plt.ylabel("theta_2")

A = np.array([[1.0, 0.0], [0.0, 25.0]])
l3 = lambda theta: 0.5 * theta @ A @ theta
grad_l3 = lambda theta: A @ theta

for eta in [0.02, 0.05, 0.1]:
    thetas, losses = GD(l3, grad_l3, np.array([3.5, 1.0]), eta, maxit=60)
    quad_levelsets(A)
    plt.plot(thetas[:, 0], thetas[:, 1], "r.-")
    plt.title(f"eta = {eta}")
    plt.show()

# %% [markdown]
# Ellipses with axes in ratio 5 = sqrt(25). The gradient is orthogonal to them and doesn't point to the minimum.
# Above 1/25 the second coordinate changes sign at each step (zig-zag), above 2/25 it diverges.
#
# ## Exercise 4

# %%
A4 = np.array([[5.0, 0.0], [0.0, 2.0]])
l4 = lambda theta: 0.5 * theta @ A4 @ theta
grad_l4 = lambda theta: A4 @ theta

def GD_exact(A, theta, maxit=100, tolL=1e-6):
    thetas = [theta]
    for k in range(maxit):
        g = A @ theta
        if np.linalg.norm(g) < tolL:
            break
        eta = (g @ g) / (g @ A @ g)
        theta = theta - eta * g
        thetas.append(theta)
    return np.array(thetas), np.array([l4(t) for t in thetas])

th_ex, loss_ex = GD_exact(A4, np.array([3.0, 3.0]))
th_bt, loss_bt = GD_backtracking(l4, grad_l4, np.array([3.0, 3.0]))

quad_levelsets(A4)
plt.plot(th_ex[:, 0], th_ex[:, 1], "ro-", label="exact")
plt.plot(th_bt[:, 0], th_bt[:, 1], "bs-", label="backtracking")
plt.legend()
plt.show()

plt.semilogy(loss_ex, "ro-", label="exact")
plt.semilogy(loss_bt, "bs-", label="backtracking")
plt.xlabel("k")
plt.ylabel("L")
plt.legend()
plt.show()

# %% [markdown]
# Exact search needs A and alternates between two steps. Backtracking only needs values of L and picks powers of 1/2.
# Here both converge in a few iterations.
#
# ## Exercise 5

# %%
def rosen(theta):
    return (1 - theta[0])**2 + 100 * (theta[1] - theta[0]**2)**2

def grad_rosen(theta):
    d1 = -2 * (1 - theta[0]) - 400 * theta[0] * (theta[1] - theta[0]**2)
    d2 = 200 * (theta[1] - theta[0]**2)
    return np.array([d1, d2])

X, Y = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 3, 200))
for start in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    start = np.array(start, dtype=float)
    runs = {}
    for eta in [1e-3, 1e-4, 1e-5]:
        runs[f"eta = {eta}"] = GD(rosen, grad_rosen, start, eta, maxit=3000)
    runs["backtracking"] = GD_backtracking(rosen, grad_rosen, start, maxit=3000)

    plt.figure(figsize=(11, 4))
    plt.subplot(1, 2, 1)
    plt.contour(X, Y, rosen([X, Y]), levels=np.logspace(-1, 3.5, 15), colors="lightgray")
    for name, (thetas, losses) in runs.items():
        plt.plot(thetas[:, 0], thetas[:, 1], label=name)
    plt.title(f"start {start}")
    plt.xlabel("theta_1")
    plt.ylabel("theta_2")
    plt.legend()
    plt.subplot(1, 2, 2)
    for name in runs:
        plt.semilogy(runs[name][1], label=name)
    plt.xlabel("k")
    plt.ylabel("L")
    plt.legend()
    plt.show()

# %% [markdown]
# The valley is reached quickly, following it takes thousands of steps. Backtracking zig-zags across it but gets furthest.
# 1e-5 is useless, and steps much larger than 1e-3 diverge.
