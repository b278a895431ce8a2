# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from skimage import data
from sklearn.metrics import confusion_matrix, precision_score, recall_score
from mpl_toolkits.mplot3d import Axes3D

np.random.seed(1)

# %%
# Exercise 1
A = np.random.rand(10, 6) * 10
U, S, Vt = np.linalg.svd(A, full_matrices=False)
A2 = np.dot(U, np.dot(np.diag(S), Vt))
print("norm of A - USVt:", np.linalg.norm(A - A2))
print("the singular values are", S)

plt.figure()
plt.plot([1, 2, 3, 4, 5, 6], S, marker="o")
plt.title("singular values")
plt.show()
# They go from big to small because svd sorts them. The small ones change A only a bit.
# The norm is not exactly 0 since the computer rounds.

# %%
# Exercise 2
def approx(k):
    return np.dot(U[:, 0:k], np.dot(np.diag(S[0:k]), Vt[0:k, :]))

errs = []
for k in range(1, 7):
    e = np.linalg.norm(A - approx(k))
    errs.append(e)
    print("k =", k, "error =", e)

plt.figure()
plt.plot(range(1, 7), errs, marker="o")
plt.xlabel("k")
plt.ylabel("E(k)")
plt.show()
# It is the best one because we throw away only the smallest singular values (Eckart-Young).

# %%
# Exercise 3
X = data.camera().astype(float)
U, S, Vt = np.linalg.svd(X, full_matrices=False)
m = X.shape[0]
n = X.shape[1]
ks = [5, 20, 50, 100, 200]
errs = []
cs = []
for k in ks:
    Xk = approx(k)
    c = 1 - k * (m + n + 1) / (m * n)
    errs.append(np.linalg.norm(X - Xk))
    cs.append(c)
    plt.figure()
    plt.imshow(Xk, cmap="gray")
    plt.title("k = " + str(k) + ", compression = " + str(round(c, 3)))
    plt.show()

plt.figure()
plt.plot(ks, errs, marker="o")
plt.xlabel("k")
plt.ylabel("reconstruction error")
plt.show()

plt.figure()
plt.plot(ks, cs, marker="o")
plt.xlabel("k")
plt.ylabel("compression factor")
plt.show()
# At 100 I cannot see the difference any more, the first values hold almost everything. Bigger k compresses less.

# %%
# Exercise 5
df = pd.read_csv("train.csv")
df = df.sample(frac=1, random_state=4)

d = df[(df["label"] == 3) | (df["label"] == 4)].values
n = int(0.8 * len(d))
X_train = d[:n, 1:] / 255
X_test = d[n:, 1:] / 255
y_train = d[:n, 0]
y_test = d[n:, 0]
mean34 = np.mean(X_train, axis=0)
U, S, Vt = np.linalg.svd(X_train - mean34, full_matrices=False)
V2 = Vt.T[:, :2]
Z_train = np.dot(X_train - mean34, V2)
Z_test = np.dot(X_test - mean34, V2)

plt.figure()
plt.scatter(Z_train[y_train == 3, 0], Z_train[y_train == 3, 1], s=8, c="skyblue", label="train 3")
plt.scatter(Z_train[y_train == 4, 0], Z_train[y_train == 4, 1], s=8, c="wheat", label="train 4")
plt.scatter(Z_test[y_test == 3, 0], Z_test[y_test == 3, 1], marker="x", c="blue", label="test 3")
plt.scatter(Z_test[y_test == 4, 0], Z_test[y_test == 4, 1], marker="x", c="darkorange", label="test 4")
plt.legend()
plt.title("3 vs 4")
plt.show()

# %%
Z = np.dot(X_train - mean34, Vt.T[:, :3])
fig = plt.figure()
ax = fig.add_subplot(111, projection="3d")
ax.scatter(Z[:, 0], Z[:, 1], Z[:, 2], c=y_train, cmap="cividis")
ax.set_title("3 vs 4 with 3 components")
plt.show()

# %%
d = df[(df["label"] == 1) | (df["label"] == 7)].values
n = int(0.8 * len(d))
X_train = d[:n, 1:] / 255
X_test = d[n:, 1:] / 255
y_train = d[:n, 0]
y_test = d[n:, 0]
mean17 = np.mean(X_train, axis=0)
U, S, Vt = np.linalg.svd(X_train - mean17, full_matrices=False)
V17 = Vt.T[:, :2]
Z_train = np.dot(X_train - mean17, V17)
Z_test = np.dot(X_test - mean17, V17)

plt.figure()
plt.scatter(Z_train[y_train == 1, 0], Z_train[y_train == 1, 1], s=8, c="skyblue", label="train 1")
plt.scatter(Z_train[y_train == 7, 0], Z_train[y_train == 7, 1], s=8, c="wheat", label="train 7")
plt.scatter(Z_test[y_test == 1, 0], Z_test[y_test == 1, 1], marker="x", c="blue", label="test 1")
plt.scatter(Z_test[y_test == 7, 0], Z_test[y_test == 7, 1], marker="x", c="darkorange", label="test 7")
plt.legend()
plt.title("1 vs 7")
plt.show()
# Also separated, but the cloud of the 1s is thin and curved while 3 and 4 are round.

# %%
# Exercise 6
for first, second in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    d = df[(df["label"] == first) | (df["label"] == second)].values
    n = int(0.8 * len(d))
    y_train = np.where(d[:n, 0] == second, 1, 0)
    y_test = np.where(d[n:, 0] == second, 1, 0)
    mean = np.mean(d[:n, 1:] / 255, axis=0)
    U, S, Vt = np.linalg.svd(d[:n, 1:] / 255 - mean, full_matrices=False)
    Z_train = np.dot(d[:n, 1:] / 255 - mean, Vt[:2].T)
    Z_test = np.dot(d[n:, 1:] / 255 - mean, Vt[:2].T)

    # logistic regression
    w = np.zeros(2)
    b = 0
    for it in range(2000):
        idx = np.random.choice(n, 32, replace=False)
        p = 1 / (1 + np.exp(-(np.dot(Z_train[idx], w) + b)))
        w = w - 0.05 * np.dot(Z_train[idx].T, p - y_train[idx]) / 32
        b = b - 0.05 * np.mean(p - y_train[idx])
    pred1 = np.where(np.dot(Z_test, w) + b > 0, 1, 0)

    # centroids
    c0 = np.mean(Z_train[y_train == 0], axis=0)
    c1 = np.mean(Z_train[y_train == 1], axis=0)
    pred2 = np.zeros(len(Z_test), dtype=int)
    for i in range(len(Z_test)):
        if np.linalg.norm(Z_test[i] - c1) < np.linalg.norm(Z_test[i] - c0):
            pred2[i] = 1

    print("-----", first, "vs", second, "-----")
    print("logistic accuracy:", np.mean(pred1 == y_test))
    print("logistic precision:", precision_score(y_test, pred1))
    print("logistic recall:", recall_score(y_test, pred1))
    print(confusion_matrix(y_test, pred1))
    print("centroid accuracy:", np.mean(pred2 == y_test))
    print("centroid precision:", precision_score(y_test, pred2))
    print("centroid recall:", recall_score(y_test, pred2))
    print(confusion_matrix(y_test, pred2))

    xs = np.linspace(-6, 6, 20)
    ys = -(w[0] * xs + b) / w[1]
    plt.figure(figsize=(15, 4))
    plt.subplot(1, 3, 1)
    plt.scatter(Z_train[:, 0], Z_train[:, 1], c=y_train, cmap="cividis", s=8)
    plt.title("train " + str(first) + " vs " + str(second))
    plt.subplot(1, 3, 2)
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=pred1, cmap="cividis", s=12)
    plt.scatter(Z_test[pred1 != y_test, 0], Z_test[pred1 != y_test, 1], c="red")
    plt.title("test logistic, red = misclassified")
    plt.subplot(1, 3, 3)
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=pred2, cmap="cividis", s=12)
    plt.scatter(Z_test[pred2 != y_test, 0], Z_test[pred2 != y_test, 1], c="red")
    plt.title("test centroid, red = misclassified")
    for i in [1, 2, 3]:
        plt.subplot(1, 3, i)
        plt.plot(xs, ys, c="black")
        plt.scatter([c0[0], c1[0]], [c0[1], c1[1]], c="lime", marker="*", s=200)
        plt.ylim(-6, 6)
    plt.show()
# The two classifiers are similar. 5 vs 8 is the worst, the clouds are on top of each other.
