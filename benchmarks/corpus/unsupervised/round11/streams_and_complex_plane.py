"""DM 4. Tout est un flux (itertools), et un point du plan est un nombre complexe : z = CP1 + i·CP2."""
import logging
import sys
from itertools import accumulate, count, islice
from statistics import fmean

import numpy as np
from matplotlib import pyplot as plt
from skimage.data import camera

journal = logging.getLogger("dm4")
journal.addHandler(logging.StreamHandler(sys.stdout))
journal.setLevel(logging.INFO)
dire = journal.info
hasard = np.random.Generator(np.random.Philox(1789))


def titre(numéro, texte):
    dire("\n──── Exercice %d : %s ────", numéro, texte)


def couches(M):
    U, σ, Vt = np.linalg.svd(M, full_matrices=False)
    return (s * u[:, None] * v for s, u, v in zip(σ, U.T, Vt))


def approximations(M, rangs):
    """Les sommes partielles A_k, pour les rangs demandés."""
    return {k: S for k, S in zip(range(1, max(rangs) + 1), accumulate(couches(M))) if k in rangs}


# ──── Exercice 1 ────
titre(1, "SVD d'une matrice")
A = hasard.normal(size=(14, 4)) @ hasard.normal(size=(4, 9)) + 0.1 * hasard.normal(size=(14, 9))
U, σ, Vt = np.linalg.svd(A, full_matrices=False)
dire("erreur de reconstruction : %.3g", np.linalg.norm(A - U * σ @ Vt, np.inf))
dire("valeurs singulières : %s", " ; ".join(f"{s:.3f}".replace(".", ",") for s in σ))
_, ax = plt.subplots()
ax.barh([f"σ{i}" for i in range(1, 10)], σ)
ax.invert_yaxis()
ax.set(xlabel="valeur singulière", ylabel="indice", title="Exercice 1 : rang 4 plus du bruit")
dire("""Discussion.
1. L'ordre est une convention : on range les couches de la plus forte à la plus faible, la somme ne change pas.
2. Retirer la couche i déplace A de σi seulement. Ici les cinq dernières ne portent que le bruit.
3. Les flottants arrondissent chaque opération : il reste un résidu de l'ordre de l'epsilon machine fois σ1.""")

# ──── Exercice 2 ────
titre(2, "meilleure approximation de rang k")
écarts = {k: np.linalg.norm(A - Ak) for k, Ak in approximations(A, range(1, 10)).items()}
for k, e in écarts.items():
    dire("k = %d   erreur de Frobenius = %.4f", k, e)
_, ax = plt.subplots()
ax.plot(*zip(*écarts.items()), "o-", label="erreur mesurée")
ax.plot(list(écarts), [np.sqrt(sum(σ[k:] ** 2)) for k in écarts], "k+", ms=14, label="formule d'Eckart-Young")
ax.set(xlabel="rang k", ylabel="erreur de Frobenius", title="Exercice 2")
ax.legend()
dire("""Discussion.
Les couches sont orthogonales et aucun sous-espace de dimension k ne garde plus d'énergie que les k premières
(Eckart-Young). L'erreur est la racine de la somme des σi² pour i > k : ce sont les croix du graphique.""")

# ──── Exercice 3 ────
titre(3, "compression d'une photographie")
photo = camera().astype(np.float32)
m, n = photo.shape
tirages = approximations(photo, {5, 20, 50, 100, 200})
_, ax = plt.subplots(figsize=(16, 4))
ax.imshow(np.hstack(list(tirages.values())), cmap="gray", vmin=0, vmax=255)  # une planche contact
ax.set_xticks(n * (np.arange(len(tirages)) + 0.5), [f"k = {k}" for k in tirages])
ax.set(yticks=[], title="Exercice 3 : approximations")
bilan = [(k, np.linalg.norm(photo - P) / np.linalg.norm(photo), 1 - k * (m + n + 1) / (m * n)) for k, P in tirages.items()]
for ligne in bilan:
    dire("k = %3d   erreur relative = %.4f   facteur de compression = %.4f", *ligne)
ks, pertes, gains = zip(*bilan)
_, axes = plt.subplots(1, 2, figsize=(10, 4))
for ax, série, nom in zip(axes, (pertes, gains), ("erreur relative", "facteur de compression")):
    ax.semilogx(ks, série, "o-")
    ax.set(xlabel="rang k", ylabel=nom, title="Exercice 3")
dire("""Discussion.
1. On passe de taches floues à une silhouette, puis aux contours nets ; l'herbe arrive en dernier.
2. Les grandes zones uniformes rendent les colonnes très corrélées, donc quelques couches suffisent.
3. Chaque couche coûte autant mais rapporte moins que la précédente. Je garde k = 100 : image nette, 61 pour cent gagnés.
4. C'est l'optimum à rang fixé en norme de Frobenius ou spectrale, pas au sens de l'œil ni du nombre de bits.""")

# ──── Exercice 5 ────
titre(5, "composantes principales")
with open("train.csv") as flux:
    brut = np.array([np.fromstring(ligne, sep=",", dtype=np.int16) for ligne in islice(flux, 1, 6001)])


def réduire(paire):
    lot = hasard.permutation(brut[np.isin(brut[:, 0], paire)])
    chiffre, X = lot[:, 0], lot[:, 1:] / 255
    appr = np.arange(len(lot)) % 4 != 0  # une image sur quatre va au test
    X = X - X[appr].mean(axis=0)
    axes_principaux = np.linalg.svd(X[appr], full_matrices=False)[2]
    c1, c2, c3 = axes_principaux[:3] @ X.T
    return c1 + 1j * c2, c3, chiffre, appr


def semer(ax, z, **style):
    z = np.asarray(z)
    ax.scatter(z.real, z.imag, **style)
    ax.set(xlabel="CP1", ylabel="CP2")


plans = {paire: réduire(paire) for paire in [(3, 4), (5, 8), (1, 7), (2, 3)]}
for paire, (z, _, chiffre, appr) in islice(plans.items(), 2):
    _, ax = plt.subplots()
    for masque, nom, style in [(appr, "apprentissage", dict(s=8, alpha=0.4)), (~appr, "test", dict(marker="1", s=60))]:
        for c, teinte in zip(paire, ("royalblue", "seagreen")):
            semer(ax, z[masque & (chiffre == c)], color=teinte, label=f"{c}, {nom}", **style)
    ax.set_title("Exercice 5 : %d et %d" % paire)
    ax.legend()

z, hauteur, chiffre, appr = plans[5, 8]
ax = plt.figure().add_subplot(projection="3d")
for c in (5, 8):
    q = appr & (chiffre == c)
    ax.scatter(z[q].real, z[q].imag, hauteur[q], s=8, label=str(c))
ax.set(xlabel="CP1", ylabel="CP2", zlabel="CP3", title="Exercice 5 : 5 et 8 en trois dimensions")
ax.legend()
dire("""Discussion.
1. Les 3 et les 4 forment deux nuages distincts. Les 5 et les 8 se mêlent : ils ont presque les mêmes traits, et l'ACP,
   qui ignore les étiquettes, retient surtout l'inclinaison de l'écriture.
2. La troisième composante ajoute de la variance et décolle une partie des points superposés dans le plan.""")

# ──── Exercice 6 ────
titre(6, "classification dans le plan")


def descente(z, y, pas=0.03, taille=15):
    """Rend (w, b) après chaque époque. Le produit scalaire de w et z est Re(conj(w)·z)."""
    w, b = 0j, 0.0
    for époque in count(1):
        ordre = iter(hasard.permutation(len(z)))
        while paquet := list(islice(ordre, taille)):
            δ = 1 / (1 + np.exp(-((w.conjugate() * z[paquet]).real + b))) - y[paquet]
            w, b = w - pas * np.mean(δ * z[paquet]), b - pas * np.mean(δ)
        yield w, b


for paire in sorted(plans, key=lambda p: p != (3, 4)):
    z, _, chiffre, appr = plans[paire]
    y = chiffre == paire[0]
    *_, (w, b) = islice(descente(z[appr], y[appr]), 45)
    g_oui, g_non = z[appr & y].mean(), z[appr & ~y].mean()
    t, vrai = z[~appr], y[~appr]
    avis = {"régression logistique": (w.conjugate() * t).real + b > 0, "centroïde le plus proche": abs(t - g_oui) < abs(t - g_non)}
    _, axes = plt.subplots(1, 2, figsize=(12, 5))
    for ax, (nom, dit) in zip(axes, avis.items()):
        dire("%d (positif) contre %d, %s, sur le test", *paire, nom)
        dire("  exactitude %.4f   précision %.4f   rappel %.4f", fmean(dit == vrai), fmean(vrai[dit]), fmean(dit[vrai]))
        dire("  matrice de confusion : VN %d  FP %d  FN %d  VP %d", *np.bincount(2 * vrai + dit, minlength=4))
        semer(ax, t[vrai], s=12, color="royalblue", label=str(paire[0]))
        semer(ax, t[~vrai], s=12, color="seagreen", label=str(paire[1]))
        semer(ax, t[dit != vrai], s=26, color="red", label="mal classés")
        semer(ax, [g_oui, g_non], s=160, marker="*", color="black", label="centroïdes")
        droite = w / abs(w) * (-b / abs(w) + 1j * np.array([-6, 6]))
        ax.plot(droite.real, droite.imag, "k", label="frontière logistique")
        ax.set_title(f"Exercice 6 : {paire[0]} contre {paire[1]}, {nom}")
        ax.legend()
dire("""Discussion.
1. Les deux règles sont des droites et font presque jeu égal ; elles se trompent là où les nuages se touchent. La
   médiatrice ignore la forme des nuages, alors que la régression peut pivoter pour s'y adapter.
2. Plus deux chiffres se ressemblent, plus les nuages se recouvrent et les centroïdes se rapprochent ; la frontière
   traverse alors une zone dense (5 et 8) au lieu d'un creux (3 et 4).""")
plt.show()
