# %% [markdown]
# # Homework 4
# Centring, projecting, rescaling and both classifiers are all affine maps, so there is one type for them.

# %%
from __future__ import annotations
from functools import cache
from typing import NamedTuple
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit
from skimage.data import camera

rng = np.random.default_rng(314)


class Spectrum:
    """Sum of rank-one layers. Slicing selects layers; np.asarray adds them up."""
    def __init__(self, u, s, vh): self.u, self.s, self.vh = u, s, vh
    @classmethod
    def of(cls, a): return cls(*np.linalg.svd(np.asarray(a, float), full_matrices=False))
    def __getitem__(self, i: slice): return Spectrum(self.u[:, i], self.s[i], self.vh[i])
    def __len__(self): return self.s.size
    def __array__(self, dtype=None, copy=None): return np.einsum("ik,k,kj->ij", self.u, self.s, self.vh, optimize=True)
    def distance(self, a): return float(np.linalg.norm(a - np.asarray(self)))
    @property
    def saving(self): return 1 - (self.u.size + self.s.size + self.vh.size) / (len(self.u) * self.vh.shape[1])


class Affine:
    def __init__(self, w, b): self.w, self.b = w, b
    def __call__(self, x): return x @ self.w + self.b
    def __rshift__(self, g): return Affine(self.w @ g.w, g(self.b))


class Confusion(NamedTuple):
    tn: int
    fp: int
    fn: int
    tp: int
    @classmethod
    def count(cls, truth, guess): return cls(*(int(np.sum((truth == t) & (guess == g))) for t in (0, 1) for g in (0, 1)))
    def row(self):
        return dict(accuracy=(self.tp + self.tn) / sum(self), precision=self.tp / (self.tp + self.fp),
                    recall=self.tp / (self.tp + self.fn), **self._asdict())


class Panels:
    def __init__(self, n=1, subplot_kw=None, **labels):
        self.fig, axes = plt.subplots(1, n, figsize=(4.5 * n, 4), squeeze=False, subplot_kw=subplot_kw)
        self.axes, self.labels = axes[0], labels
    def __enter__(self): return self.axes
    def __exit__(self, *exc):
        for ax in self.axes:
            ax.set(**self.labels)
            if ax.get_legend_handles_labels()[0]: ax.legend(fontsize=7)
        plt.show()

# %% [markdown]
# ## 1

# %%
A = np.vander(np.linspace(-1, 1, 11), 7)
layers = Spectrum.of(A)
print(f"{layers.distance(A) = :.2e}\n{layers.s = }")
with Panels(xlabel="$i$", ylabel=r"$\sigma_i$", yscale="log") as (ax,):
    ax.plot(np.arange(len(layers)) + 1, layers.s, "o")

# %% [markdown]
# ## 2

# %%
def truncate(a, k): return Spectrum.of(a)[:k]

errors = {k: truncate(A, k).distance(A) for k in range(1, 8)}
assert all(np.isclose(e, np.linalg.norm(layers[k:].s)) for k, e in errors.items()), "Eckart-Young"
with Panels(xlabel="$k$", ylabel=r"$\|A-A_k\|_F$") as (ax,):
    ax.plot(*zip(*errors.items()), "o-")

# %% [markdown]
# ## 3

# %%
photo = camera() / 255
full = Spectrum.of(photo)
cuts = [full[:k] for k in (5, 20, 50, 100, 200)]
with Panels(5, xticks=[], yticks=[]) as axes:
    for ax, cut in zip(axes, cuts):
        ax.imshow(np.asarray(cut), cmap="gray"); ax.set_title(f"rank {len(cut)}")
with Panels(2, xlabel="$k$") as axes:
    for ax, (name, f) in zip(axes, {"Frobenius error": lambda c: c.distance(photo), "storage saved": lambda c: c.saving}.items()):
        ax.plot([*map(len, cuts)], [*map(f, cuts)], "o-"); ax.set_ylabel(name)

# %% [markdown]
# ## 5

# %%
table = pd.read_csv("train.csv", index_col="label", dtype=np.uint8)


class Sample(NamedTuple):
    x: np.ndarray
    y: np.ndarray
    def map(self, f): return self._replace(x=f(self.x))
    def take(self, i): return Sample(self.x[i], self.y[i])
    def draw(self, ax, digits, tag="", **style):
        for c, colour in enumerate(("tab:blue", "tab:olive")):
            ax.scatter(*self.x[self.y == c].T, color=colour, label=f"{digits[c]} {tag}", **style)


@cache
def problem(digits):
    rows = table.loc[list(digits)].sample(700, random_state=rng)
    both = Sample(rows.to_numpy(float), (rows.index == digits[1]).astype(int))
    train, test = both.take(np.s_[:500]), both.take(np.s_[500:])
    mean = train.x.mean(0)
    return train, test, mean, Spectrum.of(train.x - mean)


def embedded(digits, k=2, whiten=False):
    train, test, mean, spectrum = problem(digits)
    top = spectrum[:k]
    f = Affine(top.vh.T, -top.vh @ mean)
    if whiten:
        f = f >> Affine(np.diag(len(train.y) ** .5 / top.s), np.zeros(k))
    return train.map(f), test.map(f)


PAIRS = (3, 4), (1, 7), (5, 8), (2, 3)
with Panels(3, xlabel="PC 1", ylabel="PC 2") as axes:
    for ax, digits in zip(axes, PAIRS):
        train, test = embedded(digits)
        train.draw(ax, digits, "train", s=6, alpha=.4); test.draw(ax, digits, "test", marker="+")
with Panels(1, {"projection": "3d"}, xlabel="PC 1", ylabel="PC 2", zlabel="PC 3") as (ax,):
    embedded((5, 8), 3)[0].draw(ax, (5, 8), s=6)

# %% [markdown]
# ## 6
# $\|z-c_0\|^2-\|z-c_1\|^2 = 2z^\top(c_1-c_0)+\|c_0\|^2-\|c_1\|^2$, which is positive exactly when $c_1$ is nearer.

# %%
def centroids(data): return np.stack([data.x[data.y == c].mean(0) for c in (0, 1)])

def nearest_centroid(data):
    c0, c1 = centroids(data)
    return Affine(2 * (c1 - c0), c0 @ c0 - c1 @ c1)

def logistic(data, rate=.3, epochs=40, batch=20):
    f = Affine(np.zeros(2), 0.)
    for x, y in (data.take(i) for _ in range(epochs) for i in rng.permutation(len(data.y)).reshape(-1, batch)):
        r = (expit(f(x)) - y) / batch
        f = Affine(f.w - rate * r @ x, f.b - rate * r.sum())
    return f

scores = {}
for digits in PAIRS:
    train, test = embedded(digits, whiten=True)
    rules = {learn.__name__: learn(train) for learn in (logistic, nearest_centroid)}
    w, b = rules["logistic"].w, rules["logistic"].b
    foot = -b * w / (w @ w)
    with Panels(2, xlabel="PC 1, whitened", ylabel="PC 2, whitened", xlim=(-3.5, 3.5), ylim=(-3.5, 3.5)) as axes:
        for ax, (name, rule) in zip(axes, rules.items()):
            guess = rule(test.x) > 0
            scores["%d v %d" % digits, name] = Confusion.count(test.y, guess).row()
            test.draw(ax, digits, "test", s=9)
            ax.scatter(*test.x[guess != test.y].T, color="red", s=16, label=f"missed by {name}")
            ax.scatter(*centroids(train).T, color="k", marker="X", s=90, label="centroids")
            ax.axline(foot, foot + [-w[1], w[0]], color="k", label="logistic boundary")
print(pd.DataFrame.from_dict(scores, orient="index").round(3).to_string())
