# %% [markdown]
# # HW4
# # Exercise 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
from sklearn.model_selection import train_test_split
from sklearn.metrics import accuracy_score, precision_score, recall_score, confusion_matrix

np.random.seed(1)
A = np.random.rand(10, 6)
U, S, Vt = np.linalg.svd(A, full_matrices=False)
A2 = U @ np.diag(S) @ Vt
print("The reconstruction error is", np.linalg.norm(A - A2))
print("The singular values are", S)
plt.figure()
plt.plot([1, 2, 3, 4, 5, 6], S, marker="o")
plt.xlabel("index")
plt.ylabel("singular value")
plt.show()

# %% [markdown]
# numpy sorts them so the important ones are first. Small ones change A very little. The computer rounds, so the error is not 0.
# # Exercise 2

# %%
def approx(U, S, Vt, k):
    return U[:, :k] @ np.diag(S[:k]) @ Vt[:k, :]

e1 = np.linalg.norm(A - approx(U, S, Vt, 1))
e2 = np.linalg.norm(A - approx(U, S, Vt, 2))
e3 = np.linalg.norm(A - approx(U, S, Vt, 3))
e4 = np.linalg.norm(A - approx(U, S, Vt, 4))
e5 = np.linalg.norm(A - approx(U, S, Vt, 5))
plt.figure()
plt.plot([1, 2, 3, 4, 5], [e1, e2, e3, e4, e5], marker="o")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.show()

# %% [markdown]
# It is the best one because of the Eckart-Young theorem. The error depends only on the values we drop.
# # Exercise 3

# %%
img = data.camera().astype(np.float64)
Ui, Si, Vti = np.linalg.svd(img)
img5 = approx(Ui, Si, Vti, 5)
img20 = approx(Ui, Si, Vti, 20)
img50 = approx(Ui, Si, Vti, 50)
img100 = approx(Ui, Si, Vti, 100)
img200 = approx(Ui, Si, Vti, 200)

fig, ax = plt.subplots(1, 5, figsize=(18, 4))
ax[0].imshow(img5, cmap="gray")
ax[0].set_title("k=5")
ax[1].imshow(img20, cmap="gray")
ax[1].set_title("k=20")
ax[2].imshow(img50, cmap="gray")
ax[2].set_title("k=50")
ax[3].imshow(img100, cmap="gray")
ax[3].set_title("k=100")
ax[4].imshow(img200, cmap="gray")
ax[4].set_title("k=200")
plt.show()

# %%
k = np.array([5, 20, 50, 100, 200])
err = [np.linalg.norm(img - img5), np.linalg.norm(img - img20), np.linalg.norm(img - img50),
       np.linalg.norm(img - img100), np.linalg.norm(img - img200)]
plt.figure()
plt.plot(k, err, marker="o")
plt.xlabel("k")
plt.ylabel("error")
plt.show()

ck = 1 - k * (512 + 512 + 1) / (512 * 512)
plt.figure()
plt.plot(k, ck, marker="o")
plt.xlabel("k")
plt.ylabel("compression factor")
plt.show()

# %% [markdown]
# The picture gets sharper with k but we save less. The first values describe the large areas. I choose 100.
# # Exercise 5

# %%
df = pd.read_csv("train.csv")

df34 = df[df["label"].isin([3, 4])]
Xtr34, Xte34, ytr34, yte34 = train_test_split(df34.values[:, 1:] / 255, df34.values[:, 0], test_size=0.2, random_state=42)
mu34 = Xtr34.mean(axis=0)
V34 = np.linalg.svd(Xtr34 - mu34, full_matrices=False)[2].T
Ztr34 = (Xtr34 - mu34) @ V34[:, :2]
Zte34 = (Xte34 - mu34) @ V34[:, :2]

plt.figure()
plt.scatter(Ztr34[ytr34 == 3, 0], Ztr34[ytr34 == 3, 1], s=8, label="3 train")
plt.scatter(Ztr34[ytr34 == 4, 0], Ztr34[ytr34 == 4, 1], s=8, label="4 train")
plt.scatter(Zte34[:, 0], Zte34[:, 1], c="black", marker="x", label="test")
plt.xlabel("PC1")
plt.ylabel("PC2")
plt.legend()
plt.show()

# %%
df58 = df[df["label"].isin([5, 8])]
Xtr58, Xte58, ytr58, yte58 = train_test_split(df58.values[:, 1:] / 255, df58.values[:, 0], test_size=0.2, random_state=42)
mu58 = Xtr58.mean(axis=0)
V58 = np.linalg.svd(Xtr58 - mu58, full_matrices=False)[2].T
Ztr58 = (Xtr58 - mu58) @ V58[:, :2]
Zte58 = (Xte58 - mu58) @ V58[:, :2]

plt.figure()
plt.scatter(Ztr58[ytr58 == 5, 0], Ztr58[ytr58 == 5, 1], s=8, label="5 train")
plt.scatter(Ztr58[ytr58 == 8, 0], Ztr58[ytr58 == 8, 1], s=8, label="8 train")
plt.scatter(Zte58[:, 0], Zte58[:, 1], c="black", marker="x", label="test")
plt.xlabel("PC1")
plt.ylabel("PC2")
plt.legend()
plt.show()

# %%
Z3d = (Xtr34 - mu34) @ V34[:, :3]
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z3d[:, 0], Z3d[:, 1], Z3d[:, 2], c=ytr34, s=6)
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="3 and 4")
plt.show()

# %% [markdown]
# 3 and 4 are easy, 5 and 8 look alike and overlap. The third component does not change much for 3 and 4.
# # Exercise 6

# %%
def everything(Ztr, ytr, Zte, yte, a, b):
    w = np.zeros(2)
    w0 = 0
    t = (ytr == b) * 1
    for epoch in range(30):
        p = np.random.permutation(len(t))
        for i in range(0, len(t), 32):
            j = p[i:i + 32]
            d = 1 / (1 + np.exp(-(Ztr[j] @ w + w0))) - t[j]
            w = w - 0.1 * Ztr[j].T @ d / len(j)
            w0 = w0 - 0.1 * np.mean(d)
    pred1 = np.where(Zte @ w + w0 > 0, b, a)
    print("LOGISTIC", a, b)
    print("accuracy", accuracy_score(yte, pred1))
    print("precision", precision_score(yte, pred1, pos_label=b))
    print("recall", recall_score(yte, pred1, pos_label=b))
    print(confusion_matrix(yte, pred1))

    ca = Ztr[ytr == a].mean(axis=0)
    cb = Ztr[ytr == b].mean(axis=0)
    pred2 = np.where(np.linalg.norm(Zte - ca, axis=1) < np.linalg.norm(Zte - cb, axis=1), a, b)
    print("CENTROID", a, b)
    print("accuracy", accuracy_score(yte, pred2))
    print("precision", precision_score(yte, pred2, pos_label=b))
    print("recall", recall_score(yte, pred2, pos_label=b))
    print(confusion_matrix(yte, pred2))

    plt.figure()
    plt.scatter(Zte[:, 0], Zte[:, 1], c=yte, s=12)
    plt.scatter(Zte[pred1 != yte, 0], Zte[pred1 != yte, 1], c="red", label="logistic errors")
    plt.scatter(Zte[pred2 != yte, 0], Zte[pred2 != yte, 1], c="red", marker="+", s=120, label="centroid errors")
    plt.scatter([ca[0], cb[0]], [ca[1], cb[1]], c="black", marker="*", s=200, label="centroids")
    x = np.linspace(-6, 6, 50)
    plt.plot(x, -(w[0] * x + w0) / w[1], label="boundary")
    plt.ylim(-7, 7)
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(str(a) + " vs " + str(b))
    plt.legend()
    plt.show()

everything(Ztr34, ytr34, Zte34, yte34, 3, 4)
everything(Ztr58, ytr58, Zte58, yte58, 5, 8)

# %%
df17 = df[df["label"].isin([1, 7])]
Xtr17, Xte17, ytr17, yte17 = train_test_split(df17.values[:, 1:] / 255, df17.values[:, 0], test_size=0.2, random_state=42)
mu17 = Xtr17.mean(axis=0)
V17 = np.linalg.svd(Xtr17 - mu17, full_matrices=False)[2].T
everything((Xtr17 - mu17) @ V17[:, :2], ytr17, (Xte17 - mu17) @ V17[:, :2], yte17, 1, 7)

# %%
df23 = df[df["label"].isin([2, 3])]
Xtr23, Xte23, ytr23, yte23 = train_test_split(df23.values[:, 1:] / 255, df23.values[:, 0], test_size=0.2, random_state=42)
mu23 = Xtr23.mean(axis=0)
V23 = np.linalg.svd(Xtr23 - mu23, full_matrices=False)[2].T
everything((Xtr23 - mu23) @ V23[:, :2], ytr23, (Xte23 - mu23) @ V23[:, :2], yte23, 2, 3)

# %% [markdown]
# The results are almost the same. When the digits are similar the centroids are close and many points cross the line.
