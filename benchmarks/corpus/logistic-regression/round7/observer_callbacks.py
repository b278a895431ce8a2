"""Logistic regression with a small Keras-like callback system and np.matrix (I am used to MATLAB)."""
from collections import defaultdict

import matplotlib.pyplot as plt
import numpy as np
from tqdm import trange

X = np.matrix("1.2 3.1; 2.0 2.7; 2.5 2.9; 3.0 3.2; 3.2 4.0; 4.0 4.5; 4.5 5.0; 5.0 5.2")
Y = np.matrix("0; 0; 0; 0; 1; 1; 1; 1")


# Exercise 1 -- modèle et coût
class Neurone:
    def __init__(self):
        self.W, self.b = np.matrix(np.zeros((2, 1))), 0.0

    @staticmethod
    def sigmoide(Z):
        return 1 / (1 + np.exp(-Z))

    def __call__(self, X):
        return self.sigmoide(X * self.W + self.b)

    @property
    def cout(self):
        P = self(X)
        return -(Y.T * np.log(P) + (1 - Y).T * np.log(1 - P)).item() / len(Y)


print("coût initial : {:.6f}".format(Neurone().cout))

# Exercise 2 -- entraînement
observateurs = []
journal = defaultdict(dict)


def a_chaque_epoque(f):
    observateurs.append(f)
    return f


@a_chaque_epoque
def noter(epoque, neurone):
    journal["J"][epoque] = neurone.cout
    journal["norme"][epoque] = float(np.linalg.norm(neurone.W))


def entrainer(neurone, pas=0.1, epoques=2000):
    for epoque in trange(1, epoques + 1, leave=False):
        E = neurone(X) - Y
        neurone.W -= pas * (X.T * E) / len(Y)
        neurone.b -= pas * E.mean()
        for f in observateurs:
            f(epoque, neurone)
    return neurone


appris = entrainer(Neurone())
print("W =", appris.W.A1, " b =", appris.b, " J =", appris.cout)

# Exercise 3 -- figures
fig, (gauche, milieu, droite) = plt.subplots(1, 3, figsize=(14, 4))
gauche.plot(*zip(*journal["J"].items()))
gauche.set(xlabel="époque", ylabel="entropie croisée")
milieu.plot(*zip(*journal["norme"].items()), color="grey")
milieu.set(xlabel="époque", ylabel="norme de W")

a, c = appris.W.A1
pente, ordonnee = -a / c, -appris.b
u = np.array([1.0, 5.0])
droite.plot(u, np.polyval([pente, ordonnee], u), "k", label="frontière de décision")
nuage = droite.scatter(X[:, 0].A1, X[:, 1].A1, c=Y.A1, cmap="coolwarm")
droite.add_artist(droite.legend(*nuage.legend_elements(), title="classe", loc="lower left"))
droite.legend(loc="upper right")
droite.set(xlabel="x1", ylabel="x2")
plt.show()

# Discussion
# 1. The frontier is the set where the argument of the sigmoid is null: a line. W orients it, b translates it.
# 2. It comes from the maximum of likelihood and it is convex, contrary to the MSE.
# 3. See the middle figure: the norm continues to grow, and the cost tends to zero without reaching it.
