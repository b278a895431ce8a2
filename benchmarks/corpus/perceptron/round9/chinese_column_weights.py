# %% [markdown]
# # 感知机与逻辑回归
# ## 练习 1

# %%
import numpy as np
import matplotlib.pyplot as plt
np.set_printoptions(precision=5, suppress=True)
data = np.loadtxt("./synthetic.txt")
n = int(data.shape[0] * 0.8)
train_x, train_y = data[:n, 0:2], data[:n, 2:3]
test_x, test_y = data[n:, 0:2], data[n:, 2:3]
print(train_x.shape, train_y.shape, test_x.shape, test_y.shape)

def sigmoid(z):
    return 1.0 / (1.0 + np.exp(-z))

def test(w):
    z = np.matmul(test_x, w)
    mse = np.square((test_y + 1) / 2 - sigmoid(z)).mean()
    print("原始准确率：{:.4f}".format((np.sign(z) == test_y).sum() / len(z)))
    print("均方误差：{:.4f}  均方准确率：{:.4f}".format(mse, 1 - mse))

def train_pla(x, y, epochs=20):
    w = np.zeros((2, 1))
    ws = []
    for e in range(epochs):
        wrong = []
        for i in range(len(x)):
            if (y[i] * (x[i:i + 1] @ w)).item() <= 0:
                w = w + y[i] * x[i:i + 1].T
                wrong.append(i)
        ws.append(w)
        print("第{}轮  错误数：{}  权重：{}".format(e + 1, len(wrong), w.ravel()))
        if len(wrong) == 0:
            print("已收敛")
            break
    return ws

ws = train_pla(train_x, train_y)
test(ws[-1])

# %%
g = np.arange(-1, 1.1, 0.1)
plt.scatter(train_x[:, 0], train_x[:, 1], c=train_y.ravel(), cmap="winter")
plt.plot(g, -ws[0][0] * g / ws[0][1], ":", color="gray", label="第1轮之后")
plt.plot(g, -ws[-1][0] * g / ws[-1][1], "r", label="最终边界")
plt.ylim(-1.1, 1.1); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# ## 练习 2

# %%
def train_lr(x, y, epochs=20, lr=0.8):
    w = np.zeros((2, 1))
    t = np.maximum(y, 0)  # -1/1 转成 0/1
    ws = []
    for e in range(epochs):
        for i in range(len(x)):
            w = w + lr * x[i:i + 1].T @ (t[i:i + 1] - sigmoid(x[i:i + 1] @ w))
        ws.append(w)
        if e % 5 == 4:
            print("第{}轮  权重：{}".format(e + 1, w.ravel()))
    return ws

ws = train_lr(train_x, train_y)
test(ws[-1])

# %% [markdown]
# ## 练习 3

# %%
new_x, new_y = np.vstack((train_x, [[1, -0.5]])), np.vstack((train_y, [[-1]]))
for k, (name, fn) in enumerate([("感知机", train_pla), ("逻辑回归", train_lr)]):
    print("=====", name, "=====")
    ws = fn(new_x, new_y)
    test(ws[-1])
    plt.subplot(1, 2, k + 1); plt.plot(*np.hstack(ws), "o-"); plt.title(name); plt.xlabel("w1"); plt.ylabel("w2")
plt.show()

# %% [markdown]
# 逻辑回归的权重更大，概率更接近 0 或 1。数据不可分时感知机不会停止；标签有噪声时应选逻辑回归。
