# %% [markdown]
# # SGD without writing a derivative
# I wanted to understand automatic differentiation, so every gradient comes from dual numbers.

# %%
import csv
from collections import namedtuple
from functools import partial

import numpy as np
import matplotlib.pyplot as plt

luck = np.random.default_rng(1873)


class Dual:
    """A value with its derivatives along the last axis of `d`."""
    __array_ufunc__ = None

    def __init__(self, v, d):
        self.v, self.d = np.asarray(v), d

    def __add__(self, o):
        return Dual(self.v + o.v, self.d + o.d) if isinstance(o, Dual) else Dual(self.v + o, self.d)

    def __sub__(self, o):
        return self + -1 * o

    def __rmul__(self, c):
        return Dual(c * self.v, c * self.d)

    def __rmatmul__(self, M):
        return Dual(M @ self.v, M @ self.d)

    def __pow__(self, p):
        return Dual(self.v ** p, (p * self.v ** (p - 1))[..., None] * self.d)

    def __getitem__(self, i):
        return Dual(self.v[i], self.d[i])

    def mean(self):
        return Dual(self.v.mean(), self.d.mean(axis=0))


def nabla(fn, at):
    return fn(Dual(at, np.eye(len(at)))).d


def risk(inputs, outputs, θ):
    return ((inputs @ θ - outputs) ** 2).mean()


Snapshot = namedtuple("Snapshot", "θ loss steepness")


def epochs(inputs, outputs, B, η, count):
    θ, everything = np.zeros(inputs.shape[1]), partial(risk, inputs, outputs)
    for _ in range(count):
        for some in np.split(luck.permutation(len(outputs)), range(B, len(outputs), B)):
            θ = θ - η * nabla(partial(risk, inputs[some], outputs[some]), θ)
        yield Snapshot(θ, everything(θ), np.linalg.norm(nabla(everything, θ)))

# %% [markdown]
# ## 1 · A line

# %%
grid = np.arange(1, 201) / 200
line_in, line_out = np.vander(grid, 2, increasing=True), luck.normal(2 * grid + 1, 0.1)
ax = plt.figure(figsize=(12, 4)).subplot_mosaic("LP")
for B in 1, 10, 50, 200:
    θs, losses, _ = zip(*epochs(line_in, line_out, B, 0.1, 50))
    ax["L"].semilogy(range(1, 51), losses, label=f"B = {B}")
    ax["P"].plot(*np.transpose([(0, 0), *θs]), ".-", label=f"B = {B}")
ax["L"].set(xlabel="epoch", ylabel="mean squared error")
ax["P"].set(xlabel="θ₀", ylabel="θ₁")
ax["L"].legend(), ax["P"].legend()
plt.show()

# %% [markdown]
# B = 200 follows the true slope, once per pass. Smaller batches guess it many times per pass, and jitter for it.
# ## 2 · Spread of the guess

# %%
anchor = np.array([-1.0, 1.0])
spread = {}
for B in 1, 5, 20, 200:
    picks = [luck.choice(200, B, replace=False) for _ in range(100)]
    cloud = np.array([nabla(partial(risk, line_in[p], line_out[p]), anchor) for p in picks])
    spread[B] = np.trace(np.cov(cloud.T, bias=True))
print("variance by batch size:", {B: round(float(v), 5) for B, v in spread.items()})
plt.figure()
plt.stem(list(spread), list(spread.values()))
plt.xscale("log"), plt.xlabel("B"), plt.ylabel("variance of the gradient")
plt.show()

# %% [markdown]
# Errors cancel in an average. Twenty times the work buys a twentieth of the variance, so I would stay with tens.
# ## 3 · Two valleys

# %%
def valleys(θ):
    return (θ[0] ** 2 - 1) ** 2 + 10 * (θ[1] - θ[0] ** 2) ** 2


def wander(η, var):
    θ = np.array([0.0, -0.7])
    for _ in range(500):
        yield θ
        θ = θ - η * (nabla(valleys, θ) + luck.normal(scale=var ** 0.5, size=2))


mesh = np.mgrid[-1.6:1.6:160j, -1:1.8:160j]
for pane, (η, var) in zip(plt.subplots(2, 2, figsize=(10, 9))[1].flat, [(e, v) for e in (0.004, 0.016) for v in (0.02, 0.7)]):
    pane.contour(*mesh, valleys(mesh), np.geomspace(0.05, 60, 12), colors="0.7")
    pane.plot(*zip(*wander(η, var)), lw=0.8)
    pane.set(title=f"η = {η}, σ² = {var}", xlabel="θ₁", ylabel="θ₂")
plt.show()

# %% [markdown]
# Without noise my start would slide into the saddle and stay. With much noise the run never rests in either minimum.
# ## 4 · Insurance

# %%
with open("insurance.csv", newline="") as source:
    sheet = np.array([[float(person[k]) for k in ("age", "bmi", "children", "charges")] for person in csv.DictReader(source)])
sheet = (sheet - sheet.mean(0)) / sheet.std(0)
people, bills = np.c_[sheet[:, :3], np.ones(len(sheet))], sheet[:, 3]

ax = plt.figure(figsize=(12, 4)).subplot_mosaic("LG")
for tag, B in {"GD": len(bills), "B = 1": 1, "B = 10": 10, "B = 50": 50}.items():
    story = list(epochs(people, bills, B, 0.01, 30))
    ax["L"].plot([s.loss for s in story], label=tag)
    ax["G"].semilogy([s.steepness for s in story], label=tag)
    print("{:7} age {:+.4f}  bmi {:+.4f}  children {:+.4f}  bias {:+.4f}".format(tag, *story[-1].θ))
ax["L"].set(xlabel="epoch", ylabel="mean squared error")
ax["G"].set(xlabel="epoch", ylabel="‖∇L‖ on all rows")
ax["L"].legend(), ax["G"].legend()
plt.show()

# %% [markdown]
# One convex bowl, four ways down. GD is smooth and slow; the cost of an SGD step does not grow with the data.
