# %% [markdown]
# # 逻辑回归
# ## 练习 1：模型与损失

# %%
import numpy as np
import matplotlib.pyplot as plt
X = np.float32([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.float32([0, 0, 0, 0, 1, 1, 1, 1])

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def forward(X, w, b):
    z = X @ w + b
    return z, sigmoid(z)

def bce_with_logits(z, y):
    # 数值稳定的写法
    return np.mean(np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z))))

w, b = np.zeros(2, np.float32), np.float32(0)
print("初始损失：%.6f" % bce_with_logits(forward(X, w, b)[0], y))

# %% [markdown]
# ## 练习 2：训练

# %%
lr, epochs = 0.1, 2000
record = []
for epoch in range(epochs):
    z, p = forward(X, w, b)
    record.append([bce_with_logits(z, y), *w, b])
    dz = (p - y) / len(y)
    w, b = w - lr * (dz @ X), b - lr * dz.sum()
    if (epoch + 1) % 500 == 0:
        print("轮次 [%d/%d] 损失 %.4f" % (epoch + 1, epochs, record[-1][0]))
record = np.array(record)
print("权重 w =", w, " 偏置 b =", b)

# %% [markdown]
# ## 练习 3：画图

# %%
fig = plt.figure(figsize=(11, 9))
ax = fig.add_subplot(221); ax.plot(record[:, 0]); ax.set(xlabel="轮次", ylabel="损失")
ax = fig.add_subplot(222); ax.plot(record[:, 1:]); ax.legend(["w1", "w2", "b"]); ax.set(xlabel="轮次", ylabel="参数")
G = np.stack(np.meshgrid(np.arange(0.5, 6, 0.1), np.arange(2, 6, 0.1)), axis=-1)
Z, P = forward(G, w, b)
ax = fig.add_subplot(223); ax.contour(G[..., 0], G[..., 1], Z, levels=[0], colors="g")
ax.scatter(X[:, 0], X[:, 1], c=y, cmap="bwr"); ax.set(xlabel="x1", ylabel="x2", title="决策边界")
ax = fig.add_subplot(224, projection="3d"); ax.plot_surface(G[..., 0], G[..., 1], P, alpha=0.4)
ax.scatter(X[:, 0], X[:, 1], y, c=y, cmap="bwr"); ax.set(xlabel="x1", ylabel="x2", zlabel="概率")
plt.show()

# %% [markdown]
# 曲面是弯的，但等高线是直线。交叉熵是凸函数。数据线性可分，继续训练权重会无限增大。
