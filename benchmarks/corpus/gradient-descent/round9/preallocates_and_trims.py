# %% [markdown]
# # HW 1 - Optimization
# The two algorithms, adapted from the numerical methods class.

# %%
import numpy as np
import matplotlib.pyplot as plt

def backtrack(f, grad_f, x):
    alpha = 1
    c = 0.25
    tau = 0.5
    j = 0
    while f(x - alpha * grad_f(x)) > f(x) - c * alpha * np.linalg.norm(grad_f(x), 2) ** 2 and j < 50:
        alpha = tau * alpha
        j += 1
    return alpha

def minimize(f, grad_f, x0, alpha=None, kmax=100, tolf=1e-7):
    """alpha=None means backtracking"""
    x = np.zeros((kmax + 1, len(x0)))
    f_val = np.zeros(kmax + 1)
    err = np.zeros(kmax + 1)
    x[0], f_val[0], err[0] = x0, f(x0), np.linalg.norm(grad_f(x0))
    k = 0
    while k < kmax and err[k] > tolf * err[0]:
        step = backtrack(f, grad_f, x[k]) if alpha is None else alpha
        x[k + 1] = x[k] - step * grad_f(x[k])
        k += 1
        f_val[k] = f(x[k])
        err[k] = np.linalg.norm(grad_f(x[k]))
    return x[:k + 1], k, f_val[:k + 1], err[:k + 1]

# %% [markdown]
# ## Exercise 1

# %%
def f1(x):
    return (x[0] - 3) ** 2 + 1

def grad_f1(x):
    return np.array([2 * (x[0] - 3)])

xa, ka, fa, _ = minimize(f1, grad_f1, np.array([0.0]), 0.05, kmax=50)
xb, kb, fb, _ = minimize(f1, grad_f1, np.array([0.0]), 0.2, kmax=50)
xc, kc, fc, _ = minimize(f1, grad_f1, np.array([0.0]), 1, kmax=50)
print("Iterations:", ka, kb, kc)

plt.plot(xa)
plt.plot(xb)
plt.plot(xc, alpha=0.5)
plt.legend(["alpha = 0.05", "alpha = 0.2", "alpha = 1"])
plt.xlabel("k")
plt.ylabel("x_k")
plt.show()

plt.plot(fa)
plt.plot(fb)
plt.plot(fc)
plt.legend(["alpha = 0.05", "alpha = 0.2", "alpha = 1"])
plt.xlabel("k")
plt.ylabel("f(x_k)")
plt.show()

# %% [markdown]
# Only 0.2 meets the tolerance within 50 iterations. 0.05 is converging slowly, and 1 oscillates between 0 and 6.
#
# ## Exercise 2

# %%
def f2(x):
    return x[0] ** 4 - 3 * x[0] ** 2 + 2

def grad_f2(x):
    return np.array([4 * x[0] ** 3 - 6 * x[0]])

x_axis = np.linspace(-3, 3, 500)
for x0 in (-2.0, 0.5, 2.0):
    x, k, f_val, err = minimize(f2, grad_f2, np.array([x0]))
    plt.plot(x_axis, [f2([t]) for t in x_axis])
    plt.scatter(x, f_val, color="red", zorder=3)
    plt.title("x0 = " + str(x0) + ", " + str(k) + " iterations")
    plt.xlabel("x")
    plt.ylabel("f(x)")
    plt.show()

# %% [markdown]
# With c = 0.25 the steps are cautious and each run stays in its basin, but this is not guaranteed.
#
# ## Exercise 3

# %%
def f3(x):
    return 0.5 * (x[0] ** 2 + 25 * x[1] ** 2)

def grad_f3(x):
    return np.array([x[0], 25 * x[1]])

def contour(f, a, b, c, d, levels=20):
    xv, yv = np.meshgrid(np.linspace(a, b, 200), np.linspace(c, d, 200))
    plt.contour(xv, yv, f((xv, yv)), levels)
    plt.axis([a, b, c, d])
    plt.xlabel("x1")
    plt.ylabel("x2")

plt.figure(figsize=(15, 4))
for i, alpha in enumerate((0.02, 0.05, 0.1)):
    x, k, f_val, err = minimize(f3, grad_f3, np.array([2.0, 1.0]), alpha)
    plt.subplot(1, 3, i + 1)
    contour(f3, -3, 3, -3, 3)
    plt.plot(x[:, 0], x[:, 1], "o-", ms=3)
    plt.title("alpha = " + str(alpha))
plt.show()

# %% [markdown]
# K(A) = 25, so the ellipses are elongated and the antigradient misses the minimum. 0.1 > 2/25 diverges along x2.
#
# ## Exercise 4

# %%
A = np.array([[5, 0], [0, 2]])

def f4(x):
    return 0.5 * (5 * x[0] ** 2 + 2 * x[1] ** 2)

def grad_f4(x):
    return A @ x

x_e = np.zeros((101, 2))
x_e[0] = (3, 3)
k = 0
r = -grad_f4(x_e[0])
while k < 100 and np.linalg.norm(r) > 1e-6:
    alpha = (r.T @ r) / (r.T @ A @ r)
    x_e[k + 1] = x_e[k] + alpha * r
    r = r - alpha * A @ r
    k += 1
x_e = x_e[:k + 1]
f_e = f4(x_e.T)

x_b, k_b, f_b, err_b = minimize(f4, grad_f4, np.array([3.0, 3.0]))

contour(f4, -4, 4, -4, 4)
plt.plot(x_e[:, 0], x_e[:, 1], "o-", label="exact line search")
plt.plot(x_b[:, 0], x_b[:, 1], "s-", label="backtracking")
plt.legend()
plt.show()

plt.semilogy(f_e, label="exact line search")
plt.semilogy(f_b, label="backtracking")
plt.xlabel("k")
plt.ylabel("f(x_k)")
plt.legend()
plt.show()

# %% [markdown]
# The exact step needs a product with A, and backtracking some evaluations of f. Its steps are 1/4 or 1/2, and by luck
# these suit this matrix very well.
#
# ## Exercise 5

# %%
def f5(x):
    return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2

def grad_f5(x):
    return np.array([-2 * (1 - x[0]) - 400 * x[0] * (x[1] - x[0] ** 2), 200 * (x[1] - x[0] ** 2)])

points = np.array([[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]])
for n, x0 in enumerate(points):
    # all three constant steps from the first point, only the best from the others
    alphas = [1e-3, 1e-4, 1e-5, None] if n == 0 else [1e-3, None]
    plt.figure(figsize=(12, 4))
    plt.subplot(121)
    contour(f5, -2, 2, -1, 3, [0.5, 2, 8, 32, 128, 512])
    for alpha in alphas:
        x, k, f_val, err = minimize(f5, grad_f5, x0, alpha, kmax=1500)
        name = "backtracking" if alpha is None else "alpha = " + str(alpha)
        plt.subplot(121)
        plt.plot(x[:, 0], x[:, 1], label=name)
        plt.subplot(122)
        plt.semilogy(f_val, label=name)
    plt.xlabel("k")
    plt.ylabel("f(x_k)")
    plt.legend()
    plt.suptitle("x0 = " + str(x0))
    plt.show()

# %% [markdown]
# Entering the valley is fast, and moving along it is slow. The two small steps hardly advance.
