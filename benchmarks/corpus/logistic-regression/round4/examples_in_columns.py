# %% [markdown]
# # 1. 模型与损失
# 每一列是一个样本, X 的形状是 (2, m)

# %%
import numpy as np
import matplotlib.pyplot as plt

X = np.array([[1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0],
              [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]], dtype=np.float32)
Y = np.array([[0, 0, 0, 0, 1, 1, 1, 1]], dtype=np.float32)
m = X.shape[1]

def jihuo(Z):
    return 1 / (1 + np.exp(-Z))

def qianxiang(canshu, X):
    return jihuo(np.dot(canshu["W"], X) + canshu["b"])

def sunshi(A, Y):
    A = np.clip(A, 1e-7, 1 - 1e-7)
    return (-1 / m * (np.dot(Y, np.log(A).T) + np.dot(1 - Y, np.log(1 - A).T))).item()

canshu = {"W": np.zeros((1, 2), np.float32), "b": np.zeros((1, 1), np.float32)}
print(sunshi(qianxiang(canshu, X), Y))

# %% [markdown]
# # 2. 训练

# %%
jilu = []
for i in range(2000):
    A = qianxiang(canshu, X)
    jilu.append(sunshi(A, Y))
    dZ = A - Y
    tidu = {"W": np.dot(dZ, X.T) / m, "b": np.sum(dZ, axis=1, keepdims=True) / m}
    for key in canshu:
        canshu[key] -= 0.1 * tidu[key]
    if i % 400 == 0:
        print("iter %4d  cost %.4f" % (i, jilu[-1]))
print(canshu)

# %%
print(A.shape, dZ.shape)
print(np.round(A, 2))

# %% [markdown]
# # 3. 画图

# %%
plt.plot(np.arange(0, 2000, 20), jilu[::20], ".-")
plt.xlabel("epoch")
plt.ylabel("cost")
plt.show()

# %%
gx, gy = np.mgrid[0.5:5.5:120j, 2:6:120j]
gailv = qianxiang(canshu, np.vstack([gx.ravel(), gy.ravel()])).reshape(gx.shape)
plt.figure()
cs = plt.contour(gx, gy, gailv, levels=[0.1, 0.5, 0.9], colors=["b", "k", "r"], linestyles=[":", "-", ":"])
plt.clabel(cs)
plt.scatter(X[0], X[1], c=Y[0], cmap="coolwarm")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()
