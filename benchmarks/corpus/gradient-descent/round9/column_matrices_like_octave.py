# %% [markdown]
# # Sheet 1
# Ported from my Octave code: np.matrix column vectors, so that `*` is the matrix product. Iterates are the columns of X.

# %%
import numpy as np
import matplotlib.pyplot as plt
from numpy.linalg import norm
from types import SimpleNamespace as struct


def col(*entries):
    return np.matrix(entries, dtype=float).T


def steepest(fun, x, opts):
    """fun returns [value, gradient], as for fminunc."""
    X, F = [], []
    alpha = 1.0
    for it in range(opts.MaxIter + 1):
        fx, g = fun(x)
        X.append(x)
        F.append(fx)
        if norm(g) < 1e-6 or norm(x) > 1e3:
            break
        if opts.Step == "wolfe1":
            alpha = min(1.0, 2 * alpha)  # warm start from the last step
            while fun(x - alpha * g)[0] > fx - 1e-4 * alpha * (g.T * g).item():
                alpha = alpha / 2
        elif opts.Step == "cauchy":
            alpha = ((g.T * g) / (g.T * opts.H * g)).item()
        else:
            alpha = opts.Step
        x = x - alpha * g
    return np.hstack(X).A, np.array(F)


def fcontour(fun, box, levels):
    u, v = np.linspace(box[0], box[1], 61), np.linspace(box[2], box[3], 61)
    Z = np.zeros((v.size, u.size))
    for i in range(v.size):
        for j in range(u.size):
            Z[i, j] = fun(col(u[j], v[i]))[0]
    plt.contour(u, v, Z, levels, linewidths=0.6)
    plt.axis(box)
    plt.xlabel("x(1)")
    plt.ylabel("x(2)")

# %% [markdown]
# ## Problem 1

# %%
def p1(x):
    return (x.item() - 3) ** 2 + 1, 2 * (x - 3)


plt.figure(1, figsize=(10, 4))
for eta, style in zip([0.05, 0.2, 1], ["b-o", "r-s", "k:^"]):
    X, F = steepest(p1, col(1), struct(Step=eta, MaxIter=25))
    n = np.arange(1, F.size + 1)
    plt.subplot(1, 2, 1), plt.plot(n, X[0], style, label="eta = %g" % eta), plt.xlabel("iteration"), plt.ylabel("x")
    plt.subplot(1, 2, 2), plt.plot(n, F, style, label="eta = %g" % eta), plt.xlabel("iteration"), plt.ylabel("f(x)")
plt.legend()
plt.show()

# %% [markdown]
# The iteration matrix is 1 - 2 eta, with spectral radius 0.9, 0.6 and 1. It is 0 for eta = 0.5.
#
# ## Problem 2

# %%
def p2(x):
    s = x.item()
    return s ** 4 - 3 * s ** 2 + 2, col(4 * s ** 3 - 6 * s)


s = np.linspace(-3, 3, 121)
plt.figure(2, figsize=(13, 4))
for i, x0 in enumerate([-2, 0.5, 2]):
    X, F = steepest(p2, col(x0), struct(Step="wolfe1", MaxIter=40))
    plt.subplot(1, 3, i + 1)
    plt.plot(s, [p2(col(si))[0] for si in s], "b-", X[0], F, "r*")
    plt.title("x0 = %g" % x0), plt.xlabel("x"), plt.ylabel("f(x)")
plt.show()

# %% [markdown]
# Sufficient decrease does not keep the iterate in its basin. A fixed step fails as soon as it exceeds 2/f''.
#
# ## Problem 3

# %%
def quadratic(H):
    return lambda x: ((x.T * H * x).item() / 2, H * x)


H3 = np.matrix("1 0; 0 25")
plt.figure(3, figsize=(14, 4))
for i, eta in enumerate([0.02, 0.05, 0.1]):
    X, F = steepest(quadratic(H3), col(9, 2), struct(Step=eta, MaxIter=80))
    plt.subplot(1, 3, i + 1)
    fcontour(quadratic(H3), [-10, 10, -6, 6], 12)
    plt.plot(X[0, :], X[1, :], "r.-")
    plt.title("eta = %g" % eta)
plt.show()

# %% [markdown]
# cond(H) = 25. Even the best constant step only contracts by 24/26, and 0.1 is unstable.
#
# ## Problem 4

# %%
H4 = np.matrix("5 0; 0 2")
Xc, Fc = steepest(quadratic(H4), col(3, 3), struct(Step="cauchy", H=H4, MaxIter=30))
Xw, Fw = steepest(quadratic(H4), col(3, 3), struct(Step="wolfe1", MaxIter=30))

plt.figure(4, figsize=(11, 4))
plt.subplot(1, 2, 1)
fcontour(quadratic(H4), [-4, 4, -4, 4], 12)
handles = plt.plot(Xc[0], Xc[1], "b-o", Xw[0], Xw[1], "r-s")
plt.legend(handles, ["exact", "backtracking"])
plt.subplot(1, 2, 2)
plt.semilogy(Fc, "b-o", Fw, "r-s")
plt.legend(["exact", "backtracking"]), plt.xlabel("iteration"), plt.ylabel("f(x)")
plt.show()

# %% [markdown]
# The Cauchy step zig-zags between two values for one product with H. Backtracking is comparable and needs no H.
#
# ## Problem 5

# %%
def banana(x):
    """Written as a sum of squares, so the gradient is 2 J' r."""
    a, b = x.A1
    r = col(1 - a, 10 * (b - a ** 2))
    J = np.matrix([[-1, 0], [-20 * a, 10]])
    return (r.T * r).item(), 2 * J.T * r


X0 = np.matrix("-1.5 -1 0 1.5; 2 0 2 1.5")
for j in range(X0.shape[1]):
    plt.figure(5 + j, figsize=(11, 4))
    plt.subplot(1, 2, 1)
    fcontour(banana, [-2, 2, -1, 3], 3.0 ** np.arange(0, 8))
    plt.title("x0 = [%g; %g]" % tuple(X0[:, j].A1))
    for step in [1e-3, 1e-4, 1e-5, "wolfe1"]:
        X, F = steepest(banana, X0[:, j], struct(Step=step, MaxIter=800))
        tag = "backtracking" if step == "wolfe1" else "eta = %g" % step
        plt.subplot(1, 2, 1), plt.plot(X[0], X[1], label=tag)
        plt.subplot(1, 2, 2), plt.semilogy(F, label=tag)
    plt.legend(), plt.xlabel("iteration"), plt.ylabel("f(x)")
    plt.show()

# %% [markdown]
# 800 iterations are far too few for the bend at the constant steps, and 1e-5 is still on the wall of the valley.
