# %% [markdown]
# # SGD without differentiating by hand
# In the lab we propagate errors with "jets" (a value with its first derivatives), so I only write down the losses and
# let the arithmetic carry the gradient. The path of exercise 1 is kept at every step.

# %%
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.colors import LogNorm

streams = [np.random.default_rng(s) for s in np.random.SeedSequence(299792458).spawn(4)]


class Jet:
    """A value v and its derivatives d (last axis: one entry per parameter)."""

    def __init__(self, v, d):
        self.v, self.d = np.asarray(v), d

    def __add__(self, other):
        return Jet(self.v + other.v, self.d + other.d)

    def __sub__(self, other):
        if isinstance(other, Jet):
            return Jet(self.v - other.v, self.d - other.d)
        return Jet(self.v - other, self.d)

    def __rmul__(self, number):
        return Jet(number * self.v, number * self.d)

    def __pow__(self, p):
        return Jet(self.v ** p, (p * self.v ** (p - 1))[..., None] * self.d)

    def mean(self):
        return Jet(self.v.mean(), self.d.mean(axis=0))


def mse(theta, M, m):
    model = Jet(M @ theta, M)
    return ((model - m) ** 2).mean()


@dataclass
class Shot:
    """One training run."""
    B: int
    eta: float
    steps: list = field(default_factory=list)
    ends: list = field(default_factory=list)

    def fire(self, M, m, epochs, rng):
        theta = np.zeros(M.shape[1])
        self.steps.append(theta)
        self.ends.append(mse(theta, M, m))
        for epoch in range(epochs):
            if self.B == len(m):
                triggers = [slice(None)]
            else:
                triggers = rng.integers(len(m), size=(round(len(m) / self.B), self.B))
            for hit in triggers:
                theta = theta - self.eta * mse(theta, M[hit], m[hit]).d
                self.steps.append(theta)
            self.ends.append(mse(theta, M, m))
        return self

    @property
    def loss(self):
        return [float(j.v) for j in self.ends]

    @property
    def steepness(self):
        return [np.sqrt(j.d @ j.d) for j in self.ends]


# %% [markdown]
# ## Exercise 1

# %%
u = np.linspace(1 / 200, 1, 200)
reading = streams[0].normal(loc=2 * u + 1, scale=0.1)
vander = np.vander(u, 2, increasing=True)

shots = [Shot(B, 0.05).fire(vander, reading, 60, streams[0]) for B in (1, 10, 50, 200)]

fig = plt.figure(figsize=(13, 7), layout="constrained")
upper, lower = fig.subfigures(2)
ax = upper.subplots()
for shot, panel in zip(shots, lower.subplots(1, 4, sharex=True, sharey=True)):
    ax.semilogy(shot.loss, label=f"B = {shot.B}")
    t0, t1 = np.transpose(shot.steps)
    dots = panel.scatter(t0, t1, c=np.linspace(0, 60, len(t0)), s=4)
    panel.set(title=f"B = {shot.B}", xlabel="θ0", ylabel="θ1")
lower.colorbar(dots, ax=lower.axes, label="epoch")
ax.set(xlabel="epoch", ylabel="mean squared error")
ax.legend()
plt.show()

# %% [markdown]
# GD is pure drift, with the whole data set read for each step. SGD is drift plus diffusion, with N/B steps in the
# same time. The blob at the end of the path shrinks as B grows.

# %% [markdown]
# ## Exercise 2

# %%
anchor = np.array([2.0, 2.0])


def scatter_of_gradient(B, K=100):
    centre, M2 = np.zeros(2), 0.0  # Welford's running update
    for k in range(1, K + 1):
        hit = streams[1].integers(200, size=B)
        g = mse(anchor, vander[hit], reading[hit]).d
        delta = g - centre
        centre = centre + delta / k
        M2 += delta @ (g - centre)
    return M2 / K


widths = [1, 5, 20, 200]
V = [scatter_of_gradient(B) for B in widths]
print("; ".join(f"V(B={B}) = {v:.3e}" for B, v in zip(widths, V)))
fig, ax = plt.subplots()
ax.stem(widths, V)
ax.set(xscale="log", yscale="log", xlabel="batch size B", ylabel="variance V")
plt.show()

# %% [markdown]
# Counting statistics: V falls as 1/B, and so does the diffusion constant of the run. Exposure time rises as B, so I
# would stop increasing B once the signal-to-noise ratio of the gradient is of order one.

# %% [markdown]
# ## Exercise 3

# %%
def potential(a, b):
    return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2


def gradient(p):
    return potential(*map(Jet, p, np.eye(2))).d


def gaussian_pair(rng, variance):
    """Box-Muller: two independent normal numbers."""
    r = np.sqrt(-2 * variance * np.log(1 - rng.random()))
    angle = 2 * np.pi * rng.random()
    return r * np.array([np.cos(angle), np.sin(angle)])


A, C = np.meshgrid(np.linspace(-1.5, 1.5, 170), np.linspace(-0.9, 1.6, 170))
fig, axes = plt.subplots(2, 2, figsize=(10, 8), layout="constrained")
for ax, (eta, variance) in zip(axes.flat, [(0.005, 0.04), (0.005, 0.81), (0.014, 0.04), (0.014, 0.81)]):
    orbit = [np.array([0.0, -0.8])]
    for tick in range(1000):
        orbit.append(orbit[-1] - eta * (gradient(orbit[-1]) + gaussian_pair(streams[2], variance)))
    ax.contour(A, C, potential(A, C), np.geomspace(0.03, 60, 12), norm=LogNorm(), linewidths=0.6)
    ax.plot(*np.transpose(orbit), "k", lw=0.7)
    ax.text(0.03, 0.04, f"η = {eta}\nvariance σ² = {variance}", transform=ax.transAxes, backgroundcolor="w")
    ax.set(xlabel="θ1", ylabel="θ2")
plt.show()

# %% [markdown]
# Thermal kicks lift a particle over a low barrier or tip it off a ridge. Here there is only the ridge, a saddle at the
# origin between two degenerate minima. When it is too hot, the particle fills the valley and does not settle.

# %% [markdown]
# ## Exercise 4

# %%
sheet = pd.read_csv("insurance.csv").to_records(index=False)
pull = lambda name: (sheet[name] - sheet[name].mean()) / sheet[name].std()
channels = ["age", "bmi", "children"]
M = np.column_stack([*map(pull, channels), np.ones(len(sheet))])
bill = pull("charges")

fig, axes = plt.subplots(2, 4, figsize=(15, 6), sharex=True, sharey="row", layout="constrained")
for (high, low), B in zip(axes.T, (len(bill), 50, 10, 1)):
    shot = Shot(B, 0.01).fire(M, bill, 45, streams[3])
    high.plot(shot.loss)
    low.semilogy(shot.steepness)
    final = ", ".join(f"{k} {v:.3f}" for k, v in zip(channels + ["bias"], shot.steps[-1]))
    high.set_title(("GD" if B == len(bill) else f"SGD, B = {B}") + "\nfinal: " + final, fontsize=8)
    low.set_xlabel("epoch")
axes[0, 0].set_ylabel("mean squared error")
axes[1, 0].set_ylabel("|∇L| over all rows")
plt.show()

# %% [markdown]
# The left column has no shot noise. Going right, steps get cheaper and the noise floor rises. The well is the same
# paraboloid for everyone, with one bottom. For huge N the cheap steps win, as their cost does not involve N.
