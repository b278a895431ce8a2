# %% [markdown]
# # hw4, with all my checks left in
# ## ex 1

# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt, skimage.data
from sklearn.decomposition import PCA
from sklearn.metrics import confusion_matrix, classification_report
rng = np.random.default_rng(19)
A = rng.normal(size=(20, 4)) @ rng.normal(size=(4, 11)) + .05 * rng.normal(size=(20, 11))   # rank 4 plus noise
U, s, Vh = np.linalg.svd(A, full_matrices=False)
print("orthonormal?", np.allclose(U.T @ U, np.eye(11)), np.allclose(Vh @ Vh.T, np.eye(11)))
print("reconstruction error", np.linalg.norm(U * s @ Vh - A))
print("sigma", s.round(4))
plt.semilogy(np.arange(1, 12), s, "o"); plt.xlabel("i"); plt.ylabel("sigma_i"); plt.show()

# %% [markdown]
# four big values, the rest is noise. error is rounding only
# ## ex 2

# %%
def trunc(U, s, Vh, k): return U[:, :k] * s[:k] @ Vh[:k]
ks = [1, 2, 3, 4, 6, 8, 10]
e = [np.linalg.norm(A - trunc(U, s, Vh, k)) for k in ks]
plt.plot(ks, e, "o-"); plt.xlabel("k"); plt.ylabel("||A - A_k||_F"); plt.show()
# can a random rank 3 projection beat it?
tries = [np.linalg.norm(A - A @ Q @ Q.T) for Q in (np.linalg.qr(rng.normal(size=(11, 3)))[0] for _ in range(50))]
print("best of 50 random projections", min(tries), "vs svd", e[2])

# %% [markdown]
# no (Eckart-Young)
# ## ex 3

# %%
img = skimage.data.camera() / 255
U, s, Vh = np.linalg.svd(img)
fig, ax = plt.subplots(2, 5, figsize=(15, 6))
for j, k in enumerate([5, 20, 50, 100, 200]):
    R = trunc(U, s, Vh, k)
    ax[0, j].imshow(R, cmap="gray", vmin=0, vmax=1); ax[0, j].set_title(f"k={k}")
    ax[1, j].imshow(abs(img - R), cmap="magma"); ax[1, j].set_title("abs residual")
plt.show()
ks = np.arange(5, 261, 5)
fig, ax = plt.subplots(1, 3, figsize=(14, 3.5))
ax[0].plot(ks, [np.linalg.norm(img - trunc(U, s, Vh, k)) for k in ks]); ax[0].set(xlabel="k", ylabel="Frobenius error")
ax[1].plot(ks, 1 - ks * (sum(img.shape) + 1) / img.size); ax[1].axhline(0, c="gray"); ax[1].set(xlabel="k", ylabel="compression factor")
ax[2].semilogx(np.arange(1, 513), np.cumsum(s ** 2) / np.sum(s ** 2)); ax[2].set(xlabel="k", ylabel="share of energy")
plt.show()

# %% [markdown]
# past k=255 nothing is saved. 50 is enough for me
# ## ex 5

# %%
df = pd.read_csv("train.csv")
lab, pix = df.label.values, df.iloc[:, 1:].values
fig, ax = plt.subplots(1, 6, figsize=(9, 2))
for a, i in zip(ax, range(6)): a.imshow(pix[i].reshape(28, 28), cmap="gray"); a.set_title(lab[i]); a.axis("off")
plt.show()

def embed(d0, d1, check=False):
    i = rng.permutation(np.flatnonzero((lab == d0) | (lab == d1)))[:2000]
    te, tr = i[:len(i) // 5], i[len(i) // 5:]
    mu = pix[tr].mean(0)
    V = np.linalg.svd(pix[tr] - mu, full_matrices=False)[2][:3].T
    if check:
        print("agrees with sklearn up to sign:", np.allclose(abs(PCA(3, svd_solver="full").fit(pix[tr]).components_ @ V), np.eye(3), atol=1e-6))
        for a, v, t in zip(plt.subplots(1, 3)[1], [mu, V[:, 0], V[:, 1]], ["mean", "v1", "v2"]): a.imshow(v.reshape(28, 28)); a.set_title(t)
        plt.show()
    return (pix[tr] - mu) @ V, lab[tr], (pix[te] - mu) @ V, lab[te]

E = {}
for pair in (3, 4), (2, 3):
    Z, y, Zt, yt = E[pair] = embed(*pair, check=pair == (3, 4))
    sc = plt.scatter(Z[:, 0], Z[:, 1], c=y, s=6, cmap="winter"); plt.scatter(Zt[:, 0], Zt[:, 1], c=yt, cmap="winter", marker="^", edgecolors="k")
    plt.legend(*sc.legend_elements()); plt.title(f"{pair}: dots train, triangles test"); plt.xlabel("z1"); plt.ylabel("z2"); plt.show()
ax = plt.figure().add_subplot(projection="3d"); ax.scatter(*Z.T, c=y, s=5, cmap="winter"); ax.set(xlabel="z1", ylabel="z2", zlabel="z3", title="2 and 3"); plt.show()

# %% [markdown]
# 2/3 overlap more than 3/4. z3 spreads the clouds a bit
# ## ex 6
# raw pixels gave overflow in exp, so I divide both components by one number

# %%
for pair in (3, 4), (1, 7), (5, 8), (2, 3):
    Z, y, Zt, yt = E.get(pair) or embed(*pair)
    scale = Z[:, 0].std()
    Z, Zt = Z[:, :2] / scale, Zt[:, :2] / scale
    X, t = np.c_[Z, np.ones(len(Z))], y == pair[1]
    th, hist = np.zeros(3), []
    for ep in range(100):
        for b in np.array_split(rng.permutation(len(t)), len(t) // 20):
            th -= .2 * X[b].T @ (1 / (1 + np.exp(-X[b] @ th)) - t[b]) / len(b)
        hist.append(np.mean(np.logaddexp(0, X @ th) - t * (X @ th)))
        if ep > 5 and hist[-6] - hist[-1] < 5e-4: break
    C = np.array([Z[y == d].mean(0) for d in pair])
    p_log = np.take(pair, (Zt @ th[:2] + th[2] > 0) * 1)
    p_cen = np.take(pair, ((Zt[:, None] - C) ** 2).sum(2).argmin(1))
    print("#", pair, "stopped after", ep + 1, "epochs; centroid distance", np.linalg.norm(C[0] - C[1]).round(2))
    fig, ax = plt.subplots(1, 3, figsize=(14, 4))
    for a, name, p in zip(ax, ["logistic", "nearest centroid"], [p_log, p_cen]):
        print(name, "on the test set (matrix rows are true digits)"); print(confusion_matrix(yt, p)); print(classification_report(yt, p, digits=3))
        a.scatter(*Zt.T, c=np.where(p != yt, "red", np.where(yt == pair[0], "skyblue", "lightgreen")), s=15)
        a.scatter(*C.T, c="k", marker="P", s=100); a.set(title=f"{pair} {name}, errors red", xlabel="z1", ylabel="z2")
        a.axline(-th[2] * th[:2] / (th[:2] @ th[:2]), slope=-th[0] / th[1], c="k", label="logistic boundary")
    ax[1].axline(C.mean(0), slope=-(C[1] - C[0])[0] / (C[1] - C[0])[1], c="gray", ls=":", label="bisector"); ax[1].legend()
    ax[2].plot(hist); ax[2].set(xlabel="epoch", ylabel="train loss"); plt.show()

# %% [markdown]
# centroid rule is the bisector, logistic can tilt. close centroids = similar digits = many errors
