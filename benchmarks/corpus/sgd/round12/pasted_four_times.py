# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
np.random.seed(1)

# %% [markdown]
# # exercise 1

# %%
N = 200
x = []
y = []
for i in range(1, N + 1):
    x.append(i / N)
    y.append(2 * (i / N) + 1 + np.random.normal(0, 0.1))
x = np.array(x)
y = np.array(y)
plt.scatter(x, y)
plt.show()

# %%
# GD
lr = 0.05
a = 0
b = 0
lossGD = []
aGD = [a]
bGD = [b]
for e in range(60):
    pred = a + b * x
    da = 2 / N * sum(pred - y)
    db = 2 / N * sum((pred - y) * x)
    a = a - lr * da
    b = b - lr * db
    aGD.append(a)
    bGD.append(b)
    lossGD.append(sum((pred - y) ** 2) / N)
print(a, b)

# %%
# batch 1
a = 0
b = 0
loss1 = []
a1 = [a]
b1 = [b]
for e in range(60):
    for i in np.random.permutation(N):
        pred = a + b * x[i]
        da = 2 * (pred - y[i])
        db = 2 * (pred - y[i]) * x[i]
        a = a - lr * da
        b = b - lr * db
    a1.append(a)
    b1.append(b)
    loss1.append(sum((a + b * x - y) ** 2) / N)
print(a, b)

# %%
# batch 10
a = 0
b = 0
loss10 = []
a10 = [a]
b10 = [b]
for e in range(60):
    p = np.random.permutation(N)
    for i in range(20):
        xx = x[p[i * 10:i * 10 + 10]]
        yy = y[p[i * 10:i * 10 + 10]]
        pred = a + b * xx
        da = 2 / 10 * sum(pred - yy)
        db = 2 / 10 * sum((pred - yy) * xx)
        a = a - lr * da
        b = b - lr * db
    a10.append(a)
    b10.append(b)
    loss10.append(sum((a + b * x - y) ** 2) / N)
print(a, b)

# %%
# batch 10
a = 0
b = 0
loss50 = []
a50 = [a]
b50 = [b]
for e in range(60):
    p = np.random.permutation(N)
    for i in range(4):
        xx = x[p[i * 50:i * 50 + 50]]
        yy = y[p[i * 50:i * 50 + 50]]
        pred = a + b * xx
        da = 2 / 50 * sum(pred - yy)
        db = 2 / 50 * sum((pred - yy) * xx)
        a = a - lr * da
        b = b - lr * db
    a50.append(a)
    b50.append(b)
    loss50.append(sum((a + b * x - y) ** 2) / N)
print(a, b)

# %%
plt.plot(lossGD)
plt.plot(loss1)
plt.plot(loss10)
plt.plot(loss50)
plt.legend(["GD", "batch 1", "batch 10", "batch 50"])
plt.xlabel("epoch")
plt.ylabel("loss")
plt.ylim(0, 0.5)
plt.show()

plt.plot(aGD, bGD, ".-")
plt.plot(a1, b1, ".-")
plt.plot(a10, b10, ".-")
plt.plot(a50, b50, ".-")
plt.legend(["GD", "batch 1", "batch 10", "batch 50"])
plt.xlabel("theta0")
plt.ylabel("theta1")
plt.show()

# %% [markdown]
# GD is smooth because it uses all the points, but it needs all of them for only one step. SGD does many steps
# in one epoch but every step sees different points so it is noisy. Bigger batch = less noise.
#
# # exercise 2

# %%
a = 0.5
b = 0.5
V = []
for B in [1, 5, 20, 200]:
    das = []
    dbs = []
    for k in range(100):
        p = np.random.permutation(N)[:B]
        pred = a + b * x[p]
        das.append(2 / B * sum(pred - y[p]))
        dbs.append(2 / B * sum((pred - y[p]) * x[p]))
    ma = sum(das) / 100
    mb = sum(dbs) / 100
    s = 0
    for k in range(100):
        s = s + (das[k] - ma) ** 2 + (dbs[k] - mb) ** 2
    V.append(s / 100)
print(V)
plt.bar(["1", "5", "20", "N"], V)
plt.xlabel("batch size")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# The errors cancel in the average so the steps are more similar, but each costs more.
#
# # exercise 3

# %%
T1, T2 = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
Z = (T1 ** 2 - 1) ** 2 + 10 * (T2 - T1 ** 2) ** 2
plt.figure(figsize=(8, 6))
plt.contour(T1, T2, Z, [0.1, 0.5, 1, 2, 5, 10, 20, 50], colors="grey")
for lr in [0.005, 0.015]:
    for var in [0.05, 0.7]:
        a = 0.1
        b = 2
        aa = [a]
        bb = [b]
        for i in range(400):
            da = 4 * a * (a ** 2 - 1) - 40 * a * (b - a ** 2)
            db = 20 * (b - a ** 2)
            da = da + np.random.normal(0, var ** 0.5)
            db = db + np.random.normal(0, var ** 0.5)
            a = a - lr * da
            b = b - lr * db
            aa.append(a)
            bb.append(b)
        plt.plot(aa, bb, label="lr " + str(lr) + " var " + str(var))
plt.legend()
plt.show()

# %% [markdown]
# Noise can push the point away from the saddle in (0,0). With too much it keeps moving around the minimum.
#
# # exercise 4

# %%
df = pd.read_csv("insurance.csv")
df.head()

# %%
age = np.array((df["age"] - df["age"].mean()) / df["age"].std())
bmi = np.array((df["bmi"] - df["bmi"].mean()) / df["bmi"].std())
children = np.array((df["children"] - df["children"].mean()) / df["children"].std())
y = np.array((df["charges"] - df["charges"].mean()) / df["charges"].std())
X = np.array([np.ones(1338), age, bmi, children]).T
lr = 0.01

# %%
w = np.zeros(4)
lossGD = []
normGD = []
for e in range(200):
    w = w - lr * 2 / 1338 * np.dot(X.T, np.dot(X, w) - y)
    lossGD.append(np.mean((np.dot(X, w) - y) ** 2))
    normGD.append(np.linalg.norm(2 / 1338 * np.dot(X.T, np.dot(X, w) - y)))
print("GD", w)

# %%
w = np.zeros(4)
loss1 = []
norm1 = []
for e in range(25):
    for i in np.random.permutation(1338):
        w = w - lr * 2 * (np.dot(X[i], w) - y[i]) * X[i]
    loss1.append(np.mean((np.dot(X, w) - y) ** 2))
    norm1.append(np.linalg.norm(2 / 1338 * np.dot(X.T, np.dot(X, w) - y)))
print("batch 1", w)

# %%
w = np.zeros(4)
loss10 = []
norm10 = []
for e in range(50):
    p = np.random.permutation(1338)
    for i in range(133):
        xx = X[p[i * 10:i * 10 + 10]]
        yy = y[p[i * 10:i * 10 + 10]]
        w = w - lr * 2 / 10 * np.dot(xx.T, np.dot(xx, w) - yy)
    loss10.append(np.mean((np.dot(X, w) - y) ** 2))
    norm10.append(np.linalg.norm(2 / 1338 * np.dot(X.T, np.dot(X, w) - y)))
print("batch 10", w)

# %%
w = np.zeros(4)
loss50 = []
norm50 = []
for e in range(50):
    p = np.random.permutation(1338)
    for i in range(26):
        xx = X[p[i * 50:i * 50 + 50]]
        yy = y[p[i * 50:i * 50 + 50]]
        w = w - lr * 2 / 50 * np.dot(xx.T, np.dot(xx, w) - yy)
    loss50.append(np.mean((np.dot(X, w) - y) ** 2))
    norm50.append(np.linalg.norm(2 / 1338 * np.dot(X.T, np.dot(X, w) - y)))
print("batch 50", w)

# %%
plt.plot(lossGD)
plt.plot(loss1)
plt.plot(loss10)
plt.plot(loss50)
plt.legend(["GD", "batch 1", "batch 10", "batch 50"])
plt.xlabel("epoch")
plt.ylabel("loss")
plt.show()
plt.plot(normGD)
plt.plot(norm1)
plt.plot(norm10)
plt.plot(norm50)
plt.legend(["GD", "batch 1", "batch 10", "batch 50"])
plt.xlabel("epoch")
plt.ylabel("gradient norm")
plt.show()

# %% [markdown]
# They all go to about the same weights because the loss has one minimum. SGD is there after a few epochs.
