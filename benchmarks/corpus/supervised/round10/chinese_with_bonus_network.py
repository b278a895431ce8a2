# %% [markdown]
# # 作业三
# ## 练习 1：逻辑回归

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.utils import shuffle
np.random.seed(666)

X = np.vstack((np.random.randn(200, 2) * 0.8 + [0, 1], np.random.randn(200, 2) * 0.8 + [1.2, -0.6]))
y = np.hstack((np.zeros(200), np.ones(200)))
plt.scatter(X[:200, 0], X[:200, 1], marker="x", label="类别 0")
plt.scatter(X[200:, 0], X[200:, 1], marker="+", label="类别 1")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
Xb = np.hstack((X, np.ones((400, 1))))

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def forward_backward(X, y, w):
    """返回损失、梯度、准确率"""
    p = sigmoid(X @ w)
    loss = -np.mean(y * np.log(p + 1e-8) + (1 - y) * np.log(1 - p + 1e-8))
    return loss, X.T @ (p - y) / len(y), np.mean((p >= 0.5) == y)

w = np.ones(3)
for i in range(1000):
    loss, g, acc = forward_backward(Xb, y, w)
    w -= 0.4 * g
    if (i + 1) % 250 == 0:
        print("第 %d 步  损失 %.4f  准确率 %.3f" % (i + 1, loss, acc))
xs = np.arange(-2, 3.5, 0.1)
plt.scatter(X[:, 0], X[:, 1], c=y, s=10)
plt.plot(xs, (-w[2] - w[0] * xs) / w[1], "r", label="决策边界")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# sigmoid 单调，p = 0.5 等价于线性方程，所以边界是直线。
# ## 练习 2：小批量 SGD

# %%
plt.figure(figsize=(11, 4))
for bs in [1, 10, 400]:
    w2 = np.zeros(3)
    losses, accs = [], []
    for epoch in range(25):
        Xs, ys = shuffle(Xb, y)
        batch_losses = []
        for s in range(0, 400, bs):
            loss, g, _ = forward_backward(Xs[s:s + bs], ys[s:s + bs], w2)
            w2 -= 0.15 * g
            batch_losses.append(loss)
        losses.append(np.mean(batch_losses))  # 本轮各批次损失的平均
        accs.append(forward_backward(Xb, y, w2)[2])
    plt.subplot(121); plt.plot(losses, label="批大小=%d" % bs); plt.xlabel("轮数"); plt.ylabel("损失")
    plt.subplot(122); plt.plot(accs, label="批大小=%d" % bs); plt.xlabel("轮数"); plt.ylabel("准确率")
plt.legend(); plt.show()

# %% [markdown]
# 批越小，每轮更新越多，但梯度方差越大。
# ## 练习 3：阈值

# %%
def score(p, y, th=0.5):
    q = (p >= th).astype(float)
    tp, fp, fn, tn = q @ y, q @ (1 - y), (1 - q) @ y, (1 - q) @ (1 - y)
    P, R = tp / (tp + fp), tp / (tp + fn)
    return {"TP": int(tp), "FP": int(fp), "FN": int(fn), "TN": int(tn), "准确率": (tp + tn) / len(y), "精确率": P, "召回率": R, "F1": 2 * P * R / (P + R)}

print(pd.DataFrame([{"阈值": th, **score(sigmoid(Xb @ w), y, th)} for th in [0.3, 0.5, 0.7]]).round(4).to_string(index=False))

# %% [markdown]
# 阈值低则召回率高（疾病筛查），阈值高则精确率高（垃圾邮件）。
# ## 练习 4：糖尿病数据

# %%
raw = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1)
X, y = raw[:, :8], raw[:, 8]
Xb = np.hstack(((X - X.mean(0)) / X.std(0), np.ones((len(X), 1))))
log, rows = {}, []
for opt in ["SGD", "Adam"]:
    w, m, v, t = np.zeros(9), np.zeros(9), np.zeros(9), 0
    log[opt] = []
    for epoch in range(200):
        Xs, ys = shuffle(Xb, y)
        for s in range(0, len(y), 32):
            g = forward_backward(Xs[s:s + 32], ys[s:s + 32], w)[1]
            if opt == "SGD":
                w -= 1e-3 * g
                continue
            t += 1
            m += (1 - 0.9) * (g - m)
            v += (1 - 0.999) * (g * g - v)
            w -= 1e-3 * (m / (1 - 0.9 ** t)) / (np.sqrt(v / (1 - 0.999 ** t)) + 1e-8)
        log[opt].append(forward_backward(Xb, y, w)[::2])
    rows.append({"优化器": opt, **score(sigmoid(Xb @ w), y)})
print(pd.DataFrame(rows).round(4).to_string(index=False))
for j, name in enumerate(["损失", "准确率"]):
    for opt in log:
        plt.plot([r[j] for r in log[opt]], label=opt)
    plt.xlabel("轮数"); plt.ylabel(name); plt.legend(); plt.show()

# %% [markdown]
# 标准化改善条件数；Adam 的自适应步长使它收敛更快。
# ### 选做：一个隐藏层的网络

# %%
W1, W2 = np.random.randn(9, 12) * 0.3, np.random.randn(12) * 0.3
nn_loss = []
for epoch in range(300):
    H = np.maximum(Xb @ W1, 0)
    p = sigmoid(H @ W2)
    nn_loss.append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
    d = (p - y) / len(y)
    W1, W2 = W1 - 0.3 * Xb.T @ (np.outer(d, W2) * (H > 0)), W2 - 0.3 * H.T @ d
plt.plot(nn_loss); plt.title("神经网络"); plt.xlabel("轮数"); plt.ylabel("损失"); plt.show()
print("神经网络准确率", np.mean((p >= 0.5) == y))
