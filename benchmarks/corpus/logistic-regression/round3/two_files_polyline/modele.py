# Exercice 1 : le modèle et sa perte
import numpy as np

NUAGE = np.array([[1.2, 3.1], [2, 2.7], [2.5, 2.9], [3, 3.2], [3.2, 4], [4, 4.5], [4.5, 5], [5, 5.2]])
CIBLE = np.array([0, 0, 0, 0, 1, 1, 1, 1])


def sigmoide(z):
    return np.reciprocal(1 + np.exp(-z))


def proba(nuage, poids, biais):
    return sigmoide(nuage @ poids + biais)


def perte(p, cible):
    return -np.log(np.where(cible == 1, p, 1 - p)).mean()


if __name__ == "__main__":
    print("perte initiale :", perte(proba(NUAGE, np.zeros(2), 0), CIBLE))
