# All the runs of an exercise advance together. A history has shape (coordinate, run, time).
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

LADDER = 0.5 ** np.arange(30)


def ladder_search(L, P, G):
    """Try every step of the ladder for every run at once, and keep the first that satisfies Armijo."""
    trial = L(P[..., None] - G[..., None] * LADDER)
    ok = trial <= L(P)[:, None] - 1e-4 * (G**2).sum(0)[:, None] * LADDER
    return LADDER[ok.argmax(1)]


def march(dL, P0, T, steps):
    P0 = np.array(P0, float)
    H = np.empty(P0.shape + (T + 1,))
    H[..., 0] = P0
    for t in range(T):
        G = dL(H[..., t])
        H[..., t + 1] = H[..., t] - steps(H[..., t], G) * G
    return H


def backdrop(ax, L, box, levels):
    grid = np.array(np.meshgrid(np.linspace(*box[:2], 110), np.linspace(*box[2:], 110)))
    ax.contour(*grid, L(grid), levels, colors="tan", linewidths=0.7)
    ax.axis(box)
    ax.set(xlabel="θ1", ylabel="θ2")


# ======================= Aufgabe 1 =======================
L1 = lambda P: (P[0] - 3) ** 2 + 1
rates = np.array([0.05, 0.2, 1.0])
H = march(lambda P: 2 * (P - 3), [[0.5] * 3], 30, lambda P, G: rates)
names = [f"η = {r}" for r in rates]
_, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
a.plot(H[0].T, ".-", label=names)
b.plot(L1(H).T, label=names)
a.set(xlabel="Schritt", ylabel="θ")
b.set(xlabel="Schritt", ylabel="Verlust")
a.legend(), b.legend()
print(pd.DataFrame(H[0].T, columns=names).iloc[::6])
# 0.05 creeps, 0.2 converges, 1 flips around 3. Fastest is 0.5. Convexity gives uniqueness, not convergence.

# ======================= Aufgabe 2 =======================
quartic = np.polynomial.Polynomial([2, 0, -3, 0, 1])
L2 = lambda P: quartic(P[0])
H = march(lambda P: 4 * P**3 - 6 * P, [[-2, 0.5, 2]], 20, lambda P, G: ladder_search(L2, P, G))
for a, path in zip(plt.subplots(1, 3, figsize=(13, 4))[1], H[0]):
    a.plot(*quartic.linspace(200, domain=[-3, 3]))
    a.plot(path, quartic(path), "o:")
    a.set(title=f"Start {path[0]}", xlabel="θ", ylabel="Verlust")
print("Endpunkte:", H[0, :, -1])
# The first step can jump the hill. Failed trials reveal the curvature. A constant step over 1/6 never settles.

# ======================= Aufgabe 3 =======================
quadratic = lambda d: lambda P: 0.5 * np.tensordot(d, P**2, 1)
d = np.array([1.0, 25.0])
rates = np.array([0.02, 0.05, 0.1])
H = march(lambda P: d[:, None] * P, [[4] * 3, [1.2] * 3], 60, lambda P, G: rates)
shown = np.ma.masked_outside(H, -20, 20)
for r, a in enumerate(plt.subplots(1, 3, figsize=(13, 4))[1]):
    backdrop(a, quadratic(d), [-5, 5, -5, 5], 15)
    a.plot(*shown[:, r], ".-")
    a.set_title(f"η = {rates[r]}")
# Ellipses 5:1, gradient normal to them. θ2 overshoots and limits η to 0.08, so θ1 is always slow.

# ======================= Aufgabe 4 =======================
d = np.array([5.0, 2.0])
L4 = quadratic(d)
is_exact = np.array([True, False])
exact = lambda G: np.linalg.norm(G, axis=0) / np.linalg.norm(d[:, None] * G, axis=0)
H = march(lambda P: d[:, None] * P, np.full((2, 2), 3), 14,
          lambda P, G: np.where(is_exact, exact(G), ladder_search(L4, P, G)))
names = ["exakt", "Backtracking"]
_, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
backdrop(a, L4, [-4, 4, -4, 4], 15)
a.plot(H[0].T, H[1].T, "o-", label=names)
b.semilogy(L4(H).T, label=names)
b.set(xlabel="Schritt", ylabel="Verlust")
a.legend(), b.legend()
print(pd.Series(L4(H)[:, -1], names, name="Verlust am Ende"))
# Similar speed. The exact step needs A and alternates; the searched one stays on the ladder.

# ======================= Aufgabe 5 =======================
L5 = lambda P: (1 - P[0]) ** 2 + 100 * (P[1] - P[0] ** 2) ** 2
dL5 = lambda P: np.array([2 * (P[0] - 1) - 400 * P[0] * (P[1] - P[0] ** 2), 200 * (P[1] - P[0] ** 2)])
starts = np.array([[-1.5, -1, 0, 1.5], [2, 0, 2, 1.5]])
rates = np.tile([1e-3, 1e-4, 1e-5, np.nan], 4)  # nan: search
names = ["η = 1e-3", "η = 1e-4", "η = 1e-5", "Backtracking"]
H = march(dL5, starts.repeat(4, axis=1), 3000,
          lambda P, G: np.where(np.isnan(rates), ladder_search(L5, P, G), rates)).reshape(2, 4, 4, -1)
for s, (a, b) in enumerate(plt.subplots(4, 2, figsize=(11, 17))[1]):
    backdrop(a, L5, [-2, 2, -1, 3], np.geomspace(0.1, 2000, 12))
    a.plot(H[0, s].T, H[1, s].T, label=names)
    a.set_title(f"Start {starts[:, s]}")
    b.semilogy(L5(H[:, s]).T, label=names)
    b.set(xlabel="Schritt", ylabel="Verlust")
    b.legend()
print("Verlust am Ende")
print(pd.DataFrame(L5(H)[..., -1], index=[str(p) for p in starts.T], columns=names))
# Into the valley quickly, along it slowly. Backtracking zig-zags; 1e-5 is useless, 1e-2 would explode.
plt.show()
