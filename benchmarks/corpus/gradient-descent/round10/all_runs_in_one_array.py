# %% [markdown]
# # GD, vectorised
# Each row of the state is a separate run, so one loop does a whole exercise. A history has shape (step, run, coordinate).

# %%
import numpy as np
import matplotlib.pyplot as plt

def sweep(L, dL, starts, rule, T):
    H = np.empty((T + 1, *np.shape(starts)))
    H[0] = starts
    for t in range(T):
        G = dL(H[t])
        H[t + 1] = H[t] - rule(L, H[t], G)[:, None] * G
    return H

fixed = lambda *rates: lambda L, P, G: np.array(rates)

def armijo(L, P, G):
    eta = np.ones(len(P))
    for _ in range(50):
        bad = L(P - eta[:, None] * G) > L(P) - 1e-4 * eta * (G ** 2).sum(-1)
        if not bad.any():
            break
        eta[bad] *= 0.5
    return eta

def backdrop(ax, L, x, y, warp=lambda z: z):
    P = np.dstack(np.meshgrid(np.linspace(*x, 100), np.linspace(*y, 100)))
    ax.contour(P[..., 0], P[..., 1], warp(L(P)), 14, colors="0.75")
    ax.set(xlim=x, ylim=y, xlabel="θ1", ylabel="θ2")

# %% [markdown]
# ## Exercise 1

# %%
L = lambda P: (P[..., 0] - 3) ** 2 + 1
rates = (0.05, 0.2, 1.0)
H = sweep(L, lambda P: 2 * (P - 3), np.full((3, 1), 7.0), fixed(*rates), 24)
_, (a, b) = plt.subplots(1, 2, figsize=(10, 3.5))
a.plot(H[..., 0], ".-"); b.plot(L(H), label=[f"η={r}" for r in rates])
a.set(xlabel="step", ylabel="θ"); b.set(xlabel="step", ylabel="L"); b.legend(); plt.show()

# %% [markdown]
# Contraction factors 0.9, 0.6 and −1: slow, fast, endless oscillation.
# ## Exercise 2

# %%
poly = np.polynomial.Polynomial([2, 0, -3, 0, 1])
L = lambda P: poly(P[..., 0])
H = sweep(L, poly.deriv(), [[-2], [0.5], [2]], armijo, 14)
for r, ax in enumerate(plt.subplots(1, 3, figsize=(12, 3.5))[1]):
    ax.plot(*poly.linspace(200, [-3, 3])); ax.plot(H[:, r, 0], L(H)[:, r], "o-")
    ax.set(title=f"θ0 = {H[0, r, 0]}", xlabel="θ", ylabel="L")
plt.show()
print("limits:", H[-1, :, 0], " critical points:", poly.deriv().roots())

# %% [markdown]
# From ±2 the first accepted step lands on the far side, so the nearest minimum is not the one found.
# ## Exercise 3

# %%
A = np.diag([1.0, 25.0])
L, dL = lambda P: 0.5 * ((P @ A) * P).sum(-1), lambda P: P @ A
rates = (0.02, 0.05, 0.1)
H = sweep(L, dL, [[1.8, 0.5]] * 3, fixed(*rates), 45)
_, ax = plt.subplots()
backdrop(ax, L, (-2, 2), (-2, 2), np.sqrt)
ax.plot(H[..., 0], H[..., 1], ".-", label=[f"η={r}" for r in rates]); ax.legend(); plt.show()

# %% [markdown]
# The factors are 1 − η and 1 − 25η, and no η makes both small.
# ## Exercise 4

# %%
A = np.diag([5.0, 2.0])
exact = lambda L, P, G: (G * G).sum(-1) / (G @ A * G).sum(-1)
H = np.concatenate([sweep(L, dL, [[3, 3]], rule, 11) for rule in (exact, armijo)], axis=1)
_, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
backdrop(a, L, (-5, 4), (-4, 4))
a.plot(H[..., 0], H[..., 1], "o-"); b.semilogy(L(H), label=["exact", "Armijo"])
b.set(xlabel="step", ylabel="L"); b.legend(); plt.show()

# %% [markdown]
# Exact steps turn by right angles and cost a product with A; Armijo steps cost a few values of L.
# ## Exercise 5

# %%
def L(P):
    return (1 - P[..., 0]) ** 2 + 100 * (P[..., 1] - P[..., 0] ** 2) ** 2

def dL(P):
    x, y = P.T
    return np.stack([2 * (x - 1) + 400 * x * (x ** 2 - y), 200 * (y - x ** 2)], axis=1)

starts = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
fig, axs = plt.subplots(2, 4, figsize=(17, 8))
rules = {"η=1e-3": fixed(1e-3), "η=1e-4": fixed(1e-4), "η=1e-5": fixed(1e-5), "Armijo": armijo}
for (name, rule), (a, b) in zip(rules.items(), axs.T):
    H = sweep(L, dL, starts, rule, 1200)
    backdrop(a, L, (-2.2, 2.2), (-1, 3.5), np.log1p)
    a.plot(H[..., 0], H[..., 1]); a.set_title(name)
    lines = b.semilogy(L(H)); b.set(xlabel="step", ylabel="L")
fig.legend(lines, [f"start {s}" for s in starts], loc="upper center", ncol=4); plt.show()

# %% [markdown]
# The descent into the valley is short and the walk along it long; 1e-5 barely finishes the first part.
