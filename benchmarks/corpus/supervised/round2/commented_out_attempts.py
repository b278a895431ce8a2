# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
# from sklearn.linear_model import LogisticRegression
# import torch

# %% exercise 1
np.random.seed(0)
# N = 50000   too slow with batch 1
N = 400
A = np.random.normal(-2, 1, (N // 2, 2))
# B = np.random.normal(2, 0.5, (N // 2, 2))   scale is the std!!
B = np.random.normal(2, np.sqrt(0.5), (N // 2, 2))
data = np.vstack([A, B])
Y = np.array([0] * (N // 2) + [1] * (N // 2))
plt.scatter(data[:, 0], data[:, 1], c=Y, cmap="bwr", s=12)
plt.show()

X = np.hstack([data, np.ones((N, 1))])

def sig(z):
    return 1 / (1 + np.exp(-z))

# def L(w, X, Y):
#     return np.mean((sig(X @ w) - Y) ** 2)
def L(w, X, Y):
    f = sig(X @ w)
    return -(Y * np.log(f + 1e-9) + (1 - Y) * np.log(1 - f + 1e-9)).mean()

def dL(w, X, Y):
    # print(X.shape, Y.shape)
    return (sig(X @ w) - Y) @ X / X.shape[0]

def GD(w, X, Y, eta=0.1, maxit=500, tol=1e-5):
    for it in range(maxit):
        g = dL(w, X, Y)
        if np.linalg.norm(g) < tol:
            break
        w = w - eta * g
    return w

w_gd = GD(np.zeros(3), X, Y)
print(w_gd, L(w_gd, X, Y))

t = np.linspace(-5, 5, 10)
plt.scatter(data[:, 0], data[:, 1], c=Y, cmap="bwr", s=12)
# plt.plot(t, w_gd[0] * t + w_gd[2])
plt.plot(t, (-w_gd[2] - w_gd[0] * t) / w_gd[1], "k")
plt.title("decision boundary")
plt.show()
# linear since w.x = 0 is a line

# %% exercise 2
def SGD(w, X, Y, eta, batch, epochs):
    ls, accs = [], []
    for ep in range(epochs):
        perm = np.random.permutation(len(Y))
        for j in range(len(Y) // batch):
            ii = perm[j * batch:(j + 1) * batch]
            w = w - eta * dL(w, X[ii], Y[ii])
        ls.append(L(w, X, Y))
        accs.append(((sig(X @ w) > 0.5) == Y).mean())
    return w, ls, accs

w0 = np.array([-0.5, 0.2, 1.0])  # bad start on purpose otherwise accuracy is flat
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for batch in [1, 10, N]:
    w, ls, accs = SGD(w0, X, Y, 0.02, batch, 40)
    ax[0].semilogy(ls, label=f"batch={batch}")
    ax[1].plot(accs, label=f"batch={batch}")
ax[0].set_title("loss vs epoch")
ax[1].set_title("accuracy vs epoch")
ax[0].legend()
ax[1].legend()
plt.show()
# small batch = more updates per epoch, but each looks at few points so it is noisy

# %% exercise 3
def metrics(prob, Y, thr):
    P = prob > thr
    tp, fp = (P & (Y == 1)).sum(), (P & (Y == 0)).sum()
    fn, tn = (~P & (Y == 1)).sum(), (~P & (Y == 0)).sum()
    pr, re = tp / (tp + fp), tp / (tp + fn)
    print(f"thr={thr}: TP={tp} FP={fp} FN={fn} TN={tn}")
    print(f"   accuracy={(tp + tn) / len(Y):.4f} precision={pr:.4f} recall={re:.4f} f1={2 * pr * re / (pr + re):.4f}")

prob = sig(X @ w_gd)
metrics(prob, Y, 0.5)
metrics(prob, Y, 0.3)
# metrics(prob, Y, 0.7)
# hardly any change, the clusters are too far apart

# %% exercise 4
# df = pd.read_csv("/content/drive/MyDrive/smm/diabetes.csv")
df = pd.read_csv("diabetes.csv")
Yd = df.Outcome.values
Xd = df.values[:, :8]
# Xd = Xd / Xd.max(0)
Xd = (Xd - Xd.mean(0)) / Xd.std(0)
Xd = np.hstack([Xd, np.ones((len(Xd), 1))])

def ADAM(w, X, Y, eta, batch, epochs):
    ls, accs = [], []
    # m = v = 0
    for ep in range(epochs):
        perm = np.random.permutation(len(Y))
        m = np.zeros(len(w))
        v = np.zeros(len(w))
        for j in range(len(Y) // batch):
            ii = perm[j * batch:(j + 1) * batch]
            g = dL(w, X[ii], Y[ii])
            m = 0.9 * m + 0.1 * g
            v = 0.999 * v + 0.001 * g * g
            w = w - eta * (m / (1 - 0.9 ** (j + 1))) / (np.sqrt(v / (1 - 0.999 ** (j + 1))) + 1e-8)
        ls.append(L(w, X, Y))
        accs.append(((sig(X @ w) > 0.5) == Y).mean())
    return w, ls, accs

ws, ls_s, acc_s = SGD(np.zeros(9), Xd, Yd, 1e-3, 32, 200)
wa, ls_a, acc_a = ADAM(np.zeros(9), Xd, Yd, 1e-3, 32, 200)

fig, ax = plt.subplots(1, 2, figsize=(10, 4))
ax[0].plot(ls_s, label="sgd")
ax[0].plot(ls_a, label="adam")
ax[1].plot(acc_s, label="sgd")
ax[1].plot(acc_a, label="adam")
ax[0].set_title("loss vs epoch")
ax[1].set_title("accuracy vs epoch")
ax[0].legend()
ax[1].legend()
plt.show()

print("sgd")
metrics(sig(Xd @ ws), Yd, 0.5)
print("adam")
metrics(sig(Xd @ wa), Yd, 0.5)
# adam wins. TODO neural network if there is time
