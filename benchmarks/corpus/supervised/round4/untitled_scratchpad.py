# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import time

# %%
np.random.seed(0)
n = 250
A = np.random.normal([1, 3], 1.1, (n, 2))
B = np.random.normal([3.5, 1.5], 1.0, (n, 2))
X = np.concatenate([A, B])
y = np.concatenate([np.zeros((n, 1)), np.ones((n, 1))])
X.shape, y.shape

# %%
plt.plot(A[:, 0], A[:, 1], "o", ms=4, label="y = 0")
plt.plot(B[:, 0], B[:, 1], "x", ms=4, label="y = 1")
plt.xlabel("x1"); plt.ylabel("x2")
plt.legend()
plt.show()

# %%
def sigmoid(x):
    return 1 / (1 + np.exp(-x))

def model(w, b, X):
    return sigmoid(X @ w + b)

def bce(p, y):
    p = np.clip(p, 1e-10, 1 - 1e-10)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

def grads(w, b, X, y):
    err = model(w, b, X) - y
    dw = X.T @ err / len(X)
    db = np.mean(err)
    return dw, db

print(sigmoid(0), sigmoid(10), sigmoid(-10))

# %%
# check gradient with finite differences
w = np.array([[0.3], [-0.2]])
b = 0.1
h = 1e-6
print(grads(w, b, X, y)[1])
print((bce(model(w, b + h, X), y) - bce(model(w, b - h, X), y)) / (2 * h))

# %%
plt.figure()
for lr in [0.001, 0.01, 0.2]:
    w = np.zeros((2, 1))
    b = 0.0
    losses = []
    for i in range(800):
        dw, db = grads(w, b, X, y)
        w = w - lr * dw
        b = b - lr * db
        losses.append(bce(model(w, b, X), y))
    print(lr, losses[-1])
    plt.plot(losses, label="lr=" + str(lr))
plt.xlabel("iteration"); plt.ylabel("loss")
plt.legend()
plt.show()

# %%
# 0.2 is the best, keep the last one
print(w.ravel(), b)
xx, yy = np.meshgrid(np.linspace(-3, 7, 120), np.linspace(-2, 7, 120))
Z = model(w, b, np.c_[xx.ravel(), yy.ravel()]).reshape(xx.shape)
plt.figure()
plt.contour(xx, yy, Z, levels=[0.5], colors="k")
plt.scatter(A[:, 0], A[:, 1], s=12, label="y = 0")
plt.scatter(B[:, 0], B[:, 1], s=12, marker="x", label="y = 1")
plt.title("decision boundary")
plt.xlabel("x1"); plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# it's a line because sigmoid(z) = 0.5 iff z = 0 and z is linear in x

# %%
def sgd(X, y, lr, bs, n_epochs):
    w = np.zeros((X.shape[1], 1))
    b = 0.0
    losses = []
    accs = []
    for e in range(n_epochs):
        idx = np.random.permutation(len(X))
        for i in range(0, len(X), bs):
            j = idx[i:i + bs]
            dw, db = grads(w, b, X[j], y[j])
            w = w - lr * dw
            b = b - lr * db
        p = model(w, b, X)
        losses.append(bce(p, y))
        accs.append(100 * np.mean((p >= 0.5) == y))
    return w, b, losses, accs

# %%
fig, ax = plt.subplots(2, 3, figsize=(14, 7))
for i, bs in enumerate([len(X), 1, 10]):
    t = time.time()
    w, b, losses, accs = sgd(X, y, 0.05, bs, 50)
    print("bs", bs, "loss", round(losses[-1], 4), "acc", accs[-1], "time", round(time.time() - t, 2))
    ax[0, i].plot(losses)
    ax[0, i].set_title(f"batch size = {bs}")
    ax[0, i].set_xlabel("epoch")
    ax[0, i].set_ylabel("loss")
    ax[1, i].plot(accs, color="green")
    ax[1, i].set_title(f"batch size = {bs}")
    ax[1, i].set_xlabel("epoch")
    ax[1, i].set_ylabel("accuracy (%)")
plt.tight_layout()
plt.show()

# %% [markdown]
# bs=1 gets there in a couple of epochs but zig-zags (every step sees one point only), full batch is smooth because it is
# the true gradient but it makes 1 step per epoch. bs=10 in between. I go on with bs=10

# %%
w, b

# %%
# new points from the same gaussians
X_test = np.concatenate([np.random.normal([1, 3], 1.1, (150, 2)), np.random.normal([3.5, 1.5], 1.0, (150, 2))])
y_test = np.array([0] * 150 + [1] * 150)
p = model(w, b, X_test).ravel()

rows = []
for t in [0.3, 0.5, 0.7]:
    pred = p >= t
    tp = int(np.sum(pred & (y_test == 1)))
    tn = int(np.sum(~pred & (y_test == 0)))
    fp = int(np.sum(pred & (y_test == 0)))
    fn = int(np.sum(~pred & (y_test == 1)))
    P = tp / (tp + fp)
    R = tp / (tp + fn)
    rows.append([t, tp, fp, fn, tn, (tp + tn) / len(y_test), P, R, 2 * P * R / (P + R)])
df = pd.DataFrame(rows, columns=["threshold", "TP", "FP", "FN", "TN", "accuracy", "precision", "recall", "f1"])
print(df.round(3).to_string(index=False))

# %%
plt.figure()
plt.hist(p[y_test == 0], bins=20, alpha=0.5, label="y = 0")
plt.hist(p[y_test == 1], bins=20, alpha=0.5, label="y = 1")
plt.xlabel("predicted probability"); plt.ylabel("count")
plt.legend()
plt.show()

# %% [markdown]
# threshold down -> less FN, more FP -> recall up, precision down (good for diagnosis). threshold up -> the contrary (good
# when a false alarm is expensive, e.g. blocking an account)

# %%
df = pd.read_csv("diabetes.csv")
print(df.describe().T)
print(df.Outcome.value_counts())
print((df == 0).sum())  # many zeros in insulin, probably missing values, I leave them

# %%
from sklearn.model_selection import train_test_split

X = df.iloc[:, :-1].to_numpy()
y = df.iloc[:, -1:].to_numpy()
X, X_test, y, y_test = train_test_split(X, y, test_size=0.2, random_state=1, stratify=y)
mu = X.mean(0)
sd = X.std(0)
X = (X - mu) / sd
X_test = (X_test - mu) / sd
X = np.c_[X, np.ones(len(X))]
X_test = np.c_[X_test, np.ones(len(X_test))]
X.shape, X_test.shape

# %%
# now the bias is inside w
def grads(w, X, y):
    return X.T @ (sigmoid(X @ w) - y) / len(X)

def train(X, y, opt, lr=0.001, bs=32, n_epochs=200):
    w = np.zeros((X.shape[1], 1))
    m, v, k = 0, 0, 0
    losses = []
    accs = []
    for e in range(n_epochs):
        idx = np.random.permutation(len(X))
        for i in range(0, len(X), bs):
            j = idx[i:i + bs]
            g = grads(w, X[j], y[j])
            if opt == "adam":
                k += 1
                m = 0.9 * m + 0.1 * g
                v = 0.999 * v + 0.001 * g * g
                w = w - lr * (m / (1 - 0.9**k)) / (np.sqrt(v / (1 - 0.999**k)) + 1e-8)
            else:
                w = w - lr * g
        p = sigmoid(X @ w)
        losses.append(bce(p, y))
        accs.append(100 * np.mean((p >= 0.5) == y))
    return w, losses, accs

w, losses, accs = train(X, y, "sgd")
print(losses[-1], accs[-1])

# %%
w2, losses2, accs2 = train(X, y, "adam")
print(losses2[-1], accs2[-1])

# %%
fig, ax = plt.subplots(1, 2, figsize=(12, 4))
ax[0].plot(losses, label="sgd")
ax[0].plot(losses2, label="adam")
ax[0].set_xlabel("epoch"); ax[0].set_ylabel("train loss"); ax[0].legend()
ax[1].plot(accs, label="sgd")
ax[1].plot(accs2, label="adam")
ax[1].set_xlabel("epoch"); ax[1].set_ylabel("train accuracy (%)"); ax[1].legend()
plt.show()

# %%
from sklearn.metrics import confusion_matrix, accuracy_score, precision_score, recall_score, f1_score

def report(w):
    pred = (sigmoid(X_test @ w) >= 0.5).astype(int)
    print(pd.DataFrame(confusion_matrix(y_test, pred), index=["true 0", "true 1"], columns=["pred 0", "pred 1"]))
    print("accuracy", accuracy_score(y_test, pred))
    print("precision", precision_score(y_test, pred))
    print("recall", recall_score(y_test, pred))
    print("f1", f1_score(y_test, pred))

print("SGD, test set")
report(w)

# %%
print("ADAM, test set")
report(w2)

# %%
print(pd.DataFrame({"sgd": w.ravel(), "adam": w2.ravel()}, index=list(df.columns[:-1]) + ["bias"]).round(3))

# %% [markdown]
# glucose has the largest weight, makes sense. adam is faster since every weight has its own step (about lr at the start
# whatever the gradient), sgd has not converged after 200 epochs. neither oscillates much in the loss. standardizing is
# needed or else the gradient entries have totally different scales and no single lr works for all

# %%
