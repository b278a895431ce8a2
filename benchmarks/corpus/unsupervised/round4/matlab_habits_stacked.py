# Practica 4. Vengo de MATLAB: pylab, np.matrix, y los cuatro pares apilados para entrenarlos a la vez.
from pylab import *
import numpy as np
import skimage.data

np.random.seed(21)
close("all")

# %% Ejercicio 1
A = np.matrix("4 1 0 2 7; 3 5 1 0 2; 8 6 1 2 9; 0 2 9 4 1; 1 1 3 8 0; 5 0 2 2 6; 2 7 7 1 3; 6 3 0 5 5", dtype=float)
U, s, Vh = svd(A, full_matrices=False)
print("error de reconstruccion = %g" % norm(A - U * diag(s) * Vh))
print("valores singulares =", s)
figure(1); plot(r_[1:6], s, "r*-"); xlabel("i"); ylabel("valor singular"); grid(True)
# Van de mayor a menor por convenio; los pequenos apenas cambian A; el redondeo impide el cero exacto.

# %% Ejercicio 2
rango = lambda U, s, Vh, k: U[:, :k] * diag(s[:k]) * Vh[:k, :]
E = zeros((5, 2))
for k in r_[1:6]:
    R = A - rango(U, s, Vh, k)
    E[k - 1] = k, sqrt(trace(R.T * R))
print("k, error de Frobenius\n", E)
figure(2); plot(E[:, 0], E[:, 1], "bo-"); xlabel("k"); ylabel("error de Frobenius"); grid(True)
# Eckart-Young: el error minimo es la raiz de la suma de los cuadrados descartados.

# %% Ejercicio 3
I = np.matrix(skimage.data.camera(), dtype=float) / 255
m, n = I.shape
U, s, Vh = svd(I, full_matrices=False)
K = array([5, 20, 50, 100, 200])
cubo = dstack([rango(U, s, Vh, k).A for k in K])
figure(3, figsize=(15, 4))
for j in range(5):
    subplot(1, 5, j + 1); imshow(cubo[:, :, j], cmap="gray"); title("k = %d" % K[j]); axis("off")
rmse = sqrt(((cubo - I.A[:, :, None]) ** 2).mean(axis=(0, 1)))
ck = 1 - K * (m + n + 1) / (m * n)
figure(4)
subplot(211); plot(K, rmse, "o-"); ylabel("error (RMSE)")
subplot(212); plot(K, ck, "o-"); ylabel("factor de compresion"); xlabel("k")
print("k, RMSE, factor\n", c_[K, rmse, ck])
# Las zonas lisas necesitan pocas capas, la hierba muchas. Me quedo con k = 50. Es optimo a rango fijo.

# %% Ejercicio 5
D = loadtxt("train.csv", delimiter=",", skiprows=1, dtype=np.uint8)
pares = array([[3, 4], [1, 7], [5, 8], [2, 3]])
NA, NT = 600, 200
Z = zeros((4, 2, NA + NT))       # par, componente, imagen (las NA primeras son de entrenamiento)
Y = zeros((4, NA + NT))
for p in range(4):
    filas = permutation(flatnonzero(isin(D[:, 0], pares[p])))[:NA + NT]
    X = np.matrix(D[filas, 1:].T / 255)
    X = X - X[:, :NA].mean(1)
    U, s, Vh = svd(X[:, :NA], full_matrices=False)
    Z[p] = U[:, :2].T * X
    Y[p] = D[filas, 0] == pares[p, 1]
Za, Zt, Ya, Yt = Z[:, :, :NA], Z[:, :, NA:], Y[:, :NA], Y[:, NA:]

figure(5, figsize=(11, 9))
for p in range(4):
    subplot(2, 2, p + 1)
    for c in (0, 1):
        plot(*Za[p][:, Ya[p] == c], "cy"[c] + ".", label="%d entrenamiento" % pares[p, c])
    for c in (0, 1):
        plot(*Zt[p][:, Yt[p] == c], "bg"[c] + "x", label="%d test" % pares[p, c])
    xlabel("CP1"); ylabel("CP2"); title("%d y %d" % tuple(pares[p])); legend()
# 3-4 y 1-7 se separan bien, 5-8 no, porque comparten casi todos los trazos.

# %% Ejercicio 6
Ha = concatenate([ones((4, 1, NA)), Za], axis=1)
Ht = concatenate([ones((4, 1, NT)), Zt], axis=1)
W = zeros((4, 3))
for epoca in range(40):
    for lote in permutation(NA).reshape(-1, 30):
        P = 1 / (1 + exp(-einsum("pd,pdn->pn", W, Ha[:, :, lote])))
        W -= 0.1 * einsum("pn,pdn->pd", P - Ya[:, lote], Ha[:, :, lote]) / 30

figure(6, figsize=(11, 18))
for p in range(4):
    C = c_[Za[p][:, Ya[p] == 0].mean(1), Za[p][:, Ya[p] == 1].mean(1)]
    d0, d1 = hypot(*(Zt[p] - C[:, [0]])), hypot(*(Zt[p] - C[:, [1]]))
    for j, (nombre, pred) in enumerate([("logistica", W[p] @ Ht[p] > 0), ("centroide", d1 < d0)]):
        M = bincount((2 * Yt[p] + pred).astype(int), minlength=4).reshape(2, 2)
        print("\n%d vs %d, %s, test (filas: real, columnas: predicho)" % (*pares[p], nombre))
        print(M)
        print("accuracy %.3f  precision %.3f  recall %.3f" % (trace(M) / NT, M[1, 1] / M[:, 1].sum(), M[1, 1] / M[1].sum()))
        subplot(4, 2, 2 * p + j + 1)
        for c in (0, 1):
            plot(*Zt[p][:, Yt[p] == c], "bg"[c] + ".", label=str(pares[p, c]))
        plot(*Zt[p][:, pred != Yt[p]], "ro", label="mal clasificados")
        plot(*C, "kp", ms=13, label="centroides")
        t = array([-8.0, 8.0])
        plot(t, -(W[p, 0] + W[p, 1] * t) / W[p, 2], "k", label="frontera logistica")
        axis([-8, 8, -8, 8]); xlabel("CP1"); ylabel("CP2"); title("%s, %d vs %d" % (nombre, *pares[p])); legend()
show()
# Los dos fallan donde se tocan las nubes. Cuanto mas parecidos los digitos, mas cerca quedan los centroides.
