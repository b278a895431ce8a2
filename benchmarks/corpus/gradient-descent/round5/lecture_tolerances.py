# %% [markdown]
# # Homework 1 - Gradient Descent
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

def GD(f, grad_f, x0, alpha, kmax=100, tolf=1e-6, tolx=1e-8):
    x0 = np.array(x0, dtype=float)
    x = np.zeros((kmax + 1, len(x0)))
    f_val = np.zeros((kmax + 1,))
    err = np.zeros((kmax + 1,))
    x[0], f_val[0], err[0] = x0, f(x0), np.linalg.norm(grad_f(x0))
    k = 0
    condition = True
    while condition:
        a = alpha(f, grad_f, x[k]) if callable(alpha) else alpha
        x[k + 1] = x[k] - a * grad_f(x[k])
        k += 1
        f_val[k] = f(x[k])
        err[k] = np.linalg.norm(grad_f(x[k]))
        condition = k < kmax and err[k] > tolf * err[0] and np.linalg.norm(x[k] - x[k - 1]) > tolx
    return x[:k + 1], k, f_val[:k + 1], err[:k + 1]

def f1(x):
    return (x[0] - 3) ** 2 + 1

def grad_f1(x):
    return np.array([2 * (x[0] - 3)])

# %%
for alpha in [0.05, 0.2, 1.0]:
    x, k, f_val, err = GD(f1, grad_f1, [0], alpha)
    print(f"alpha = {alpha}: x = {x[-1]} after {k} iterations")
    xx = np.linspace(-1, 7, 200)
    plt.figure(figsize=(10, 4))
    plt.subplot(1, 2, 1)
    plt.plot(xx, f1([xx]), 'k')
    plt.plot(x[:, 0], f_val, 'ro--')
    plt.xlabel('theta'); plt.ylabel('L'); plt.title(f'Iterates, alpha = {alpha}')
    plt.subplot(1, 2, 2)
    plt.plot(f_val)
    plt.xlabel('k'); plt.ylabel('L'); plt.title('Loss')
    plt.show()

# %% [markdown]
# 0.05 and 0.2 converge, 1 jumps between 0 and 6 forever. With 0.5 one step would be enough.
# ## Exercise 2

# %%
def backtracking(f, grad_f, x):
    alpha, c, tau = 1, 1e-4, 0.5
    g = grad_f(x)
    while f(x - alpha * g) > f(x) - c * alpha * np.linalg.norm(g) ** 2:
        alpha = tau * alpha
    return alpha

def f2(x):
    return x[0] ** 4 - 3 * x[0] ** 2 + 2

def grad_f2(x):
    return np.array([4 * x[0] ** 3 - 6 * x[0]])

xx = np.linspace(-3, 3, 300)
plt.figure(figsize=(14, 4))
for i, x0 in enumerate([-2, 0.5, 2]):
    x, k, f_val, err = GD(f2, grad_f2, [x0], backtracking)
    plt.subplot(1, 3, i + 1)
    plt.plot(xx, f2([xx]))
    plt.plot(x[:, 0], f_val, 'o--')
    plt.title(f'x0 = {x0}, x* = {x[-1, 0]:.4f} ({k} it.)')
    plt.xlabel('theta'); plt.ylabel('L')
plt.show()

# %% [markdown]
# From -2 the first accepted step jumps over the nearest minimum.
# ## Exercise 3

# %%
def quad_levelsets(A, xlim=(-4, 4), ylim=(-4, 4), ngrid=150, ncontours=15, title=None):
    X, Y = np.meshgrid(np.linspace(*xlim, ngrid), np.linspace(*ylim, ngrid))
    Z = 0.5 * (A[0, 0] * X ** 2 + 2 * A[0, 1] * X * Y + A[1, 1] * Y ** 2)
    cs = plt.contour(X, Y, Z, levels=ncontours)
    plt.clabel(cs, inline=True, fontsize=8)
    plt.axhline(0, lw=0.5, color='k'); plt.axvline(0, lw=0.5, color='k')
    plt.xlim(xlim); plt.ylim(ylim)
    plt.xlabel(r'$\theta_1$'); plt.ylabel(r'$\theta_2$')
    if title:
        plt.title(title)

A = np.array([[1, 0], [0, 25]])
f = lambda x: 0.5 * x @ A @ x
grad_f = lambda x: A @ x
for alpha in [0.02, 0.05, 0.1]:
    x, k, f_val, err = GD(f, grad_f, [3, 1], alpha, kmax=80)
    plt.figure()
    quad_levelsets(A, title=f'alpha = {alpha}')
    plt.plot(x[:, 0], x[:, 1], 'r.-')
    plt.show()

# %% [markdown]
# Ellipses with axis ratio sqrt(25) = 5. The limit for the rate is 2/25, so 0.1 diverges.
# ## Exercise 4

# %%
A = np.array([[5, 0], [0, 2]])

def exact(f, grad_f, x):
    g = grad_f(x)
    return (g @ g) / (g @ A @ g)

x_e, k_e, f_e, err_e = GD(f, grad_f, [3, 3], exact)
x_b, k_b, f_b, err_b = GD(f, grad_f, [3, 3], backtracking)
plt.figure(figsize=(15, 4))
plt.subplot(1, 3, 1)
quad_levelsets(A)
plt.plot(x_e[:, 0], x_e[:, 1], 'o-', label='exact')
plt.plot(x_b[:, 0], x_b[:, 1], 's-', label='backtracking')
plt.legend()
plt.subplot(1, 3, 2)
plt.semilogy(f_e); plt.semilogy(f_b)
plt.legend(['exact', 'backtracking']); plt.xlabel('k'); plt.ylabel('L')
plt.subplot(1, 3, 3)
plt.semilogy(err_e); plt.semilogy(err_b)
plt.legend(['exact', 'backtracking']); plt.xlabel('k'); plt.ylabel('||grad L||')
plt.show()
print(k_e, k_b)

# %% [markdown]
# ## Exercise 5

# %%
def f(x):
    return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2

def grad_f(x):
    return np.array([-2 * (1 - x[0]) - 400 * x[0] * (x[1] - x[0] ** 2), 200 * (x[1] - x[0] ** 2)])

X, Y = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
for x0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    fig, (a1, a2) = plt.subplots(1, 2, figsize=(11, 4))
    a1.contour(X, Y, f([X, Y]), levels=np.logspace(-1, 3.5, 14), colors='gray')
    for alpha in [1e-3, 1e-4, 1e-5, backtracking]:
        x, k, f_val, err = GD(f, grad_f, x0, alpha, kmax=1000, tolf=1e-3)
        name = 'backtracking' if callable(alpha) else f'alpha = {alpha}'
        a1.plot(x[:, 0], x[:, 1], label=name)
        a2.semilogy(f_val, label=f'{name} ({k} it.)')
    a1.set_title(f'x0 = {x0}'); a1.set_xlabel('x1'); a1.set_ylabel('x2'); a1.legend()
    a2.set_xlabel('k'); a2.set_ylabel('L'); a2.legend()
    plt.show()
