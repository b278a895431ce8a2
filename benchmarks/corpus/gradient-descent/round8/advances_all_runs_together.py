# %% [markdown]
# # Gradient descent, vectorised
# All the runs of an exercise advance together. A history has shape (step, coordinate, run).

# %%
import numpy as np
import matplotlib.pyplot as plt


def sweep(grad, starts, pick, T):
    H = np.empty((T + 1, *np.shape(starts)))
    H[0] = starts
    for t in range(T):
        G = grad(H[t])
        np.subtract(H[t], pick(H[t], G) * G, out=H[t + 1])
    return H


def fixed(*etas):
    return lambda P, G: np.array(etas)


def searched(loss):
    def pick(P, G):
        eta = np.ones(P.shape[1])
        for _ in range(40):
            too_long = loss(P - eta * G) > loss(P) - 1e-4 * eta * (G * G).sum(0)
            if not too_long.any():
                break
            eta[too_long] *= 0.5
        return eta
    return pick


def along(loss, H):
    return loss(H.swapaxes(0, 1))


def backdrop(ax, loss, box, warp=np.sqrt):
    M = np.stack(np.meshgrid(np.linspace(*box[:2], 140), np.linspace(*box[2:], 140)))
    ax.imshow(warp(loss(M)), extent=box, origin="lower", cmap="Blues", alpha=0.5, aspect="auto")
    ax.contour(*M, warp(loss(M)), 10, colors="w", linewidths=0.8)
    ax.set(xlim=box[:2], ylim=box[2:], xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")

# %% [markdown]
# ### Task 1

# %%
J1 = lambda P: (P[0] - 3) ** 2 + 1
H1 = sweep(lambda P: 2 * (P - 3), np.full((1, 3), 10.0), fixed(0.05, 0.2, 1.0), 35)

fig, (u, d) = plt.subplots(2, sharex=True)
u.plot(H1[:, 0], ".-")
d.plot(along(J1, H1), ".-")
u.set_ylabel(r"$\theta$")
d.set(ylabel="loss", xlabel="iteration")
fig.legend(d.lines, [r"$\eta=0.05$", r"$\eta=0.2$", r"$\eta=1$"], ncols=3, loc="upper center")
plt.show()

# %% [markdown]
# Nothing diverges, but η = 1 mirrors the point about 3 for ever. Too small is slow. 1/L'' = 0.5 is the fastest.
#
# ### Task 2

# %%
J2 = lambda P: np.polyval([1, 0, -3, 0, 2], P[0])
seeds = [-2, 0.5, 2]
H2 = sweep(lambda P: np.polyval([4, 0, -6, 0], P), [seeds], searched(J2), 20)

s = np.linspace(-3, 3, 301)
fig, axs = plt.subplots(3, figsize=(6, 8), layout="constrained")
for r, ax in enumerate(axs):
    ax.plot(s, J2(s[None]), "k", lw=1)
    ax.plot(H2[:, 0, r], along(J2, H2)[:, r], "o-", c=f"C{r}", label=f"from {seeds[r]}")
    ax.set(xlabel=r"$\theta$", ylabel="loss")
    ax.legend()
plt.show()

# %% [markdown]
# From ±2 the first step lands at ∓0.5, in the far basin. Halving finds the local scale by trial. A constant step of 1
# would overflow within a few iterations.
#
# ### Task 3

# %%
def form(A):
    return (lambda P: np.einsum("i...,ij,j...->...", P, A, P) / 2), (lambda P: A @ P)


J3, G3 = form(np.diag([1.0, 25.0]))
rates = 0.02, 0.05, 0.1
H3 = sweep(G3, np.tile([[-3.0], [-0.6]], 3), fixed(*rates), 45)
H3 = np.where(np.abs(H3).max(1, keepdims=True) > 5, np.nan, H3)

fig, ax = plt.subplots(figsize=(8, 5))
backdrop(ax, J3, (-4, 2, -3, 3))
ax.plot(H3[:, 0], H3[:, 1], ".-", label=[f"rate {r}" for r in rates])
ax.legend()
plt.show()

# %% [markdown]
# The axis ratio is √κ = 5. Steps are normal to the ellipses, so they bounce between the walls and gain little along the floor.
#
# ### Task 4

# %%
Q = np.diag([5.0, 2.0])
J4, G4 = form(Q)
corner = [[3.0], [3.0]]
H4 = np.dstack([
    sweep(G4, corner, lambda P, G: (G * G).sum(0) / (G * (Q @ G)).sum(0), 12),
    sweep(G4, corner, searched(J4), 12),
])
methods = ["exact line search", "backtracking"]

fig, (l, r) = plt.subplots(1, 2, figsize=(11, 4))
backdrop(l, J4, (-2, 4, -2, 4))
l.plot(H4[:, 0], H4[:, 1], "o-", label=methods)
r.semilogy(along(J4, H4), "o-", label=methods)
r.set(xlabel="iteration", ylabel="loss")
l.legend()
r.legend()
plt.show()

# %% [markdown]
# The exact rule gains a fixed factor per step with two alternating sizes. Backtracking is lucky here: a step of 1/2
# removes θ2 altogether.
#
# ### Task 5

# %%
J5 = lambda P: (1 - P[0]) ** 2 + 100 * (P[1] - P[0] ** 2) ** 2
G5 = lambda P: np.stack([2 * P[0] - 2 + 400 * P[0] * (P[0] ** 2 - P[1]), 200 * (P[1] - P[0] ** 2)])
S = np.array([[-1.5, -1, 0, 1.5],
              [2, 0, 2, 1.5]])
rules = {"rate 1e-3": fixed(1e-3), "rate 1e-4": fixed(1e-4), "rate 1e-5": fixed(1e-5), "backtracking": searched(J5)}

fig, axs = plt.subplots(2, 4, figsize=(18, 8), layout="constrained")
for (top, low), (title, pick) in zip(axs.T, rules.items()):
    H5 = sweep(G5, S, pick, 3000)
    backdrop(top, J5, (-2, 2, -1, 3), np.log1p)
    top.plot(H5[:, 0], H5[:, 1])
    top.set_title(title)
    low.semilogy(along(J5, H5), label=[f"({a:g}, {b:g})" for a, b in S.T])
    low.set(xlabel="iteration", ylabel="loss")
    low.legend(title="start")
plt.show()

# %% [markdown]
# Tens of steps to the valley at 1e-3, thousands along it. 1e-5 is wasted effort, and beyond about 2e-3 the minimum is unstable.
