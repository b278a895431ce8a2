# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import skimage
from sklearn.model_selection import train_test_split
from sklearn.metrics import classification_report, confusion_matrix

np.random.seed(99)

# %% [markdown]
# # Exercise 1

# %%
B = np.random.rand(10, 6)
U, S, VT = np.linalg.svd(B)
Sigma = np.zeros((10, 6))
Sigma[:6, :6] = np.diag(S)
print("reconstruction error", np.linalg.norm(B - U @ Sigma @ VT))
print("singular values", S)
plt.figure()
plt.plot(range(1, 7), S, "o-")
plt.xlabel("i")
plt.ylabel("sigma_i")
plt.show()

# %% [markdown]
# They are sorted by convention so the strongest direction is first. A small singular value multiplies its layer by
# almost nothing so it hardly changes B. The error is not 0 because the computer rounds every operation.

# %% [markdown]
# # Exercise 2

# %%
def approx(U, S, VT, k):
    return U[:, :k] @ np.diag(S[:k]) @ VT[:k]


err = []
for k in range(1, 7):
    err.append(np.linalg.norm(B - approx(U, S, VT, k), "fro"))
print(err)
plt.figure()
plt.plot(range(1, 7), err, "o-")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.show()

# %% [markdown]
# By Eckart-Young it is the best because we throw away only the smallest orthogonal layers. The error is the square
# root of the sum of the squared singular values after k.

# %% [markdown]
# # Exercise 3

# %%
X = skimage.data.camera().astype(float)
U, S, VT = np.linalg.svd(X)
K = [5, 20, 50, 100, 200]
err = []
ck = []
for k in K:
    Xk = approx(U, S, VT, k)
    err.append(np.linalg.norm(X - Xk, "fro"))
    ck.append(k * (512 + 512 + 1) / (512 * 512))
    plt.figure()
    plt.imshow(Xk, cmap="gray")
    plt.title("k=" + str(k))
    plt.show()
plt.figure()
plt.plot(K, err, "o-")
plt.xlabel("k")
plt.ylabel("error")
plt.show()
plt.figure()
plt.plot(K, ck, "o-")
plt.xlabel("k")
plt.ylabel("compression factor c_k")
plt.show()
print("compression factors", ck)

# %% [markdown]
# The picture gets sharp quickly and after k=100 I see no change. The first values hold most energy because the rows
# look alike. A larger k gives less error and more storage, I choose 50. It is optimal among matrices of rank k.

# %% [markdown]
# # Exercise 5

# %%
df = pd.read_csv("train.csv").values


def get(d1, d2):
    part = df[(df[:, 0] == d1) | (df[:, 0] == d2)]
    Xtr, Xte, ytr, yte = train_test_split(part[:, 1:] / 255, part[:, 0], test_size=0.2, random_state=1)
    mean = Xtr.mean(0)
    U, S, VT = np.linalg.svd(Xtr - mean, full_matrices=False)
    return (Xtr - mean) @ VT[:3].T, (Xte - mean) @ VT[:3].T, ytr, yte


Ztr, Zte, ytr, yte = get(3, 4)
plt.figure()
plt.scatter(Ztr[ytr == 3, 0], Ztr[ytr == 3, 1], s=8, label="3 train")
plt.scatter(Ztr[ytr == 4, 0], Ztr[ytr == 4, 1], s=8, label="4 train")
plt.scatter(Zte[:, 0], Zte[:, 1], c="k", marker="x", s=14, label="test")
plt.xlabel("PC1")
plt.ylabel("PC2")
plt.legend()
plt.show()

# %%
Ztr, Zte, ytr, yte = get(1, 7)
plt.figure()
plt.scatter(Ztr[ytr == 1, 0], Ztr[ytr == 1, 1], s=8, label="1 train")
plt.scatter(Ztr[ytr == 7, 0], Ztr[ytr == 7, 1], s=8, label="7 train")
plt.scatter(Zte[:, 0], Zte[:, 1], c="k", marker="x", s=14, label="test")
plt.xlabel("PC1")
plt.ylabel("PC2")
plt.legend()
plt.show()

ax = plt.figure().add_subplot(projection="3d")
ax.scatter(*Ztr[ytr == 1].T, s=8, label="1")
ax.scatter(*Ztr[ytr == 7].T, s=8, label="7")
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3")
ax.legend()
plt.show()

# %% [markdown]
# Both pairs separate well since the digits use different pixels. The ones are a thin curve because they only differ in
# slant. The third component shows more writing styles but not much more separation.

# %% [markdown]
# # Exercise 6

# %%
for d1, d2 in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Ztr, Zte, ytr, yte = get(d1, d2)
    Ztr, Zte = Ztr[:, :2], Zte[:, :2]
    t = (ytr == d2).astype(float)
    theta = np.zeros(2)
    for epoch in range(15):
        for i in np.random.permutation(len(t)):
            p = 1 / (1 + np.exp(-Ztr[i] @ theta))
            theta = theta - 0.005 * (p - t[i]) * Ztr[i]
    pred1 = np.where(Zte @ theta > 0, d2, d1)
    m1 = Ztr[ytr == d1].mean(0)
    m2 = Ztr[ytr == d2].mean(0)
    pred2 = np.where(((Zte - m1) ** 2).sum(1) < ((Zte - m2) ** 2).sum(1), d1, d2)
    print("=====", d1, "vs", d2, "logistic regression (test)")
    print(classification_report(yte, pred1, digits=3))
    print(confusion_matrix(yte, pred1))
    print("=====", d1, "vs", d2, "nearest centroid (test)")
    print(classification_report(yte, pred2, digits=3))
    print(confusion_matrix(yte, pred2))

    plt.figure()
    plt.scatter(*Zte[yte == d1].T, s=10, c="b", label=str(d1))
    plt.scatter(*Zte[yte == d2].T, s=10, c="g", label=str(d2))
    plt.scatter(*Zte[pred1 != yte].T, c="r", marker="x", label="wrong (logistic)")
    plt.scatter(*Zte[pred2 != yte].T, c="r", marker="+", label="wrong (centroid)")
    plt.scatter(*np.array([m1, m2]).T, c="k", s=120, label="centroids")
    xx = np.array([-6, 6])
    plt.plot(xx, -theta[0] * xx / theta[1], "k", label="logistic boundary")
    plt.ylim(-6, 6)
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(f"{d1} vs {d2}")
    plt.legend()
    plt.show()

# %% [markdown]
# The two classifiers score about the same and are wrong in the middle, where the clusters meet. Similar digits like 5
# and 8 have overlapping clusters and close centroids, so the line cuts through many points.
