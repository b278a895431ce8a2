# %% [markdown]
# # DM 1 : descente de gradient
# Je viens de R : une descente est un générateur de lignes, tout finit dans un tableau long, et
# seaborn fait les facettes. Les gradients sont dérivés à la main puis contrôlés par différences finies.

# %%
from itertools import count, islice, product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.optimize import check_grad

sns.set_theme(style="ticks", palette="colorblind")
hasard = np.random.RandomState(29)


def lignes(L, dL, départ, règle):
    θ = np.atleast_1d(départ).astype(float)
    for k in count():
        g = dL(θ)
        yield {"itération": k, **dict(zip(("θ1", "θ2"), θ)), "perte": L(*θ)}
        if g @ g < 1e-13:
            return
        θ = θ - règle(L, θ, g) * g


def tableau(flux, n):
    return pd.DataFrame(islice(flux, n + 1))


def fixe(η):
    return lambda L, θ, g: η


def armijo(L, θ, g):
    essais = (0.8 / 3**j for j in count())
    return next(η for η in essais if L(*(θ - η * g)) <= L(*θ) - 0.01 * η * (g @ g))


def contrôle(L, dL, dim):
    print("écart du gradient :", check_grad(lambda v: L(*v), dL, hasard.randn(dim)))


def fond(grille, L, xlim, ylim, niveaux):
    u, v = np.meshgrid(np.linspace(*xlim, 120), np.linspace(*ylim, 120))
    for ax in grille.axes.flat:
        ax.contour(u, v, L(u, v), niveaux, colors="0.8", linewidths=0.7, zorder=0)
    grille.set(xlim=xlim, ylim=ylim)


TRAJET = dict(kind="line", sort=False, estimator=None, height=3)

# %% [markdown]
# ## Exercice 1

# %%
parabole = lambda t: (t - 3) ** 2 + 1
d_parabole = lambda θ: 2 * (θ - 3)
contrôle(parabole, d_parabole, 1)

t1 = pd.concat(
    [tableau(lignes(parabole, d_parabole, 5.5, fixe(η)), 35).assign(taux=η) for η in (0.05, 0.2, 1)],
    ignore_index=True,
)
print(t1.groupby("taux").last())
long1 = t1.melt(["taux", "itération"], ["θ1", "perte"], var_name="grandeur", value_name="valeur")
sns.relplot(long1, x="itération", y="valeur", col="grandeur", hue="taux", palette="Set1", marker="o", **TRAJET)
plt.show()

# %% [markdown]
# 0,05 et 0,2 convergent, 1 oscille entre 5,5 et 0,5, aucun ne diverge. Trop petit, c'est lent ; au-delà de 1, l'erreur
# grandit ; 0,5 arrive en un pas. La convexité garantit un minimum global, le taux décide si on l'atteint et à quelle vitesse.
#
# ## Exercice 2

# %%
puits = lambda t: (t**2 - 1) * (t**2 - 2)  # = t⁴ - 3t² + 2
d_puits = lambda θ: 2 * θ * (2 * θ**2 - 3)
contrôle(puits, d_puits, 1)

t2 = pd.concat(
    [tableau(lignes(puits, d_puits, d, armijo), 40).assign(départ=d) for d in (-2, 0.5, 2)], ignore_index=True
)
print(t2.groupby("départ").last())
g2 = sns.relplot(t2, x="θ1", y="perte", col="départ", color="crimson", height=3)
abscisses = np.arange(-3, 3.01, 0.02)
for ax in g2.axes.flat:
    ax.plot(abscisses, puits(abscisses), color="0.5", zorder=0)
plt.show()

# %% [markdown]
# La méthode est locale et il y a deux bassins. Un grand pas accepté peut franchir la bosse, donc ce n'est pas forcément
# le minimum le plus proche. Armijo compare la baisse obtenue à la baisse promise, ce qui sonde la courbure. Un pas
# fixe échoue au-delà de 1/6, ou si l'on part loin.
#
# ## Exercice 3

# %%
vallée = lambda a, b: (a**2 + 25 * b**2) / 2
d_vallée = lambda θ: θ * [1, 25]
contrôle(vallée, d_vallée, 2)

t3 = pd.concat(
    [tableau(lignes(vallée, d_vallée, (-3, -0.8), fixe(η)), 100).assign(taux=η) for η in (0.02, 0.05, 0.1)],
    ignore_index=True,
)
print(t3.groupby("taux").last())
g3 = sns.relplot(t3.query("perte < 250"), x="θ1", y="θ2", hue="taux", palette="Set1", marker="o", **TRAJET)  # je coupe la divergence
fond(g3, vallée, (-4.5, 4.5), (-4.5, 4.5), np.geomspace(0.3, 240, 9))
plt.show()

# %% [markdown]
# Des ellipses de rapport √25 = 5. Le gradient leur est orthogonal et ne vise le centre que sur les axes. Le zigzag vient
# de 1 - 25η < 0. La direction raide impose η < 0,08, trop peu pour la direction plate.
#
# ## Exercice 4

# %%
spectre = np.array([5, 2])
bol = lambda a, b: (5 * a**2 + 2 * b**2) / 2
d_bol = lambda θ: spectre * θ
exacte = lambda L, θ, g: 1 / np.average(spectre, weights=g**2)  # = gᵀg / gᵀAg, car A est diagonale

règles4 = {"recherche exacte": exacte, "backtracking": armijo}
t4 = pd.concat(
    [tableau(lignes(bol, d_bol, (3, 3), r), 30).assign(méthode=m) for m, r in règles4.items()], ignore_index=True
)
t4["pas"] = -t4.groupby("méthode")["θ1"].diff(-1) / (-5 * t4["θ1"])
print(t4.pivot(index="itération", columns="méthode", values=["perte", "pas"]).head(8))
fond(sns.relplot(t4, x="θ1", y="θ2", hue="méthode", marker="o", **TRAJET), bol, (-4, 4), (-4, 4), 12)
sns.relplot(t4, x="itération", y="perte", hue="méthode", **TRAJET).set(yscale="log")
plt.show()

# %% [markdown]
# La recherche exacte est plus rapide, pour un produit par A à chaque pas ; le backtracking fait deux essais par pas.
# Les pas exacts alternent entre deux valeurs, ceux du backtracking restent presque toujours à 0,8/3.
#
# ## Exercice 5

# %%
banane = lambda a, b: (1 - a) ** 2 + 100 * (b - a**2) ** 2
d_banane = lambda θ: 200 * (θ[1] - θ[0] ** 2) * np.array([-2 * θ[0], 1]) + [2 * (θ[0] - 1), 0]
contrôle(banane, d_banane, 2)

départs = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
règles5 = {"η = 1e-3": fixe(1e-3), "η = 1e-4": fixe(1e-4), "η = 1e-5": fixe(1e-5), "backtracking": armijo}
t5 = pd.concat(
    [tableau(lignes(banane, d_banane, d, règles5[m]), 1500).assign(départ=str(d), méthode=m)
     for d, m in product(départs, règles5)],
    ignore_index=True,
)
print(t5.groupby(["départ", "méthode"]).last())
allégé = t5[(t5["itération"] < 50) | (t5["itération"] % 25 == 0)]
g5 = sns.relplot(allégé, x="θ1", y="θ2", hue="méthode", col="départ", **TRAJET)
fond(g5, banane, (-2, 2), (-1, 3), np.geomspace(0.1, 1000, 9))
sns.relplot(t5, x="itération", y="perte", hue="méthode", col="départ", **TRAJET).set(yscale="log")
plt.show()

# %% [markdown]
# On rejoint la vallée assez vite (sauf à 1e-5, où il faut mille pas ou plus), mais à taux fixe 1500 pas ne suffisent pas à la
# suivre. Le backtracking zigzague car ses pas dépassent le fond. 1e-4 et 1e-5 sont inutilisables ; au-dessus
# d'environ 2e-3 on oscille puis on diverge.
