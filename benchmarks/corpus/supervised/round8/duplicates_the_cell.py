# %% [markdown]
# # HW3
# ### Ex 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(10)
a = np.random.normal(-1, 1.1, (120, 2))
b = np.random.normal(1, 1.1, (120, 2))
X = np.vstack([a, b])
y = np.array([0] * 120 + [1] * 120)
plt.scatter(a[:, 0], a[:, 1], label='0')
plt.scatter(b[:, 0], b[:, 1], label='1')
plt.xlabel('x1'); plt.ylabel('x2'); plt.legend()
plt.show()
X = np.c_[X, np.ones(240)]

def sig(z):
    return 1 / (1 + np.exp(-z))

def bce(p, y):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

w = np.zeros(3)
for i in range(1000):
    p = sig(X.dot(w))
    w = w - 0.1 * X.T.dot(p - y) / 240
print(w, bce(sig(X.dot(w)), y))

t = np.array([-4, 4])
plt.scatter(a[:, 0], a[:, 1], label='0')
plt.scatter(b[:, 0], b[:, 1], label='1')
plt.plot(t, -(w[0] * t + w[2]) / w[1], 'g', label='boundary')
plt.xlabel('x1'); plt.ylabel('x2'); plt.legend()
plt.show()
# its a line because sigmoid = 0.5 only when w.x = 0

# %% [markdown]
# ### Ex 2

# %%
w1 = np.zeros(3)
L1 = []; A1 = []
for e in range(30):
    for i in np.random.permutation(240):
        w1 = w1 - 0.1 * (sig(X[i].dot(w1)) - y[i]) * X[i]
    p = sig(X.dot(w1))
    L1.append(bce(p, y))
    A1.append(np.mean((p >= 0.5) == y))

# %%
w2 = np.zeros(3)
L2 = []; A2 = []
for e in range(30):
    for i in np.random.permutation(240).reshape(24, 10):
        w2 = w2 - 0.1 * X[i].T.dot(sig(X[i].dot(w2)) - y[i]) / 10
    p = sig(X.dot(w2))
    L2.append(bce(p, y))
    A2.append(np.mean((p >= 0.5) == y))

# %%
w3 = np.zeros(3)
L3 = []; A3 = []
for e in range(30):
    w3 = w3 - 0.1 * X.T.dot(sig(X.dot(w3)) - y) / 240
    p = sig(X.dot(w2))
    L3.append(bce(p, y))
    A3.append(np.mean((p >= 0.5) == y))

# %%
plt.plot(L1, label='B=1'); plt.plot(L2, label='B=10'); plt.plot(L3, label='B=N')
plt.xlabel('epoch'); plt.ylabel('loss'); plt.legend()
plt.show()
plt.plot(A1, label='B=1'); plt.plot(A2, label='B=10'); plt.plot(A3, label='B=N')
plt.xlabel('epoch'); plt.ylabel('accuracy'); plt.legend()
plt.show()
# B=1 is very noisy because one point is a bad estimate of the gradient, B=N is the most stable

# %% [markdown]
# ### Ex 3

# %%
pred = sig(X.dot(w)) >= 0.5
tp = sum(pred & (y == 1)); fp = sum(pred & (y == 0)); fn = sum(~pred & (y == 1)); tn = sum(~pred & (y == 0))
print('threshold 0.5')
print('TP', tp, 'FP', fp, 'FN', fn, 'TN', tn)
print('accuracy', (tp + tn) / 240, 'precision', tp / (tp + fp), 'recall', tp / (tp + fn), 'f1', 2 * tp / (2 * tp + fp + fn))

# %%
pred = sig(X.dot(w)) >= 0.3
tp = sum(pred & (y == 1)); fp = sum(pred & (y == 0)); fn = sum(~pred & (y == 1)); tn = sum(~pred & (y == 0))
print('threshold 0.3')
print('TP', tp, 'FP', fp, 'FN', fn, 'TN', tn)
print('accuracy', (tp + tn) / 240, 'precision', tp / (tp + fp), 'recall', tp / (tp + fn), 'f1', 2 * tp / (2 * tp + fp + fn))

# %%
pred = sig(X.dot(w)) >= 0.7
tp = sum(pred & (y == 1)); fp = sum(pred & (y == 0)); fn = sum(~pred & (y == 1)); tn = sum(~pred & (y == 0))
print('threshold 0.7')
print('TP', tp, 'FP', fp, 'FN', fn, 'TN', tn)
print('accuracy', (tp + tn) / 240, 'precision', tp / (tp + fp), 'recall', tp / (tp + fn), 'f1', 2 * tp / (2 * tp + fp + fn))
# low threshold = more recall (diseases), high threshold = more precision (spam)

# %% [markdown]
# ### Ex 4

# %%
df = pd.read_csv('diabetes.csv')
y = df['Outcome'].values
X = df.drop('Outcome', axis=1).values
X = (X - X.mean(0)) / X.std(0)
X = np.c_[X, np.ones(768)]

w4 = np.zeros(9)
L4 = []; A4 = []
for e in range(200):
    for i in np.random.permutation(768).reshape(24, 32):
        w4 = w4 - 0.001 * X[i].T.dot(sig(X[i].dot(w4)) - y[i]) / 32
    p = sig(X.dot(w4))
    L4.append(bce(p, y))
    A4.append(np.mean((p >= 0.5) == y))

# %%
w5 = np.zeros(9)
L5 = []; A5 = []
m = 0; v = 0; k = 0
for e in range(200):
    for i in np.random.permutation(768).reshape(24, 32):
        g = X[i].T.dot(sig(X[i].dot(w5)) - y[i]) / 32
        k = k + 1
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g * g
        w5 = w5 - 0.001 * (m / (1 - 0.9**k)) / (np.sqrt(v / (1 - 0.999**k)) + 1e-8)
    p = sig(X.dot(w5))
    L5.append(bce(p, y))
    A5.append(np.mean((p >= 0.5) == y))

# %%
plt.plot(L4, label='sgd'); plt.plot(L5, label='adam')
plt.xlabel('epoch'); plt.ylabel('loss'); plt.legend()
plt.show()
plt.plot(A4, label='sgd'); plt.plot(A5, label='adam')
plt.xlabel('epoch'); plt.ylabel('accuracy'); plt.legend()
plt.show()

# %%
pred = sig(X.dot(w4)) >= 0.5
tp = sum(pred & (y == 1)); fp = sum(pred & (y == 0)); fn = sum(~pred & (y == 1)); tn = sum(~pred & (y == 0))
print('sgd')
print('TP', tp, 'FP', fp, 'FN', fn, 'TN', tn)
print('accuracy', (tp + tn) / 768, 'precision', tp / (tp + fp), 'recall', tp / (tp + fn), 'f1', 2 * tp / (2 * tp + fp + fn))

# %%
pred = sig(X.dot(w5)) >= 0.5
tp = sum(pred & (y == 1)); fp = sum(pred & (y == 0)); fn = sum(~pred & (y == 1)); tn = sum(~pred & (y == 0))
print('adam')
print('TP', tp, 'FP', fp, 'FN', fn, 'TN', tn)
print('accuracy', (tp + tn) / 768, 'precision', tp / (tp + fp), 'recall', tp / (tp + fn), 'f1', 2 * tp / (2 * tp + fp + fn))
# adam is faster thanks to the adaptive steps. we standardise so all the features have the same scale
