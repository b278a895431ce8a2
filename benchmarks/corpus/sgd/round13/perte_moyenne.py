# %% [markdown]
# ### Partie 1
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(5)
N = 200
x = np.arange(N) / N
y = 1 + 2 * x + np.random.normal(scale=0.1, size=N)
X = np.stack([np.ones(N), x], axis=1)

def perte_et_gradient(th, X, y):
    e = X @ th - y
    return np.mean(e ** 2), 2 * np.mean(e[:, None] * X, axis=0)

def descente(X, y, lot, pas, epoques):
    th = np.zeros(X.shape[1])
    chemin, pertes, normes = [th], [], []
    for _ in range(epoques):
        courantes = []
        for i in np.array_split(np.random.permutation(len(y)), int(np.ceil(len(y) / lot))):
            p, g = perte_et_gradient(th, X[i], y[i])
            th = th - pas * g
            courantes.append(p)
        chemin.append(th)
        pertes.append(np.mean(courantes))  # moyenne sur les lots
        normes.append(np.linalg.norm(perte_et_gradient(th, X, y)[1]))
    return np.array(chemin), pertes, normes

fig, (g1, g2) = plt.subplots(1, 2)
for lot in [N, 50, 10, 1]:
    c, p, _ = descente(X, y, lot, 0.05, 20)
    g1.plot(p, label=f"lot de {lot}")
    g2.plot(c[:, 0], c[:, 1], ".--")
g1.set(xlabel="époque", ylabel="perte"); g2.set(xlabel="θ0", ylabel="θ1"); g1.legend(); plt.show()
# %% [markdown]
# ### Partie 2
# %%
lots, V = [1, 5, 20, N], []
for lot in lots:
    G = np.empty((100, 2))
    for k in range(100):
        i = np.random.choice(N, lot)
        G[k] = perte_et_gradient(c[1], X[i], y[i])[1]
    V.append(np.trace(np.cov(G.T, bias=True)))
plt.figure(); plt.loglog(lots, V, "s-"); plt.xlabel("taille du lot"); plt.ylabel("variance"); plt.show()
# %% [markdown]
# La variance décroît en 1/B, mais le coût d'un pas croît en B.
# ### Partie 3
# %%
def L(u, v): return (u**2 - 1)**2 + 10 * (v - u**2)**2
def dL(u, v): return np.array([4*u*(u**2 - 1) - 40*u*(v - u**2), 20*(v - u**2)])
u, v = np.linspace(-1.7, 1.7, 70), np.linspace(-0.5, 2, 70)
plt.figure(); plt.contour(u, v, L(u[None, :], v[:, None]), [0.1, 0.5, 1, 3, 10, 25], colors="silver")
for pas in [0.003, 0.012]:
    for var in [0.01, 0.25]:
        c = [np.array([0.3, 1.8])]
        while len(c) <= 500:
            c.append(c[-1] - pas * (dL(*c[-1]) + np.random.normal(0, np.sqrt(var), 2)))
        plt.plot(*np.array(c).T, label=f"pas = {pas}, σ² = {var}")
plt.legend(); plt.show()
# %% [markdown]
# ### Partie 4
# %%
d = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
d = ((d - d.mean()) / d.std()).values
X, y = np.c_[d[:, :3], np.ones(len(d))], d[:, 3]
fig, (g1, g2) = plt.subplots(1, 2)
for lot in [len(y), 50, 10, 1]:
    c, p, n = descente(X, y, lot, 0.01, 8)
    g1.plot(p, label=f"lot de {lot}"); g2.plot(n)
    print(f"lot {lot} : poids {c[-1, :3].round(3)}, biais {c[-1, 3]:.3f}")
g1.set(xlabel="époque", ylabel="perte"); g2.set(xlabel="époque", ylabel="norme du gradient"); g1.legend(); plt.show()
