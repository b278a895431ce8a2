# %% [markdown]
# # Compito 2: discesa del gradiente stocastica
# ## Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(1)

numero_punti = 200
ascisse = np.array([i / numero_punti for i in range(1, numero_punti + 1)])
rumore = np.random.normal(0, 0.01, numero_punti)
ordinate = 2 * ascisse + 1 + rumore
matrice = np.vstack((np.ones(numero_punti), ascisse)).T


def perdita(X, Y, parametri):
    scarti = np.dot(X, parametri) - Y
    return np.sum(scarti ** 2) / X.shape[0]


def gradiente(X, Y, parametri):
    scarti = np.dot(X, parametri) - Y
    return 2 / X.shape[0] * np.dot(X.T, scarti)


def discesa_completa(X, Y, passo, epoche):
    parametri = np.zeros(X.shape[1])
    storia = {"perdita": [], "norma": [], "parametri": [parametri]}
    for _ in range(epoche):
        parametri = parametri - passo * gradiente(X, Y, parametri)
        registra(storia, X, Y, parametri)
    return storia


def discesa_stocastica(X, Y, passo, epoche, lotto):
    parametri = np.zeros(X.shape[1])
    storia = {"perdita": [], "norma": [], "parametri": [parametri]}
    indici = np.arange(X.shape[0])
    for _ in range(epoche):
        np.random.shuffle(indici)  # rimescolo a ogni epoca
        for j in range(X.shape[0] // lotto):
            scelti = indici[j * lotto:(j + 1) * lotto]
            parametri = parametri - passo * gradiente(X[scelti], Y[scelti], parametri)
        registra(storia, X, Y, parametri)
    return storia


def registra(storia, X, Y, parametri):
    storia["perdita"].append(perdita(X, Y, parametri))
    storia["norma"].append(np.linalg.norm(gradiente(X, Y, parametri), 2))
    storia["parametri"].append(parametri)


# %%
prove = {"GD": discesa_completa(matrice, ordinate, 0.02, 80)}
for lotto in (1, 10, 50):
    prove["SGD lotto " + str(lotto)] = discesa_stocastica(matrice, ordinate, 0.02, 80, lotto)

for nome, storia in prove.items():
    cammino = np.array(storia["parametri"])
    plt.figure(figsize=(10, 3.5))
    plt.subplot(1, 2, 1)
    plt.plot(storia["perdita"])
    plt.title("Andamento dell'errore - " + nome)
    plt.xlabel("Epoca")
    plt.subplot(1, 2, 2)
    plt.plot(cammino[:, 0], cammino[:, 1], "o-", markersize=3)
    plt.title("Traiettoria - " + nome)
    plt.show()

# %% [markdown]
# Più il lotto è piccolo, più aggiornamenti si fanno in un'epoca: la discesa è più rapida ma meno regolare.
# ## Esercizio 2

# %%
punto_fisso = np.array([2.0, -1.0])
dimensioni = [1, 5, 20, numero_punti]
varianze = []
for d in dimensioni:
    campioni = []
    for k in range(100):
        estratti = np.random.permutation(numero_punti)[:d]
        campioni.append(gradiente(matrice[estratti], ordinate[estratti], punto_fisso))
    media = sum(campioni) / 100
    varianze.append(sum(np.linalg.norm(g - media) ** 2 for g in campioni) / 100)
    print(f"Lotto {d}: varianza {varianze[-1]:.5f}")

plt.figure()
plt.semilogx(dimensioni, varianze, "ro--")
plt.xlabel("Dimensione del lotto")
plt.ylabel("Varianza empirica")
plt.show()

# %% [markdown]
# ## Esercizio 3

# %%
def funzione(a, b):
    return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2


def derivate(a, b):
    return np.array([4 * a * (a ** 2 - 1) - 40 * a * (b - a ** 2), 20 * (b - a ** 2)])


def discesa_rumorosa(inizio, passo, varianza, iterazioni):
    punti = np.zeros((iterazioni + 1, 2))
    punti[0] = inizio
    for k in range(iterazioni):
        disturbo = varianza ** 0.5 * np.random.randn(2)
        punti[k + 1] = punti[k] - passo * (derivate(*punti[k]) + disturbo)
    return punti


A, B = np.meshgrid(np.arange(-2, 2, 0.04), np.arange(-1.5, 2.5, 0.04))
plt.figure(figsize=(8, 7))
plt.contour(A, B, funzione(A, B), 40, cmap="Greys")
for passo, varianza in [(0.001, 0.04), (0.001, 0.6), (0.01, 0.04), (0.01, 0.6)]:
    punti = discesa_rumorosa((1.2, -0.5), passo, varianza, 600)
    plt.plot(punti[:, 0], punti[:, 1], label=f"passo {passo}, varianza {varianza}")
plt.title("Curve di livello e traiettorie")
plt.legend()
plt.show()

# %% [markdown]
# Con molto rumore il metodo non si ferma nel minimo ma continua a oscillare lungo la valle.
# ## Esercizio 4

# %%
dati = pd.read_csv("C:/Users/studente/Desktop/compiti/insurance.csv")
colonne = ["age", "bmi", "children"]
ingressi = ((dati[colonne] - dati[colonne].mean()) / dati[colonne].std()).values
costi = ((dati["charges"] - dati["charges"].mean()) / dati["charges"].std()).values
ingressi = np.insert(ingressi, 0, 1, axis=1)

eta = 0.01
risultati = {"GD": discesa_completa(ingressi, costi, eta, 20)}
for lotto in [1, 10, 50]:
    risultati[f"SGD lotto {lotto}"] = discesa_stocastica(ingressi, costi, eta, 20, lotto)

for chiave, titolo in [("perdita", "Errore quadratico medio"), ("norma", "Norma del gradiente")]:
    plt.figure()
    for nome in risultati:
        plt.plot(np.arange(1, 21), risultati[nome][chiave], label=nome)
    plt.title(titolo)
    plt.xlabel("Epoca")
    plt.legend()
    plt.show()

for nome in risultati:
    print("Parametri finali", nome, risultati[nome]["parametri"][-1])
