# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

# %%
# Es 1
np.random.seed(100)
x_a = np.random.normal(0, 1.2, (100, 2))
x_b = np.random.normal(2.5, 1, (100, 2))
x = np.concatenate((x_a, x_b))
y = np.concatenate((np.zeros(100), np.ones(100)))
plt.scatter(x[:, 0], x[:, 1], c=y)
plt.show()

# %%
w = np.zeros(2)
b = 0
for i in range(2000):
    p = 1 / (1 + np.exp(-(x @ w + b)))
    l = -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
    w = w - 0.1 * x.T @ (p - y) / 200
    b = b - 0.1 * np.mean(p - y)
print(w, b, l)

# %%
r = np.linspace(-3, 5)
plt.scatter(x[:, 0], x[:, 1], c=y)
plt.plot(r, -w[0] * r / w[1], color="red")
plt.title("decision boundary")
plt.show()
# it is linear because theta^T x is linear

# %%
# Es 2
all_l = []
all_a = []
for nb in [1, 10, 200]:
    w2 = np.zeros(2)
    b2 = 0
    ll = []
    aa = []
    for ep in range(50):
        ind = np.arange(200)
        np.random.shuffle(ind)
        for s in range(0, 200, nb):
            xb = x[ind[s:s + nb]]
            yb = y[ind[s:s + nb]]
            p = 1 / (1 + np.exp(-(xb @ w2 + b2)))
            w2 = w2 - 0.1 * xb.T @ (p - yb) / nb
            b2 = b2 - 0.1 * np.mean(p - yb)
        p = 1 / (1 + np.exp(-(x @ w2 + b2)))
        ll.append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
        aa.append(np.sum((p > 0.5) == y) / 200)
    all_l.append(ll)
    all_a.append(aa)

plt.plot(np.array(all_l).T)
plt.legend(["batch 1", "batch 10", "batch 200"])
plt.xlabel("epoch")
plt.ylabel("loss")
plt.show()
plt.plot(np.array(all_a).T)
plt.legend(["batch 1", "batch 10", "batch 200"])
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.show()
# batch 1 fast and noisy (one point decides the step), batch 200 slow and smooth

# %%
# Es 3
p = 1 / (1 + np.exp(-(x @ w + b)))
for soglia in [0.5, 0.3, 0.7]:
    tp = fp = fn = tn = 0
    for i in range(200):
        if p[i] >= soglia and y[i] == 1:
            tp += 1
        elif p[i] >= soglia:
            fp += 1
        elif y[i] == 1:
            fn += 1
        else:
            tn += 1
    print("threshold", soglia, "TP", tp, "FP", fp, "FN", fn, "TN", tn)
    print("accuracy", (tp + tn) / 200, "precision", tp / (tp + fp), "recall", tp / (tp + fn), "F1", 2 * tp / (2 * tp + fp + fn))
# low threshold -> more recall, high threshold -> more precision

# %%
# Es 4
d = pd.read_csv("diabetes.csv").to_numpy()
Y = d[:, 8]
X = np.ones((len(d), 9))
for j in range(8):
    X[:, j + 1] = (d[:, j] - d[:, j].mean()) / d[:, j].std()

th = np.zeros(9)
l_sgd = []
a_sgd = []
for ep in range(200):
    ind = np.random.permutation(len(Y))
    for s in range(0, len(Y), 32):
        xb = X[ind[s:s + 32]]
        yb = Y[ind[s:s + 32]]
        th = th - 0.001 * xb.T @ (1 / (1 + np.exp(-xb @ th)) - yb) / 32
    p_sgd = 1 / (1 + np.exp(-X @ th))
    l_sgd.append(-np.mean(Y * np.log(p_sgd) + (1 - Y) * np.log(1 - p_sgd)))
    a_sgd.append(np.mean((p_sgd > 0.5) == Y))

# %%
m = np.zeros(9)
v = np.zeros(9)
k = 0
l_adam = []
a_adam = []
for ep in range(200):
    ind = np.random.permutation(len(Y))
    for s in range(0, len(Y), 32):
        xb = X[ind[s:s + 32]]
        yb = Y[ind[s:s + 32]]
        g = xb.T @ (1 / (1 + np.exp(-xb @ th)) - yb) / 32
        k = k + 1
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g ** 2
        th = th - 0.001 * (m / (1 - 0.9 ** k)) / (np.sqrt(v / (1 - 0.999 ** k)) + 1e-8)
    p_adam = 1 / (1 + np.exp(-X @ th))
    l_adam.append(-np.mean(Y * np.log(p_adam) + (1 - Y) * np.log(1 - p_adam)))
    a_adam.append(np.mean((p_adam > 0.5) == Y))

# %%
plt.plot(l_sgd, label="SGD")
plt.plot(l_adam, label="Adam")
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.show()
plt.plot(a_sgd, label="SGD")
plt.plot(a_adam, label="Adam")
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.legend()
plt.show()

for nome, p in [("SGD", p_sgd), ("Adam", p_adam)]:
    tp = np.sum((p >= 0.5) & (Y == 1))
    fp = np.sum((p >= 0.5) & (Y == 0))
    fn = np.sum((p < 0.5) & (Y == 1))
    tn = np.sum((p < 0.5) & (Y == 0))
    print(nome, "TP", tp, "FP", fp, "FN", fn, "TN", tn)
    print("accuracy", (tp + tn) / len(Y), "precision", tp / (tp + fp), "recall", tp / (tp + fn), "F1", 2 * tp / (2 * tp + fp + fn))
# Adam is much better, it has a low loss already at the first epoch
