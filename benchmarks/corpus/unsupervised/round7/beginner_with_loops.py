# %%
# EX 1
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import math, random
from skimage import data
A = np.array([[1, 2, 3], [4, 5, 6], [7, 8, 10], [2, 0, 1], [5, 3, 3]])
U, S, VT = np.linalg.svd(A)
Sigma = np.zeros((5, 3))
for i in range(3):
    Sigma[i][i] = S[i]
print("the error is", np.linalg.norm(A - np.dot(np.dot(U, Sigma), VT)))
print("the singular values are", S)
plt.figure()
plt.plot([1, 2, 3], S, "o"); plt.ylabel("sigma"); plt.show()
# %%
# EX 2
def approximation(U, S, VT, k):
    return np.dot(np.dot(U[:, 0:k], np.diag(S[0:k])), VT[0:k, :])
error1 = np.linalg.norm(A - approximation(U, S, VT, 1))
error2 = np.linalg.norm(A - approximation(U, S, VT, 2))
error3 = np.linalg.norm(A - approximation(U, S, VT, 3))
plt.figure()
plt.plot([1, 2, 3], [error1, error2, error3]); plt.xlabel("k"); plt.ylabel("error"); plt.show()
# %%
# EX 3
photo = data.camera().astype(float)
U, S, VT = np.linalg.svd(photo)
list_k, list_error, list_c = [5, 20, 50, 100, 200], [], []
for k in list_k:
    new_photo = approximation(U, S, VT, k)
    plt.figure()
    plt.imshow(new_photo, cmap="gray"); plt.title("k = " + str(k)); plt.show()
    list_error.append(np.linalg.norm(photo - new_photo))
    list_c.append(1 - (k * (512 + 512 + 1)) / (512 * 512))
plt.figure()
plt.plot(list_k, list_error); plt.ylabel("error"); plt.show()
plt.figure()
plt.plot(list_k, list_c); plt.ylabel("compression"); plt.show()
# %%
# EX 5
table = pd.read_csv("train.csv").values
def get_points(a, b):
    rows = [row for row in table if row[0] == a or row[0] == b]
    random.shuffle(rows)
    train, test = np.array(rows[:250]), np.array(rows[250:350])
    mean = np.mean(train[:, 1:] / 255, axis=0)
    U, S, VT = np.linalg.svd(train[:, 1:] / 255 - mean, full_matrices=False)
    return np.dot(train[:, 1:] / 255 - mean, VT.T[:, :3]), train[:, 0], np.dot(test[:, 1:] / 255 - mean, VT.T[:, :3]), test[:, 0]
for a, b in [[3, 4], [1, 7]]:
    Z, y, Z2, y2 = get_points(a, b)
    plt.figure()
    plt.scatter(Z[y == a, 0], Z[y == a, 1], label=str(a))
    plt.scatter(Z[y == b, 0], Z[y == b, 1], label=str(b))
    plt.scatter(Z2[:, 0], Z2[:, 1], c="black", marker="x", label="test"); plt.legend(); plt.show()
plt.figure()
plt.axes(projection="3d").scatter(Z[:, 0], Z[:, 1], Z[:, 2], c=y); plt.show()
# %%
# EX 6
def scores(real, predicted, positive):
    TP = FP = FN = TN = 0
    for r, p in zip(real, predicted):
        if p == positive and r == positive: TP += 1
        elif p == positive: FP += 1
        elif r == positive: FN += 1
        else: TN += 1
    print("accuracy", (TP + TN) / len(real), "precision", TP / (TP + FP), "recall", TP / (TP + FN))
    print("confusion matrix", [[TP, FN], [FP, TN]])
for a, b in [[3, 4], [1, 7], [5, 8], [2, 3]]:
    Z, y, Z2, y2 = get_points(a, b)
    w1 = w2 = bias = 0
    for epoch in range(10):
        for i in random.sample(range(250), 250):
            diff = 1 / (1 + math.exp(-(w1 * Z[i, 0] + w2 * Z[i, 1] + bias))) - int(y[i] == b)
            w1 = w1 - 0.01 * diff * Z[i, 0]
            w2 = w2 - 0.01 * diff * Z[i, 1]
            bias = bias - 0.01 * diff
    ca, cb = Z[y == a, :2].mean(axis=0), Z[y == b, :2].mean(axis=0)
    pred1 = [b if w1 * z[0] + w2 * z[1] + bias > 0 else a for z in Z2]
    pred2 = [a if math.dist(z[:2], ca) < math.dist(z[:2], cb) else b for z in Z2]
    print("LOGISTIC", a, "vs", b); scores(y2, pred1, b)
    print("CENTROID", a, "vs", b); scores(y2, pred2, b)
    plt.figure()
    plt.scatter(Z2[:, 0], Z2[:, 1], c=["red" if p != r else "blue" if r == a else "green" for p, r in zip(pred1, y2)])
    plt.plot(ca[0], ca[1], "k*", ms=15); plt.plot(cb[0], cb[1], "k*", ms=15)
    plt.plot([-7, 7], [(7 * w1 - bias) / w2, (-7 * w1 - bias) / w2]); plt.ylim(-7, 7); plt.show()
