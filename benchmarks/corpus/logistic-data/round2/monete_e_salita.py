# %% [markdown]
# # Generare dati per la regressione logistica
# ## Esercizio 1
# Per ogni punto lancio una moneta truccata.

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(2024)
N = 200
theta_vero = np.array([[4], [-2]])

def logistica(t):
    return np.exp(t) / (1 + np.exp(t))

punti = np.column_stack((np.random.uniform(0, 1, N), np.random.uniform(0, 1, N)))
prob = logistica(punti @ theta_vero)
etichette = np.array([[np.random.choice([0, 1], p=[1 - q, q])] for q in prob[:, 0]])
print("frazione di 1:", etichette.mean())

# %% [markdown]
# ## Esercizio 2
# Salita del gradiente sulla log-verosimiglianza media, finché il gradiente è quasi nullo.

# %%
stima = np.random.randn(2, 1) * 0.1
passo = 3.0
verosimiglianze = []
for iterazione in range(20000):
    previste = logistica(punti @ stima)
    verosimiglianze.append(np.mean(etichette * np.log(previste) + (1 - etichette) * np.log(1 - previste)))
    gradiente = punti.T @ (etichette - previste) / N
    if np.linalg.norm(gradiente) < 1e-7:
        break
    stima = stima + passo * gradiente
print("iterazioni:", iterazione)
print("theta stimato = (%.3f; %.3f)" % (stima[0, 0], stima[1, 0]))

plt.plot(verosimiglianze)
plt.xlabel("iterazione")
plt.ylabel("log-verosimiglianza media")
plt.show()

# %%
def disegna(classi, titolo):
    plt.figure(figsize=(5, 5))
    uno = classi.ravel() == 1
    plt.scatter(punti[uno, 0], punti[uno, 1], c="tomato", label="classe 1")
    plt.scatter(punti[~uno, 0], punti[~uno, 1], c="teal", label="classe 0")
    plt.xlabel("$x_1$")
    plt.ylabel("$x_2$")
    plt.title(titolo)

disegna(etichette, "etichette casuali")
a, b = np.meshgrid(np.linspace(0, 1, 60), np.linspace(0, 1, 60))
plt.contour(a, b, logistica(stima[0] * a + stima[1] * b), [0.5], colors="k")
plt.legend()
plt.show()

# %% [markdown]
# ## Esercizio 3
# Dire p ≥ 0,5 equivale a dire che il logit è ≥ 0.

# %%
nette = np.where(punti @ theta_vero >= 0, 1, 0)
disegna(nette, "etichette a soglia")
plt.legend()
plt.show()

# %% [markdown]
# Il caso entra solo con il lancio della moneta: senza, le classi sono separate da una retta e la stima divergerebbe.
