"""HW1. All the runs of an exercise are advanced together: arrays are (step, run, coordinate)."""
import numpy as np
import matplotlib.pyplot as plt


def descend(L, G, starts, step, n):
    P = np.empty((n + 1, *np.shape(starts)))
    P[0] = starts
    for k in range(n):
        g = G(P[k])
        eta = step(L, P[k], g) if callable(step) else np.asarray(step)
        P[k + 1] = P[k] - eta.reshape(-1, 1) * g
    return P


def armijo(L, p, g):
    eta = np.ones(len(p))
    base, slope = L(p), 1e-4 * (g * g).sum(-1)
    for _ in range(40):
        bad = L(p - eta[:, None] * g) > base - eta * slope
        if not bad.any():
            break
        eta[bad] /= 2
    return eta


def contours(ax, L, x, y, f=lambda z: z):
    M = np.stack(np.meshgrid(np.linspace(*x, 100), np.linspace(*y, 100)), -1)
    ax.contour(M[..., 0], M[..., 1], f(L(M)), 16, colors="0.75", linewidths=0.7)
    ax.set(xlim=x, ylim=y, xlabel="$\\theta_1$", ylabel="$\\theta_2$")


# ---------------- 1 ----------------
L = lambda p: (p[..., 0] - 3) ** 2 + 1
rates = [0.05, 0.2, 1]
P = descend(L, lambda p: 2 * (p - 3), np.full((3, 1), -3.0), rates, 35)
_, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
a.plot(P[..., 0], ".-"); a.set(xlabel="k", ylabel="$\\theta_k$")
b.plot(L(P), ".-"); b.set(xlabel="k", ylabel="$L$")
a.legend(rates, title="$\\eta$"); b.legend(rates, title="$\\eta$")
# |1 - 2 eta| is 0.9, 0.6 and 1: slow, fast, and a cycle of period two.

# ---------------- 2 ----------------
L = lambda p: p[..., 0] ** 4 - 3 * p[..., 0] ** 2 + 2
P = descend(L, lambda p: 4 * p ** 3 - 6 * p, [[-2], [0.5], [2]], armijo, 22)
t = np.linspace(-3, 3, 200)[:, None]
_, axs = plt.subplots(1, 3, figsize=(12, 4))
for i, a in enumerate(axs):
    a.plot(t, L(t)); a.plot(P[:, i], L(P)[:, i], "o:")
    a.set(title=f"$\\theta_0$ = {P[0, i, 0]}", xlabel="$\\theta$", ylabel="$L$")
print("limits", P[-1].ravel())

# ---------------- 3 ----------------
lam = np.array([1, 25])
L = lambda p: 0.5 * (p * p) @ lam
G = lambda p: lam * p
rates = [0.02, 0.05, 0.1]
P = descend(L, G, np.tile([9, 1], (3, 1)), rates, 90)
P = np.where(np.abs(P).max(-1, keepdims=True) > 12, np.nan, P)  # hide the blow-up
_, a = plt.subplots()
contours(a, L, (-2, 10), (-8, 8))
a.legend(a.plot(P[..., 0], P[..., 1], ".-"), [f"$\\eta$ = {r}" for r in rates])

# ---------------- 4 ----------------
lam = np.array([5, 2])
exact = lambda L, p, g: (g * g).sum(-1) / ((g * g) @ lam)
P = np.concatenate([descend(L, G, [[3, 3]], s, 12) for s in (exact, armijo)], axis=1)
_, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
contours(a, L, (-2, 4), (-2, 4))
a.plot(P[..., 0], P[..., 1], "o-", label=["exact", "backtracking"]); a.legend()
b.semilogy(L(P), label=["exact", "backtracking"]); b.legend(); b.set(xlabel="k", ylabel="$L$")

# ---------------- 5 ----------------
L = lambda p: (1 - p[..., 0]) ** 2 + 100 * (p[..., 1] - p[..., 0] ** 2) ** 2


def G(p):
    x, y = p.T
    return np.column_stack([2 * (x - 1) - 400 * x * (y - x * x), 200 * (y - x * x)])


S = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
_, axs = plt.subplots(2, 4, figsize=(17, 8))
for (a, b), step in zip(axs.T, [1e-3, 1e-4, 1e-5, armijo]):
    P = descend(L, G, S, step, 1500 if step is armijo else 5000)
    name = "backtracking" if step is armijo else f"$\\eta = 10^{{{np.log10(step):.0f}}}$"
    contours(a, L, (-2, 2), (-1, 3), np.log1p)
    a.plot(P[..., 0], P[..., 1]); a.set_title(name)
    b.semilogy(L(P)); b.legend(map(str, S), title="start"); b.set(xlabel="k", ylabel="$L$")
    print(name, "final points", P[-1].round(3).tolist())
plt.show()
