# %% [markdown]
# # Tarea 3
# ## Ejercicio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
np.random.seed(8)
n = 100
c0 = np.random.normal(-1, 1.2, (n, 2))
c1 = np.random.normal(1, 1.2, (n, 2))
X = np.r_[c0, c1]   # sin sesgo: las nubes son simétricas
y = np.array([0] * n + [1] * n)
plt.scatter(c0[:, 0], c0[:, 1], label="clase 0"); plt.scatter(c1[:, 0], c1[:, 1], label="clase 1")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %%
def sig(z): return 1 / (1 + np.exp(-z))
def coste(w):
    p = sig(np.dot(X, w))
    return -np.sum(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9)) / len(y)
def exactitud(w): return np.mean(np.where(sig(np.dot(X, w)) >= 0.5, 1, 0) == y)

w = np.array([1.0, -1.0])
for i in range(801):
    w = w - 0.1 * np.dot(X.T, sig(np.dot(X, w)) - y) / len(y)
    if i % 200 == 0: print("iteración", i, "coste", coste(w))
plt.scatter(X[:, 0], X[:, 1], c=y)
plt.plot([-4, 4], [4 * w[0] / w[1], -4 * w[0] / w[1]], "r", label="frontera")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# La frontera es recta porque solo depende del signo de w·x.
# ## Ejercicio 2

# %%
w1 = np.array([1.0, -1.0]); L1 = []; A1 = []
for ep in range(80):
    for i in np.random.permutation(200):
        w1 = w1 - 0.06 * (sig(np.dot(X[i], w1)) - y[i]) * X[i]
    L1.append(coste(w1)); A1.append(exactitud(w1))

# %%
w2 = np.array([1.0, -1.0]); L2 = []; A2 = []
for ep in range(80):
    orden = np.random.permutation(200)
    for j in range(20):
        i = orden[10 * j:10 * (j + 1)]
        w2 = w2 - 0.06 * np.dot(X[i].T, sig(np.dot(X[i], w2)) - y[i]) / 10
    L2.append(coste(w2)); A2.append(exactitud(w2))

# %%
w3 = np.array([1.0, -1.0]); L3 = []; A3 = []
for ep in range(80):
    w3 = w3 - 0.06 * np.dot(X.T, sig(np.dot(X, w3)) - y) / 200
    L3.append(coste(w3)); A3.append(exactitud(w3))

# %%
plt.plot(L1, label="lote 1"); plt.plot(L2, label="lote 10"); plt.plot(L3, label="lote 200 (GD)")
plt.xlabel("época"); plt.ylabel("pérdida"); plt.legend(); plt.show()
plt.plot(A1, label="lote 1"); plt.plot(A2, label="lote 10"); plt.plot(A3, label="lote 200 (GD)")
plt.xlabel("época"); plt.ylabel("exactitud"); plt.legend(); plt.show()

# %% [markdown]
# El lote 1 es rápido y ruidoso; GD es suave y lento porque promedia todos los puntos en un solo paso.
# ## Ejercicio 3

# %%
for umbral in [0.5, 0.3, 0.7]:
    TP = FP = FN = TN = 0
    for p, real in zip(sig(X @ w), y):
        if p >= umbral and real == 1: TP += 1
        elif p >= umbral: FP += 1
        elif real == 1: FN += 1
        else: TN += 1
    prec = TP / (TP + FP); rec = TP / (TP + FN)
    print("Umbral:", umbral)
    print("Matriz de confusión [[TP FP] [FN TN]]:")
    print(np.array([[TP, FP], [FN, TN]]))
    print("Exactitud:", (TP + TN) / 200, "Precisión:", prec, "Sensibilidad:", rec, "F1:", 2 * prec * rec / (prec + rec))

# %% [markdown]
# Al bajar el umbral sube la sensibilidad (medicina); al subirlo suele subir la precisión (spam).
# ## Ejercicio 4

# %%
datos = pd.read_csv("diabetes.csv")
y = datos["Outcome"].values
X = datos.drop("Outcome", axis=1).values.copy()
for j in range(8):
    X[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
X = np.insert(X, 0, 1, axis=1)

w1 = np.zeros(9); L1 = []; A1 = []
for ep in range(200):
    orden = np.random.permutation(768)
    for j in range(24):
        i = orden[32 * j:32 * (j + 1)]
        w1 = w1 - 0.001 * np.dot(X[i].T, sig(np.dot(X[i], w1)) - y[i]) / 32
    L1.append(coste(w1)); A1.append(exactitud(w1))

# %%
w2 = np.zeros(9); L2 = []; A2 = []; m = np.zeros(9); v = np.zeros(9); t = 0
for ep in range(200):
    orden = np.random.permutation(768)
    for j in range(24):
        i = orden[32 * j:32 * (j + 1)]
        g = np.dot(X[i].T, sig(np.dot(X[i], w2)) - y[i]) / 32
        t += 1
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g ** 2
        mh = m / (1 - 0.9 ** t); vh = v / (1 - 0.999 ** t)
        w2 = w2 - 0.001 * mh / np.sqrt(vh + 1e-8)
    L2.append(coste(w2)); A2.append(exactitud(w2))

# %%
plt.plot(L1, label="SGD"); plt.plot(L2, label="Adam"); plt.xlabel("época"); plt.ylabel("pérdida"); plt.legend(); plt.show()
plt.plot(A1, label="SGD"); plt.plot(A2, label="Adam"); plt.xlabel("época"); plt.ylabel("exactitud"); plt.legend(); plt.show()
for nombre, w in [("SGD", w1), ("Adam", w2)]:
    pred = sig(X @ w) >= 0.5
    TP = sum(pred[y == 1]); FP = sum(pred[y == 0]); FN = sum(~pred[y == 1]); TN = sum(~pred[y == 0])
    prec = TP / (TP + FP); rec = TP / (TP + FN)
    print(nombre)
    print("Matriz de confusión [[TP FP] [FN TN]]:")
    print(np.array([[TP, FP], [FN, TN]]))
    print("Exactitud:", (TP + TN) / 768, "Precisión:", prec, "Sensibilidad:", rec, "F1:", 2 * prec * rec / (prec + rec))

# %% [markdown]
# Estandarizar iguala las escalas del gradiente. Adam converge antes gracias a sus pasos adaptativos.
