# %% [markdown]
# # Gradient descent
# I come from electrical engineering, so a point of the plane is z = θ₁ + iθ₂. Then ‖g‖ is `abs(g)` and
# the same code runs in one dimension and in two.

# %%
import numpy as np
import matplotlib.pyplot as plt
from matplotlib.collections import LineCollection

def with_gradient(gradient):
    def attach(f):
        f.d = gradient
        return f
    return attach

def walk(f, z, n, eta=None):
    yield z
    for _ in range(n):
        g = f.d(z)
        if abs(g) < 1e-6:
            return
        if eta is None:
            h = 1.0
            while f(z) - f(z - h * g) < 1e-2 * h * abs(g) ** 2:
                h *= 0.7
        else:
            h = eta(g) if callable(eta) else eta
        z -= h * g
        yield z

trace = lambda *a, **k: np.array([*walk(*a, **k)])

def chart(ax, f, lo, hi, levels):
    Z = np.linspace(lo.real, hi.real, 110) + 1j * np.linspace(lo.imag, hi.imag, 110)[:, None]
    ax.contour(Z.real, Z.imag, f(Z), levels, cmap="copper", linewidths=0.5)
    ax.set(xlim=(lo.real, hi.real), ylim=(lo.imag, hi.imag), xlabel="θ₁", ylabel="θ₂")

# %% [markdown]
# ## Exercise 1

# %%
@with_gradient(lambda t: 2 * (t - 3))
def cup(t): return (t - 3) ** 2 + 1

for eta, (a, b) in zip((0.05, 0.2, 1), plt.subplots(3, 2, figsize=(9, 8), layout="constrained")[1]):
    t = trace(cup, 5.5, 18, eta)
    a.stem(t, bottom=3); a.set(title=f"η = {eta}", xlabel="k", ylabel="θ")
    b.plot(cup(t), "s-"); b.set(xlabel="k", ylabel="loss")
plt.show()

# %% [markdown]
# A first-order filter with its pole at 1 − 2η: on the unit circle for η = 1, deadbeat for η = 0.5.
# ## Exercise 2

# %%
@with_gradient(lambda t: 4 * t ** 3 - 6 * t)
def double_well(t): return t ** 4 - 3 * t ** 2 + 2

s = np.linspace(-3, 3, 160)
for t0, ax in zip((-2.0, 0.5, 2.0), plt.subplots(1, 3, figsize=(12, 3.5))[1]):
    t = trace(double_well, t0, 30)
    ax.plot(s, double_well(s)); ax.plot(t, double_well(t), "o:")
    ax.set(yscale="symlog", title=f"from {t0}", xlabel="θ", ylabel="loss")
plt.show()

# %% [markdown]
# A bistable system. Backtracking lowers the gain until the loss really falls.
# ## Exercise 3

# %%
def ellipse(a, b):
    return with_gradient(lambda z: complex(a * z.real, b * z.imag))(lambda z: (a * z.real ** 2 + b * z.imag ** 2) / 2)

f = ellipse(1, 25)
for eta, ax in zip((0.02, 0.05, 0.1), plt.subplots(1, 3, figsize=(13, 4))[1]):
    z = trace(f, 3 + 0.7j, 8 if eta == 0.1 else 150, eta)
    chart(ax, f, -4 - 4j, 4 + 4j, 14)
    P = np.c_[z.real, z.imag]
    ax.add_collection(LineCollection(np.stack([P[:-1], P[1:]], 1), array=np.arange(len(P) - 1), cmap="cool"), autolim=False)
    ax.scatter(z.real, z.imag, s=6, c="k"); ax.set_title(f"η = {eta}")
plt.show()

# %% [markdown]
# Two poles, 1 − η and 1 − 25η. A negative one makes the zig-zag, and at η = 0.1 it is unstable.
# ## Exercise 4

# %%
def race(f, runs, lo, hi, levels):
    fig, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
    chart(a, f, lo, hi, levels)
    for name, z in runs.items():
        a.plot(z.real, z.imag, lw=1, label=name); b.semilogy(f(z))
    a.set_title(f"start ({z[0].real:g}, {z[0].imag:g})"); b.set(xlabel="k", ylabel="loss")
    fig.legend(loc="upper right"); plt.show()

f = ellipse(5, 2)
race(f, {"exact": trace(f, 3 + 3j, 40, lambda g: abs(g) ** 2 / (2 * f(g))),   # gᵀAg = 2 L(g)
         "Armijo": trace(f, 3 + 3j, 40)}, -5 - 4j, 5 + 4j, 14)

# %% [markdown]
# Exact search is faster. Armijo takes the first step that is good enough, which overshoots.
# ## Exercise 5

# %%
@with_gradient(lambda z: 2 * (z.real - 1) + 200 * (z.imag - z.real ** 2) * complex(-2 * z.real, 1))
def rosenbrock(z): return (1 - z.real) ** 2 + 100 * (z.imag - z.real ** 2) ** 2

for z0 in (-1.5 + 2j, -1 + 0j, 2j, 1.5 + 1.5j):
    runs = {f"η = 1e-{p}": trace(rosenbrock, z0, 6000, 10.0 ** -p) for p in (3, 4, 5)}
    race(rosenbrock, runs | {"Armijo": trace(rosenbrock, z0, 1500)}, -2 - 1j, 2 + 3j, 3.0 ** np.arange(-1, 8))

# %% [markdown]
# A stiff system: a fast mode across the valley caps the rate, and a slow one along it sets the time.
