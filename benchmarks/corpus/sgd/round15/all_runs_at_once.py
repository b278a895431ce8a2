# %% [markdown]
# # Homework 2, vectorised
# The four runs advance together as rows of one parameter matrix. A batch is a row of weights that sum to 1,
# and the noisy descents are one (rates × variances × 2) tensor.

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.spatial.distance import cdist

gen = np.random.default_rng(55)
np.set_printoptions(precision=4, suppress=True)

# %% [markdown]
# ## 1 · Line

# %%
def residuals(Θ, A, b):
    return Θ @ A.T - b


def mse(Θ, A, b):
    return (residuals(Θ, A, b) ** 2).mean(-1)


def weighted_grad(Θ, A, b, W):
    return 2 * (W * residuals(Θ, A, b)) @ A


def lockstep(A, b, sizes, η, E):
    """Returns (E + 1, runs, d). In a tick, a run whose epoch is over has no rows and so stands still."""
    n, d = A.shape
    H = np.zeros((E + 1, len(sizes), d))
    for e in range(E):
        Θ = H[e].copy()
        slot = gen.permuted(np.tile(np.arange(n), (len(sizes), 1)), axis=1) // sizes[:, None]
        for tick in range(n):
            M = slot == tick
            Θ -= η * weighted_grad(Θ, A, b, M / np.maximum(M.sum(1, keepdims=True), 1))
        H[e + 1] = Θ
    return H


n = 200
A = (np.arange(n) / n)[:, None] ** [0, 1]
b = A @ [1, 2] + gen.standard_normal(n) / 10
sizes = np.array([1, 10, 50, n])
H = lockstep(A, b, sizes, 0.1, 50)

fig, (p, q) = plt.subplots(ncols=2, figsize=(12, 4.5))
p.semilogy(mse(H, A, b), label=[f"B={s}" for s in sizes])
p.set(xlabel="epoch", ylabel="MSE")
p.legend()
for r, s in enumerate(sizes):
    tail, move = H[:-1, r], np.diff(H[:, r], axis=0)
    q.quiver(*tail.T, *move.T, angles="xy", scale_units="xy", scale=1, width=0.003, color=f"C{r}", label=f"B={s}")
q.set(xlabel="θ0", ylabel="θ1", xlim=(-0.1, 1.7), ylim=(-0.1, 2.3))
q.legend()
plt.show()

# %% [markdown]
# B=200 has one exact arrow per pass over the data. B=1 is at the optimum after its first arrow and then rattles. In between, the rattle falls with B.

# %% [markdown]
# ## 2 · Variance
# Multinomial counts are batches with replacement.

# %%
θ = np.array([0.3, -0.3])
Bs = np.array([1, 5, 20, n])
counts = np.stack([gen.multinomial(B, np.full(n, 1 / n), size=100) for B in Bs])
G = weighted_grad(θ, A, b, counts / Bs[:, None, None])
V = np.array([cdist(g, g.mean(0, keepdims=True), "sqeuclidean").mean() for g in G])
print(np.c_[Bs, V])

plt.barh([f"B={B}" for B in Bs], V, log=True)
plt.xlabel("variance of the batch gradient")
plt.show()

# %% [markdown]
# Each factor in B takes the same factor off V and puts it on the cost. Less variance means less rattle. Beyond 20 there is little left to gain.

# %% [markdown]
# ## 3 · Valleys

# %%
def f(P):
    a, c = np.moveaxis(P, -1, 0)
    return (a**2 - 1) ** 2 + 10 * (c - a**2) ** 2


def df(P):
    a, c = np.moveaxis(P, -1, 0)
    return np.stack([4 * a * (a**2 - 1) - 40 * a * (c - a**2), 20 * (c - a**2)], -1)


ηs, variances = np.array([0.004, 0.016]), np.array([0.01, 0.16, 0.81])
P = np.empty((601, 2, 3, 2))
P[0] = 0, 1.4
ξ = gen.standard_normal(P.shape) * np.sqrt(variances)[:, None]
for k in range(600):
    P[k + 1] = P[k] - ηs[:, None, None] * (df(P[k]) + ξ[k])

net = np.dstack(np.meshgrid(np.linspace(-1.5, 1.5, 121), np.linspace(-0.4, 1.7, 121)))
fig, cells = plt.subplots(2, 3, figsize=(14, 8), sharex=True, sharey=True)
for (i, j), cell in np.ndenumerate(cells):
    cell.contour(net[..., 0], net[..., 1], f(net) ** 0.25, 12, cmap="copper", linewidths=0.6)
    cell.plot(*P[:, i, j].T, c="teal", lw=0.8)
    cell.set_title(f"η={ηs[i]}  σ²={variances[j]}")
fig.supxlabel("θ1")
fig.supylabel("θ2")
plt.show()

# %% [markdown]
# All six fall onto the saddle, and more noise leaves it sooner; there is no shallow minimum. The cloud at the end widens with ησ².

# %% [markdown]
# ## 4 · Insurance

# %%
raw = np.genfromtxt("insurance.csv", delimiter=",", skip_header=1)[:, [0, 2, 3, 6]]
Z = (raw - raw.mean(0)) / raw.std(0)
C, d = np.pad(Z[:, :3], ((0, 0), (1, 0)), constant_values=1), Z[:, -1]
K = lockstep(C, d, np.array([len(d), 1, 10, 50]), 0.01, 20)
tags = ["GD", "SGD B=1", "SGD B=10", "SGD B=50"]

fig, (p, q) = plt.subplots(ncols=2, figsize=(12, 4.5))
p.plot(mse(K, C, d), label=tags)
q.semilogy(np.linalg.norm(weighted_grad(K, C, d, 1 / len(d)), axis=2), label=tags)
p.set(xlabel="epoch", ylabel="loss")
q.set(xlabel="epoch", ylabel="‖full gradient‖")
p.legend()
plt.show()
for tag, row in zip(tags, K[-1]):
    print(f"{tag:9}", row)

# %% [markdown]
# GD's weights are uniform and the others' are random, hence the oscillation; more rows per step flatten them at more cost. One convex loss, one
# minimiser. With many rows, a step that reads them all is wasted effort far from the optimum.
