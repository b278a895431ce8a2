# %% [markdown]
# # Tarea 3
# ## Ejercicio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn import metrics

np.random.seed(21)

def muestra(n):
    a = np.random.multivariate_normal([-1, -2], [[2, 0], [0, 2]], n)
    b = np.random.multivariate_normal([1, 1.5], [[1.5, 0], [0, 1.5]], n)
    return np.vstack([a, b]), np.hstack([np.zeros(n), np.ones(n)])

def con_unos(X):
    return np.insert(X, 0, 1, axis=1)

puntos, y = muestra(150)
X = con_unos(puntos)
plt.scatter(puntos[:, 0], puntos[:, 1], c=y)
plt.title("Datos")
plt.show()

# %%
def f(theta, X):
    return 1 / (1 + np.exp(-np.dot(X, theta)))

def perdida(theta, X, y):
    p = f(theta, X)
    return -np.sum(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12)) / len(y)

def gradiente(theta, X, y):
    return np.dot(X.T, f(theta, X) - y) / len(y)

def exactitud(theta, X, y):
    return np.mean(np.round(f(theta, X)) == y)

theta_gd = np.zeros(3)
historial = []
for i in range(600):
    historial.append(perdida(theta_gd, X, y))
    theta_gd = theta_gd - 0.15 * gradiente(theta_gd, X, y)
print("theta:", theta_gd)
print("pérdida inicial:", historial[0], "pérdida final:", historial[-1])

t0, t1, t2 = theta_gd
eje = np.linspace(-5, 5, 20)
plt.scatter(puntos[:, 0], puntos[:, 1], c=y)
plt.plot(eje, -(t0 + t1 * eje) / t2, "r", label="frontera de decisión")
plt.legend()
plt.show()

# %% [markdown]
# La frontera es una recta porque t0 + t1·x1 + t2·x2 = 0 es de primer grado.
# ## Ejercicio 2

# %%
def SGD(X, y, lote, tasa, epocas):
    theta = np.zeros(X.shape[1])
    perdidas, exactitudes = [], []
    for ep in range(epocas):
        orden = np.random.permutation(len(y))
        for ini in range(0, len(y), lote):
            sel = orden[ini:ini + lote]
            theta = theta - tasa * gradiente(theta, X[sel], y[sel])
        perdidas.append(perdida(theta, X, y))
        exactitudes.append(exactitud(theta, X, y))
    return theta, perdidas, exactitudes

fig, ejes = plt.subplots(1, 2, figsize=(12, 4))
for lote in [1, 10, len(y)]:
    th, per, exa = SGD(X, y, lote, 0.05, 50)
    ejes[0].plot(per, label=f"lote = {lote}")
    ejes[1].plot(exa, label=f"lote = {lote}")
    print(f"lote {lote}: pérdida final {per[-1]:.4f}, exactitud final {exa[-1]:.4f}")
ejes[0].set(xlabel="época", ylabel="pérdida")
ejes[1].set(xlabel="época", ylabel="exactitud")
ejes[0].legend()
ejes[1].legend()
plt.show()

# %% [markdown]
# Con lotes pequeños hay más pasos por época, pero cada uno depende de pocos datos y mete ruido.
# ## Ejercicio 3
# Evalúo con una muestra nueva de la misma distribución.

# %%
def informe(real, prob, umbral):
    pred = (prob >= umbral) * 1
    tn, fp, fn, tp = metrics.confusion_matrix(real, pred).ravel()
    print(f"  TP={tp}  FP={fp}  FN={fn}  TN={tn}")
    print("  accuracy :", round(metrics.accuracy_score(real, pred), 4))
    print("  precision:", round(metrics.precision_score(real, pred), 4))
    print("  recall   :", round(metrics.recall_score(real, pred), 4))
    print("  F1       :", round(metrics.f1_score(real, pred), 4))

nuevos, y_nuevos = muestra(200)
prob = f(theta_gd, con_unos(nuevos))
for umbral in [0.5, 0.3, 0.7]:
    print("Umbral", umbral)
    informe(y_nuevos, prob, umbral)

# %% [markdown]
# Bajar el umbral sube el recall a costa de la precisión. Conviene cuando un falso negativo es grave.
# ## Ejercicio 4

# %%
datos = pd.read_csv("diabetes.csv")
Xtr, Xte, ytr, yte = train_test_split(datos.drop(columns=["Outcome"]).values, datos["Outcome"].values,
                                      test_size=0.2, random_state=1, stratify=datos["Outcome"])
escala = StandardScaler().fit(Xtr)
Xtr = con_unos(escala.transform(Xtr))
Xte = con_unos(escala.transform(Xte))

def Adam(X, y, lote, tasa, epocas, beta1=0.9, beta2=0.999, eps=1e-8):
    theta = np.zeros(X.shape[1])
    m = v = k = 0
    perdidas, exactitudes = [], []
    for ep in range(epocas):
        mezcla = np.random.permutation(len(y))
        for ini in range(0, len(y), lote):
            filas = mezcla[ini:ini + lote]
            g = gradiente(theta, X[filas], y[filas])
            k = k + 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g**2
            theta = theta - tasa * (m / (1 - beta1**k)) / (np.sqrt(v / (1 - beta2**k)) + eps)
        perdidas += [perdida(theta, X, y)]
        exactitudes += [exactitud(theta, X, y)]
    return theta, perdidas, exactitudes

th_s, per_s, exa_s = SGD(Xtr, ytr, 32, 1e-3, 200)
th_a, per_a, exa_a = Adam(Xtr, ytr, 32, 1e-3, 200)

for nombre, cs, ca in [("pérdida", per_s, per_a), ("exactitud", exa_s, exa_a)]:
    plt.figure()
    plt.plot(cs, label="SGD")
    plt.plot(ca, label="Adam")
    plt.xlabel("época")
    plt.ylabel(nombre + " (entrenamiento)")
    plt.legend()
    plt.show()

print("SGD (test)")
informe(yte, f(th_s, Xte), 0.5)
print("Adam (test)")
informe(yte, f(th_a, Xte), 0.5)

# %% [markdown]
# Sin estandarizar, la insulina dominaría el gradiente. Adam converge antes porque ajusta el paso de cada peso.
# ## Opcional: red con una capa oculta

# %%
W1 = 0.3 * np.random.randn(Xtr.shape[1], 12)
w2 = np.zeros(13)
per_red, exa_red = [], []
for ep in range(300):
    H = con_unos(np.maximum(Xtr @ W1, 0))
    per_red.append(perdida(w2, H, ytr))
    exa_red.append(exactitud(w2, H, ytr))
    delta = np.outer(f(w2, H) - ytr, w2[1:]) * (H[:, 1:] > 0)
    w2 = w2 - 0.3 * gradiente(w2, H, ytr)
    W1 = W1 - 0.3 * Xtr.T @ delta / len(ytr)
plt.figure()
plt.plot(per_red, label="pérdida")
plt.plot(exa_red, label="exactitud")
plt.title("Red neuronal (opcional)")
plt.legend()
plt.show()
print("red neuronal, exactitud en test:", exactitud(w2, con_unos(np.maximum(Xte @ W1, 0)), yte))
