# %% [markdown]
# # Laboratorio SGD
# ## Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(3)

def l(w, D):
    X, y = D
    return np.mean((X @ w - y) ** 2)

def grad_l(w, D):
    X, y = D
    return 2 * X.T @ (X @ w - y) / len(y)

def SGD(l, grad_l, w0, D, batch_size, n_epochs, alpha):
    X, y = D
    N = len(y)
    w = [w0]
    f_val = []
    err = []
    wk = w0
    for epoca in range(n_epochs):
        # mescolo i dati
        p = np.random.permutation(N)
        for inizio in range(0, N, batch_size):
            M = p[inizio:inizio + batch_size]
            g = grad_l(wk, (X[M], y[M]))
            wk = wk - alpha * g
        w.append(wk)
        f_val.append(l(wk, D))
        err.append(np.linalg.norm(g, 2))
    return np.array(w), f_val, err

# %%
N = 200
x = np.array([i / N for i in range(N)])
y = 2 * x + 1 + np.random.normal(0, 0.1, size=N)
D = (np.stack([np.ones(N), x], axis=1), y)

for b in [1, 10, 50, N]:
    w, f_val, err = SGD(l, grad_l, np.zeros(2), D, b, 50, 0.04)
    plt.figure(figsize=(9, 3))
    plt.suptitle(f"batch_size = {b}")
    plt.subplot(121); plt.plot(f_val); plt.xlabel("epoche"); plt.ylabel("loss")
    plt.subplot(122); plt.plot(w[:, 0], w[:, 1], ".-"); plt.xlabel("w0"); plt.ylabel("w1")
    plt.show()

# %% [markdown]
# Con batch piccoli si fanno molti passi in una sola epoca, ma la traiettoria oscilla.
# ## Esercizio 2

# %%
w_fisso = np.array([1.0, 1.0])
B = [1, 5, 20, N]
V = []
for b in B:
    campioni = [np.random.choice(N, b, replace=False) for _ in range(100)]
    G = np.array([grad_l(w_fisso, (D[0][M], D[1][M])) for M in campioni])
    V.append(((G - G.mean(0)) ** 2).sum() / 100)
plt.plot(B, V, "o--"); plt.xlabel("batch_size"); plt.ylabel("varianza"); plt.show()

# %% [markdown]
# ## Esercizio 3

# %%
def L(w):
    return (w[0]**2 - 1)**2 + 10 * (w[1] - w[0]**2)**2

def grad_L(w):
    return np.array([4*w[0]*(w[0]**2 - 1) - 40*w[0]*(w[1] - w[0]**2), 20*(w[1] - w[0]**2)])

def GD_rumore(grad_L, w0, alpha, sigma2, kmax=600):
    w = [w0]
    for k in range(kmax):
        w.append(w[k] - alpha * (grad_L(w[k]) + np.random.normal(0, sigma2, 2)))
    return np.array(w)

griglia = np.meshgrid(np.linspace(-2, 2, 120), np.linspace(-1, 2.5, 120))
for alpha in [0.001, 0.01]:
    plt.contour(griglia[0], griglia[1], L(griglia), levels=[0.1, 0.5, 1, 2, 5, 10, 30, 80])
    for sigma2 in [0.05, 0.3]:
        w = GD_rumore(grad_L, np.array([0.3, 2.0]), alpha, sigma2)
        plt.plot(w[:, 0], w[:, 1], label=f"varianza $\\sigma^2$={sigma2}")
    plt.title(f"alpha = {alpha}"); plt.legend(); plt.show()

# %% [markdown]
# ## Esercizio 4

# %%
dati = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
dati = np.array((dati - dati.mean()) / dati.std())
D = (np.hstack((np.ones((1338, 1)), dati[:, :3])), dati[:, 3])

fig, ax = plt.subplots(2, 1)
for b in [1338, 1, 10, 50]:
    w, f_val, err = SGD(l, grad_l, np.ones(4), D, b, 20, 0.01)
    ax[0].plot(f_val, label=str(b))
    ax[1].plot(err, label=str(b))
    print("batch", b, "parametri finali:", w[-1])
ax[0].set_ylabel("loss"); ax[1].set_ylabel("norma del gradiente"); ax[1].set_xlabel("epoche")
ax[0].legend()
plt.show()
