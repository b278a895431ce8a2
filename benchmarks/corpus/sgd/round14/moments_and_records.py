# %% [markdown]
# # Homework 2
# For least squares a batch enters only through its moments $H = X^TX/B$ and $c = X^Ty/B$, and $\nabla L = 2(H\theta - c)$.
# I store the moments of each row once and average them. Results live in record arrays. In the plane I use complex numbers.

# %%
import enum
import numpy as np
from matplotlib import pyplot, colors

rs = np.random.RandomState(1729)


class Quadratic:
    def __init__(self, X, y):
        self.H = X[:, :, None] * X[:, None, :]
        self.c = X * y[:, None]
        self.s = y * y
        self.n, self.d = X.shape

    def __call__(self, θ):
        return θ @ self.H.mean(0) @ θ - 2 * self.c.mean(0) @ θ + self.s.mean()

    def D(self, θ, I=slice(None)):
        return 2 * (self.H[I].mean(0) @ θ - self.c[I].mean(0))


class Method(enum.Enum):
    SGD_1 = 1
    SGD_10 = 10
    SGD_50 = 50
    GD = None


def descend(Q, method, η, K):
    log = np.recarray(K + 1, [("θ", float, Q.d), ("L", float), ("g", float)])
    θ = np.full(Q.d, -0.5)
    for k in range(K + 1):
        log[k] = θ, Q(θ), np.sqrt(np.sum(Q.D(θ) ** 2))
        if k == K:
            return log
        if method is Method.GD:
            θ = θ - η * Q.D(θ)
        else:
            for I in rs.randint(Q.n, size=(Q.n // method.value, method.value)):
                θ = θ - η * Q.D(θ, I)

# %% [markdown]
# ## I. The line

# %%
ξ = np.r_[1:201] / 200
Q1 = Quadratic(np.vander(ξ, 2, increasing=True), np.polyval([2, 1], ξ) + rs.normal(scale=0.1, size=200))
logs = {m: descend(Q1, m, η=0.07, K=70) for m in Method}

fig = pyplot.figure(figsize=(13, 5))
left, right = fig.subfigures(1, 2)
ax = left.subplots()
for m, log in logs.items():
    ax.step(np.arange(len(log)), log.L, where="post", label=m.name)
ax.set(xlabel="epoch", ylabel="$L$", yscale="log")
ax.legend()
for ax, (m, log) in zip(right.subplots(2, 2).flat, logs.items()):
    ax.plot(*log.θ.T, marker=2, lw=0.7)
    ax.set(title=m.name, xlabel=r"$\theta_0$", ylabel=r"$\theta_1$")
pyplot.show()

# %% [markdown]
# GD is a linear recursion with a fixed matrix, so smooth, at O(N) a step. SGD replaces the matrix with a random one of the same
# mean and applies N/B of them per epoch. The stationary cloud has a variance of order η/B.

# %% [markdown]
# ## II. Variance

# %%
θ_fix = np.array([0.25, 0.75])
Bs = np.array([1, 5, 20, 200])


@np.vectorize(otypes=[float])
def V(B):
    z = np.array([complex(*Q1.D(θ_fix, rs.randint(Q1.n, size=B))) for _ in range(100)])
    return np.mean(abs(z - z.mean()) ** 2)


Vs = V(Bs)
fig, ax = pyplot.subplots()
ax.scatter(Bs, Vs, label="measured")
ax.plot(Bs, Vs[0] / Bs, ":", label="1/B law, for reference")
for B, value in zip(Bs, Vs):
    ax.annotate(f"{value:.3g}", (B, value), xytext=(5, 5), textcoords="offset points")
ax.set(xscale="log", yscale="log", xlabel="B", ylabel="V")
ax.legend()
pyplot.show()

# %% [markdown]
# Independent draws give V = V(1)/B. Halving the standard deviation of a step costs four times the work, so B should be
# just large enough for the cloud to be tolerable.

# %% [markdown]
# ## III. The double valley, with $z = \theta_1 + i\theta_2$

# %%
def U(z):
    return (z.real**2 - 1)**2 + 10 * (z.imag - z.real**2)**2


def dU(z):
    gap = z.imag - z.real**2
    return 4 * z.real * (z.real**2 - 1) - 40 * z.real * gap + 20j * gap


def langevin(z, η, σ2, steps=500):
    ε = np.sqrt(σ2) * (rs.randn(steps) + 1j * rs.randn(steps))
    return np.array([z] + [z := z - η * (dU(z) + e) for e in ε])


plane = np.linspace(-1.6, 1.6, 200) + 1j * np.linspace(-0.5, 1.9, 200)[:, None]
fig, axs = pyplot.subplots(1, 2, figsize=(13, 5))
for ax, σ2 in zip(axs, (0.09, 0.81)):
    ax.contourf(plane.real, plane.imag, U(plane) + 0.01, np.logspace(-2, 2, 17), norm=colors.LogNorm(), cmap="bone")
    for η in (0.005, 0.015):
        orbit = langevin(1.6j, η, σ2)
        ax.plot(orbit.real, orbit.imag, lw=0.9, label=f"η = {η}")
    ax.set(title=f"σ² = {σ2}", xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
    ax.legend()
pyplot.show()

# %% [markdown]
# The imaginary axis is the stable manifold of the saddle, and any noise leaves it. Both minima are global.
# Constant noise acts as a temperature: the orbit has a limiting distribution and no limit.

# %% [markdown]
# ## IV. Insurance

# %%
sheet = np.genfromtxt("insurance.csv", delimiter=",", names=True, dtype=None, encoding="utf-8")
unit = lambda column: (column - column.mean()) / column.std()
terms = ["age", "bmi", "children"]
Q4 = Quadratic(np.column_stack([np.ones(sheet.size)] + [unit(sheet[t]) for t in terms]), unit(sheet["charges"]))
fits = {m: descend(Q4, m, η=0.01, K=30) for m in Method}

fig, axs = pyplot.subplots(1, 3, figsize=(16, 4))
for m, run in fits.items():
    axs[0].semilogy(run.L, label=m.name)
    axs[1].semilogy(run.g, label=m.name)
axs[0].set(xlabel="epoch", ylabel="mean squared error")
axs[1].set(xlabel="epoch", ylabel=r"$\|\nabla L\|_2$")
axs[0].legend()
axs[1].legend()
axs[2].axis("off")
axs[2].set_title("final parameters")
axs[2].table([[f"{v:.4f}" for v in run.θ[-1]] for run in fits.values()],
             rowLabels=[m.name for m in fits], colLabels=["bias", *terms], loc="center")
pyplot.show()

# %% [markdown]
# As in I: sampling makes the oscillation, and averaging removes it at linear cost. H is positive definite, so the minimiser is
# unique, though GD is far from it after 30 steps. SGD needs a number of rows that does not grow with N.
