# %% [markdown]
# **Task one**
# %%
import numpy as np
import pandas as pd
from matplotlib import pyplot as plt
np.random.seed(21)
n = 60
data = np.ones((2 * n, 4))  # 1, x1, x2, label
data[:n, 1:3] = np.random.normal(-0.9, 1, (n, 2)); data[:n, 3] = 0
data[n:, 1:3] = np.random.normal(0.9, 1, (n, 2))
def forward(d, w):
    return 1 / (1 + np.exp(-d[:, :-1] @ w))
def backward(d, w):
    return (forward(d, w) - d[:, -1]) @ d[:, :-1] / len(d)
def check(d, w):
    p, t = forward(d, w), d[:, -1]
    return -(t @ np.log(p) + (1 - t) @ np.log(1 - p)) / len(d), np.mean((p >= 0.5) == t)
best = np.random.randn(3) * 0.1
for step in range(1000):
    best -= 0.1 * backward(data, best)
print("loss %.4f, accuracy %.3f" % check(data, best))
plt.plot(data[:n, 1], data[:n, 2], "bo", data[n:, 1], data[n:, 2], "rx")
plt.plot([-3, 3], [-(best[0] + best[1] * s) / best[2] for s in (-3, 3)], "k")
plt.legend(["class 0", "class 1", "boundary"]); plt.show()
# %% [markdown]
# **Task two**
# %%
def twin(log, title):
    log = np.array(log)
    fig, ax = plt.subplots()
    ax.plot(log[:, 0], "r"); ax.set_ylabel("loss", color="r"); ax.set_xlabel("epoch"); ax.set_title(title)
    ax = ax.twinx(); ax.plot(log[:, 1], "b"); ax.set_ylabel("accuracy", color="b")
    plt.show()
for size in [1, 10, 2 * n]:
    w = np.random.randn(3) * 0.1; log = []; d = data.copy()
    for epoch in range(40):
        np.random.shuffle(d)
        for i in range(0, len(d), size):
            w -= 0.05 * backward(d[i:i + size], w)
        log.append(check(data, w))
    twin(log, "batch size " + str(size))
# %% [markdown]
# **Task three**
# %%
def results(d, w, cut):
    cm = pd.crosstab(d[:, -1].astype(int), (forward(d, w) >= cut).astype(int), rownames=["Actual"], colnames=["Predicted"])
    print(cm)
    (tn, fp), (fn, tp) = cm.values
    prec = tp / (tp + fp); rec = tp / (tp + fn)
    print("Accuracy =", round((tp + tn) / len(d), 3), "Precision =", round(prec, 3), "Recall =", round(rec, 3), "F1 =", round(2 * prec * rec / (prec + rec), 3))
for cut in [0.5, 0.3, 0.7]:
    print("--- threshold", cut); results(data, best, cut)
# %% [markdown]
# **Task four**
# %%
df = pd.read_csv("diabetes.csv").sample(frac=1, random_state=4).astype(float)
cols = df.columns[:8]
df[cols] = (df[cols] - df[cols][:600].mean()) / df[cols][:600].std()
df.insert(0, "bias", 1.0)
train, test = df.values[:600], df.values[600:]
for name in ["SGD", "Adam"]:
    w = np.zeros(9); log = []; d = train.copy(); m = v = k = 0
    for epoch in range(200):
        d = d[np.random.permutation(600)]
        for i in range(0, 600, 32):
            g = backward(d[i:i + 32], w)
            if name == "Adam":
                k += 1
                m = 0.9 * m + 0.1 * g; v = 0.999 * v + 0.001 * g ** 2
                w -= 0.001 * (m / (1 - 0.9 ** k)) / (np.sqrt(v / (1 - 0.999 ** k)) + 1e-8)
            else:
                w -= 0.001 * g
        log.append(check(train, w))
    twin(log, name + " (training set)")
    print("---", name, "on the test set"); results(test, w, 0.5)
