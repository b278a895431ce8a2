# %%
# HW3 part 1
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(0)
c0 = np.random.randn(100, 2) * 1.5 + [-2, -1]
c1 = np.random.randn(100, 2) * 1.5 + [2, 1]
X = np.column_stack((np.ones(200), np.vstack((c0, c1))))
y = np.append(np.zeros(100), np.ones(100))
plt.scatter(*c0.T); plt.scatter(*c1.T); plt.show()
def h(X, theta):
    return 1 / (1 + np.exp(-np.dot(X, theta)))
def J(X, y, theta):
    return -np.mean(y * np.log(h(X, theta) + 1e-15) + (1 - y) * np.log(1 - h(X, theta) + 1e-15))
def dJ(X, y, theta):
    return np.dot(X.T, h(X, theta) - y) / X.shape[0]
def train(X, y, lr=0.1):
    theta = np.zeros(3)
    for it in range(2000):
        old, theta = theta, theta - lr * dJ(X, y, theta)
        if np.linalg.norm(theta - old) < 1e-4: break
    return theta
theta = train(X, y)
plt.scatter(*c0.T, label="0"); plt.scatter(*c1.T, label="1")
x1 = np.linspace(-5, 5)
plt.plot(x1, -(theta[0] + theta[1] * x1) / theta[2], "g"); plt.ylim(-6, 6); plt.legend(); plt.show()
# %%
# part 2
def train(X, y, bs, lr=0.01, epochs=30):
    theta = np.zeros(X.shape[1]); losses = []; accs = []
    for e in range(epochs):
        p = np.random.permutation(len(X)); X = X[p]; y = y[p]
        tmp = []
        for i in range(0, len(X), bs):
            tmp.append(J(X[i:i+bs], y[i:i+bs], theta))
            theta = theta - lr * dJ(X[i:i+bs], y[i:i+bs], theta)
        losses.append(np.mean(tmp)); accs.append(np.mean((h(X, theta) >= 0.5) == y))
    return theta, losses, accs
t1, l1, a1 = train(X, y, 1)
t2, l2, a2 = train(X, y, 10)
t3, l3, a3 = train(X, y, len(X))
for curves, name in [((l1, l2, l3), "loss"), ((a1, a2, a3), "accuracy")]:
    plt.figure(); plt.plot(np.transpose(curves)); plt.legend(["bs 1", "bs 10", "full GD"]); plt.xlabel("epochs"); plt.ylabel(name); plt.show()
# %%
# part 3
def stuff(theta, thr):
    yp = np.where(h(X, theta) >= thr, 1, 0)
    r = {k: int(sum((yp == a) & (y == b))) for k, a, b in [("TP", 1, 1), ("FP", 1, 0), ("FN", 0, 1), ("TN", 0, 0)]}
    r["accuracy"] = float(np.mean(yp == y))
    r["precision"] = r["TP"] / (r["TP"] + r["FP"])
    r["recall"] = r["TP"] / (r["TP"] + r["FN"])
    r["f1"] = 2 * r["precision"] * r["recall"] / (r["precision"] + r["recall"])
    return r
for thr in [0.3, 0.5, 0.7]:
    print("threshold", thr, stuff(t2, thr))
# %%
# part 4
df = pd.read_csv("diabetes.csv")
print(df.shape)
y = df["Outcome"].values; X = df.drop("Outcome", axis=1).values
X = np.column_stack((np.ones(len(X)), (X - np.mean(X, 0)) / np.std(X, 0)))
def train(X, y, opt, bs=32, lr=0.001, epochs=200):
    theta = np.zeros(X.shape[1]); losses = []; accs = []
    m = np.zeros(9); v = np.zeros(9); t = 0
    for e in range(epochs):
        p = np.random.permutation(len(X)); X = X[p]; y = y[p]
        for i in range(0, len(X), bs):
            g = dJ(X[i:i+bs], y[i:i+bs], theta)
            if opt == "sgd":
                theta = theta - lr * g
            else:
                t += 1
                m = 0.9 * m + (1 - 0.9) * g
                v = 0.999 * v + (1 - 0.999) * g ** 2
                mh = m / (1 - 0.9 ** t); vh = v / (1 - 0.999 ** t)
                theta = theta - lr * mh / (np.sqrt(vh) + 1e-8)
        losses.append(J(X, y, theta)); accs.append(np.mean((h(X, theta) >= 0.5) == y))
    return theta, losses, accs
t1, l1, a1 = train(X, y, "sgd")
t2, l2, a2 = train(X, y, "adam")
for curves, name in [((l1, l2), "loss"), ((a1, a2), "accuracy")]:
    plt.figure(); plt.plot(np.transpose(curves)); plt.legend(["SGD", "Adam"]); plt.xlabel("epochs"); plt.ylabel(name); plt.show()
print("SGD", stuff(t1, 0.5))
print("Adam", stuff(t2, 0.5))
