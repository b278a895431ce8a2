# %% [markdown]
# # TP descente stochastique
# ### 0. Rappel du TP précédent

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.utils import shuffle
from sklearn.preprocessing import StandardScaler
from sklearn.model_selection import train_test_split
from sklearn.metrics import mean_squared_error, r2_score
np.random.seed(14)

def GD(df, x0, alpha, kmax=100, tol=1e-8):
    xs = [x0]
    while len(xs) <= kmax and np.linalg.norm(df(xs[-1])) > tol:
        xs.append(xs[-1] - alpha * df(xs[-1]))
    return np.array(xs)

GD(lambda v: np.array([2 * v[0], 10 * v[1]]), np.ones(2), 0.1)[-1]

# %% [markdown]
# ### I. Droite

# %%
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + np.random.normal(0, 1, N)
print(np.std(y - 2 * x - 1))   # trop de bruit, j'avais mal lu

# %%
y = 2 * x + 1 + np.random.normal(0, 0.1, N)
print(np.var(y - 2 * x - 1))   # ok
X = np.vander(x, 2, increasing=True)

def cout(t, X, y):
    return np.linalg.norm(X @ t - y) ** 2 / len(y)

def dcout(t, X, y):
    return 2 * (X @ t - y) @ X / len(y)

# %%
# premier jet (un point à la fois)
t = np.zeros(2)
for k in range(1000):
    i = np.random.randint(N)
    t = t - 0.05 * dcout(t, X[[i]], y[[i]])
t

# %%
def SGD(X, y, t, alpha, B, epoques):
    ts = [t]
    for e in range(epoques):
        Xm, ym = shuffle(X, y)
        for k in range(len(y) // B):
            t = t - alpha * dcout(t, Xm[k * B:(k + 1) * B], ym[k * B:(k + 1) * B])
        ts.append(t)
    return np.array(ts)

t0 = np.array([2.5, 0.0])
traj = {"lot complet": GD(lambda t: dcout(t, X, y), t0, 0.1, 60)}
for B in [50, 10, 1]:
    traj[f"lots de {B}"] = SGD(X, y, t0, 0.1, B, 60)
print("SGD avec B=N redonne GD :", np.allclose(SGD(X, y, t0, 0.1, N, 60), traj["lot complet"]))

# %%
plt.figure(figsize=(13, 4))
for nom in traj:
    plt.subplot(131); plt.plot([cout(t, X, y) for t in traj[nom]], label=nom)
    plt.subplot(132); plt.plot(traj[nom][:, 0], traj[nom][:, 1], ".-")
    plt.subplot(133); plt.plot(x, X @ traj[nom][-1])
plt.plot(x, y, "k,"); plt.title("droites obtenues")
plt.subplot(131); plt.yscale("log"); plt.xlabel("époque"); plt.ylabel("coût"); plt.legend()
plt.subplot(132); plt.xlabel("θ0"); plt.ylabel("θ1")
plt.show()

# %%
# pourquoi GD traîne : conditionnement. Et si on centre x ?
Xc = X - [0, x.mean()]
print(np.linalg.cond(X.T @ X), np.linalg.cond(Xc.T @ Xc))
print(cout(GD(lambda t: dcout(t, Xc, y), t0, 0.5, 60)[-1], Xc, y))

# %% [markdown]
# Petits lots : beaucoup de pas par époque mais bruités. Lot complet : lisse et coûteux.
# ### II.

# %%
t = traj["lot complet"][5]
tailles = [1, 2, 5, 10, 20, 50, N]
tirages = {}
for B in tailles:
    lots = [np.random.permutation(N)[:B] for _ in range(100)]
    tirages[B] = pd.DataFrame([dcout(t, X[i], y[i]) for i in lots], columns=["g0", "g1"])
tirages[5].describe()

# %%
print("sans biais ?", tirages[20].mean().values, dcout(t, X, y))
var = pd.DataFrame({B: g.var(ddof=0) for B, g in tirages.items()}).T
var["V"] = var.g0 + var.g1
fig, (g, d) = plt.subplots(1, 2, figsize=(10, 3))
g.boxplot([tirages[B].g0 for B in tailles]); g.set_xticklabels(tailles); g.set_title("première composante")
d.plot(var.index, var.V, "o-"); d.set_xlabel("taille du lot"); d.set_ylabel("V")
plt.show()
var

# %% [markdown]
# Moyenne de B termes, donc variance en 1/B environ, nulle pour B = N.
# ### III.

# %%
def cout2(u, v):
    return (u**2 - 1)**2 + 10 * (v - u**2)**2

def dcout2(t):
    u, v = t
    return np.array([4 * u * (u**2 - 1) - 40 * u * (v - u**2), 20 * (v - u**2)])

for p in [(0, 0), (1, 1)]:
    print(p, np.linalg.eigvalsh([[132 * p[0]**2 - 4 - 40 * p[1], -40 * p[0]], [-40 * p[0], 20]]))
print("sans bruit :", GD(dcout2, np.array([0., 1.]), 0.01, 500)[-1])

# %%
# je réutilise GD avec un gradient bruité (tol=0 pour ne pas s'arrêter)
U, W = np.meshgrid(np.linspace(-1.6, 1.6, 90), np.linspace(-0.5, 2, 90))
plt.contourf(U, W, np.log10(cout2(U, W) + 0.01), 18, cmap="bone"); plt.colorbar(label="log10(L + 0.01)")
for alpha, s2 in [(0.005, 0.05), (0.005, 0.5), (0.015, 0.05), (0.015, 0.5)]:
    ts = GD(lambda t: dcout2(t) + np.sqrt(s2) * np.random.randn(2), np.array([0., 1.]), alpha, 700, tol=0)
    plt.plot(ts[::2, 0], ts[::2, 1], lw=1, label=f"pas = {alpha} ; σ² = {s2}")
plt.legend(); plt.xlabel("θ1"); plt.ylabel("θ2"); plt.show()

# %% [markdown]
# (0,0) est un col, le bruit en fait sortir. Trop de bruit : on tourne autour du minimum.
# ### IV. Assurance

# %%
donnees = pd.read_csv("insurance.csv")
sc = StandardScaler()
Z = sc.fit_transform(donnees[["age", "bmi", "children", "charges"]])
X, y = np.insert(Z[:, :3], 0, 1, axis=1), Z[:, 3]
t0 = np.random.randn(4) * 0.3
traj = {"lot complet": GD(lambda t: dcout(t, X, y), t0, 0.01, 30)}
for B in [50, 10, 1]:
    traj[f"lots de {B}"] = SGD(X, y, t0, 0.01, B, 30)

# %%
# 30 époques ne suffisent pas pour GD, je relance
traj["lot complet"] = GD(lambda t: dcout(t, X, y), t0, 0.01, 200)
fig, (g, d) = plt.subplots(1, 2, figsize=(10, 3))
for nom, ts in traj.items():
    g.plot([mean_squared_error(y, X @ t) for t in ts], label=nom)
    d.semilogy([np.linalg.norm(dcout(t, X, y)) for t in ts])
    b, a1, a2, a3 = ts[-1]
    print(f"{nom:12s} charges = {b:+.3f} {a1:+.3f}*age {a2:+.3f}*bmi {a3:+.3f}*children")
g.set_xlabel("époque"); g.set_ylabel("EQM"); g.legend(); d.set_xlabel("époque"); d.set_ylabel("‖∇L‖")
plt.show()

# %%
print("en dollars par unité :", traj["lots de 50"][-1, 1:] * sc.scale_[3] / sc.scale_[:3])
# pas demandé : est-ce que ça généralise ?
Xa, Xt, ya, yt = train_test_split(X, y, test_size=0.25, random_state=0)
t = SGD(Xa, ya, t0, 0.01, 32, 20)[-1]
print("R2 apprentissage", r2_score(ya, Xa @ t), "test", r2_score(yt, Xt @ t))

# %% [markdown]
# Coût convexe, donc même limite. SGD y arrive en quelques passages puis oscille, d'autant plus que le lot est petit.
