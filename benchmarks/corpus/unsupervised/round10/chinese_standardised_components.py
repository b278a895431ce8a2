# %% [markdown]
# # 作业四：SVD 与 PCA
# ## 练习 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from skimage import data
from sklearn import metrics
np.random.seed(520)
A = np.random.rand(8, 14)
U, S, VT = np.linalg.svd(A)
print("重构误差：", np.linalg.norm(A - U @ np.diag(S) @ VT[:8]))
print("奇异值：", S)
plt.plot(range(1, 9), S, "*-"); plt.xlabel("序号"); plt.ylabel("奇异值"); plt.show()

# %% [markdown]
# 误差来自浮点舍入；奇异值越小，对应方向的贡献越小。
# ## 练习 2

# %%
def svd_k(A, k):
    U, S, VT = np.linalg.svd(A, full_matrices=False)
    return U[:, :k] @ (S[:k, None] * VT[:k])

k_list = list(range(1, 9))
plt.bar(k_list, [np.linalg.norm(A - svd_k(A, k), "fro") for k in k_list]); plt.xlabel("秩 k"); plt.ylabel("Frobenius 误差"); plt.show()

# %% [markdown]
# 由 Eckart-Young 定理，误差是被舍弃奇异值平方和的平方根。
# ## 练习 3

# %%
img = data.camera().astype(np.float64)
m, n = img.shape
k_list = [5, 20, 50, 100, 200]
res = np.zeros((5, 2))
plt.figure(figsize=(15, 4))
for i, k in enumerate(k_list):
    rec = svd_k(img, k)
    res[i] = np.linalg.norm(img - rec) / np.linalg.norm(img), 1 - k * (m + n + 1) / m / n
    plt.subplot(151 + i); plt.imshow(rec, "gray"); plt.axis("off")
    plt.title("k=%d\nPSNR %.1f dB" % (k, 10 * np.log10(255 ** 2 / np.mean((img - rec) ** 2))))
plt.show()
plt.plot(k_list, res, "o-"); plt.legend(["相对误差", "压缩因子"]); plt.xlabel("秩 k"); plt.ylabel("数值"); plt.show()

# %% [markdown]
# 能量集中在前几个奇异值，k=50 比较合适。
# ## 练习 5

# %%
raw = np.loadtxt("train.csv", delimiter=",", skiprows=1, dtype=np.float32)

def get_pair(a, b):
    d = raw[(raw[:, 0] == a) | (raw[:, 0] == b)]
    is_test = np.random.rand(len(d)) < 0.2
    x, y = d[:, 1:] / 255, (d[:, 0] == b).astype(int)
    mu = x[~is_test].mean(0)
    VT = np.linalg.svd(x[~is_test] - mu, full_matrices=False)[2]
    print("数字 %d 和 %d：训练集 %d，测试集 %d" % (a, b, (~is_test).sum(), is_test.sum()))
    return {"ztr": (x[~is_test] - mu) @ VT[:3].T, "ytr": y[~is_test], "zte": (x[is_test] - mu) @ VT[:3].T, "yte": y[is_test]}

D = {p: get_pair(*p) for p in [(3, 4), (1, 7), (5, 8), (2, 3)]}
fig = plt.figure(figsize=(16, 4))
for i, (p, d) in enumerate(list(D.items())[:3]):
    ax = fig.add_subplot(1, 4, i + 1)
    for c in (0, 1):
        ax.scatter(*d["ztr"][d["ytr"] == c, :2].T, s=5, c="C%d" % c, label="训练 %d" % p[c])
        ax.scatter(*d["zte"][d["yte"] == c, :2].T, marker="v", c="C%d" % c, edgecolors="k", label="测试 %d" % p[c])
    ax.set(xlabel="主成分 1", ylabel="主成分 2"); ax.legend()
ax = fig.add_subplot(144, projection="3d"); ax.scatter(*D[3, 4]["ztr"].T, c=D[3, 4]["ytr"], s=5)
ax.set(title="3 和 4", xlabel="主成分 1", ylabel="主成分 2", zlabel="主成分 3"); plt.show()

# %% [markdown]
# 5 和 8 笔画相似，重叠最多。第三个主成分补充了一部分方差。
# ## 练习 6

# %%
fig, axs = plt.subplots(4, 2, figsize=(10, 16))
for row, (p, d) in zip(axs, D.items()):
    std = d["ztr"][:, :2].std(0)   # 用训练集的标准差缩放
    ztr, zte, ytr, yte = d["ztr"][:, :2] / std, d["zte"][:, :2] / std, d["ytr"], d["yte"]
    X = np.hstack([ztr, np.ones((len(ztr), 1))])
    w = np.zeros(3)
    for epoch in range(50):
        idx = np.random.permutation(len(X))
        for s in range(0, len(X), 50):
            j = idx[s:s + 50]
            w -= 0.3 * X[j].T @ (1 / (1 + np.exp(-X[j] @ w)) - ytr[j]) / len(j)
    cen = np.vstack([ztr[ytr == c].mean(0) for c in (0, 1)])
    out = [("逻辑回归", (zte @ w[:2] + w[2] >= 0).astype(int)), ("最近质心", np.argmin([np.hypot(*(zte - c).T) for c in cen], axis=0))]
    for ax, (name, pred) in zip(row, out):
        print("%d vs %d %s（测试集）" % (*p, name))
        print("准确率 %.4f 精确率 %.4f 召回率 %.4f" % (metrics.accuracy_score(yte, pred), metrics.precision_score(yte, pred), metrics.recall_score(yte, pred)))
        print("混淆矩阵（行：真实，列：预测）\n", metrics.confusion_matrix(yte, pred))
        ax.scatter(*zte.T, c=yte, cmap="summer", s=12); ax.scatter(*zte[pred != yte].T, c="r", s=20, label="错分")
        ax.scatter(*cen.T, c="k", marker="^", s=120, label="质心")
        t = np.linspace(-3, 3, 2)
        ax.plot(-(w[1] * t + w[2]) / w[0], t, "b", label="逻辑回归边界")
        ax.set(title="%d vs %d %s" % (*p, name), xlabel="主成分 1", ylabel="主成分 2", xlim=(-3, 3))
fig.legend(*ax.get_legend_handles_labels(), loc="upper center", ncol=3); plt.show()

# %% [markdown]
# 两种方法结果接近，错误都集中在边界附近。数字越像，质心越近。
