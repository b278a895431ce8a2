# %% [markdown]
# # Unsupervised learning
# ## Task one: taking a matrix apart
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import skimage
from tqdm import tqdm
from sklearn.model_selection import train_test_split
from sklearn.metrics import confusion_matrix
gen = np.random.default_rng(99)
A = gen.normal(size=(9, 14)) * np.linspace(3, 0.2, 14)
U, sv, Vh = np.linalg.svd(A, full_matrices=False)
A_rec = U @ np.diag(sv) @ Vh
print(f"{np.linalg.norm(A - A_rec) = :.2e}")
print(f"{sv = }")
fig, ax = plt.subplots(1, 3, figsize=(13, 3))
ax[0].imshow(A); ax[0].set_title("A"); ax[1].imshow(A_rec); ax[1].set_title("reconstruction")
ax[2].plot(range(1, 10), sv, "d-"); ax[2].set(xlabel="i", ylabel="singular value"); plt.show()
# %% [markdown]
# ## Task two: throwing layers away
# %%
def keep(k, U, sv, Vh):
    return U[:, :k] @ np.diag(sv[:k]) @ Vh[:k]

res = np.array([(k, np.linalg.norm(A - keep(k, U, sv, Vh))) for k in range(1, 10)])
fig, ax = plt.subplots(1, 2)
ax[0].plot(res[:, 0], res[:, 1], "o-"); ax[0].set(xlabel="k", ylabel="Frobenius error")
ax[1].plot(res[:, 0], 1 - res[:, 1] ** 2 / (A ** 2).sum(), "o-"); ax[1].set(xlabel="k", ylabel="energy kept"); plt.show()
# %% [markdown]
# ## Task three: the photo
# %%
A = skimage.data.camera() / 255
U, sv, Vh = np.linalg.svd(A)
shown = [5, 20, 50, 100, 200]
fig, ax = plt.subplots(1, 5, figsize=(15, 3))
for i in range(5):
    ax[i].imshow(keep(shown[i], U, sv, Vh), cmap="gray"); ax[i].set_xlabel(f"{shown[i]} singular values")
plt.show()
ks = np.arange(5, 251, 5)
err = np.array([np.linalg.norm(A - keep(k, U, sv, Vh)) for k in ks])
ck = 1 - ks * (A.shape[0] + A.shape[1] + 1) / A.size
fig, ax = plt.subplots(1, 2)
for a, v, name in zip(ax, (err, ck), ("error", "compression factor")):
    a.plot(ks, v); a.scatter(shown, v[np.isin(ks, shown)], c="k"); a.set(xlabel="k", ylabel=name)
plt.show()
# %% [markdown]
# ## Digits (ex. 5 and 6 together)
# I hold out a little of the training set to decide when to stop SGD. The test set is only used for scores.
# %%
raw = pd.read_csv("train.csv", dtype=np.uint8)

def predict_proba(p, Z):
    return 1 / (1 + np.exp(-(Z @ p["W"] + p["b"])))

def bce(p, Z, y):
    q = predict_proba(p, Z).clip(1e-9, 1 - 1e-9)
    return float(-(y * np.log(q) + (1 - y) * np.log(1 - q)).mean())

def fit(Z, y, lr=0.05, bs=32, max_epochs=80, patience=5):
    Z, Zv, y, yv = train_test_split(Z, y.reshape(-1, 1), test_size=0.15, random_state=0)
    p = {"W": np.zeros((2, 1)), "b": np.zeros(1)}
    best, best_p, wait, log = np.inf, p, 0, []
    for epoch in tqdm(range(max_epochs), leave=False):
        idx = gen.permutation(len(Z))
        for s in range(0, len(Z), bs):
            i = idx[s:s + bs]
            d = (predict_proba(p, Z[i]) - y[i]) / len(i)
            p = {"W": p["W"] - lr * Z[i].T @ d, "b": p["b"] - lr * d.sum(0)}
        log.append((bce(p, Z, y), bce(p, Zv, yv)))
        if log[-1][1] < best - 1e-4:
            best, best_p, wait = log[-1][1], p, 0
        else:
            wait += 1
            if wait == patience:
                break
    return best_p, np.array(log)

def run(a, b, three_d=False):
    tr, te = train_test_split(raw[raw.label.isin([a, b])].to_numpy(), test_size=0.2, random_state=12)
    ytr, yte = (tr[:, 0] == b).astype(int), (te[:, 0] == b).astype(int)
    Xtr, Xte = tr[:, 1:] / 127.5 - 1, te[:, 1:] / 127.5 - 1
    mu = Xtr.mean(0)
    U, sv, Vh = np.linalg.svd(Xtr - mu, full_matrices=False)
    Ztr, Zte = U[:, :2] * sv[:2], (Xte - mu) @ Vh[:2].T  # (Xtr - mu) V = U S
    if three_d:
        ax = plt.figure().add_subplot(projection="3d")
        ax.scatter(*(U[:, :3] * sv[:3]).T, c=ytr, cmap="winter"); ax.set(xlabel="z1", ylabel="z2", zlabel="z3", title=f"{a} and {b}")
    p, log = fit(Ztr, ytr)
    m0, m1 = Ztr[ytr == 0].mean(0), Ztr[ytr == 1].mean(0)
    fig, ax = plt.subplots(1, 4, figsize=(20, 4)); fig.suptitle(f"{a} vs {b}")
    for c, col in enumerate("bg"):
        ax[0].scatter(*Ztr[ytr == c].T, c=col, s=5, alpha=0.3, label=f"train {(a, b)[c]}")
        ax[0].scatter(*Zte[yte == c].T, c=col, marker="x", label=f"test {(a, b)[c]}")
    ax[0].set(xlabel="z1", ylabel="z2"); ax[0].legend()
    ax[1].plot(log); ax[1].legend(["train", "validation"]); ax[1].set(xlabel="epoch", ylabel="BCE")
    g = np.stack(np.meshgrid(np.linspace(-15, 15, 60), np.linspace(-15, 15, 60)), -1)
    prob = predict_proba(p, g)[..., 0]
    outs = {"SGD logistic": predict_proba(p, Zte).ravel() > 0.5,
            "nearest mean": np.linalg.norm(Zte - m1, axis=1) < np.linalg.norm(Zte - m0, axis=1)}
    for x, (name, out) in zip(ax[2:], outs.items()):
        tn, fp, fn, tp = confusion_matrix(yte, out.astype(int)).ravel()
        print(f"{a} vs {b}, {name}: {(tp + tn) / len(yte):.1%} accuracy, {tp / (tp + fp):.1%} precision, {tp / (tp + fn):.1%} recall")
        print(f"          pred {a}  pred {b}\n  true {a} {tn:6d} {fp:7d}\n  true {b} {fn:6d} {tp:7d}")
        x.contourf(g[..., 0], g[..., 1], prob, levels=10, cmap="Greys", alpha=0.25)
        x.contour(g[..., 0], g[..., 1], prob, levels=[0.5], colors="k")
        x.scatter(*Zte.T, c=yte, cmap="winter", s=10)
        x.scatter(*Zte[out != yte].T, c="red", s=20, label="misclassified")
        x.scatter(*np.c_[m0, m1], c="gold", marker="*", s=200, label="centroids")
        x.set(title=f"errors of {name}", xlabel="z1", ylabel="z2"); x.legend()
    print(f"distance between centroids: {np.linalg.norm(m1 - m0):.2f}\n")
    plt.show()

run(3, 4, three_d=True)
# %%
for pair in (1, 7), (5, 8), (2, 3):
    run(*pair)
# %% [markdown]
# The two rules are close everywhere. Similar digits have near centroids and overlapping clouds.
