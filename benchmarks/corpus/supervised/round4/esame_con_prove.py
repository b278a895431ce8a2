# %% [markdown]
# # Homework 3
# ## Es. 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(123)

def genera_dati(N, dist):
    X0 = np.random.multivariate_normal([0, 0], [[1, 0.3], [0.3, 1]], N // 2)
    X1 = np.random.multivariate_normal([dist, dist], [[1, -0.2], [-0.2, 1]], N // 2)
    return np.vstack([X0, X1]), np.hstack([np.zeros(N // 2), np.ones(N // 2)])

N = 300
X, Y = genera_dati(N, 2)
plt.scatter(X[Y == 0, 0], X[Y == 0, 1], label="classe 0")
plt.scatter(X[Y == 1, 0], X[Y == 1, 1], label="classe 1")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(theta, X):
    return sigmoid(X @ theta)

def ell(theta, X, Y):
    p = f(theta, X)
    return -np.mean(Y * np.log(p + 1e-12) + (1 - Y) * np.log(1 - p + 1e-12))

def grad_ell(theta, X, Y):
    return X.T @ (f(theta, X) - Y) / len(Y)

def GD(X, Y, theta, eta, kmax):
    storia = []
    for k in range(kmax):
        theta = theta - eta * grad_ell(theta, X, Y)
        storia.append(ell(theta, X, Y))
    return theta, storia

X = np.column_stack([np.ones(N), X])
theta_gd, storia = GD(X, Y, np.zeros(3), 0.2, 1000)
print("theta:", theta_gd, " loss finale:", storia[-1])

x = np.linspace(-2, 4, 50)
plt.figure()
plt.scatter(X[Y == 0, 1], X[Y == 0, 2], label="classe 0")
plt.scatter(X[Y == 1, 1], X[Y == 1, 2], label="classe 1")
plt.plot(x, -(theta_gd[0] + theta_gd[1] * x) / theta_gd[2], "k", label="decision boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %%
# prova: cosa succede se allontano i cluster? (per l'orale)
for dist in [1, 3, 6]:
    Xp, Yp = genera_dati(100, dist)
    theta, storia = GD(np.column_stack([np.ones(100), Xp]), Yp, np.zeros(3), 0.2, 500)
    print("distanza", dist, "-> loss", round(storia[-1], 4), " norma di theta", round(np.linalg.norm(theta), 2))

# %% [markdown]
# The boundary is linear since p = 0.5 exactly when theta^T x = 0. With separable clusters the norm of theta keeps growing.
#
# ## Es. 2

# %%
def acc(theta, X, Y):
    return np.mean((X @ theta >= 0.5) == Y)

def SGD(X, Y, theta, eta, batch_size, epoche):
    L, A = [], []
    for epoca in range(epoche):
        idx = np.random.permutation(len(Y))
        X, Y = X[idx], Y[idx]
        for i in range(0, len(Y), batch_size):
            theta = theta - eta * grad_ell(theta, X[i:i + batch_size], Y[i:i + batch_size])
        L.append(ell(theta, X, Y))
        A.append(acc(theta, X, Y))
    return theta, L, A

for eta in [0.1, 0.01]:
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
    for batch_size in [1, 10, N]:
        theta, L, A = SGD(X, Y, np.zeros(3), eta, batch_size, 50)
        print(f"eta={eta} batch={batch_size}: loss={L[-1]:.4f} accuracy={A[-1]:.3f}")
        ax1.plot(L, label=f"batch = {batch_size}")
        ax2.plot(A, label=f"batch = {batch_size}")
    ax1.set_xlabel("epoca"); ax1.set_ylabel("loss"); ax1.legend()
    ax2.set_xlabel("epoca"); ax2.set_ylabel("accuratezza"); ax2.legend()
    fig.suptitle(f"eta = {eta}")
    plt.show()

# %% [markdown]
# Batch 1 is the fastest and the most noisy, full batch the slowest and smooth: averaging more samples cancels the noise.
#
# ## Es. 3

# %%
def metriche(theta, X, Y, soglia):
    pred = f(theta, X) >= soglia
    TP = np.sum(pred[Y == 1])
    FP = np.sum(pred[Y == 0])
    FN = np.sum(~pred[Y == 1])
    TN = np.sum(~pred[Y == 0])
    P, R = TP / (TP + FP), TP / (TP + FN)
    print("          pred 1   pred 0")
    print(f"vero 1    TP={TP:<5d} FN={FN}")
    print(f"vero 0    FP={FP:<5d} TN={TN}")
    print(f"accuracy={(TP + TN) / len(Y):.3f} precision={P:.3f} recall={R:.3f} F1={2 * P * R / (P + R):.3f}")
    print()

for soglia in [0.5, 0.3, 0.7]:
    print("SOGLIA", soglia)
    metriche(theta_gd, X, Y, soglia)

# %% [markdown]
# Low threshold: more recall, less precision (medical tests). High threshold: more precision, less recall (spam).
#
# ## Es. 4

# %%
dati = pd.read_csv("diabetes.csv")
dati.info()
Y = dati["Outcome"].values
X = dati.drop("Outcome", axis=1)
X = ((X - X.mean()) / X.std()).values
X = np.column_stack([np.ones(len(Y)), X])
print(X.shape)

# %%
def acc(theta, X, Y):
    return np.mean(np.where(f(theta, X) >= 0.5, 1, 0) == Y)

def ADAM(X, Y, theta, eta, batch_size, epoche, b1=0.9, b2=0.999):
    L, A = [], []
    m = np.zeros_like(theta)
    v = np.zeros_like(theta)
    for epoca in range(1, epoche + 1):
        idx = np.random.permutation(len(Y))
        X, Y = X[idx], Y[idx]
        for i in range(0, len(Y), batch_size):
            g = grad_ell(theta, X[i:i + batch_size], Y[i:i + batch_size])
            m = b1 * m + (1 - b1) * g
            v = b2 * v + (1 - b2) * g**2
            m_hat = m / (1 - b1**epoca)   # correzione del bias
            v_hat = v / (1 - b2**epoca)
            theta = theta - eta * m_hat / (np.sqrt(v_hat) + 1e-8)
        L.append(ell(theta, X, Y))
        A.append(acc(theta, X, Y))
    return theta, L, A

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
for nome, metodo in [("SGD", SGD), ("Adam", ADAM)]:
    theta, L, A = metodo(X, Y, np.zeros(9), 1e-3, 32, 200)
    ax1.plot(L, label=nome)
    ax2.plot(A, label=nome)
    print(nome, "- loss finale", round(L[-1], 4))
    metriche(theta, X, Y, 0.5)
ax1.set_xlabel("epoca"); ax1.set_ylabel("loss"); ax1.legend()
ax2.set_xlabel("epoca"); ax2.set_ylabel("accuratezza"); ax2.legend()
plt.show()

# %% [markdown]
# We standardise so that all the entries of the gradient are comparable and the level sets are rounder. Adam goes down
# faster thanks to the adaptive step for each parameter; both curves are quite smooth.
