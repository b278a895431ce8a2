# %% [markdown]
# ### 1) SVD
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data, img_as_float
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import classification_report, confusion_matrix
A = np.random.randn(10, 6)
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print("error:", np.linalg.norm(U @ np.diag(S) @ Vt - A), "\nS:", S)
plt.figure()
plt.plot(S, "o-"); plt.title("singular values"); plt.show()
# %% [markdown]
# ### 2) Rank k
# %%
def truncated(k):
    return U[:, :k].dot(S[:k, None] * Vt[:k])
K = np.arange(1, 7)
plt.figure()
plt.plot(K, [np.linalg.norm(A - truncated(k)) for k in K]); plt.xlabel("k"); plt.ylabel("error"); plt.show()
# %% [markdown]
# ### 3) Cameraman
# %%
A = img_as_float(data.camera())
U, S, Vt = np.linalg.svd(A)
K = np.array([5, 20, 50, 100, 200])
for ax, k in zip(plt.subplots(1, 5)[1], K):
    ax.imshow(truncated(k), cmap="gray"); ax.set_title(f"k={k}")
plt.figure(); plt.plot(K, [np.linalg.norm(A - truncated(k)) for k in K]); plt.ylabel("error"); plt.show()
plt.figure()
plt.plot(K, 1 - K * (512 + 512 + 1) / A.size); plt.ylabel("compression factor"); plt.show()
# %% [markdown]
# ### 5) PCA
# %%
df = pd.read_csv("train.csv")
def reduce(a, b):
    d = df.query("label == @a or label == @b")
    Xtr, Xte, ytr, yte = train_test_split(d.iloc[:, 1:].values, d.label.values, train_size=280, test_size=120, random_state=0)
    centre = StandardScaler(with_std=False).fit(Xtr)
    W = np.linalg.svd(centre.transform(Xtr), full_matrices=False)[2][:3].T
    return centre.transform(Xtr) @ W, centre.transform(Xte) @ W, ytr, yte
out = {p: reduce(*p) for p in [(3, 4), (5, 8), (1, 7), (2, 3)]}
for p in [(3, 4), (5, 8)]:
    Ztr, Zte, ytr, yte = out[p]
    plt.figure()
    plt.scatter(Ztr[:, 0], Ztr[:, 1], c=ytr, alpha=.3, label="train"); plt.scatter(Zte[:, 0], Zte[:, 1], c=yte, marker="*", label="test")
    plt.title(str(p)); plt.legend(); plt.show()
plt.figure()
plt.axes(projection="3d").scatter(*Ztr.T, c=ytr); plt.show()
# %% [markdown]
# ### 6) Classifiers
# %%
for (a, b), (Ztr, Zte, ytr, yte) in out.items():
    sc = StandardScaler().fit(Ztr[:, :2])
    Ztr, Zte = sc.transform(Ztr[:, :2]), sc.transform(Zte[:, :2])
    X, t, theta = np.hstack([np.ones((280, 1)), Ztr]), (ytr == b).astype(float)[:, None], np.zeros((3, 1))
    for epoch in range(40):
        perm = np.random.permutation(280)
        for j in range(0, 280, 40):
            Xb, tb = X[perm[j:j + 40]], t[perm[j:j + 40]]
            theta -= 0.3 * Xb.T @ (1 / (1 + np.exp(-Xb @ theta)) - tb) / 40
    t0, t1, t2 = theta.ravel()
    cent = {d: Ztr[ytr == d].mean(axis=0) for d in (a, b)}
    lr = np.where(t0 + Zte @ [t1, t2] > 0, b, a)
    nc = [min(cent, key=lambda d: np.linalg.norm(z - cent[d])) for z in Zte]
    for name, pred in [("Logistic regression", lr), ("Nearest centroid", nc)]:
        print(name, a, "vs", b); print(classification_report(yte, pred, digits=3)); print(confusion_matrix(yte, pred))
    plt.figure()
    plt.scatter(*Zte.T, c=yte); plt.scatter(*Zte[lr != yte].T, c="red", label="logistic errors")
    for d in cent:
        plt.scatter(*cent[d], marker="X", s=200, label=f"centroid {d}")
    x = np.linspace(-3, 3); plt.plot(x, -(t0 + t1 * x) / t2, "k"); plt.ylim(-3, 3); plt.legend(); plt.show()
