# %% [markdown]
# # HW1
# A point of the plane is a complex number here: z = θ1 + iθ2. Then the same code does one and two dimensions,
# and the squared norm is abs(g)**2.

# %%
from functools import partial
from itertools import accumulate, count, repeat

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LogNorm


def orbit(advance, z0, n):
    return np.array(list(accumulate(repeat(None, n), lambda z, _: advance(z), initial=z0)))


def euler(force, h, z):
    return z - h * force(z)


def armijo(V, force, z):
    g = force(z)
    if abs(g) < 1e-7:
        return z
    trials = (2.0 ** -j for j in count())
    h = next(h for h in trials if V(z - h * g) <= V(z) - 1e-4 * h * abs(g) ** 2)
    return z - h * g


def landscape(ax, V, lo, hi, levels):
    plane = np.linspace(lo.real, hi.real, 160) + 1j * np.linspace(lo.imag, hi.imag, 160)[:, None]
    ax.contour(plane.real, plane.imag, V(plane), levels=levels, norm=LogNorm(), cmap="bone", linewidths=0.6)
    ax.set(xlim=(lo.real, hi.real), ylim=(lo.imag, hi.imag), xlabel="Re z = θ1", ylabel="Im z = θ2")

# %% [markdown]
# ## 1 · harmonic well

# %%
V1 = np.poly1d([1, -6, 10])
F1 = V1.deriv()

ax = plt.figure(figsize=(10, 4)).subplot_mosaic("ab")
for h in 0.05, 0.2, 1:
    zs = orbit(partial(euler, F1, h), 0.5, 24)
    ax["a"].plot(zs, range(len(zs)), ".-", label=f"η={h}")
    ax["b"].plot(V1(zs), ".-", label=f"η={h}")
ax["a"].set(xlabel="θ", ylabel="iteration")
ax["b"].set(xlabel="iteration", ylabel="L")
ax["b"].legend()
plt.show()

# %% [markdown]
# It is the linear map e → (1−2η)e: contracting for 0.05 and 0.2, a 2-cycle for 1, superstable at 0.5.
#
# ## 2 · double well

# %%
V2 = np.poly1d([1, 0, -3, 0, 2])
F2 = V2.deriv()

line = np.linspace(-3, 3, 241)
fig, row = plt.subplots(ncols=3, figsize=(12, 3.5))
for panel, z0 in zip(row, (-2.0, 0.5, 2.0)):
    zs = orbit(partial(armijo, V2, F2), z0, 14)
    panel.plot(line, V2(line), "0.5")
    panel.scatter(zs, V2(zs), c=np.arange(zs.size), cmap="plasma", zorder=3)
    panel.set(title=f"θ0 = {z0}", xlabel="θ", ylabel="L", ylim=(-2, 12))
plt.show()

# %% [markdown]
# The basins of the discrete map are not those of the flow: long steps hop the barrier. A fixed step above 2/12 is
# unstable even at the minima.
#
# ## 3 · anisotropic well

# %%
def ellipse(a, b):
    return (lambda z: (a * z.real ** 2 + b * z.imag ** 2) / 2), (lambda z: complex(a * z.real, b * z.imag))


V3, F3 = ellipse(1, 25)
fig, row = plt.subplots(nrows=3, figsize=(7, 9), layout="constrained")
for panel, h in zip(row, (0.02, 0.05, 0.1)):
    zs = orbit(partial(euler, F3, h), -7 + 1j, 70)
    zs = zs[abs(zs) < 12]
    landscape(panel, V3, -8 - 4j, 8 + 4j, np.geomspace(0.3, 200, 10))
    panel.plot(zs.real, zs.imag, "r.-")
    panel.set_title(f"η = {h}")
plt.show()

# %% [markdown]
# Two modes with multipliers 1−η and 1−25η. The stiff one sets the limit 0.08 and the zig-zag, the soft one the speed.
#
# ## 4 · exact step

# %%
V4, F4 = ellipse(5, 2)


def exact(z):
    g = F4(z)
    return z - g * abs(g) ** 2 / (g.conjugate() * F4(g)).real  # F4(g) is A g


ax = plt.figure(figsize=(10, 4)).subplot_mosaic("ab")
landscape(ax["a"], V4, -4 - 4j, 4 + 4j, np.geomspace(0.1, 50, 10))
for name, advance in dict(exact=exact, backtracking=partial(armijo, V4, F4)).items():
    zs = orbit(advance, 3 + 3j, 10)
    ax["a"].plot(zs.real, zs.imag, ".-", label=name)
    ax["b"].semilogy(V4(zs), ".-", label=name)
ax["b"].set(xlabel="iteration", ylabel="L")
ax["b"].legend()
plt.show()

# %% [markdown]
# Exact steps turn by 90° and have period two. Armijo's are dyadic and do about as well here without knowing A.
#
# ## 5 · Rosenbrock

# %%
def V5(z):
    return (1 - z.real) ** 2 + 100 * (z.imag - z.real ** 2) ** 2


def F5(z):
    sag = z.imag - z.real ** 2
    return 2 * (z.real - 1) + 200 * sag * (1j - 2 * z.real)


maps = {f"η = 1e-{p}": partial(euler, F5, 10.0 ** -p) for p in (3, 4, 5)} | {"Armijo": partial(armijo, V5, F5)}
fig, grid = plt.subplots(2, 4, figsize=(17, 8), layout="constrained")
for (top, bottom), z0 in zip(grid.T, (-1.5 + 2j, -1 + 0j, 2j, 1.5 + 1.5j)):
    landscape(top, V5, -2 - 1j, 2 + 3j, np.geomspace(0.2, 2000, 9))
    for name, advance in maps.items():
        zs = orbit(advance, z0, 5000)
        top.plot(zs.real, zs.imag, label=name)
        bottom.loglog(1 + np.arange(zs.size), V5(zs), label=name)
    top.set_title(f"from ({z0.real}, {z0.imag})")
    bottom.set(xlabel="iteration + 1", ylabel="L")
    bottom.legend()
plt.show()

# %% [markdown]
# Fast relaxation onto the parabola, then slow drift along it. Armijo rides the edge of stability, hence its zig-zag.
# 1e-5 hardly drifts at all, and 1e-2 would blow up.
