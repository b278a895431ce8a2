# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

# %% [markdown]
# ES 1

# %%
np.random.seed(1)
A = np.random.randn(100, 2) * 1.3 + [-1.2, -1]
B = np.random.randn(100, 2) * 1.3 + [1.2, 1]
X = np.concatenate([A, B])
y = np.array([0] * 100 + [1] * 100)
plt.plot(A[:, 0], A[:, 1], "o", label="classe 0")
plt.plot(B[:, 0], B[:, 1], "x", label="classe 1")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend()
plt.show()

# %%
# senza bias, i cluster sono simmetrici
theta = np.array([0.5, -0.5])
perdita = []
for k in range(500):
    p = 1 / (1 + np.exp(-X @ theta))
    perdita.append(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))
    theta = theta - 0.1 * (X.T @ (p - y)) / 200
print(theta, perdita[-1])
xx = np.arange(-4, 4, 0.1)
plt.plot(A[:, 0], A[:, 1], "o", label="classe 0")
plt.plot(B[:, 0], B[:, 1], "x", label="classe 1")
plt.plot(xx, -theta[0] / theta[1] * xx, "g", label="retta")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend()
plt.show()

# %% [markdown]
# ES 2

# %%
# batch 1
theta = np.array([0.5, -0.5])
l1 = []
a1 = []
for e in range(40):
    p = 1 / (1 + np.exp(-X @ theta))
    l1.append(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))
    a1.append(np.mean((p >= 0.5) == y))
    for k in range(200):
        i = np.random.randint(200)
        p = 1 / (1 + np.exp(-X[i] @ theta))
        theta = theta - 0.05 * (p - y[i]) * X[i]
plt.subplot(1, 2, 1); plt.plot(l1); plt.xlabel("epoche"); plt.title("loss batch 1")
plt.subplot(1, 2, 2); plt.plot(a1); plt.xlabel("epoche"); plt.title("accuratezza batch 1")
plt.show()

# %%
# batch 200 (tutto)
plt.figure()
theta = np.array([0.5, -0.5])
l3 = []
a3 = []
for e in range(40):
    p = 1 / (1 + np.exp(-X @ theta))
    l3.append(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))
    a3.append(np.mean((p >= 0.5) == y))
    theta = theta - 0.05 * (X.T @ (p - y)) / 200
plt.subplot(1, 2, 1); plt.plot(l3); plt.xlabel("epoche"); plt.title("loss batch N")
plt.subplot(1, 2, 2); plt.plot(a3); plt.xlabel("epoche"); plt.title("accuratezza batch N")
plt.show()

# %%
# batch 10
plt.figure()
theta = np.array([0.5, -0.5])
l2 = []
a2 = []
for e in range(40):
    p = 1 / (1 + np.exp(-X @ theta))
    l2.append(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))
    a2.append(np.mean((p >= 0.5) == y))
    for k in range(20):
        i = np.random.randint(200, size=10)
        p = 1 / (1 + np.exp(-X[i] @ theta))
        theta = theta - 0.05 * (X[i].T @ (p - y[i])) / 10
plt.subplot(1, 2, 1); plt.plot(l2); plt.xlabel("epoche"); plt.title("loss batch 10")
plt.subplot(1, 2, 2); plt.plot(a2); plt.xlabel("epoche"); plt.title("accuratezza batch 10")
plt.show()

# %% [markdown]
# Con batch piccolo si fanno piu passi per epoca: scende prima ma oscilla.
#
# ES 3 (uso l'ultimo theta)

# %%
p = 1 / (1 + np.exp(-X @ theta))
VP = np.sum(p[100:] >= 0.5)
FN = 100 - VP
FP = np.sum(p[:100] >= 0.5)
VN = 100 - FP
print("SOGLIA 0.5")
print("veri positivi:", VP, " falsi positivi:", FP, " falsi negativi:", FN, " veri negativi:", VN)
print("accuratezza:", (VP + VN) / 200, " precisione:", VP / (VP + FP), " richiamo:", VP / 100, " F1:", 2 * VP / (2 * VP + FP + FN))

# %%
VP = np.sum(p[100:] >= 0.3)
FN = 100 - VP
FP = np.sum(p[:100] >= 0.3)
VN = 100 - FP
print("SOGLIA 0.3")
print("veri positivi:", VP, " falsi positivi:", FP, " falsi negativi:", FN, " veri negativi:", VN)
print("accuratezza:", (VP + VN) / 200, " precisione:", VP / (VP + FP), " richiamo:", VP / 100, " F1:", 2 * VP / (2 * VP + FP + FN))

# %%
VP = np.sum(p[100:] >= 0.7)
FN = 100 - VP
FP = np.sum(p[:100] >= 0.7)
VN = 100 - FP
print("SOGLIA 0.7")
print("veri positivi:", VP, " falsi positivi:", FP, " falsi negativi:", FN, " veri negativi:", VN)
print("accuratezza:", (VP + VN) / 200, " precisione:", VP / (VP + FP), " richiamo:", VP / 100, " F1:", 2 * VP / (2 * VP + FP + FN))

# %% [markdown]
# ES 4

# %%
dati = pd.read_csv("diabetes.csv")
y = dati["Outcome"].values
del dati["Outcome"]
for c in dati.columns:
    dati[c] = (dati[c] - dati[c].mean()) / dati[c].std()
dati["uno"] = 1
X = dati.values
dati.head()

# %%
theta = np.random.randn(9) * 0.1
l1 = []
a1 = []
for e in range(200):
    for k in range(24):
        i = np.random.randint(768, size=32)
        p = 1 / (1 + np.exp(-X[i] @ theta))
        theta = theta - 0.001 * (X[i].T @ (p - y[i])) / 32
    p = 1 / (1 + np.exp(-X @ theta))
    l1.append(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))
    a1.append(np.mean((p >= 0.5) == y))
VP = np.sum(p[y == 1] >= 0.5)
FN = np.sum(p[y == 1] < 0.5)
FP = np.sum(p[y == 0] >= 0.5)
VN = np.sum(p[y == 0] < 0.5)
print("SGD")
print("veri positivi:", VP, " falsi positivi:", FP, " falsi negativi:", FN, " veri negativi:", VN)
print("accuratezza:", a1[-1], " precisione:", VP / (VP + FP), " richiamo:", VP / (VP + FN), " F1:", 2 * VP / (2 * VP + FP + FN))

# %%
theta = np.random.randn(9) * 0.1
l2 = []
a2 = []
m = 0
v = 0
t = 0
for e in range(200):
    for k in range(24):
        i = np.random.randint(768, size=32)
        p = 1 / (1 + np.exp(-X[i] @ theta))
        # theta = theta - 0.001 * (X[i].T @ (p - y[i])) / 32
        g = (X[i].T @ (p - y[i])) / 32
        t = t + 1
        m = 0.9 * m + (1 - 0.9) * g
        v = 0.999 * v + (1 - 0.999) * g ** 2
        theta = theta - 0.001 * (m / (1 - 0.9 ** t)) / ((v / (1 - 0.999 ** t)) ** 0.5 + 10 ** -8)
    p = 1 / (1 + np.exp(-X @ theta))
    l2.append(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))
    a2.append(np.mean((p >= 0.5) == y))
VP = np.sum(p[y == 1] >= 0.5)
FN = np.sum(p[y == 1] < 0.5)
FP = np.sum(p[y == 0] >= 0.5)
VN = np.sum(p[y == 0] < 0.5)
print("ADAM")
print("veri positivi:", VP, " falsi positivi:", FP, " falsi negativi:", FN, " veri negativi:", VN)
print("accuratezza:", a2[-1], " precisione:", VP / (VP + FP), " richiamo:", VP / (VP + FN), " F1:", 2 * VP / (2 * VP + FP + FN))

# %%
plt.figure(figsize=(11, 4))
plt.subplot(1, 2, 1); plt.plot(l1); plt.plot(l2); plt.legend(["SGD", "ADAM"]); plt.xlabel("epoche"); plt.title("loss")
plt.subplot(1, 2, 2); plt.plot(a1); plt.plot(a2); plt.legend(["SGD", "ADAM"]); plt.xlabel("epoche"); plt.title("accuratezza")
plt.show()
