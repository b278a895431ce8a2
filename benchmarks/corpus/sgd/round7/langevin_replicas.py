# %% [markdown]
# # SGD as a Langevin process
# One noisy trajectory is an anecdote, so in exercises 1 and 4 I evolve a few independent replicas side by side.
# Replica 0 is the run that I report (solid); the others are the pale band. Events are stored in columns.

# %%
import numpy as np
import matplotlib.pyplot as plt
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D

gen = np.random.Generator(np.random.Philox(137))
R = 6  # replicas


def energy(q, phi, obs):
    """MSE of each replica. q: (R, d), phi: (d, n), obs: (n,)"""
    return np.square(q @ phi - obs).mean(axis=-1)


def force(q, phi, obs, pick):
    """Minus the gradient of the MSE; replica r sees the events pick[r]."""
    f = phi[:, pick]
    miss = np.einsum("rd,drb->rb", q, f) - obs[pick]
    return -2 * np.einsum("rb,drb->rd", miss, f) / pick.shape[1]


def evolve(phi, obs, B, dt, sweeps):
    d, n = phi.shape
    everyone = np.tile(np.arange(n), (R, 1))
    log = np.zeros(sweeps + 1, dtype=[("q", float, (R, d)), ("E", float, R), ("F", float, R)])
    q = np.zeros((R, d))
    for s in range(sweeps + 1):
        if s > 0:
            deck = gen.random((R, n)).argsort(axis=1)
            for pick in np.split(deck, range(B, n, B), axis=1):
                q = q + dt * force(q, phi, obs, pick)
        log[s] = q, energy(q, phi, obs), np.linalg.norm(force(q, phi, obs, everyone), axis=1)
    return log


def band(ax, values, label):
    t = np.arange(len(values))
    line, = ax.plot(t, values[:, 0], lw=1.2, label=label)
    ax.fill_between(t, values.min(axis=1), values.max(axis=1), color=line.get_color(), alpha=0.15, lw=0)


# %% [markdown]
# ## Exercise 1: relaxation in a harmonic well

# %%
n_ev = 200
pos = np.arange(1, n_ev + 1) / n_ev
signal = np.polyval([2, 1], pos) + gen.normal(scale=0.1, size=n_ev)
basis = np.stack([pos**0, pos])

logs = {B: evolve(basis, signal, B, dt=0.06, sweeps=90) for B in (1, 10, 50, n_ev)}

fig, ax = plt.subplot_mosaic("EEEE;abcd", figsize=(12, 7), layout="constrained")
for (B, log), key in zip(logs.items(), "abcd"):
    band(ax["E"], log["E"], f"$B={B}$")
    ax[key].plot(*log["q"][:, 0].T, "k.-", ms=3, lw=0.5)
    ax[key].set(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$", title=f"$B={B}$")
ax["E"].set(xlabel="epoch", ylabel="MSE", yscale="log")
ax["E"].legend()
plt.show()

# %% [markdown]
# GD is the zero-temperature limit: a deterministic flow, with N evaluations per step. Sampling adds a random force
# with a temperature of order eta/B, but the clock runs N/B times faster. A large B cools the system.

# %% [markdown]
# ## Exercise 2: fluctuations of the force

# %%
probe = np.tile([0.0, 3.0], (100, 1))  # the same point 100 times
Bs = np.array([1, 5, 20, n_ev])
V = np.empty(4)
for i, B in enumerate(Bs):
    g = -force(probe, basis, signal, gen.integers(n_ev, size=(100, B)))
    V[i] = np.trace(np.cov(g.T, bias=True))
    print(f"B = {B:<4d} V = {V[i]:.3e}")

fig, ax = plt.subplots()
ax.loglog(Bs, V, "ko", label="measured")
ax.loglog(Bs, V[0] / Bs, "r:", label="$1/B$ law")
ax.set(xlabel="$B$", ylabel="$V$")
ax.legend()
plt.show()

# %% [markdown]
# Independent errors add in quadrature, so V ~ 1/B (I draw with replacement, so even B = N fluctuates). Smaller kicks
# give a narrower stationary cloud. Halving the kick costs four times the work: use the smallest B that is stable.

# %% [markdown]
# ## Exercise 3: a double well
# The position is the complex number z = theta_1 + i theta_2.

# %%
def U(z):
    return (z.real**2 - 1) ** 2 + 10 * (z.imag - z.real**2) ** 2


def dU(z):
    wall = z.imag - z.real**2
    return 4 * z.real * (z.real**2 - 1) - 40 * z.real * wall + 20j * wall


settings = [(0.003, 0.02), (0.003, 0.6), (0.012, 0.02), (0.012, 0.6)]  # (eta, variance per coordinate)
etas, variances = np.array(settings).T
T = 2000
kicks = np.sqrt(variances) * (gen.normal(size=(T, 4)) + 1j * gen.normal(size=(T, 4)))
z = np.full((T + 1, 4), 1.4j)
for t in range(T):
    z[t + 1] = z[t] - etas * (dU(z[t]) + kicks[t])

im, re = np.mgrid[-0.5:1.7:180j, -1.6:1.6:180j]
fig, ax = plt.subplots(figsize=(8, 6))
ax.contour(re, im, np.sqrt(U(re + 1j * im)), 18, colors="0.75", linewidths=0.6)
colours = ["navy", "darkorange", "green", "crimson"]
ax.add_collection(LineCollection([np.c_[w.real, w.imag] for w in z.T], colors=colours, linewidths=0.7))
ax.legend([Line2D([], [], color=c) for c in colours], [rf"$\eta={e}$, $\sigma^2={v}$" for e, v in settings])
ax.set(xlabel=r"$\theta_1$", ylabel=r"$\theta_2$", title=r"level sets of $\sqrt{L}$")
plt.show()
for (e, v), end in zip(settings, z[-1]):
    print(f"eta = {e}, variance = {v}: ends at ({end.real:+.3f}, {end.imag:+.3f}), L = {U(end):.2e}")

# %% [markdown]
# The start is on the symmetry axis, which leads into the saddle at the origin; noise breaks the symmetry. Both wells
# are equally deep, so there is no metastable state. At finite temperature the walker never comes to rest.

# %% [markdown]
# ## Exercise 4: insurance

# %%
raw = np.loadtxt("insurance.csv", delimiter=",", skiprows=1, usecols=(0, 2, 3, 6), unpack=True)
reduced = (raw - raw.mean(axis=1, keepdims=True)) / raw.std(axis=1, keepdims=True)
cost = reduced[-1]
design = np.vstack([np.ones_like(cost), reduced[:-1]])

fig, (top, bottom) = plt.subplots(2, sharex=True, figsize=(8, 7))
print(f"{'final':12s}" + "".join(f"{h:>10s}" for h in ("bias", "age", "bmi", "children")))
for tag, B in [("SGD B=1", 1), ("SGD B=10", 10), ("SGD B=50", 50), ("GD", cost.size)]:
    log = evolve(design, cost, B, dt=1e-2, sweeps=50)
    band(top, log["E"], tag)
    band(bottom, log["F"], tag)
    print(f"{tag:12s}" + "".join(f"{c:10.4f}" for c in log["q"][-1, 0]))
top.set(ylabel="MSE")
bottom.set(xlabel="epoch", ylabel=r"$\|\nabla L\|_2$, all rows", yscale="log")
top.legend()
plt.show()

# %% [markdown]
# GD has no random force, hence no band. The noise floor falls with B while the cost of a step rises with it. There is
# a single quadratic well, so all runs relax to the same point (GD is still on its way). For large N only SGD has a
# step whose cost stays fixed.
