# %% [markdown]
# # Homework SGD
# Come a lezione, i dati sono disposti per colonne: X ha forma (d, N).
# ## Primo esercizio

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

generatore = np.random.RandomState(77)

N = 200
x = np.arange(1, N + 1).reshape(1, N) / N
Y = 2 * x + 1 + generatore.normal(0, 0.1, (1, N))
X = np.concatenate((np.ones((1, N)), x))


def costo(w, X, Y):
    return np.linalg.norm(w.T @ X - Y) ** 2 / Y.shape[1]


def grad_costo(w, X, Y):
    return 2 * X @ (w.T @ X - Y).T / Y.shape[1]


def addestra(X, Y, taglia, alfa, n_epoche):
    d, n = X.shape
    w = np.ones((d, 1)) * -0.3
    pesi = w.copy()
    costi, norme = [], []
    epoca = 0
    while epoca < n_epoche:
        ordine = generatore.permutation(n)
        for inizio in range(0, n, taglia):
            blocco = ordine[inizio:inizio + taglia]
            w = w - alfa * grad_costo(w, X[:, blocco], Y[:, blocco])
        pesi = np.hstack((pesi, w))
        costi.append(costo(w, X, Y))
        norme.append(np.linalg.norm(grad_costo(w, X, Y)))
        epoca += 1
    return pesi, costi, norme


fig, (sinistra, destra) = plt.subplots(1, 2, figsize=(12, 4))
for taglia in [1, 10, 50, N]:
    pesi, costi, _ = addestra(X, Y, taglia, 0.09, 35)
    sinistra.semilogy(costi, label=f"taglia {taglia}")
    destra.plot(pesi[0], pesi[1], ".-", label=f"taglia {taglia}")
sinistra.set(xlabel="epoche", ylabel="funzione di costo")
destra.set(xlabel="intercetta", ylabel="pendenza")
destra.legend()
plt.show()

# %% [markdown]
# Il GD è regolare perché usa tutti i dati, ma fa un solo passo per epoca ed è quindi il più lento.
# ## Secondo esercizio

# %%
w_fissato = np.array([[-1.0], [1.0]])
taglie = [1, 5, 20, N]
dispersione = np.zeros(4)
for i, taglia in enumerate(taglie):
    G = np.zeros((2, 100))
    for k in range(100):
        blocco = generatore.choice(N, taglia, replace=False)
        G[:, [k]] = grad_costo(w_fissato, X[:, blocco], Y[:, blocco])
    dispersione[i] = np.linalg.norm(G - G.mean(axis=1, keepdims=True), "fro") ** 2 / 100

plt.figure()
plt.plot(taglie, dispersione, "s-")
plt.xlabel("taglia del mini-batch")
plt.ylabel("varianza")
plt.show()

# %% [markdown]
# ## Terzo esercizio

# %%
def f(w):
    return (w[0] ** 2 - 1) ** 2 + 10 * (w[1] - w[0] ** 2) ** 2


def grad_f(w):
    return np.array([4 * w[0] * (w[0] ** 2 - 1) + 40 * w[0] * (w[0] ** 2 - w[1]), 10 * (w[1] - w[0] ** 2)])


griglia = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-1, 2, 100))
fig, assi = plt.subplots(1, 2, figsize=(12, 5))
for asse, alfa in zip(assi, [0.002, 0.008]):
    asse.contour(griglia[0], griglia[1], f(griglia), 35, cmap="copper")
    for sigma2 in [0.1, 0.5]:
        percorso = np.zeros((2, 501))
        percorso[:, 0] = [0.3, 1.7]
        for k in range(500):
            g = grad_f(percorso[:, k]) + generatore.normal(0, np.sqrt(sigma2), 2)
            percorso[:, k + 1] = percorso[:, k] - alfa * g
        asse.plot(percorso[0], percorso[1], label=f"varianza {sigma2}")
    asse.set_title(f"passo {alfa}")
    asse.legend()
plt.show()

# %% [markdown]
# ## Quarto esercizio

# %%
tabella = pd.read_csv("dati/insurance.csv")
valori = tabella[["age", "bmi", "children", "charges"]].to_numpy().T
valori = (valori - valori.mean(axis=1, keepdims=True)) / valori.std(axis=1, keepdims=True)
X_ass = np.concatenate((np.ones((1, valori.shape[1])), valori[:3]))
Y_ass = valori[3:]

fig, (sinistra, destra) = plt.subplots(1, 2, figsize=(12, 4))
for taglia in [valori.shape[1], 1, 10, 50]:
    pesi, costi, norme = addestra(X_ass, Y_ass, taglia, 1e-2, 15)
    sinistra.plot(costi, label=f"taglia {taglia}")
    destra.plot(norme, label=f"taglia {taglia}")
    print("taglia", taglia, "- pesi finali:", pesi[:, -1])
sinistra.set(xlabel="epoche", ylabel="funzione di costo")
destra.set(xlabel="epoche", ylabel="norma del gradiente completo")
destra.legend()
plt.show()

# %% [markdown]
# Il problema è convesso, perciò tutti i metodi puntano verso gli stessi pesi.
