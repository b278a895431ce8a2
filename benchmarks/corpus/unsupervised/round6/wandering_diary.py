# %% [markdown]
# # HW4, working notes (sorry, long)
# ## 0. Warm-up: do I understand what numpy returns?

# %%
import time
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
rng = np.random.default_rng(5)

A = np.array([[3., 1.], [0., 2.]])
U, s, Vt = np.linalg.svd(A)
t = np.linspace(0, 2 * np.pi, 100)
circle = np.array([np.cos(t), np.sin(t)])
plt.plot(*circle, label="unit circle"); plt.plot(*(A @ circle), label="its image")
for i in range(2):
    plt.arrow(0, 0, *(s[i] * U[:, i]), width=.02)
plt.axis("equal"); plt.legend(); plt.show()

# %% [markdown]
# ## 1. SVD
# Rank 4 on purpose, so I can see the "zeros".

# %%
A = rng.normal(size=(10, 4)) @ rng.normal(size=(4, 6))
U, s, Vt = np.linalg.svd(A, full_matrices=False)
print("reconstruction error", np.linalg.norm(A - U @ np.diag(s) @ Vt))
print("singular values", s)
print("U orthonormal?", np.linalg.norm(U.T @ U - np.eye(6)), " rank:", np.linalg.matrix_rank(A))
plt.semilogy(range(1, 7), s, "o-"); plt.xlabel("i"); plt.ylabel("singular value"); plt.show()

# %% [markdown]
# Aside: going through AᵀA should give the same, but the small ones only get down to 1e-8.

# %%
lam = np.linalg.eigvalsh(A.T @ A)[::-1]
print("eigenvalues of A^T A", lam)
print("their roots         ", np.sqrt(np.abs(lam)))

# %% [markdown]
# ## 2. Rank k
# Rank 4 is boring here, new matrix.

# %%
def best(A, k):
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    return U[:, :k] @ np.diag(s[:k]) @ Vt[:k]

A = rng.normal(size=(20, 12))
s = np.linalg.svd(A, compute_uv=False)
ks = np.arange(1, 13)
err = [np.linalg.norm(A - best(A, k)) for k in ks]
plt.plot(ks, err, "o-", label="Frobenius error")
plt.plot(ks, [np.sqrt(np.sum(s[k:] ** 2)) for k in ks], "k:", label="root of the discarded sigma^2")
plt.xlabel("k"); plt.ylabel("error"); plt.legend(); plt.show()

# %% [markdown]
# Can I beat it by luck? And does the spectral error really equal the next singular value?

# %%
tries = []
for _ in range(300):
    Q = np.linalg.qr(A @ rng.normal(size=(12, 3)))[0]
    tries.append(np.linalg.norm(A - Q @ Q.T @ A))
plt.hist(tries, 25, label="random rank-3 projections"); plt.axvline(err[2], c="k", label="SVD, k=3")
plt.xlabel("Frobenius error"); plt.legend(); plt.show()
print("spectral error at k=3:", np.linalg.norm(A - best(A, 3), 2), "sigma_4:", s[3])

# %% [markdown]
# ## 3. Cameraman

# %%
img = data.camera().astype(float)
t0 = time.time()
U, s, Vt = np.linalg.svd(img)
print(f"took {time.time() - t0:.2f}s")
fig, ax = plt.subplots(1, 3)
for i in range(3):
    ax[i].imshow(s[i] * np.outer(U[:, i], Vt[i]), cmap="RdBu"); ax[i].set_title(f"layer {i + 1} alone")
plt.show()

# %%
ks = [5, 20, 50, 100, 200]
rows = []
fig, ax = plt.subplots(2, 5, figsize=(15, 6))
for j, k in enumerate(ks):
    R = (U[:, :k] * s[:k]) @ Vt[:k]
    ax[0, j].imshow(R, cmap="gray"); ax[0, j].set_title(f"k = {k}")
    ax[1, j].imshow(abs(img - R), cmap="magma"); ax[1, j].set_title("what is lost")
    rows.append(dict(k=k, err=np.linalg.norm(img - R), c=1 - k * 1025 / 512 ** 2,
                     psnr=10 * np.log10(255 ** 2 / np.mean((img - R) ** 2)), energy=(s[:k] ** 2).sum() / (s ** 2).sum()))
plt.show()
tab = pd.DataFrame(rows)
print(tab)
fig, ax = plt.subplots()
ax.plot(tab.k, tab.err, "o-"); ax.set_xlabel("k"); ax.set_ylabel("Frobenius error (blue)")
ax = ax.twinx(); ax.plot(tab.k, tab.c, "gs-"); ax.set_ylabel("compression factor (green)")
plt.show()
print("no saving beyond k =", 512 ** 2 // 1025)

# %% [markdown]
# Out of curiosity, the opposite: throw the first 20 layers away. Only edges remain.

# %%
plt.imshow((U[:, 20:] * s[20:]) @ Vt[20:], cmap="gray"); plt.title("everything except the top 20"); plt.show()

# %% [markdown]
# ## 5. Digits

# %%
raw = pd.read_csv("train.csv").to_numpy()
labels, pixels = raw[:, 0], raw[:, 1:]
print(np.bincount(labels))

def pair(a, b):
    i = rng.permutation(np.flatnonzero((labels == a) | (labels == b)))[:560]
    tr, te = i[:400], i[400:]
    mu = pixels[tr].mean(0)
    _, s, Vt = np.linalg.svd(pixels[tr] - mu, full_matrices=False)
    return dict(a=a, b=b, mu=mu, s=s, V=Vt.T, X=pixels[tr], Xt=pixels[te], y=labels[tr], yt=labels[te],
                Z=(pixels[tr] - mu) @ Vt[:2].T, Zt=(pixels[te] - mu) @ Vt[:2].T)

def look(d):
    for c, col in [(d["a"], "C0"), (d["b"], "C2")]:
        plt.scatter(*d["Z"][d["y"] == c].T, c=col, s=8, alpha=.4, label=f"{c} train")
        plt.scatter(*d["Zt"][d["yt"] == c].T, c=col, edgecolors="k", label=f"{c} test")
    plt.xlabel("PC1"); plt.ylabel("PC2"); plt.legend(); plt.show()

d = pair(3, 4)
look(d)

# %%
fig, ax = plt.subplots(1, 3)
for a, v, n in zip(ax, [d["mu"], d["V"][:, 0], d["V"][:, 1]], ["mean", "v1", "v2"]):
    a.imshow(v.reshape(28, 28)); a.set_title(n)
plt.show()

# %% [markdown]
# Why centre? Without it the first direction should be just the mean image. (Only a check, not used later.)

# %%
v = np.linalg.svd(d["X"].astype(float), full_matrices=False)[2][0]
print("cosine between uncentred v1 and the mean:", abs(v @ d["mu"]) / np.linalg.norm(d["mu"]))

# %%
e = pair(5, 8)
look(e)
Z = (e["X"] - e["mu"]) @ e["V"][:, :3]
ax = plt.figure().add_subplot(projection="3d")
for c in (5, 8):
    ax.scatter(*Z[e["y"] == c].T, label=c)
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3"); ax.legend(); plt.show()
plt.close()
print("variance in 1, 2, 3 components:", (np.cumsum(e["s"] ** 2) / np.sum(e["s"] ** 2))[:3])

# %% [markdown]
# ## 6. Classifiers

# %%
from scipy.special import expit
one = lambda Z: np.c_[np.ones(len(Z)), Z]

def fit(Z, y, lr, epochs=30, bs=25):
    Z = one(Z); th = np.zeros(Z.shape[1]); hist = []
    for _ in range(epochs):
        hist.append(np.mean(np.logaddexp(0, Z @ th) - y * (Z @ th)))
        for i in rng.permutation(len(y)).reshape(-1, bs):
            th = th - lr * Z[i].T @ (expit(Z[i] @ th) - y[i]) / bs
    return th, hist

# first try, straight on the raw components
th, h = fit(d["Z"], d["y"] == 4, 1.0)
plt.plot(h); plt.xlabel("epoch"); plt.ylabel("BCE"); plt.title("unscaled, lr = 1: does not work"); plt.show()

# %% [markdown]
# Ouch. Coordinates are in the hundreds. Divide by 255 and look for a rate.

# %%
for lr in [1e-3, 1e-2, 1e-1, 1]:
    plt.semilogy(fit(d["Z"] / 255, d["y"] == 4, lr)[1], label=f"lr={lr}")
plt.xlabel("epoch"); plt.ylabel("training BCE"); plt.legend(); plt.show()

# %%
def everything(d):
    Z, Zt, y, yt = d["Z"] / 255, d["Zt"] / 255, d["y"] == d["b"], d["yt"] == d["b"]
    th, _ = fit(Z, y, 0.1)
    c0, c1 = Z[~y].mean(0), Z[y].mean(0)
    preds = {"logistic": one(Zt) @ th > 0, "centroid": ((Zt - c1) ** 2).sum(1) < ((Zt - c0) ** 2).sum(1)}
    gx, gy = np.meshgrid(np.linspace(-7, 7, 40), np.linspace(-7, 7, 40))
    fig, axs = plt.subplots(1, 2, figsize=(10, 4))
    for ax, (n, p) in zip(axs, preds.items()):
        tp, fp, fn, tn = (p & yt).sum(), (p & ~yt).sum(), (~p & yt).sum(), (~p & ~yt).sum()
        print(f"{d['a']}v{d['b']} {n}: accuracy {(tp + tn) / len(p):.1%}, precision {tp / (tp + fp):.1%}, recall {tp / (tp + fn):.1%}")
        print(pd.DataFrame([[tp, fp], [fn, tn]], index=[f"said {d['b']}", f"said {d['a']}"], columns=[f"is {d['b']}", f"is {d['a']}"]))
        ax.scatter(*Zt[~yt].T, s=10, label=d["a"]); ax.scatter(*Zt[yt].T, s=10, c="C2", label=d["b"])
        ax.scatter(*Zt[p != yt].T, c="red", s=22, label="wrong")
        ax.scatter(*np.c_[c0, c1], c="k", marker="*", s=180, label="centroids")
        ax.contour(gx, gy, expit(th[0] + th[1] * gx + th[2] * gy), [.5], colors="k")
        ax.set(title=f"errors of {n} (line: logistic boundary)", xlabel="PC1/255", ylabel="PC2/255"); ax.legend()
    plt.show()
    return th

th = everything(d)

# %%
from sklearn.linear_model import LogisticRegression
ref = LogisticRegression(C=1e4).fit(d["Z"] / 255, d["y"] == 4)
print("mine", th, "\nsklearn, as a check", ref.intercept_, ref.coef_[0])

# %%
everything(pair(1, 7)); everything(e); everything(pair(2, 3));

# %% [markdown]
# Last detour: is 5/8 hard, or are two components just too few?

# %%
for k in [2, 3, 5, 10, 30]:
    th, _ = fit((e["X"] - e["mu"]) @ e["V"][:, :k] / 255, e["y"] == 8, .1)
    print(k, "components: test accuracy", np.mean((one((e["Xt"] - e["mu"]) @ e["V"][:, :k] / 255) @ th > 0) == (e["yt"] == 8)))
