# %% [markdown]
# ## Exercice 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt

hasard = np.random.default_rng()
VRAI = np.array([4, -2])

def lien(s):
    return 1 / (1 + np.exp(-s))

def tirage(n):
    lieux = hasard.uniform(0, 1, (n, 2))
    chances = lien(lieux @ VRAI)
    return lieux, chances, np.less(hasard.uniform(size=n), chances).astype(int)

print(tirage(3))   # petit essai

# %%
lieux, chances, issues = tirage(200)

# %% [markdown]
# ## Exercice 2 : moindres carrés repondérés

# %%
def mcr(A, y, tours=12):
    beta = np.zeros(A.shape[1])
    for _ in range(tours):
        mu = lien(A @ beta)
        racine = np.sqrt(mu * (1 - mu))
        beta = np.linalg.lstsq(A * racine[:, None], racine * (A @ beta) + (y - mu) / racine, rcond=None)[0]
    return beta

chapeau = mcr(lieux, issues)
print("paramètres estimés :", chapeau)

# %%
def nuage(couleur, titre):
    plt.figure()
    return sns.scatterplot(x=lieux[:, 0], y=lieux[:, 1], hue=couleur, style=couleur).set(title=titre, xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))

nuage(issues, "Bernoulli")
plt.plot([0, 1], [0, -chapeau[0] / chapeau[1]], color="black")
plt.show()

# %%
# bonus : bootstrap
copies = pd.DataFrame([mcr(lieux[i], issues[i]) for i in hasard.integers(200, size=(60, 200))], columns=["t1", "t2"])
print("écarts-types bootstrap", copies.std().round(2).to_dict())
copies.plot.box()
plt.show()

# %% [markdown]
# ## Exercice 3

# %%
nuage((chances >= 0.5).astype(int), "Seuil")
plt.show()
