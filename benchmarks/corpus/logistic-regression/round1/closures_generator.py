# %% [markdown]
# # Régression logistique
# Le biais est rangé dans theta, avec une colonne de 1 en tête : theta = (b, w1, w2).

# %%
from itertools import islice

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

tableau = np.array([
    [1.2, 3.1, 0], [2.0, 2.7, 0], [2.5, 2.9, 0], [3.0, 3.2, 0],
    [3.2, 4.0, 1], [4.0, 4.5, 1], [4.5, 5.0, 1], [5.0, 5.2, 1],
])
A = np.column_stack([np.ones(8), tableau[:, :2]])
classe = tableau[:, 2]

# %% [markdown]
# ## Exercice 1 : modèle et coût

# %%
def fabrique_modele(A, classe):
    def proba(theta):
        return expit(A @ theta)

    def cout(theta):
        z = A @ theta  # forme en logits, pas de log(0)
        return np.mean(np.logaddexp(0, z) - classe * z)

    return proba, cout


proba, cout = fabrique_modele(A, classe)
print("coût initial :", cout(np.zeros(3)))

# %% [markdown]
# ## Exercice 2 : apprentissage

# %%
def fabrique_gradient(A, classe, proba):
    return lambda theta: A.T @ (proba(theta) - classe) / len(classe)


def descente(grad, theta, pas):
    while True:
        theta = theta - pas * grad(theta)
        yield theta


gradient = fabrique_gradient(A, classe, proba)
trajet = list(islice(descente(gradient, np.zeros(3), 0.1), 2000))
couts = [cout(t) for t in trajet]
biais, *poids = trajet[-1]
print("w =", np.round(poids, 4), " b =", round(biais, 4))

# %% [markdown]
# ## Exercice 3 : figures

# %%
fig, axes = plt.subplots(2, 1, figsize=(6, 8))
axes[0].plot(np.arange(1, len(couts) + 1), couts, label="entropie croisée")
axes[0].set_xlabel("époque")
axes[0].set_ylabel("coût")
axes[0].legend()

for k, couleur in enumerate(["teal", "darkorange"]):
    axes[1].scatter(*tableau[classe == k, :2].T, color=couleur, label=f"classe {k}")
u = np.array([1.5, 4.5])
axes[1].plot(u, -(biais + poids[0] * u) / poids[1], color="grey", label="frontière")
axes[1].set_xlabel("x1")
axes[1].set_ylabel("x2")
axes[1].legend()
fig.tight_layout()
plt.show()

# %% [markdown]
# La sigmoïde est monotone, donc p = 0,5 revient à une équation affine : w donne la normale et b le décalage.
# Comme les classes sont séparables, la norme de theta augmenterait sans fin si l'on continuait.
