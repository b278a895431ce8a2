# %% EJERCICIO 1
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(10)
X = np.r_[np.random.normal(-1, 1.1, (100, 2)), np.random.normal(1, 1.1, (100, 2))]
y = np.array([0] * 100 + [1] * 100)

def modelo(X, theta):
    return 1 / (1 + np.exp(-np.dot(X, theta)))

def perdida(X, y, theta):
    h = modelo(X, theta)
    return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h))

def entrenar(X, y, alpha, pasos):
    theta = np.random.randn(2)  # sin sesgo, las nubes son simétricas
    for i in range(pasos):
        theta -= alpha * np.dot(X.T, modelo(X, theta) - y) / len(y)
    return theta

theta = entrenar(X, y, 0.1, 1500)
print("theta:", theta, "pérdida final:", perdida(X, y, theta))
plt.scatter(X[y == 0, 0], X[y == 0, 1], label="Clase 0")
plt.scatter(X[y == 1, 0], X[y == 1, 1], label="Clase 1")
x2 = np.linspace(-4, 4)
plt.plot(-theta[1] * x2 / theta[0], x2, "k", label="Frontera")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% EJERCICIO 2
def entrenar(X, y, alpha, epocas, lote):
    theta = np.array([-0.5, 0.2])
    perdidas, aciertos = [], []
    for e in range(epocas):
        suma = []
        for _ in range(len(y) // lote):
            i = np.random.choice(len(y), lote, replace=False)
            suma.append(perdida(X[i], y[i], theta))
            theta -= alpha * np.dot(X[i].T, modelo(X[i], theta) - y[i]) / lote
        perdidas.append(np.mean(suma))  # media de los lotes
        aciertos.append(np.mean((modelo(X, theta) >= 0.5) == y))
    return theta, perdidas, aciertos

for lote in [1, 10, 200]:
    theta, perdidas, aciertos = entrenar(X, y, 0.05, 40, lote)
    fig, ax = plt.subplots()
    ax.plot(perdidas, "r")
    ax.set_xlabel("Época")
    ax.set_ylabel("Pérdida", color="r")
    ax2 = ax.twinx()
    ax2.plot(aciertos, "b")
    ax2.set_ylabel("Exactitud", color="b")
    plt.title("Tamaño de lote = " + str(lote))
    plt.show()

# %% EJERCICIO 3 (con el último modelo)
def metricas(y, pred):
    TP = TN = FP = FN = 0
    for real, p in zip(y, pred):
        if p and real == 1:
            TP += 1
        elif p:
            FP += 1
        elif real == 1:
            FN += 1
        else:
            TN += 1
    prec = TP / (TP + FP) if TP + FP else 0
    rec = TP / (TP + FN)
    print("Verdaderos positivos:", TP, " Falsos positivos:", FP)
    print("Falsos negativos:", FN, " Verdaderos negativos:", TN)
    print("Exactitud:", (TP + TN) / len(y))
    print("Precisión:", prec)
    print("Exhaustividad:", rec)
    print("F1:", 2 * prec * rec / (prec + rec))

for u in [0.5, 0.3, 0.7]:
    print("\nUmbral", u)
    metricas(y, modelo(X, theta) >= u)

# %% EJERCICIO 4
import pandas as pd
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("diabetes.csv")
print(df.describe().T)
y = df.pop("Outcome").values
X = np.insert(StandardScaler().fit_transform(df), 0, 1, axis=1)

def perdida(X, y, theta):
    h = modelo(X, theta)
    return -np.mean(y * np.log(h + 1e-9) + (1 - y) * np.log(1 - h + 1e-9))

def entrenar(X, y, alpha, epocas, lote):
    theta = np.zeros(9)
    perdidas, aciertos = [], []
    for e in range(epocas):
        for i in np.random.permutation(len(y)).reshape(-1, lote):
            theta -= alpha * np.dot(X[i].T, modelo(X[i], theta) - y[i]) / lote
        perdidas.append(perdida(X, y, theta))
        aciertos.append(np.mean((modelo(X, theta) >= 0.5) == y))
    return theta, perdidas, aciertos

theta, perdidas, aciertos = entrenar(X, y, 0.001, 200, 32)
print("\nSGD")
metricas(y, modelo(X, theta) >= 0.5)

# %% ahora lo mismo con Adam
def entrenar(X, y, alpha, epocas, lote):
    theta, m, v = np.zeros(9), np.zeros(9), np.zeros(9)
    t = 1
    perdidas, aciertos = [], []
    for e in range(epocas):
        for i in np.random.permutation(len(y)).reshape(-1, lote):
            g = np.dot(X[i].T, modelo(X[i], theta) - y[i]) / lote
            m = 0.9 * m + (1 - 0.9) * g
            v = 0.999 * v + (1 - 0.999) * g ** 2
            theta -= alpha * (m / (1 - 0.9 ** t)) / np.sqrt(v / (1 - 0.999 ** t) + 1e-8)
            t += 1
        perdidas.append(perdida(X, y, theta))
        aciertos.append(np.mean((modelo(X, theta) >= 0.5) == y))
    return theta, perdidas, aciertos

theta, perdidas2, aciertos2 = entrenar(X, y, 0.001, 200, 32)
print("\nAdam")
metricas(y, modelo(X, theta) >= 0.5)

for a, b, nombre in [(perdidas, perdidas2, "Pérdida"), (aciertos, aciertos2, "Exactitud")]:
    plt.figure()
    plt.plot(a, label="SGD")
    plt.plot(b, label="Adam")
    plt.xlabel("Época")
    plt.ylabel(nombre)
    plt.legend()
    plt.show()
