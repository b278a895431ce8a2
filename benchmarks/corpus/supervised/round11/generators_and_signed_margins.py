# %% [markdown]
# # Devoir 3 : apprentissage supervisé
# Conventions de mon cours de licence : un individu par **colonne**, et s = 2y − 1 ∈ {−1, +1}. Je range les données
# signées dans M = X·diag(s). L'entropie croisée s'écrit alors moyenne(log(1 + exp(−θM))) : c'est la même fonction.
# Les optimiseurs sont des générateurs infinis ; on évalue les trajectoires après coup.

# %%
import csv
from itertools import count, islice
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

hasard = np.random.Generator(np.random.Philox(1789))

σ = lambda z: 0.5 * (1 + np.tanh(z / 2))
signer = lambda X, y: X * (2 * y - 1)
risque = lambda Θ, M: np.logaddexp(0, -Θ @ M).mean(axis=-1)
pente = lambda θ, M: -M @ σ(-θ @ M) / M.shape[1]
réussite = lambda Θ, X, y: 100 * ((Θ @ X >= 0) == y).mean(axis=-1)  # p ≥ 1/2 ⇔ θx ≥ 0

# %% [markdown]
# ## Partie I — Deux nuages gaussiens

# %%
nuages = [stats.multivariate_normal([-1.5, 1.0], 1.4).rvs(130, random_state=hasard).T,
          stats.multivariate_normal([0.5, -1.0], [[2.0, 0.5], [0.5, 1.0]]).rvs(170, random_state=hasard).T]
X = np.vstack([np.hstack(nuages), np.ones(300)])
y = np.r_[np.zeros(130, int), np.ones(170, int)]
M = signer(X, y)


def descente(θ, η):
    while True:
        yield θ
        θ = θ - η * pente(θ, M)


for n, θ_gd in enumerate(descente(np.zeros(3), 0.7)):
    if np.linalg.norm(pente(θ_gd, M)) < 1e-4 or n == 3000:
        break
print(f"arrêt après {n} pas, θ = {θ_gd.round(3)}, perte = {risque(θ_gd, M):.4f}")

normale, biais = θ_gd[:2], θ_gd[2]
pied = -biais * normale / (normale @ normale)  # projeté de l'origine sur la droite
directeur = np.array([-normale[1], normale[0]])
_, ax = plt.subplots()
for k, nuage in enumerate(nuages):
    ax.scatter(*nuage, marker="x+"[k], label=f"classe {k}")
ax.axline(tuple(pied), tuple(pied + directeur), color="k", label="frontière θx = 0")
ax.set(xlabel="abscisse", ylabel="ordonnée", aspect="equal")
ax.legend()
plt.show()

# %% [markdown]
# σ est une bijection croissante, donc σ(θx) = 1/2 équivaut à θx = 0 : une équation affine, c'est-à-dire une droite.
#
# ## Partie II — Mini-lots


# %%
def lots(M, B):
    """Flux infini de lots, rebattus à chaque époque."""
    while True:
        battu = hasard.permutation(M, axis=1)
        yield from np.split(battu, range(B, M.shape[1], B), axis=1)


def sgd(θ, flux, η):
    yield θ
    for lot in flux:
        θ = θ - η * pente(θ, lot)
        yield θ


def par_époque(optimiseur, M, B, η, époques):
    pas = -(-M.shape[1] // B)
    itérés = optimiseur(np.zeros(len(M)), lots(M, B), η)
    return np.array(list(islice(itérés, 0, époques * pas + 1, pas)))


_, grille = plt.subplots(2, 3, figsize=(12, 6), sharex=True, sharey="row")
for (haut, bas), B in zip(grille.T, (1, 10, 300)):
    Θ = par_époque(sgd, M, B, 0.06, 45)
    haut.semilogy(risque(Θ, M))
    bas.step(range(len(Θ)), réussite(Θ, X, y), where="post")
    haut.set(title=f"lots de {B}", ylabel="perte")
    bas.set(xlabel="époque", ylabel="exactitude (%)")
plt.show()

# %% [markdown]
# Les lots de 1 atteignent le plateau dès la première époque, puis tremblent ; les lots de 10 y arrivent en quelques
# époques, calmement ; le lot complet est monotone mais lent. Le gradient d'un lot est une moyenne empirique, sans biais
# et de variance en 1/B : d'où le bruit pour B petit et la courbe lisse pour B grand.
#
# ## Partie III — Seuils
# p ≥ τ équivaut à θx ≥ log(τ/(1−τ)), je seuille donc directement le score.


# %%
def bilan(score, y, τ):
    décision = score >= np.log(τ / (1 - τ))
    C = np.einsum("ni,nj->ij", np.eye(2, dtype=int)[décision.astype(int)], np.eye(2, dtype=int)[y])
    précision, rappel = C[1, 1] / C[1].sum(), C[1, 1] / C[:, 1].sum()
    return (f"            réel 0  réel 1\n"
            f"  prédit 0  {C[0, 0]:6d}  {C[0, 1]:6d}\n"
            f"  prédit 1  {C[1, 0]:6d}  {C[1, 1]:6d}\n"
            f"  exactitude {C.trace() / C.sum():.1%} | précision {précision:.1%} | rappel {rappel:.1%}"
            f" | F1 {stats.hmean([précision, rappel]):.1%}").replace(".", ",")


for τ in (0.5, 0.3, 0.7):
    print(f"seuil {τ}", bilan(θ_gd @ X, y, τ), sep="\n")

# %% [markdown]
# Baisser le seuil agrandit le demi-plan positif : le rappel monte, la précision baisse. Le monter fait l'inverse.
# Tout dépend du coût des erreurs : seuil bas pour une alerte d'avalanche, seuil haut pour condamner quelqu'un.
#
# ## Partie IV — Diabète

# %%
with Path("diabetes.csv").open(newline="") as fichier:
    colonnes = {nom: np.array(valeurs, float) for nom, *valeurs in zip(*filter(None, csv.reader(fichier)))}
malade = colonnes.pop("Outcome").astype(int)
brut = np.array(list(colonnes.values()))
D = np.vstack([stats.zscore(brut, axis=1), np.ones(malade.size)])
MD = signer(D, malade)


def adam(θ, flux, η, β=np.array([[0.9], [0.999]]), ε=1e-8):
    moments = np.zeros((2, θ.size))  # ligne 0 : m, ligne 1 : v
    yield θ
    for k, lot in zip(count(1), flux):
        g = pente(θ, lot)
        moments = β * moments + (1 - β) * np.array([g, g * g])
        m, v = moments / (1 - β**k)
        θ = θ - η * m / (np.sqrt(v) + ε)
        yield θ


_, cadres = plt.subplot_mosaic("PE", figsize=(11, 4))
for nom, optimiseur in {"SGD": sgd, "Adam": adam}.items():
    Θ = par_époque(optimiseur, MD, 32, 1e-3, 200)
    cadres["P"].plot(risque(Θ, MD), label=nom)
    cadres["E"].plot(réussite(Θ, D, malade), label=nom)
    print(f"{nom}, seuil 0.5", bilan(Θ[-1] @ D, malade, 0.5), sep="\n")
cadres["P"].set(xlabel="époque", ylabel="perte")
cadres["E"].set(xlabel="époque", ylabel="exactitude (%)")
for cadre in cadres.values():
    cadre.legend()
plt.show()

# %% [markdown]
# 1. Centrer-réduire rapproche les valeurs propres de la hessienne, évite de saturer σ et donne des composantes de
#    gradient comparables : un même pas convient à toutes.
# 2. Adam converge nettement plus vite. Les deux pertes sont lisses ; Adam frémit un peu plus sur le plateau.
# 3. La division par √v rend le pas indépendant de l'échelle du gradient, alors que SGD ralentit quand celui-ci diminue.
