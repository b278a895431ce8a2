# %% [markdown]
# # SGD as a scikit-learn estimator
# Samples are columns, everything is float32, and an epoch is a sparse matrix whose rows are the averaging weights of its batches.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.base import BaseEstimator, clone
from sklearn.model_selection import ParameterGrid
from sklearn.preprocessing import add_dummy_feature, scale

state = np.random.RandomState(11)


def epoch_matrix(n, b):
    slot = state.permutation(n) // b
    return sparse.csr_matrix((1 / np.bincount(slot)[slot], (slot, np.arange(n))), dtype=np.float32)


def weighted_gradient(w, A, t, share):
    return 2 * A @ (share * (w @ A - t))


class Descent(BaseEstimator):
    def __init__(self, batch=1, eta=0.05, epochs=50):
        self.batch, self.eta, self.epochs = batch, eta, epochs

    def fit(self, A, t):
        w, rows = np.zeros(len(A), np.float32), []
        for _ in range(self.epochs):
            S = epoch_matrix(t.size, self.batch)
            for lo, hi in zip(S.indptr, S.indptr[1:]):
                who = S.indices[lo:hi]
                w = w - self.eta * weighted_gradient(w, A[:, who], t[who], S.data[lo:hi])
            full = weighted_gradient(w, A, t, 1 / t.size)
            rows.append([np.square(w @ A - t).mean(), np.linalg.norm(full), *w])
        self.trace_ = pd.DataFrame(rows, index=pd.RangeIndex(1, self.epochs + 1, name="epoch"),
                                   columns=["mse", "grad"] + [f"w{i}" for i in range(len(A))])
        return self


def sweep(template, A, t):
    return pd.concat({f"B={b}": clone(template).set_params(batch=b).fit(A, t).trace_ for b in (1, 10, 50, t.size)}, axis=1)


# %% [markdown]
# ## 1. Straight line

# %%
u = np.arange(200, dtype=np.float32) / 200
t = (2 * u + 1 + state.normal(0, 0.1, 200)).astype(np.float32)
A = np.stack([np.ones_like(u), u])
wide = sweep(Descent(), A, t)
wide.xs("mse", axis=1, level=1).plot(logy=True, ylabel="MSE")
_, ax = plt.subplots()
for run in wide.columns.unique(0):
    wide[run].plot(x="w0", y="w1", style=".-", label=run, ax=ax, xlabel="intercept", ylabel="slope")
plt.show()

# %% [markdown]
# B=200 is GD: exact and smooth, one step per pass. Smaller batches are rougher but take many more steps per pass.

# %% [markdown]
# ## 2. Gradient variance

# %%
probe = np.float32([0.5, 0])
per_sample = (2 * A * (probe @ A - t)).T
V = pd.Series({b: np.linalg.norm(sparse.vstack([epoch_matrix(200, b)[0] for _ in range(100)]) @ per_sample, axis=1).var()
               for b in (1, 5, 20, 200)}, name="V")
print(V)
plt.figure()
V.plot(logx=True, style="o-", xlabel="batch size", ylabel="gradient variance V")
plt.show()

# %% [markdown]
# Averaging cancels the individual errors, which steadies the steps, at a cost linear in B. Most of the gain is there by B=20.

# %% [markdown]
# ## 3. Two valleys
# L = r·r with r = (θ₁² − 1, √10 (θ₂ − θ₁²)), so ∇L = 2 Jᵀ r.

# %%
K = np.sqrt(10)
r = lambda p: np.array([p[0] ** 2 - 1, K * (p[1] - p[0] ** 2)])
J = lambda p: np.array([[2 * p[0], 0], [-2 * K * p[0], K]])

mesh = np.mgrid[-1.6:1.6:90j, -0.6:1.8:90j]
_, ax = plt.subplots(figsize=(8, 6))
ax.contour(*mesh, (r(mesh) ** 2).sum(0), 2.0 ** np.arange(-4, 6), colors="silver")
for cfg in ParameterGrid({"eta": [0.004, 0.012], "sd": [0.1, 0.8]}):
    path = np.tile([0.0, 1.2], (701, 1))
    for k in range(700):
        path[k + 1] = path[k] - cfg["eta"] * (2 * J(path[k]).T @ r(path[k]) + cfg["sd"] * state.randn(2))
    ax.plot(*path.T, lw=0.8, label="η={eta}, noise standard deviation {sd}".format(**cfg))
ax.set(xlabel="θ₁", ylabel="θ₂")
ax.legend()
plt.show()

# %% [markdown]
# The noise breaks the symmetry at the saddle (there is no shallow minimum), and later keeps the iterate from settling.

# %% [markdown]
# ## 4. Insurance

# %%
Z = scale(pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]).astype(np.float32)
wide = sweep(Descent(eta=0.01, epochs=30), add_dummy_feature(Z[:, :3]).T, Z[:, 3])
_, (top, bottom) = plt.subplots(2, sharex=True)
wide.xs("mse", axis=1, level=1).plot(ax=top, ylabel="MSE")
wide.xs("grad", axis=1, level=1).plot(ax=bottom, logy=True, ylabel="full gradient norm")
plt.show()
print(wide.iloc[-1].unstack()[["w0", "w1", "w2", "w3"]].set_axis(["bias", "age", "bmi", "children"], axis=1))

# %% [markdown]
# B=1338 is GD, smooth but far from done. The others scatter round the single minimum of this convex loss, less so for larger
# and dearer batches, and get there in a few passes, which is what matters on large data.
