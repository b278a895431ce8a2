# %% [markdown]
# # The SVD as a stack of layers
# One generator gives A₁, A₂, … in turn, and classifiers are just functions that return functions.
# ## Exercise 1

# %%
from itertools import accumulate, islice
from types import SimpleNamespace as NS
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from numpy.linalg import norm, svd
from skimage.data import camera

R = np.random.default_rng(2718)
A = R.uniform(-1, 1, (7, 13))
U, σ, Vᵀ = svd(A, full_matrices=False)
print(f"‖A − UΣVᵀ‖ = {norm(A - np.linalg.multi_dot([U, np.diag(σ), Vᵀ])):.1e}")
print("σ =", σ)
plt.scatter(1 + np.arange(σ.size), σ); plt.xlabel("i"); plt.ylabel("σᵢ"); plt.show()

# %% [markdown]
# σᵢ is the size of layer i, and they are listed largest first. Floats leave about 1e-15.
# ## Exercise 2

# %%
def partial_sums(M):
    U, σ, Vᵀ = svd(M, full_matrices=False)
    return enumerate(accumulate(s * np.outer(u, v) for u, s, v in zip(U.T, σ, Vᵀ)), start=1)

plt.plot(*zip(*((k, norm(A - Ak)) for k, Ak in partial_sums(A))), "o-"); plt.xlabel("k"); plt.ylabel("‖A − Aₖ‖ (Frobenius)"); plt.show()

# %% [markdown]
# What is left is the sum of the unused layers, of norm √(σₖ₊₁² + …), and no rank-k matrix leaves less.
# ## Exercise 3

# %%
I = camera() / 255
fig, ax = plt.subplot_mosaic([["5", "20", "50", "100", "200"], ["err", "err", ".", "c", "c"]], figsize=(14, 6))
curve = []
for k, Ik in islice(partial_sums(I), 200):
    curve.append((k, norm(I - Ik) / norm(I), 1 - k * (1 + sum(I.shape)) / I.size))
    if str(k) in ax:
        ax[str(k)].imshow(Ik, cmap="gray"); ax[str(k)].set_title(f"k = {k}"); ax[str(k)].axis("off")
k, err, c = np.transpose(curve)
ax["err"].plot(k, err); ax["err"].set(xlabel="k", ylabel="relative error")
ax["c"].plot(k, c); ax["c"].set(xlabel="k", ylabel="compression factor"); plt.show()

# %% [markdown]
# Neighbouring rows look alike, so a few layers hold most of the energy. The knee is near 50.
# ## Exercise 5

# %%
table = pd.read_csv("train.csv").to_numpy()

def view(*digits, share=0.85):
    rows = R.permutation(np.nonzero(np.isin(table[:, 0], digits))[0])
    fit, held = np.split(rows, [int(share * rows.size)])
    X = table[fit, 1:] / 255
    μ = X.mean(0)
    U, σ, Vᵀ = svd(X - μ, full_matrices=False)
    return NS(digits=digits, Z=(U * σ)[:, :3], y=table[fit, 0], Zt=(table[held, 1:] / 255 - μ) @ Vᵀ[:3].T, yt=table[held, 0])   # UΣ = (X − μ)V

views = [view(3, 4), view(1, 7), view(5, 8), view(2, 3)]
for v, a in zip(views, plt.subplots(1, 2, figsize=(11, 4.5))[1]):
    for d, colour in zip(v.digits, ("navy", "darkorange")):
        a.plot(*v.Z[v.y == d, :2].T, ".", c=colour, alpha=0.25, label=f"train {d}")
        a.scatter(*v.Zt[v.yt == d, :2].T, marker=f"${d}$", c=colour, s=45, label=f"test {d}")
    a.set(xlabel="z₁", ylabel="z₂"); a.legend()
a = plt.figure().add_subplot(projection="3d")
a.scatter(*views[0].Z.T, c=views[0].y, s=5); a.set(title="3 and 4", xlabel="z₁", ylabel="z₂", zlabel="z₃"); plt.show()

# %% [markdown]
# Different strokes, separate clouds. z₃ thickens each cloud more than it parts them.
# ## Exercise 6

# %%
def logistic(Z, s, η=0.05, B=12, steps=2000):
    """Labels s are ±1, for which the cross-entropy is log(1 + exp(−s θ·z))."""
    P, θ = s[:, None] * np.c_[Z, np.ones(len(Z))], np.zeros(3)
    for _ in range(steps):
        batch = R.choice(P, B, replace=False)
        θ = θ + η * (batch / (1 + np.exp(batch @ θ))[:, None]).mean(0)
    return lambda Q: Q @ θ[:2] + θ[2]

def centroid(c_pos, c_neg):
    return lambda Q: norm(Q - c_neg, axis=-1) - norm(Q - c_pos, axis=-1)

plane = np.dstack(np.meshgrid(*2 * [np.linspace(-7, 7, 70)]))
for v in views:
    pos, neg = v.digits
    Z, Q, truth = v.Z[:, :2], v.Zt[:, :2], v.yt == pos
    cs = [Z[v.y == d].mean(0) for d in (pos, neg)]
    scorers = {"logistic": logistic(Z, np.where(v.y == pos, 1, -1)), "centroid": centroid(*cs)}
    for (name, score), a in zip(scorers.items(), plt.subplots(1, 2, figsize=(10, 4))[1]):
        said = score(Q) >= 0
        counts = {w: int(np.sum((said == i) & (truth == j))) for w, i, j in [("TP", 1, 1), ("FP", 1, 0), ("FN", 0, 1), ("TN", 0, 0)]}
        print(f"{pos}(+) vs {neg}(−) {name}: {counts} accuracy {np.mean(said == truth):.1%} precision {truth[said].mean():.1%} recall {said[truth].mean():.1%}")
        a.contour(plane[..., 0], plane[..., 1], score(plane), [0], colors="k")
        a.scatter(*Q.T, c=truth, cmap="winter", s=10); a.plot(*Q[said != truth].T, "rx", label="misclassified")
        a.plot(*np.transpose(cs), "kP", ms=11, label="centroids"); a.set(title=f"{pos} vs {neg}: {name} boundary", xlabel="z₁", ylabel="z₂"); a.legend()
    plt.show()

# %% [markdown]
# The centroid boundary must be the bisector; the logistic one may lean with the clouds. Close centroids mean look-alike digits.
