# %% [markdown]
# # Problem 1
# The MSE is a quadratic form, so on the full data I only need the Gram matrix $S$, the vector $r$ and $\overline{y^2}$.

# %%
import numpy as np
import matplotlib.pyplot as plt
from matplotlib.collections import LineCollection
from numpy.linalg import eigvalsh, norm, solve

urn = np.random.default_rng()


class Bowl:
    def __init__(s, H, y):
        s.H, s.y, s.n = H, y, len(y)
        s.S, s.r, s.c = H.T @ H / s.n, H.T @ y / s.n, y @ y / s.n

    def __call__(s, Q):
        return ((Q @ s.S) * Q).sum(-1) - 2 * Q @ s.r + s.c

    def force(s, Q):
        return 2 * (Q @ s.S - s.r)

    def rough(s, q, I):
        return 2 * (s.H[I] @ q - s.y[I]) @ s.H[I] / len(I)

    def roll(s, q, b, dt, T):
        Q = [q]
        for _ in range(T):
            if b == s.n:
                q = q - dt * s.force(q)
            else:
                for I in np.split(urn.permutation(s.n), range(b, s.n, b)):
                    q = q - dt * s.rough(q, I)
            Q += [q]
        return np.array(Q)


t = np.arange(200) / 200
bowl = Bowl(np.array([t ** 0, t]).T, 2 * t + 1 + urn.normal(0, 1e-1, t.shape))
q_inf = solve(bowl.S, bowl.r)
lam = eigvalsh(2 * bowl.S)
print("condition number", lam[1] / lam[0], "minimum", q_inf, bowl(q_inf))

# %%
dt = 0.25 / lam[1]
q0 = np.array([-1.0, 3.5])
runs = {b: bowl.roll(q0, b, dt, 60) for b in (1, 10, 50, 200)}

fig, (A, B) = plt.subplots(1, 2, figsize=(11, 4))
for b, Q in runs.items():
    A.loglog(np.arange(1, 62), bowl(Q), label=rf"$b/N={b / 200:g}$")
    B.semilogy(bowl(Q) - bowl(q_inf))
A.legend(); A.set_xlabel("epoch + 1"); A.set_ylabel("$L$"); B.set_ylabel(r"$L-L_\infty$")
plt.show()

# %%
fig, AX = plt.subplots(1, 4, figsize=(15, 3.5), sharex=True, sharey=True)
for a, (b, Q) in zip(AX, runs.items()):
    a.add_collection(LineCollection(np.stack([Q[:-1], Q[1:]], 1), array=np.arange(60), cmap="plasma"))
    a.plot(*q_inf, "kx"); a.autoscale(); a.set_title(b)
plt.show()

# %%
# GD has a closed form, q_k = q_inf + (1 - 2 dt S)^k (q0 - q_inf). Do I match it?
print(norm(q_inf + np.linalg.matrix_power(np.eye(2) - 2 * dt * bowl.S, 60) @ (q0 - q_inf) - runs[200][-1]))

# %% [markdown]
# # Problem 2
# Pack the two components in a complex number: `np.var` of complex data is the mean of $|z-\bar z|^2$.

# %%
bs = np.array([1, 2, 5, 10, 20, 50, 200])
temp = []
for b in bs:
    z = np.array([complex(*bowl.rough(q0, I)) for I in urn.integers(200, size=(100, b))])
    temp.append(np.var(z))
k, c = np.polyfit(np.log(bs), np.log(temp), 1)
plt.figure()
plt.loglog(bs, temp, "ks", bs, np.exp(c) * bs ** k, "r-")
plt.title(f"V against b, fitted exponent {k:.2f}")
plt.show()

# %% [markdown]
# # Problem 3
# Again $z=\theta_1+i\theta_2$. This is overdamped Langevin dynamics in a double well.

# %%
U = lambda z: (z.real ** 2 - 1) ** 2 + 10 * (z.imag - z.real ** 2) ** 2
dU = lambda z: 4 * z.real * (z.real ** 2 - 1) - 40 * z.real * (z.imag - z.real ** 2) + 20j * (z.imag - z.real ** 2)


def langevin(h, variance, z=0.02 + 1.4j, n=800):
    zs = [z]
    for _ in range(n):
        z -= h * (dU(z) + variance ** 0.5 * complex(urn.normal(), urn.normal()))
        zs.append(z)
    return np.array(zs)


plane = np.linspace(-1.5, 1.5, 90) + 1j * np.linspace(-0.4, 1.7, 90)[:, None]
fig, AX = plt.subplots(1, 2, figsize=(12, 5))
for a, variance in zip(AX, (0.01, 0.81)):
    a.contour(plane.real, plane.imag, np.arcsinh(5 * U(plane)), 14, linewidths=0.4)
    for h in (0.012, 0.003):
        zs = langevin(h, variance)
        a.plot(zs.real, zs.imag, lw=0.7, label=f"h={h}")
    a.set_title(rf"$\sigma^2={variance}$"); a.legend()
plt.show()

# %% [markdown]
# The wells are equally deep; the only bad place is the saddle at 0. The cloud around a well grows with $h\sigma^2$.
# # Problem 4

# %%
rec = np.genfromtxt("insurance.csv", delimiter=",", names=True, dtype=None, encoding="utf8")
white = lambda a: (a - a.mean()) / a.std()
big = Bowl(np.column_stack([np.ones(len(rec))] + [white(rec[k]) for k in ("age", "bmi", "children")]), white(rec["charges"]))

fig, (A, B, C) = plt.subplots(1, 3, figsize=(16, 4), width_ratios=[2, 2, 3])
cells, tags = [], ["1", "10", "50", "N"]
for b, tag in zip((1, 10, 50, big.n), tags):
    Q = big.roll(np.array([1.0, 0.0, -1.0, 0.0]), b, 1e-2, 20)
    A.plot(big(Q), label=tag)
    B.semilogy(norm(big.force(Q), axis=1))
    cells.append([f"{v:.4f}" for v in Q[-1]])
cells.append([f"{v:.4f}" for v in solve(big.S, big.r)])
A.legend(); A.set_ylabel("$L$"); B.set_ylabel(r"$\|\nabla L\|$")
C.axis("off")
C.table(cells, rowLabels=tags + ["exact"], colLabels=["bias", "age", "bmi", "children"], loc="center")
plt.show()
