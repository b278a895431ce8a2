# %%
import numpy as np
from matplotlib import pyplot as plt

gen = np.random.default_rng()


def least_squares(A, b):
    """Objective and gradient, both on an optional subset of the rows."""

    def f(w, S=slice(None)):
        r = A[S].dot(w) - b[S]
        return r.dot(r) / r.size

    def df(w, S=slice(None)):
        r = A[S].dot(w) - b[S]
        return 2 * r.dot(A[S]) / r.size

    return f, df


def make_optimizer(alpha, m, n):
    # batches are drawn independently, n // m of them make an epoch
    def epoch(df, w):
        for _ in range(n // m):
            S = slice(None) if m == n else gen.integers(0, n, m)
            w = w - alpha * df(w, S)
        return w

    return epoch


def iterate(epoch, df, w, times):
    ws = [w]
    for _ in range(times):
        ws.append(epoch(df, ws[-1]))
    return np.stack(ws)


# %% [markdown]
# **Ex. 1**

# %%
n = 200
u = np.linspace(0, 1, n)
v = 1 + 2 * u + gen.normal(scale=0.1, size=n)
f, df = least_squares(np.vander(u, 2, increasing=True), v)

_, (p, q) = plt.subplots(ncols=2, figsize=(11, 4))
for m in (1, 10, 50, n):
    ws = iterate(make_optimizer(0.03, m, n), df, np.array([-1.0, -1.0]), 60)
    p.plot([f(w) for w in ws], label=f"m={m}")
    q.plot(*ws.T, marker=".", label=f"m={m}")
p.set_yscale("log")
p.set_title("loss per epoch")
q.set_title("iterates")
q.legend()
plt.show()

# %% [markdown]
# **Ex. 2**

# %%
def sampler_at(w):
    return lambda m: df(w, gen.integers(n, size=m))


draw = sampler_at(np.array([0.0, 1.0]))
ms = [1, 5, 20, n]
spread = []
for m in ms:
    gs = np.stack([draw(m) for _ in range(100)])
    spread.append(((gs - gs.mean(0)) ** 2).sum() / 100)

plt.figure()
plt.loglog(ms, spread, "s-", label="measured")
plt.loglog(ms, [spread[0] / m for m in ms], "k:", label="1/m")
plt.xlabel("batch size m")
plt.ylabel("variance")
plt.legend()
plt.show()

# %% [markdown]
# I sample with replacement, so even m = N has some variance and the points follow the 1/m line.
#
# **Ex. 3**

# %%
h = lambda z: (z[0] ** 2 - 1) ** 2 + 10 * (z[1] - z[0] ** 2) ** 2
dh = lambda z: np.array([44 * z[0] ** 3 - 4 * z[0] - 40 * z[0] * z[1], 20 * z[1] - 20 * z[0] ** 2])


def with_noise(grad, std):
    def noisy(z):
        return grad(z) + std * gen.standard_normal(2)

    return noisy


def descend(grad, alpha, z, steps=500):
    zs = [z]
    for _ in range(steps):
        z = z - alpha * grad(z)
        zs.append(z)
    return np.stack(zs)


grid = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-1, 2, 100))
for alpha in (0.002, 0.01):
    plt.figure()
    plt.contour(*grid, h(grid), levels=[0.05, 0.25, 0.5, 1, 2, 5, 10, 20, 40], alpha=0.5)
    for std in (0.0, 0.3, 0.9):
        plt.plot(*descend(with_noise(dh, std), alpha, np.array([0.05, 1.8])).T, label=f"noise std = {std}")
    plt.title(f"alpha = {alpha}")
    plt.legend()
    plt.show()

# %% [markdown]
# **Ex. 4**

# %%
raw = np.loadtxt("../datasets/insurance.csv", delimiter=",", skiprows=1, usecols=(0, 2, 3, 6))
Z = (raw - raw.mean(0)) / raw.std(0)
rows = len(Z)
f4, df4 = least_squares(np.c_[Z[:, :3], np.ones(rows)], Z[:, 3])

_, (p, q) = plt.subplots(ncols=2, figsize=(11, 4))
for m in (rows, 1, 10, 50):
    ws = iterate(make_optimizer(1e-2, m, rows), df4, np.ones(4), 20)
    tag = "GD" if m == rows else f"SGD m={m}"
    p.semilogy([f4(w) for w in ws], label=tag)
    q.semilogy([np.linalg.norm(df4(w)) for w in ws], label=tag)
    print(f"{tag:10s} (age, bmi, children, bias) = {ws[-1].round(4)}")
p.set_title("loss per epoch")
q.set_title("||grad|| per epoch")
p.legend()
plt.show()
