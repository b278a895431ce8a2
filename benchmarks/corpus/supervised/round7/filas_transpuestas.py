# %% [markdown]
# # Ejercicio 1 (las muestras van en columnas)
# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(8)
S = [[1, .3], [.3, 1]]
def genera(n):
    P = np.vstack([np.random.multivariate_normal(c, S, n) for c in ([-1, -1], [1.2, 1])]).T
    return np.vstack([np.ones(2*n), P]), np.repeat([0, 1], n)[None, :]
X, Y = genera(100)
def modelo(W, X): return 1/(1 + np.exp(-W.T @ X))
def coste(W, X, Y):
    A = modelo(W, X)
    return -np.sum(Y*np.log(A) + (1-Y)*np.log(1-A))/Y.size
def gradiente(W, X, Y): return X @ (modelo(W, X) - Y).T/Y.size
for eta in [0.001, 0.01, 0.5]:  # pruebas, me quedo con la ultima
    W = np.zeros((3, 1))
    for i in range(300):
        W = W - eta*gradiente(W, X, Y)
    print("eta", eta, "coste", coste(W, X, Y))
plt.scatter(X[1], X[2], c=Y[0])
r = np.linspace(-3, 3)
plt.plot(r, -(W[0, 0] + W[1, 0]*r)/W[2, 0]); plt.title("Frontera de decisión"); plt.show()
# %% [markdown]
# # Ejercicio 2
# %%
def entrena(X, Y, eta, lote, epocas, adam=False):
    W = np.zeros((len(X), 1)); m = 0*W; v = 0*W; t = 0; camino = [W]
    for e in range(epocas):
        o = np.random.permutation(Y.size)
        for i in range(0, Y.size, lote):
            g = gradiente(W, X[:, o[i:i+lote]], Y[:, o[i:i+lote]])
            if adam:
                t += 1
                m = 0.9*m + 0.1*g
                v = 0.999*v + 0.001*g**2
                W = W - eta*(m/(1-0.9**t))/np.sqrt(v/(1-0.999**t) + 1e-8)
            else:
                W = W - eta*g
        camino.append(W)
    return camino
def dibuja(camino, nombre):
    plt.subplot(121); plt.plot([coste(w, X, Y) for w in camino], label=nombre); plt.xlabel("época"); plt.ylabel("pérdida")
    plt.subplot(122); plt.plot([np.mean((modelo(w, X) >= .5) == Y) for w in camino], label=nombre); plt.xlabel("época"); plt.ylabel("exactitud"); plt.legend()
plt.figure()
for lote in [1, 10, 200]:
    dibuja(entrena(X, Y, 0.02, lote, 30), "lote %d" % lote)
plt.show()
# %% [markdown]
# # Ejercicio 3 (puntos nuevos)
# %%
def informe(W, X, Y, u):
    h = modelo(W, X) >= u
    TP, FP, FN, TN = (Y[h] == 1).sum(), (Y[h] == 0).sum(), (Y[~h] == 1).sum(), (Y[~h] == 0).sum()
    p, s = TP/(TP+FP), TP/(TP+FN)
    print("umbral %.1f: TP=%d FP=%d FN=%d TN=%d" % (u, TP, FP, FN, TN))
    print("  exactitud %.3f precisión %.3f recall %.3f F1 %.3f" % ((TP+TN)/Y.size, p, s, 2/(1/p + 1/s)))
Xt, Yt = genera(150)
for u in [0.5, 0.3, 0.7]:
    informe(W, Xt, Yt, u)
# %% [markdown]
# # Ejercicio 4
# %%
D = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1).T
X, Y = D[:8], D[8:]
X = np.vstack([np.ones(768), (X - X.mean(1, keepdims=True))/X.std(1, keepdims=True)])
plt.figure()
for nombre in ["SGD", "Adam"]:
    camino = entrena(X, Y, 1e-3, 32, 200, nombre == "Adam")
    dibuja(camino, nombre)
    print(nombre); informe(camino[-1], X, Y, 0.5)
plt.show()
