# %% [markdown]
# # Devoir : descente de gradient stochastique
# Comme dans le cours, X est de taille d x N (un exemple par colonne) et D = (X, Y).

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from tqdm import tqdm

gen = np.random.default_rng(2027)


def f(theta, X):
    return theta.T @ X


def ell(theta, X, Y):
    return np.mean((f(theta, X) - Y) ** 2)


def grad_ell(theta, X, Y):
    return 2 * X @ (f(theta, X) - Y).T / X.shape[1]


def SGD(l, grad_l, theta_0, D, alpha, batch_size, n_epochs):
    X, Y = D
    d, N = X.shape
    theta = theta_0.copy()
    thetas = np.zeros((d, n_epochs))
    pertes = np.zeros(n_epochs)
    normes = np.zeros(n_epochs)
    for e in tqdm(range(n_epochs), disable=batch_size > 1):
        # état au début de l'époque
        thetas[:, [e]] = theta
        pertes[e] = l(theta, X, Y)
        normes[e] = np.linalg.norm(grad_l(theta, X, Y))
        restants = np.arange(N)
        while restants.size:
            lot = gen.choice(restants, min(batch_size, restants.size), replace=False)
            restants = restants[~np.isin(restants, lot)]
            theta -= alpha * grad_l(theta, X[:, lot], Y[:, lot])
    return theta, thetas, pertes, normes

# %% [markdown]
# ## Exercice 1

# %%
N = 200
x = np.arange(1, N + 1).reshape(1, N) / N
Y = 2 * x + 1 + gen.normal(0, np.sqrt(0.01), (1, N))
X = np.vstack([np.ones_like(x), x])
theta_0 = np.array([[2.5], [-1.0]])

fig, ax = plt.subplots(2, 4, figsize=(15, 6))
for j, B in enumerate([N, 50, 10, 1]):
    _, thetas, pertes, _ = SGD(ell, grad_ell, theta_0, (X, Y), 0.1, B, 30)
    ax[0, j].plot(pertes)
    ax[0, j].set(title=f"taille de lot {B}", xlabel="époque", ylabel="perte")
    ax[1, j].plot(thetas[0], thetas[1], "x-")
    ax[1, j].set(xlabel="ordonnée à l'origine", ylabel="pente")
plt.show()

# %% [markdown]
# La descente complète ne fait qu'un pas par époque. Les petits lots avancent plus vite, au prix d'oscillations.
# ## Exercice 2

# %%
tailles = [1, 5, 20, N]
V = np.zeros(4)
for j, B in enumerate(tailles):
    theta = theta_0.copy()
    G = np.zeros((2, 100))
    for k in range(100):
        lot = gen.choice(N, B, replace=False)
        G[:, [k]] = grad_ell(theta, X[:, lot], Y[:, lot])
    V[j] = np.linalg.norm(G - G.mean(axis=1, keepdims=True), "fro") ** 2 / 100
plt.figure()
plt.stem(tailles, V)
plt.xlabel("taille de lot")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# ## Exercice 3

# %%
def L(t):
    return (t[0] ** 2 - 1) ** 2 + 10 * (t[1] - t[0] ** 2) ** 2


def grad_L(t):
    return np.array([4 * t[0] * (t[0] ** 2 - 1) - 40 * t[0] * (t[1] - t[0] ** 2), 20 * (t[1] - t[0] ** 2)])


def descente_bruitee(grad_l, t0, alpha, variance, kmax=450):
    T = np.zeros((2, kmax + 1))
    T[:, 0] = t0
    ecart_type = np.sqrt(variance)
    for k in range(kmax):
        T[:, k + 1] = T[:, k] - alpha * (grad_l(T[:, k]) + gen.normal(0, ecart_type, 2))
    return T


grille = np.array(np.meshgrid(np.linspace(-1.7, 1.7, 100), np.linspace(-1, 2, 100)))
for variance in (0.05, 0.75):
    plt.figure()
    plt.contour(*grille, np.log10(L(grille) + 0.01), 20, cmap="bone")
    for alpha in (0.002, 0.014):
        T = descente_bruitee(grad_L, (0.8, -0.5), alpha, variance)
        plt.plot(T[0, ::3], T[1, ::3], label=f"pas = {alpha}")
    plt.title(f"variance du bruit = {variance}")
    plt.legend()
    plt.show()

# %% [markdown]
# ## Exercice 4

# %%
donnees = pd.read_csv("données/insurance.csv")
X = donnees[["age", "bmi", "children"]].to_numpy().T
Y = donnees[["charges"]].to_numpy().T


def centrer_reduire(A):
    return (A - A.mean(axis=1, keepdims=True)) / A.std(axis=1, keepdims=True)


X = centrer_reduire(X)
Y = centrer_reduire(Y)
X = np.vstack([np.ones(X.shape[1]), X])

fig, ax = plt.subplots(1, 2, figsize=(12, 4))
for B in [X.shape[1], 50, 10, 1]:
    theta, _, pertes, normes = SGD(ell, grad_ell, -np.ones((4, 1)), (X, Y), 1e-2, B, 8)
    ax[0].semilogy(pertes, label=f"B = {B}")
    ax[1].semilogy(normes)
    print(f"B = {B} : paramètres finaux", theta.T.round(3))
ax[0].set(xlabel="époque", ylabel="perte")
ax[1].set(xlabel="époque", ylabel="norme du gradient complet")
ax[0].legend()
plt.show()
