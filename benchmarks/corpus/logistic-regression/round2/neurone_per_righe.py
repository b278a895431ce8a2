# %% [markdown]
# # Regressione logistica
# Uso la convenzione del corso di reti neurali: un esempio per colonna, quindi X è 2 x m e Y è 1 x m.

# %%
import numpy as np
from matplotlib import pyplot as plt
from tqdm import trange

X = np.array([[1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0],
              [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]])
Y = np.array([[0, 0, 0, 0, 1, 1, 1, 1]])
m = X.shape[1]

# %% [markdown]
# ## Esercizio 1

# %%
sigmoide = lambda z: 1 / (1 + np.exp(-z))


def propaga(pesi, soglia):
    return sigmoide(pesi.T @ X + soglia)


def costo(A):
    eps = 1e-9  # per non avere log(0)
    perdite = Y * np.log(A + eps) + (1 - Y) * np.log(1 - A + eps)
    return -perdite.sum() / m


print("costo iniziale:", costo(propaga(np.zeros((2, 1)), 0)))

# %% [markdown]
# ## Esercizio 2

# %%
def addestra(passo, epoche):
    pesi, soglia = np.zeros((2, 1)), 0.0
    storico = {}
    for epoca in trange(epoche, desc="addestramento"):
        A = propaga(pesi, soglia)
        storico[epoca] = costo(A)
        dZ = A - Y
        pesi -= passo * (X @ dZ.T) / m
        soglia -= passo * dZ.mean()
    return pesi, soglia, storico


pesi, soglia, storico = addestra(0.1, 2000)
print("pesi finali:\n", pesi)
print("bias finale:", round(soglia, 3))

# %% [markdown]
# ## Esercizio 3

# %%
plt.figure()
plt.plot(list(storico.keys()), list(storico.values()), color="darkorange")
plt.xlabel("epoca")
plt.ylabel("costo")
plt.grid()

# %%
# ricavo x1 in funzione di x2 perché la retta è piuttosto ripida
ordinate = np.arange(2, 6, 0.25)
ascisse = -(pesi[1] * ordinate + soglia) / pesi[0]

plt.figure()
plt.scatter(X[0, :4], X[1, :4], label="classe 0")
plt.scatter(X[0, 4:], X[1, 4:], label="classe 1")
plt.plot(ascisse, ordinate, "k--", label="frontiera di decisione")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.show()

# %% [markdown]
# La frontiera è una retta perché la sigmoide vale 0,5 solo dove il suo argomento, che è lineare, si annulla.
# Continuando l'addestramento il costo tende a zero e i pesi crescono sempre.
