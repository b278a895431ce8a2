# %% [markdown]
# # Devoir 2 : gradient stochastique
# ## Exercice 1

# %%
import numpy as np
import numpy.random as npr
import matplotlib.pyplot as plt
import pandas as pd

npr.seed(14)
n = 200
abscisses = np.arange(n) / n
ordonnees = 2 * abscisses + 1 + np.sqrt(0.01) * npr.randn(n)

def perte(b, w, X, y):
    return ((b + X.dot(w) - y) ** 2).mean()

def derivees(b, w, X, y):
    ecart = b + X.dot(w) - y
    return 2 * ecart.mean(), 2 * X.T.dot(ecart) / len(y)

def descente(X, y, taille, pas, nb_epoques):
    b, w = 0.0, np.zeros(X.shape[1])
    pertes, normes, chemin = [], [], [np.append(b, w)]
    for _ in range(nb_epoques):
        melange = npr.permutation(len(y))
        Xm, ym = X[melange], y[melange]
        for j in range(len(y) // taille):
            lot = slice(j * taille, (j + 1) * taille)
            db, dw = derivees(b, w, Xm[lot], ym[lot])
            b, w = b - pas * db, w - pas * dw
        chemin.append(np.append(b, w))
        pertes.append(perte(b, w, X, y))
        normes.append(np.linalg.norm(np.append(*derivees(b, w, X, y))))
    return pertes, normes, np.array(chemin)

X1 = abscisses.reshape(-1, 1)
fig, cases = plt.subplots(2, 4, figsize=(16, 7))
for c, taille in enumerate([1, 10, 50, n]):
    pertes, _, chemin = descente(X1, ordonnees, taille, 0.1, 80)
    cases[0, c].plot(range(1, 81), pertes)
    cases[0, c].set(title="lot de %d" % taille, xlabel="époque", ylabel="perte")
    cases[1, c].plot(chemin[:, 0], chemin[:, 1], ".-")
    cases[1, c].set(xlabel="θ0 (ordonnée à l'origine)", ylabel="θ1 (pente)")
plt.show()

# %% [markdown]
# Le gradient complet est régulier mais ne fait qu'un pas par époque. Les petits lots avancent plus vite, avec du bruit.
# ## Exercice 2

# %%
b0, w0 = 0.0, np.array([1.0])
tailles = [1, 5, 20, n]
V = []
for taille in tailles:
    tirages = []
    for _ in range(100):
        i = npr.permutation(n)[:taille]
        tirages.append(np.append(*derivees(b0, w0, X1[i], ordonnees[i])))
    V.append(np.var(tirages, axis=0).sum())
print("variances :", V)
plt.figure()
plt.bar([str(t) for t in tailles], V)
plt.xlabel("taille du lot")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# La moyenne de B termes varie environ B fois moins, mais coûte B fois plus.
# ## Exercice 3

# %%
f = lambda u, v: (u**2 - 1)**2 + 10 * (v - u**2)**2
df_du = lambda u, v: 4 * u * (u**2 - 1) - 40 * u * (v - u**2)
df_dv = lambda u, v: 20 * (v - u**2)

uu, vv = np.meshgrid(np.linspace(-1.7, 1.7, 150), np.linspace(-1, 2, 150))
for pas in [0.005, 0.015]:
    for variance in [0.1, 0.5]:
        u, v = 0.1, -0.8
        us, vs = [u], [v]
        for _ in range(300):
            e1, e2 = variance * npr.randn(2)
            u, v = u - pas * (df_du(u, v) + e1), v - pas * (df_dv(u, v) + e2)
            us.append(u)
            vs.append(v)
        plt.figure()
        plt.contour(uu, vv, f(uu, vv), [0.1, 0.5, 1, 2, 5, 10, 20, 50])
        plt.plot(us, vs, "r")
        plt.title("pas = %g, variance σ² = %g" % (pas, variance))
        plt.xlabel("θ1")
        plt.ylabel("θ2")
        plt.show()

# %% [markdown]
# Le bruit aide à quitter le point selle. Trop de bruit empêche de se fixer au minimum.
# ## Exercice 4

# %%
donnees = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
reduites = ((donnees - donnees.mean()) / donnees.std()).values
X4, y4 = reduites[:, :3], reduites[:, 3]
fig, (gauche, droite) = plt.subplots(1, 2, figsize=(12, 4))
for nom, taille in [("GD", len(y4)), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50)]:
    pertes, normes, chemin = descente(X4, y4, taille, 0.01, 50)
    gauche.plot(pertes, label=nom)
    droite.plot(normes, label=nom)
    print(nom, ": biais, age, bmi, children =", chemin[-1].round(4))
gauche.set(xlabel="époque", ylabel="perte")
droite.set(xlabel="époque", ylabel="norme du gradient complet")
gauche.legend()
droite.legend()
plt.show()

# %% [markdown]
# La perte est convexe, donc tous visent le même point. Sur de grandes données, SGD y arrive pour bien moins cher.
