# %% [markdown]
# # HW4
# ## 1) SVD
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage.data import camera
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import NearestCentroid
from sklearn.model_selection import train_test_split
from sklearn import metrics
rs = np.random.RandomState(11)
# warm-up on something I can do by hand
print(np.linalg.svd(np.diag([1.0, 3.0]), compute_uv=False))
# %%
A = rs.randn(10, 6)
B = rs.randn(10, 3) @ rs.randn(3, 6)  # rank 3, to see "zero" singular values
for name, M in [("full rank", A), ("rank 3", B)]:
    U, s, Vt = np.linalg.svd(M, full_matrices=False)
    print(name, "| reconstruction error", np.linalg.norm(M - U @ np.diag(s) @ Vt), "\nsingular values", s)
    plt.semilogy(range(1, 7), s, "o-", label=name)
plt.xlabel("i"); plt.ylabel("singular value"); plt.legend(); plt.show()
# %% [markdown]
# The last three values of B are about 1e-16, which is rounding.
# ## 2) Low rank
# %%
def low_rank(M, ks):
    U, s, Vt = np.linalg.svd(M, full_matrices=False)
    return [U[:, :k] @ (s[:k, None] * Vt[:k]) for k in ks]

ks = range(1, 6)
best = [np.linalg.norm(A - Ak) for Ak in low_rank(A, ks)]
rivals = []
for k in ks:  # can a random subspace beat it?
    Qs = [np.linalg.qr(rs.randn(6, k))[0] for _ in range(30)]
    rivals.append(min(np.linalg.norm(A - A @ Q @ Q.T) for Q in Qs))
plt.figure(); plt.plot(ks, best, "o-", label="truncated SVD"); plt.plot(ks, rivals, "x--", label="best of 30 random projections")
plt.xlabel("k"); plt.ylabel("Frobenius error"); plt.legend(); plt.show()
# %% [markdown]
# ## 3) Cameraman
# %%
img = camera().astype(np.float64)
ks = [1, 5, 10, 20, 50, 100, 200, 300]
approx = low_rank(img, ks)
fig, axs = plt.subplots(2, 4, figsize=(12, 6))
for ax, k, im in zip(axs.ravel(), ks, approx):
    ax.imshow(im.clip(0, 255).astype(np.uint8), cmap="gray"); ax.set_title(f"rank {k}"); ax.axis("off")
plt.show()
m, n = img.shape
fig, (l, r) = plt.subplots(1, 2)
l.loglog(ks, [np.linalg.norm(img - im) for im in approx], "o-"); l.set(xlabel="k", ylabel="error")
r.plot(ks, [1 - k * (m + n + 1) / (m * n) for k in ks], "o-"); r.set(xlabel="k", ylabel="compression factor")
r.axhline(0, c="gray"); plt.show()
print("break-even rank:", m * n // (m + n + 1))
# %% [markdown]
# ## 5) PCA
# %%
df = pd.read_csv("train.csv")
sets = {}
for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    d = df[df.label.isin(pair)].head(700)
    Xtr, Xte, ytr, yte = train_test_split(d.values[:, 1:] / 255, (d.label == pair[1]).values * 1, random_state=0)
    mu = Xtr.mean(0)
    Vt = np.linalg.svd(Xtr - mu, full_matrices=False)[2]
    Ztr, Zte = (Xtr - mu) @ Vt[:2].T, (Xte - mu) @ Vt[:2].T
    sets[pair] = Ztr, Zte, ytr, yte
    plt.figure()
    for c in (0, 1):
        plt.scatter(*Ztr[ytr == c].T, s=8, color=f"C{c}", label=f"{pair[c]} train")
        plt.scatter(*Zte[yte == c].T, color=f"C{c}", marker="s", edgecolor="k", label=f"{pair[c]} test")
    plt.xlabel("PC1"); plt.ylabel("PC2"); plt.legend(); plt.show()
    if pair == (3, 4):
        print("same as sklearn up to sign:", np.allclose(abs(PCA(2, svd_solver="full").fit(Xtr).transform(Xte)), abs(Zte)))
        fig, axs = plt.subplots(1, 3)
        for ax, im, t in zip(axs, [mu, Vt[0], Vt[1]], ["mean", "v1", "v2"]):
            ax.imshow(im.reshape(28, 28)); ax.set_title(t)
        ax = plt.figure().add_subplot(projection="3d")
        ax.scatter(*((Xtr - mu) @ Vt[:3].T).T, c=ytr); ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="3 vs 4"); plt.show()
# %% [markdown]
# ## 6) Classifiers
# First a gradient check and a look at the learning rate (100 is too large on purpose).
# %%
ones = lambda Z: np.column_stack([np.ones(len(Z)), Z])
sig = lambda t: 0.5 * (1 + np.tanh(t / 2))
bce = lambda th, X, y: np.mean(np.logaddexp(0, X @ th) - y * (X @ th))
grad = lambda th, X, y: X.T @ (sig(X @ th) - y) / len(y)

def sgd(X, y, lr, epochs=30, bs=32):
    th, hist = np.zeros(3), []
    for _ in range(epochs):
        hist.append(bce(th, X, y))
        p = rs.permutation(len(y))
        for i in range(0, len(y), bs):
            th = th - lr * grad(th, X[p[i:i + bs]], y[p[i:i + bs]])
    return th, hist

Ztr, _, ytr, _ = sets[5, 8]
t = rs.randn(3)
print("gradient check", grad(t, ones(Ztr), ytr) - [(bce(t + h, ones(Ztr), ytr) - bce(t - h, ones(Ztr), ytr)) / 2e-6 for h in 1e-6 * np.eye(3)])
plt.figure()
for lr in [1e-4, 0.05, 100]:
    plt.semilogy(sgd(ones(Ztr), ytr, lr, epochs=15)[1], label=f"lr={lr}")
plt.xlabel("epoch"); plt.ylabel("training loss, 5 vs 8"); plt.legend(); plt.show()
# %%
for pair, (Ztr, Zte, ytr, yte) in sets.items():
    th, _ = sgd(ones(Ztr), ytr, 0.05)
    C = np.array([Ztr[ytr == c].mean(0) for c in (0, 1)])
    p_lr = (ones(Zte) @ th >= 0) * 1
    p_nc = ((Zte[:, None] - C) ** 2).sum(-1).argmin(1)
    assert (p_nc == NearestCentroid().fit(Ztr, ytr).predict(Zte)).all()
    print(f"\n{pair}: logistic train accuracy {np.mean((ones(Ztr) @ th >= 0) == ytr):.3f}")
    for name, p in [("logistic", p_lr), ("centroid", p_nc)]:
        pr, rc, f1, _ = metrics.precision_recall_fscore_support(yte, p, average="binary")
        print(f"  {name} test: acc={np.mean(p == yte):.3f} precision={pr:.3f} recall={rc:.3f} f1={f1:.3f} cm={metrics.confusion_matrix(yte, p).tolist()}")
    print(f"  (check) sklearn logistic test accuracy {LogisticRegression().fit(Ztr, ytr).score(Zte, yte):.3f}")
    plt.figure()
    plt.scatter(*Ztr.T, c="lightgray", s=5, label="train")
    plt.scatter(*Zte.T, c=yte, cmap="winter", s=14)
    plt.scatter(*Zte[p_lr != yte].T, c="red", marker="x", label="wrong (logistic)")
    plt.scatter(*Zte[p_nc != yte].T, facecolor="none", edgecolor="red", s=90, label="wrong (centroid)")
    plt.scatter(*C.T, c="k", marker="P", s=140, label="centroids")
    plt.axline((-th[0] / th[1], 0), slope=-th[1] / th[2], c="k", label="logistic boundary")
    plt.axline(C.mean(0), slope=-(C[1, 0] - C[0, 0]) / (C[1, 1] - C[0, 1]), c="gray", ls=":", label="centroid bisector")
    plt.title(f"{pair[0]} vs {pair[1]}"); plt.xlabel("PC1"); plt.ylabel("PC2"); plt.legend(); plt.show()
