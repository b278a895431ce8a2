# %% [markdown]
# # Homework 2 - SGD
# ## Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(42)
N = 200
x = np.arange(1, N + 1) / N
Y = 2 * x + 1 + np.random.normal(0, np.sqrt(0.01), N)
X = np.stack([np.ones(N), x], axis=1)

plt.plot(x, Y, '.')
plt.plot(x, 2 * x + 1, 'r')
plt.title('Dati e retta vera')
plt.show()

# %%
def l(theta, X, Y):
    return np.mean((X @ theta - Y) ** 2)

def grad_l(theta, X, Y):
    return 2 / len(Y) * X.T @ (X @ theta - Y)

def GD(l, grad_l, theta0, D, alpha, kmax, tolf=1e-6, tolx=1e-8):
    X, Y = D
    theta_vals = [theta0]
    l_vals = [l(theta0, X, Y)]
    err_vals = [np.linalg.norm(grad_l(theta0, X, Y))]
    k = 0
    condizione = True
    while condizione:
        theta = theta0 - alpha * grad_l(theta0, X, Y)
        k += 1
        theta_vals.append(theta)
        l_vals.append(l(theta, X, Y))
        err_vals.append(np.linalg.norm(grad_l(theta, X, Y)))
        condizione = k < kmax and err_vals[-1] > tolf * err_vals[0] and np.linalg.norm(theta - theta0) > tolx
        theta0 = theta
    return np.array(theta_vals), l_vals, err_vals, k

def SGD(l, grad_l, theta0, D, alpha, batch_size, n_epochs, tolf=1e-6):
    X, Y = D
    n = X.shape[0]
    theta = theta0
    theta_vals = [theta0]
    l_vals = [l(theta0, X, Y)]
    err_vals = [np.linalg.norm(grad_l(theta0, X, Y))]
    for epoca in range(n_epochs):
        idx = np.arange(n)
        np.random.shuffle(idx)
        Xs, Ys = X[idx], Y[idx]
        for b in range(n // batch_size):
            Xb = Xs[b * batch_size:(b + 1) * batch_size]
            Yb = Ys[b * batch_size:(b + 1) * batch_size]
            theta = theta - alpha * grad_l(theta, Xb, Yb)
        theta_vals.append(theta)
        l_vals.append(l(theta, X, Y))
        err_vals.append(np.linalg.norm(grad_l(theta, X, Y)))
        if err_vals[-1] < tolf * err_vals[0]:
            break
    return np.array(theta_vals), l_vals, err_vals, epoca + 1

# %%
theta0 = np.zeros((2,))
ris = {'GD': GD(l, grad_l, theta0, (X, Y), 0.1, 1000, tolf=1e-3)}
for bs in [1, 10, 50]:
    ris['SGD batch ' + str(bs)] = SGD(l, grad_l, theta0, (X, Y), 0.1, bs, 100, tolf=1e-3)

plt.figure(figsize=(12, 5))
for nome, (th, lv, ev, k) in ris.items():
    print(nome, '- fermato dopo', k, 'epoche, theta =', th[-1])
    plt.subplot(1, 2, 1)
    plt.semilogy(lv, label=nome)
    plt.subplot(1, 2, 2)
    plt.plot(th[:, 0], th[:, 1], '.-', label=nome)
plt.plot(1, 2, 'k*', markersize=12, label='parametri veri')
plt.xlabel(r'$\theta_0$'); plt.ylabel(r'$\theta_1$'); plt.legend()
plt.subplot(1, 2, 1)
plt.xlabel('epoche'); plt.ylabel('loss'); plt.legend()
plt.show()

# %% [markdown]
# GD usa il gradiente esatto, quindi è regolare, ma fa un solo passo per epoca. Con batch piccoli i passi sono
# tanti e rumorosi.
# ## Esercizio 2

# %%
theta = np.array([0.5, 0.5])
batch_sizes = [1, 5, 20, N]
varianze = []
for bs in batch_sizes:
    G = np.zeros((100, 2))
    for k in range(100):
        idx = np.random.choice(N, bs, replace=False)
        G[k] = grad_l(theta, X[idx], Y[idx])
    varianze.append(np.mean(np.linalg.norm(G - G.mean(axis=0), axis=1) ** 2))
print(varianze)
plt.plot(batch_sizes, varianze, 'o-')
plt.xlabel('dimensione del batch'); plt.ylabel('varianza'); plt.grid()
plt.show()

# %% [markdown]
# ## Esercizio 3

# %%
def l2(t):
    return (t[0] ** 2 - 1) ** 2 + 10 * (t[1] - t[0] ** 2) ** 2

def grad_l2(t):
    return np.array([4 * t[0] * (t[0] ** 2 - 1) - 40 * t[0] * (t[1] - t[0] ** 2), 20 * (t[1] - t[0] ** 2)])

def GD_rumoroso(grad_l, theta0, alpha, sigma2, kmax=800, tolf=1e-4):
    vals = [theta0]
    for k in range(kmax):
        eps = np.random.normal(0, np.sqrt(sigma2), 2)
        vals.append(vals[-1] - alpha * (grad_l(vals[-1]) + eps))
        if np.linalg.norm(grad_l(vals[-1])) < tolf:
            break
    return np.array(vals)

T1, T2 = np.meshgrid(np.linspace(-1.6, 1.6, 120), np.linspace(-0.6, 2, 120))
plt.figure(figsize=(12, 5))
for i, alpha in enumerate([0.003, 0.012]):
    plt.subplot(1, 2, i + 1)
    plt.contour(T1, T2, l2([T1, T2]), levels=[0.1, 0.5, 1, 2, 5, 10, 20, 40], colors='gray')
    for sigma2 in [0, 0.1, 0.8]:
        p = GD_rumoroso(grad_l2, np.array([0.0, 1.5]), alpha, sigma2)
        plt.plot(p[:, 0], p[:, 1], label=f'varianza {sigma2}')
    plt.title(f'passo {alpha}'); plt.xlabel(r'$\theta_1$'); plt.ylabel(r'$\theta_2$'); plt.legend()
plt.show()

# %% [markdown]
# Senza rumore si resta nella sella (0,0); con il rumore si arriva in uno dei due minimi globali.
# ## Esercizio 4

# %%
df = pd.read_csv('insurance.csv')
X = df[['age', 'bmi', 'children']].to_numpy()
Y = df['charges'].to_numpy()
X = (X - X.mean(axis=0)) / X.std(axis=0)
Y = (Y - Y.mean()) / Y.std()
X = np.concatenate([np.ones((len(Y), 1)), X], axis=1)

theta0 = np.ones((4,))
ris = {'GD': GD(l, grad_l, theta0, (X, Y), 0.01, 1000, tolf=1e-3)}
for bs in [1, 10, 50]:
    ris['SGD batch ' + str(bs)] = SGD(l, grad_l, theta0, (X, Y), 0.01, bs, 30, tolf=1e-3)

fig, ax = plt.subplots(1, 2, figsize=(12, 5))
for nome, (th, lv, ev, k) in ris.items():
    ax[0].plot(lv, label=nome)
    ax[1].semilogy(ev, label=nome)
    print(f'{nome}: {k} epoche, parametri finali {np.round(th[-1], 4)}, loss {lv[-1]:.4f}')
ax[0].set(xlabel='epoche', ylabel='loss'); ax[1].set(xlabel='epoche', ylabel='norma del gradiente')
ax[0].legend(); ax[1].legend()
plt.show()
