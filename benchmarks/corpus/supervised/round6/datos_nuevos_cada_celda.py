# %% [markdown]
# # Tarea 3
# ## Ejercicio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.datasets import make_blobs

X, y = make_blobs(n_samples=200, centers=[(0, 0), (2.5, 2)], cluster_std=1.2)
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="bwr")
plt.title("Datos (azul = 0, rojo = 1)")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %%
X, y = make_blobs(n_samples=200, centers=[(0, 0), (2.5, 2)], cluster_std=1.2, random_state=3)
y = y.reshape(-1, 1)

def sigmoide(z):
    return 1 / (1 + np.exp(-z))

def coste(p, y):
    return float(-(y * np.log(p) + (1 - y) * np.log(1 - p)).mean())

W = np.random.rand(2, 1)
b = 0
for i in range(1500):
    p = sigmoide(X.dot(W) + b)
    dW = X.T.dot(p - y) / len(X)
    db = (p - y).mean()
    W = W - 0.2 * dW
    b = b - 0.2 * db
print("coste final", coste(sigmoide(X.dot(W) + b), y))

u, v = np.meshgrid(np.linspace(-4, 6, 60), np.linspace(-4, 6, 60))
plt.figure()
plt.contourf(u, v, W[0, 0] * u + W[1, 0] * v + b > 0, alpha=0.15, cmap="bwr")
plt.contour(u, v, W[0, 0] * u + W[1, 0] * v + b, [0], colors="k")
plt.scatter(X[:, 0], X[:, 1], c=y[:, 0], cmap="bwr")
plt.title("Frontera de decisión")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# ## Ejercicio 2

# %%
from sklearn.utils import shuffle

fig, ejes = plt.subplots(2, 3, figsize=(13, 6))
col = 0
for lote in [1, 10, 200]:
    X, y = make_blobs(n_samples=200, centers=[(0, 0), (2.5, 2)], cluster_std=1.2, random_state=3)
    y = y.reshape(-1, 1)
    W = np.zeros((2, 1))
    b = 0
    costes = []
    aciertos = []
    for epoca in range(50):
        X, y = shuffle(X, y)
        i = 0
        while i < 200:
            p = sigmoide(X[i:i + lote].dot(W) + b)
            W = W - 0.05 * X[i:i + lote].T.dot(p - y[i:i + lote]) / lote
            b = b - 0.05 * (p - y[i:i + lote]).mean()
            i = i + lote
        p = sigmoide(X.dot(W) + b)
        costes.append(coste(p, y))
        aciertos.append(100 * (np.where(p >= 0.5, 1, 0) == y).mean())
    ejes[0][col].plot(costes)
    ejes[0][col].set_title("lote = %d" % lote)
    ejes[1][col].plot(aciertos, color="green")
    ejes[1][col].set_xlabel("época")
    col += 1
ejes[0][0].set_ylabel("pérdida")
ejes[1][0].set_ylabel("exactitud (%)")
plt.show()

# %% [markdown]
# ## Ejercicio 3
# Modelo: el último (lote = 200). Puntos nuevos.

# %%
X, y = make_blobs(n_samples=500, centers=[(0, 0), (2.5, 2)], cluster_std=1.2, random_state=8)
y = y.reshape(-1, 1)
p = sigmoide(X.dot(W) + b)
for umbral in [0.5, 0.3, 0.7]:
    yp = np.where(p >= umbral, 1, 0)
    tp = (yp * y).sum()
    fp = (yp * (1 - y)).sum()
    fn = ((1 - yp) * y).sum()
    tn = ((1 - yp) * (1 - y)).sum()
    P, R = tp / (tp + fp), tp / (tp + fn)
    print("---- umbral", umbral)
    print("          real 1   real 0")
    print("pred 1    %5d    %5d" % (tp, fp))
    print("pred 0    %5d    %5d" % (fn, tn))
    print("exactitud %.3f | precisión %.3f | sensibilidad %.3f | F1 %.3f" % ((tp + tn) / 500, P, R, 2 * P * R / (P + R)))

# %% [markdown]
# Al bajar el umbral sube la sensibilidad y baja la precisión.
# ## Ejercicio 4

# %%
curvas = []
for metodo in ["SGD", "Adam"]:
    datos = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1)
    X, y = datos[:, :8], datos[:, 8:]
    X = (X - np.mean(X, axis=0)) / np.std(X, axis=0)
    X = np.append(X, np.ones((768, 1)), axis=1)
    W = np.zeros((9, 1))
    m = np.zeros((9, 1))
    v = np.zeros((9, 1))
    k = 1
    costes = []
    aciertos = []
    for epoca in range(200):
        X, y = shuffle(X, y)
        i = 0
        while i < 768:
            p = sigmoide(X[i:i + 32].dot(W))
            dW = X[i:i + 32].T.dot(p - y[i:i + 32]) / 32
            if metodo == "Adam":
                m = 0.9 * m + 0.1 * dW
                v = 0.999 * v + 0.001 * dW * dW
                dW = (m / (1 - 0.9 ** k)) / np.sqrt(v / (1 - 0.999 ** k) + 1e-8)
                k += 1
            W = W - 0.001 * dW
            i = i + 32
        p = sigmoide(X.dot(W))
        costes.append(coste(p, y))
        aciertos.append(100 * (np.where(p >= 0.5, 1, 0) == y).mean())
    curvas.append([costes, aciertos])
    yp = np.where(p >= 0.5, 1, 0)
    tp = (yp * y).sum()
    fp = (yp * (1 - y)).sum()
    fn = ((1 - yp) * y).sum()
    tn = ((1 - yp) * (1 - y)).sum()
    P, R = tp / (tp + fp), tp / (tp + fn)
    print("----", metodo)
    print("          real 1   real 0")
    print("pred 1    %5d    %5d" % (tp, fp))
    print("pred 0    %5d    %5d" % (fn, tn))
    print("exactitud %.3f | precisión %.3f | sensibilidad %.3f | F1 %.3f" % ((tp + tn) / 768, P, R, 2 * P * R / (P + R)))

# %%
for j in range(2):
    plt.figure()
    plt.plot(curvas[0][j], label="SGD")
    plt.plot(curvas[1][j], label="Adam")
    plt.xlabel("época")
    plt.ylabel(["pérdida", "exactitud (%)"][j])
    plt.legend()
    plt.show()
