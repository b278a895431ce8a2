"""TP 4. Chaque exercice s'enregistre avec @exercice ; les figures vont dans rapport.pdf, le texte sur stdout."""
import sys
from contextlib import contextmanager
from types import SimpleNamespace as Boite

import numpy as np
import pandas as pd
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from skimage import data
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report, confusion_matrix

PROGRAMME = {}
etat = Boite(pdf=None, mnist=None, plans={})
hasard = np.random.Generator(np.random.Philox(4))


def exercice(numero):
    return lambda f: PROGRAMME.setdefault(numero, f)


@contextmanager
def page(titre, colonnes=1, **options):
    figure = Figure(figsize=(4.5 * colonnes, 4.5))
    figure.suptitle(titre)
    yield figure.subplots(1, colonnes, subplot_kw=options)
    etat.pdf.savefig(figure, dpi=60)


def tronque(M, rangs):
    """Toutes les approximations d'un coup : un tableau (len(rangs), m, n)."""
    U, s, Vt = np.linalg.svd(M, full_matrices=False)
    masque = np.arange(s.size) < np.reshape(rangs, (-1, 1))
    return (U * (s * masque)[:, None, :]) @ Vt


A = hasard.uniform(-1, 1, (20, 4)) @ hasard.uniform(-1, 1, (4, 9)) + 0.1 * hasard.normal(size=(20, 9))


@exercice(1)
def decomposition():
    """L'ordre est une convention. Quatre valeurs dominent, les autres ne portent que le bruit.
    Les arrondis empechent d'obtenir un zero exact."""
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    print("erreur de reconstruction :", np.linalg.norm(A - U @ np.diag(s) @ Vt))
    print("valeurs singulieres :", s.round(4).tolist())
    with page("Valeurs singulieres") as ax:
        ax.scatter(np.arange(1, s.size + 1), s)
        ax.set_xlabel("i")


@exercice(2)
def rang_k():
    """Eckart-Young : aucune matrice de rang k ne fait mieux, car on ne jette que les plus petites valeurs."""
    rangs = np.arange(1, 10)
    E = ((A - tronque(A, rangs)) ** 2).sum(axis=(1, 2))
    print("E(k) :", dict(zip(rangs.tolist(), E.round(4).tolist())))
    with page("Erreur d'approximation") as ax:
        ax.plot(rangs, E, "o-")
        ax.set(xlabel="k", ylabel=r"$\|A - A_k\|_F$")


@exercice(3)
def compression():
    """Les premieres valeurs portent les grandes zones, donc l'energie. Chaque image est optimale pour son rang ;
    le detail coute de plus en plus cher."""
    X = data.camera() / 255
    m, n = X.shape
    rangs = np.array([5, 20, 50, 100, 200])
    images = tronque(X, rangs)
    courbes = {
        "erreur de reconstruction": np.linalg.norm(images - X, axis=(1, 2)),
        "facteur de compression": 1 - rangs * (m + n + 1) / (m * n),
    }
    print(pd.DataFrame(courbes, index=pd.Index(rangs, name="k")))
    with page("Cameraman", 5, xticks=[], yticks=[]) as axes:
        for ax, k, image in zip(axes, rangs, images):
            ax.imshow(image, cmap="gray")
            ax.set_title(f"k = {k}")
    with page("Compromis", 2, xlabel="k") as axes:
        for ax, (nom, valeurs) in zip(axes, courbes.items()):
            ax.plot(rangs, valeurs, "o-")
            ax.set_title(nom)


def plan(paire):
    """ACP a trois composantes, sur 800 images au plus."""
    if etat.mnist is None:
        etat.mnist = pd.read_csv("train.csv", index_col="label", dtype=np.uint8)
    if paire not in etat.plans:
        lignes = hasard.permutation(np.flatnonzero(etat.mnist.index.isin(paire)))[:800]
        X, y = etat.mnist.to_numpy()[lignes] / 255, etat.mnist.index.to_numpy()[lignes].astype(int)
        n = len(y) * 3 // 4
        Xc = X - X[:n].mean(axis=0)
        Z = Xc @ np.linalg.svd(Xc[:n], full_matrices=False).Vh[:3].T
        etat.plans[paire] = Boite(Z=Z[:n], y=y[:n]), Boite(Z=Z[n:], y=y[n:])
    return etat.plans[paire]


def nuage(ax, Z, y, paire, nom, marque="."):
    for chiffre, couleur in zip(paire, "cy"):
        ax.plot(*Z[y == chiffre].T, couleur + marque, label=f"{nom} {chiffre}")


@exercice(5)
def acp():
    """3 et 4 se separent bien ; 5 et 8 se ressemblent et se melangent."""
    for paire, k in ((3, 4), 2), ((5, 8), 2), ((3, 4), 3):
        app, test = plan(paire)
        with page(f"ACP {paire}, k = {k}", projection="3d" if k == 3 else None) as ax:
            nuage(ax, app.Z[:, :k], app.y, paire, "train")
            nuage(ax, test.Z[:, :k], test.y, paire, "test", "x")
            ax.legend()


@exercice(6)
def classifieurs():
    """Les deux regles sont lineaires et proches. Plus les chiffres se ressemblent, plus les centroides sont voisins."""
    for paire in (3, 4), (1, 7), (5, 8), (2, 3):
        app, test = plan(paire)
        Za, Zt = app.Z[:, :2], test.Z[:, :2]
        modele = LogisticRegression().fit(Za, app.y)
        (w1, w2), b = modele.coef_[0], modele.intercept_[0]
        mu = np.array([Za[app.y == c].mean(axis=0) for c in paire])
        avis = {
            "logistique": modele.predict(Zt),
            "centroides": np.take(paire, np.linalg.norm(Zt[:, None] - mu, axis=-1).argmin(axis=1)),
        }
        with page(f"{paire[0]} contre {paire[1]}", 3, xlim=(-7, 7), ylim=(-7, 7)) as axes:
            nuage(axes[0], Za, app.y, paire, "train")
            for ax, (nom, predit) in zip(axes[1:], avis.items()):
                print(f"--- {paire}, {nom}, ensemble de test")
                print(classification_report(test.y, predit, digits=3))
                print(confusion_matrix(test.y, predit))
                nuage(ax, Zt, predit, paire, "predit")
                ax.plot(*Zt[predit != test.y].T, "ro", label="erreurs")
                ax.set_title(nom)
            for ax in axes:
                ax.axline((0, -b / w2), slope=-w1 / w2, color="k", label="frontiere logistique")
                ax.plot(*mu.T, "k*", ms=14, label="centroides")
            axes[-1].legend(fontsize=7)


if __name__ == "__main__":
    with PdfPages("rapport.pdf") as etat.pdf:
        for numero in [int(a) for a in sys.argv[1:]] or PROGRAMME:
            print(f"\n######## Exercice {numero}")
            PROGRAMME[numero]()
            print("Commentaire :", " ".join(PROGRAMME[numero].__doc__.split()))
