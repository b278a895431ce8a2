# %% [markdown]
# # Gradient descent, with some theory I wanted to check
# Order: the two quadratics first (3, 4) because I could solve them on paper, then 1, 2, 5.
# %%
import time
import numpy as np
import matplotlib.pyplot as plt
from scipy import optimize

def GD(f, grad_f, x0, alpha=None, kmax=100, tolf=1e-6, tolx=1e-9):
    x = np.zeros((kmax + 1, len(x0))); f_val = np.zeros(kmax + 1); err = np.zeros(kmax + 1)
    x[0] = x0; f_val[0] = f(x[0]); g = grad_f(x[0]); err[0] = np.linalg.norm(g)
    k, go = 0, True
    while go:
        if alpha is None:
            a = 1
            while f(x[k] - a*g) > f_val[k] - 0.25*a*err[k]**2:
                a = 0.5*a
        elif callable(alpha):
            a = alpha(g)
        else:
            a = alpha
        x[k+1] = x[k] - a*g
        k += 1
        g = grad_f(x[k]); f_val[k] = f(x[k]); err[k] = np.linalg.norm(g)
        go = k < kmax and err[k] > tolf*err[0] and np.linalg.norm(x[k] - x[k-1]) > tolx
    return x[:k+1], k, f_val[:k+1], err[:k+1]
# %% [markdown]
# ## Exercise 3
# %%
A = np.diag([1., 25.])
f = lambda x: 0.5*(A[0, 0]*x[0]**2 + A[1, 1]*x[1]**2)
grad_f = lambda x: A @ x
lam = np.linalg.eigvalsh(A)
al = np.linspace(0, 0.11, 200)
plt.plot(al, np.abs(1 - np.outer(al, lam)).max(1)); plt.axhline(1, c="k")
plt.xlabel("alpha"); plt.ylabel("spectral radius (theory)"); plt.show()
G = np.array(np.meshgrid(np.linspace(-4, 4, 70), np.linspace(-4, 4, 70)))
# %%
plt.figure(figsize=(10, 9))
for i, alpha in enumerate([0.02, 0.05, 0.1, 2/lam.sum()]):
    x, k, f_val, err = GD(f, grad_f, (3.5, 1), alpha, 70)
    if f_val[-1] > f_val[0]: x = x[:5]
    plt.subplot(2, 2, i + 1); plt.contour(*G, f(G), 15)
    plt.quiver(x[:-1, 0], x[:-1, 1], *np.diff(x, axis=0).T, angles="xy", scale_units="xy", scale=1, color="r", width=.004)
    plt.plot(x[:, 0], x[:, 1], "k.", ms=3)
    plt.title(f"alpha = {alpha:.3g}" + (" (optimal, extra)" if i == 3 else ""))
    print(alpha, "observed contraction", err[-1]/err[-2])
plt.show()
# %%
ax = plt.figure().add_subplot(projection="3d"); ax.plot_surface(*G, f(G), cmap="viridis", rcount=15, ccount=15); plt.show()
# %% [markdown]
# Ellipses of ratio 5, gradients normal to them. Even the optimal rate only contracts by 24/26.
# ## Exercise 4
# %%
A = np.diag([5., 2.])
exact = lambda g: g @ g/(g @ A @ g)
x0 = np.array([3., 3.])
print(exact(A @ x0), "scipy says", optimize.minimize_scalar(lambda a: f(x0 - a*A @ x0)).x)
t0 = time.time(); xe, ke, fe, _ = GD(f, grad_f, x0, exact); t1 = time.time(); xb, kb, fb, _ = GD(f, grad_f, x0); t2 = time.time()
print(f"exact {ke} it {1e3*(t1-t0):.2f} ms, backtracking {kb} it {1e3*(t2-t1):.2f} ms")
plt.figure()
plt.contour(*G, f(G), fe[:5][::-1], colors="gray")
plt.plot(*xe.T, "o-", label="exact"); plt.plot(*xb.T, "x-", label="backtracking"); plt.axis("equal"); plt.legend(); plt.show()
plt.figure()
plt.semilogy(fe, label="exact"); plt.semilogy(fb, label="backtracking")
plt.semilogy(fe[0]*(3/7)**(2*np.arange(ke + 1)), "k:", label="Kantorovich bound")
plt.xlabel("k"); plt.ylabel("f"); plt.legend(); plt.show()
# %% [markdown]
# Both beat the bound. The exact step alternates; the other takes powers of two and costs several evaluations.
# ## Exercise 1
# %%
f = lambda x: (x[0] - 3)**2 + 1
grad_f = lambda x: 2*(x - 3)
fig, (a1, a2) = plt.subplots(1, 2, figsize=(10, 4))
for alpha in (0.05, 0.2, 1):
    x, k, f_val, err = GD(f, grad_f, [0.5], alpha, 45)
    a1.plot(x, ".-", label=f"alpha = {alpha}"); a2.plot(f_val, label=f"alpha = {alpha}, {k} it.")
a1.set(xlabel="k", ylabel="x"); a2.set(xlabel="k", ylabel="f"); a1.legend(); a2.legend(); plt.show()
# %% [markdown]
# Factor 1 - 2 alpha: slow, fast, oscillating. 0.5 is Newton's step. Convexity gives uniqueness here, not stability.
# ## Exercise 2
# %%
f = lambda x: x[0]**4 - 3*x[0]**2 + 2
grad_f = lambda x: 4*x**3 - 6*x
al = np.linspace(0, .2, 100)
plt.figure()
plt.plot(al, f([2 - 20*al]), label="f along the line"); plt.plot(al, 6 - .25*al*400, "--", label="Armijo line")
plt.xlabel("alpha"); plt.title("what the first search from 2 sees"); plt.legend(); plt.show()
t = np.linspace(-3, 3, 200)
plt.figure()
plt.plot(t, f([t]), "k")
for x0 in (-2, .5, 2):
    x, k, f_val, err = GD(f, grad_f, [x0])
    plt.plot(x, f_val, "o--", label=f"x0 = {x0}")
    print(x0, x[-1], "| BFGS for comparison:", optimize.minimize(f, [x0]).x)
plt.legend(); plt.xlabel("x"); plt.ylabel("f"); plt.show()
# %% [markdown]
# With c = 0.25 long jumps are refused and each start stays in its well; a lax c would allow them. A constant step over 1/6 fails.
# ## Exercise 5
# %%
f = lambda x: (1 - x[0])**2 + 100*(x[1] - x[0]**2)**2
grad_f = lambda x: np.array([-2*(1 - x[0]) - 400*x[0]*(x[1] - x[0]**2), 200*(x[1] - x[0]**2)])
assert np.allclose(grad_f(np.array([.3, -2])), optimize.rosen_der(np.array([.3, -2])))
print("condition number at the minimum", np.linalg.cond(optimize.rosen_hess(np.ones(2))))
G = np.array(np.meshgrid(np.linspace(-2, 2, 90), np.linspace(-1, 3, 90)))
fig, ax = plt.subplots(2, 4, figsize=(16, 7))
for j, alpha in enumerate([1e-3, 1e-4, 1e-5, None]):
    ax[0, j].contour(*G, np.log(1 + f(G)), 12, alpha=.4); ax[0, j].set_title(alpha or "backtracking")
    for x0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
        x, k, f_val, err = GD(f, grad_f, x0, alpha, 1000)
        ax[0, j].plot(*x.T); ax[1, j].semilogy(f_val, label=f"x0 = {x0}")
    ax[1, j].set(xlabel="k", ylabel="f")
ax[1, 0].legend(); plt.show()
# %%
x = np.array([-1.5, 2])   # Newton, only to see how bad GD is
for k in range(7):
    x = x - np.linalg.solve(optimize.rosen_hess(x), grad_f(x)); print("Newton", k + 1, x)
# %% [markdown]
# GD needs thousands of steps for the bend, zig-zagging when the step is near 2/lambda_max. 1e-5 is far too small.
