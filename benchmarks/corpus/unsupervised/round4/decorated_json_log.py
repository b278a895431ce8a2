"""TP4. Chaque exercice est enregistré par un décorateur, reçoit sa figure et renvoie ses résultats."""
import json

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.linalg import eigh
from skimage import data
from sklearn.metrics import classification_report, confusion_matrix

CONFIG = dict(graine=8, rangs=(5, 20, 50, 100, 200), part_test=0.3, pas=0.02, epoques=8)
alea = np.random.RandomState(CONFIG["graine"])
EXERCICES, memo = [], {}


def exercice(numero, lignes, colonnes):
    def enregistre(fonction):
        EXERCICES.append((numero, lignes, colonnes, fonction))
        return fonction
    return enregistre


def tronque(svd, k):
    u, s, vt = svd
    return (u * (s * (np.arange(s.size) < k))) @ vt


@exercice(1, 1, 1)
def decomposition(ax):
    A = memo["A"] = np.vander(np.linspace(-1, 1, 11), 6)
    u, s, vt = memo["svd"] = np.linalg.svd(A, full_matrices=False)
    ax.semilogy(range(1, 7), s, "k.-")
    ax.set(xlabel="i", ylabel="valeur singulière")
    return {"erreur de reconstruction": np.linalg.norm(A - u * s @ vt, 1), "valeurs singulières": s.tolist()}


@exercice(2, 1, 1)
def rang_k(ax):
    erreurs = {k: np.linalg.norm(memo["A"] - tronque(memo["svd"], k)) for k in range(1, 7)}
    ax.bar(list(erreurs), list(erreurs.values()))
    ax.set(xlabel="k", ylabel="erreur de Frobenius")
    return erreurs


@exercice(3, 2, 4)
def photographie(axes):
    photo = data.camera()
    svd = np.linalg.svd(photo.astype("float32"), full_matrices=False)
    axes[0, 0].imshow(photo, cmap="gray")
    axes[0, 0].set_title("originale")
    bilan = {}
    for ax, k in zip(axes.flat[1:], CONFIG["rangs"]):
        image = tronque(svd, k).clip(0, 255).round().astype(photo.dtype)
        ax.imshow(image, cmap="gray")
        ax.set_title(f"k = {k}")
        bilan[k] = {"erreur": np.linalg.norm(photo - image), "facteur de compression": 1 - k * (sum(photo.shape) + 1) / photo.size}
    for ax, cle in zip(axes.flat[6:], ("erreur", "facteur de compression")):
        ax.plot(list(bilan), [ligne[cle] for ligne in bilan.values()], "o-")
        ax.set(xlabel="k", ylabel=cle)
    return bilan


def acp(paire):
    if "mnist" not in memo:
        memo["mnist"] = pd.read_csv("train.csv", index_col="label")
    if paire not in memo:
        bloc = memo["mnist"].loc[list(paire)]
        X = bloc.to_numpy() / 255
        points = np.zeros(len(X), dtype=[("z", float, 3), ("chiffre", int), ("test", bool)])
        points["chiffre"], points["test"] = bloc.index, alea.rand(len(X)) < CONFIG["part_test"]
        appris = X[~points["test"]]
        vecteurs = eigh(np.cov(appris, rowvar=False), subset_by_index=(781, 783))[1][:, ::-1]
        points["z"] = (X - appris.mean(0)) @ vecteurs
        memo[paire] = points[~points["test"]], points[points["test"]]
    return memo[paire]


@exercice(5, 1, 3)
def composantes(axes):
    for ax, paire in zip(axes, [(3, 4), (1, 7)]):
        for nom, lot, marque in zip(("apprentissage", "test"), acp(paire), ".x"):
            for chiffre in paire:
                ax.scatter(*lot["z"][lot["chiffre"] == chiffre, :2].T, marker=marque, label=f"{chiffre}, {nom}")
        ax.set(xlabel="CP1", ylabel="CP2", title=str(paire))
        ax.legend()
    figure = axes[2].figure
    axes[2].remove()
    ax = figure.add_subplot(133, projection="3d", xlabel="CP1", ylabel="CP2", zlabel="CP3", title="(1, 7)")
    lot = acp((1, 7))[0]
    for chiffre in (1, 7):
        ax.scatter(*lot["z"][lot["chiffre"] == chiffre].T, s=4, label=str(chiffre))
    ax.legend()
    return {"effectifs (3, 4)": [len(lot) for lot in acp((3, 4))]}


@exercice(6, 4, 2)
def classifieurs(axes):
    bilan = {}
    for rangee, (a, b) in zip(axes, [(3, 4), (1, 7), (5, 8), (2, 3)]):
        appris, test = acp((a, b))
        Z, T = appris["z"][:, :2], test["z"][:, :2]
        exemples = np.column_stack([np.ones(len(Z)), Z, appris["chiffre"] == b])
        theta = np.zeros(3)
        for _ in range(CONFIG["epoques"]):
            for ligne in alea.permutation(exemples):
                theta += CONFIG["pas"] * (ligne[3] - 0.5 * (1 + np.tanh(ligne[:3] @ theta / 2))) * ligne[:3]
        ca, cb = (Z[appris["chiffre"] == c].mean(0) for c in (a, b))
        # plus proche de cb que de ca = du bon côté de la médiatrice
        marges = {"logistique": theta[0] + T @ theta[1:], "centroïde": (T - (ca + cb) / 2) @ (cb - ca)}
        gx, gy = np.mgrid[-8:8:40j, -8:8:40j]
        for ax, (nom, marge) in zip(rangee, marges.items()):
            predit = np.where(marge > 0, b, a)
            print(f"{a} contre {b}, {nom}, test\n", classification_report(test["chiffre"], predit, digits=3))
            bilan[f"confusion {a}/{b} {nom}"] = confusion_matrix(test["chiffre"], predit).tolist()
            couleurs = np.where(predit != test["chiffre"], "red", np.where(test["chiffre"] == a, "teal", "grey"))
            ax.scatter(*T.T, c=couleurs, s=10)
            ax.scatter(*np.array([ca, cb]).T, c="k", marker="*", s=150)
            ax.contour(gx, gy, theta[0] + theta[1] * gx + theta[2] * gy, [0], colors="k")
            ax.set(xlabel="CP1", ylabel="CP2", title=f"{nom} : {a} (bleu), {b} (gris), erreurs en rouge")
    return bilan


for numero, lignes, colonnes, fonction in EXERCICES:
    print(f"######## Exercice {numero}")
    figure, axes = plt.subplots(lignes, colonnes, figsize=(5 * colonnes, 4 * lignes))
    figure.suptitle(f"Exercice {numero}")
    print(json.dumps(fonction(axes), ensure_ascii=False))
plt.show()

# Réponses
# 1. L'ordre est une convention ; une petite valeur pèse peu dans la somme ; les arrondis empêchent le zéro exact.
# 2. Eckart-Young : l'erreur minimale est la racine de la somme des carrés des valeurs omises.
# 3. Les détails arrivent avec k, le gain baisse linéairement ; k = 50 suffit à l'oeil. Optimal à rang fixé.
# 5. Les deux paires se séparent bien. La troisième composante décrit surtout le style d'écriture.
# 6. Les deux droites sont voisines ; 5 et 8 se ressemblent, leurs centroïdes sont proches et les erreurs nombreuses.
