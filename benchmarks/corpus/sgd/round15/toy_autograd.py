# %% [markdown]
# # SGD with a 25-line autograd
# I did not want to trust my own derivatives, so a small tape computes them. The optimiser copies the interface of PyTorch.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

torchless = np.random.default_rng(11)


class T:
    def __init__(self, data, *edges):
        self.data, self.edges = np.asarray(data, float), edges
        self.grad = np.zeros_like(self.data)

    def backward(self, seed=1.0):
        self.grad = self.grad + seed
        for parent, pull in self.edges:
            parent.backward(pull(seed))

    def __add__(a, b):
        b = b if isinstance(b, T) else T(b)
        return T(a.data + b.data, (a, lambda g: g), (b, lambda g: g))

    def __sub__(a, b): return a + b * -1
    def __mul__(a, k): return T(a.data * k, (a, lambda g: g * k))
    def __pow__(a, k): return T(a.data ** k, (a, lambda g: g * k * a.data ** (k - 1)))
    def __getitem__(a, i): return T(a.data[i], (a, lambda g: g * np.eye(a.data.size)[i]))
    def through(a, M): return T(M @ a.data, (a, lambda g: g @ M))
    def mean(a): return T(a.data.mean(), (a, lambda g: np.full(a.data.shape, g / a.data.size)))


def grad(fn, at):
    leaf = T(at)
    fn(leaf).backward()
    return leaf.grad


class Optim:
    def __init__(self, param, lr): self.param, self.lr = param, lr
    def zero_grad(self): self.param.grad = np.zeros_like(self.param.data)
    def step(self): self.param.data = self.param.data - self.lr * self.param.grad


def criterion(X, y):
    return lambda w: ((w.through(X) - y) ** 2).mean()


def fit(X, y, bs, lr, epochs):
    w, full, rows = T(np.zeros(X.shape[1])), criterion(X, y), []
    opt = Optim(w, lr)
    for _ in range(epochs):
        perm = torchless.permutation(len(y))
        for lo in range(0, len(y), bs):
            ix = perm[lo:lo + bs]
            opt.zero_grad()
            criterion(X[ix], y[ix])(w).backward()
            opt.step()
        rows.append({"loss": full(w).data.item(), "gnorm": np.linalg.norm(grad(full, w.data)), **dict(enumerate(w.data))})
    return pd.DataFrame(rows, index=pd.RangeIndex(1, epochs + 1, name="epoch"))

# %% [markdown]
# ## Problem 1

# %%
s = np.arange(200) / 200
X, y = np.stack([np.ones(200), s], 1), 2 * s + 1 + 0.1 * torchless.normal(size=200)
logs = pd.concat({bs: fit(X, y, bs, 0.1, 40) for bs in (1, 10, 50, 200)}, names=["batch size"])
logs["loss"].unstack(0).plot(logy=True, ylabel="MSE")

fig, axs = plt.subplots(1, 4, figsize=(15, 3.5), layout="tight")
for ax, (bs, log) in zip(axs, logs.groupby(level=0)):
    ax.plot(log[0].values, log[1].values, c="0.8", zorder=0)
    dots = ax.scatter(log[0], log[1], c=range(len(log)), s=12)
    ax.set(title=f"batch size {bs}", xlabel="θ0", ylabel="θ1")
fig.colorbar(dots, label="epoch")
plt.show()

# %% [markdown]
# The full batch gives the true gradient, once per pass. Minibatches give a noisy one many times per pass, and the smaller they are the wider they scatter.

# %% [markdown]
# ## Problem 2

# %%
def noise_of(bs, at=(0.0, 0.5)):
    """Welford's running variance over 100 batches."""
    mean, m2 = np.zeros(2), 0.0
    for k in range(1, 101):
        ix = torchless.choice(200, bs, replace=False)
        g = grad(criterion(X[ix], y[ix]), at)
        before = g - mean
        mean = mean + before / k
        m2 += before @ (g - mean)
    return m2 / 100


V = pd.Series({bs: noise_of(bs) for bs in (1, 5, 20, 200)})
print(V)
V.plot.bar(rot=0, xlabel="batch size", ylabel="gradient variance")
plt.show()

# %% [markdown]
# Roughly 1/B, so larger batches wander less, and each backward pass is B times the work. 16 to 32 is the usual deal.

# %% [markdown]
# ## Problem 3

# %%
def bowl(p):
    return (p[0] ** 2 - 1) ** 2 + (p[1] - p[0] ** 2) ** 2 * 10


mesh = np.meshgrid(np.linspace(-1.5, 1.5, 130), np.linspace(-0.6, 1.6, 130))
fig, axs = plt.subplots(2, 2, figsize=(10, 8), layout="tight")
for ax, (lr, sigma2) in zip(axs.flat, [(0.005, 0.05), (0.005, 0.6), (0.015, 0.05), (0.015, 0.6)]):
    p, seen = T([0.0, 1.2]), []
    opt = Optim(p, lr)
    for _ in range(500):
        seen.append(p.data)
        opt.zero_grad()
        bowl(p).backward()
        p.grad += torchless.normal() * np.sqrt(sigma2)
        opt.step()
    ax.contourf(*mesh, np.log(bowl(mesh) + 0.05), 18, cmap="magma")
    ax.plot(*np.transpose(seen), c="cyan", lw=0.8)
    ax.set(title=f"lr {lr}, σ² {sigma2}", xlabel="θ1", ylabel="θ2")
plt.show()

# %% [markdown]
# The gradient is zero on the saddle but the noise is not. Both minima are global. The same noise stops it from resting in them.

# %% [markdown]
# ## Problem 4

# %%
cols = ["age", "bmi", "children"]
z = pd.read_csv("insurance.csv", usecols=cols + ["charges"]).pipe(lambda d: (d - d.mean()) / d.std())
Xi, yi = np.c_[z[cols], np.ones(len(z))], z.charges.values
logs = pd.concat({name: fit(Xi, yi, bs, 0.01, 20) for name, bs in [("GD", len(z)), ("B=1", 1), ("B=10", 10), ("B=50", 50)]})
fig, axs = plt.subplots(1, 2, figsize=(12, 4))
logs["loss"].unstack(0).plot(ax=axs[0], ylabel="MSE")
logs["gnorm"].unstack(0).plot(ax=axs[1], ylabel="full gradient norm", logy=True)
plt.show()
print(logs.xs(20, level="epoch")[[0, 1, 2, 3]].set_axis(cols + ["bias"], axis=1).round(4))

# %% [markdown]
# No sampling, no oscillation. Bigger batches are quieter and dearer. The problem is convex, so everybody heads the same way, and minibatches do it in a few passes.
