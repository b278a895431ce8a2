# %% [markdown]
# # Tarea 4: aprendizaje no supervisado
# ## Ejercicio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from skimage.data import camera

np.random.seed(7)
matriz = np.random.randint(0, 10, (9, 5)).astype(float)
U, valores, Vt = np.linalg.svd(matriz, full_matrices=False)
producto = np.dot(U, np.dot(np.diag(valores), Vt))
print("Error de reconstrucción:", np.linalg.norm(matriz - producto, 2))
print("Valores singulares:", np.round(valores, 3))
plt.stem(range(1, 6), valores)
plt.xlabel("índice")
plt.ylabel("valor singular")
plt.show()

# %% [markdown]
# Se ordenan por convenio. Un valor pequeño aporta poco a la matriz. El error no es cero por el redondeo.
# ## Ejercicio 2

# %%
def aproximar(M, k):
    u, s, vt = np.linalg.svd(M, full_matrices=False)
    suma = np.zeros(M.shape)
    for i in range(k):
        suma += s[i] * np.outer(u[:, i], vt[i, :])
    return suma

rangos = [1, 2, 3, 4, 5]
errores = []
for k in rangos:
    diferencia = matriz - aproximar(matriz, k)
    errores.append(np.sqrt(np.sum(diferencia ** 2)))
plt.plot(rangos, errores, "g.-")
plt.xlabel("rango k")
plt.ylabel("error de Frobenius")
plt.show()

# %% [markdown]
# Es el teorema de Eckart-Young: el error es la raíz de la suma de los cuadrados descartados.
# ## Ejercicio 3

# %%
foto = camera() / 255
filas, columnas = foto.shape
rangos_foto = [5, 20, 50, 100, 200]
errores_foto = []
ahorro = []
for k in rangos_foto:
    comprimida = aproximar(foto, k)
    errores_foto.append(np.linalg.norm(foto - comprimida))
    ahorro.append(1 - k * (filas + columnas + 1) / (filas * columnas))
    plt.figure(figsize=(4, 4))
    plt.imshow(comprimida, cmap="gray")
    plt.title("rango " + str(k))
    plt.show()

# %%
plt.plot(rangos_foto, errores_foto, "o-")
plt.xlabel("k")
plt.ylabel("error")
plt.title("Error de la aproximación")
plt.show()

plt.plot(rangos_foto, ahorro, "o-")
plt.xlabel("k")
plt.ylabel("factor de compresión")
plt.show()

# %% [markdown]
# Con k = 50 ya se ve bien y se ahorra un 80 %. El cielo y el abrigo son zonas uniformes y caben en pocas capas.
# ## Ejercicio 5

# %%
tabla = pd.read_csv("train.csv")

def proyectar(d1, d2):
    parte = tabla[(tabla.label == d1) | (tabla.label == d2)].sample(frac=1, random_state=1)
    etiquetas = parte.iloc[:, 0].values
    pixeles = parte.iloc[:, 1:].values / 255
    corte = int(0.7 * len(parte))
    X_ent, X_pru = pixeles[:corte], pixeles[corte:]
    media = X_ent.mean(axis=0)
    X_ent = X_ent - media
    X_pru = X_pru - media
    V = np.linalg.svd(X_ent, full_matrices=False)[2].T
    return X_ent @ V[:, :3], etiquetas[:corte], X_pru @ V[:, :3], etiquetas[corte:]

for d1, d2 in [(3, 4), (5, 8)]:
    Z_ent, y_ent, Z_pru, y_pru = proyectar(d1, d2)
    for d, color in [(d1, "c"), (d2, "m")]:
        plt.plot(Z_ent[y_ent == d, 0], Z_ent[y_ent == d, 1], color + ".", alpha=0.3, label=f"{d} entrenamiento")
    for d, color in [(d1, "b"), (d2, "k")]:
        plt.plot(Z_pru[y_pru == d, 0], Z_pru[y_pru == d, 1], color + "+", label=f"{d} prueba")
    plt.xlabel("componente 1")
    plt.ylabel("componente 2")
    plt.legend()
    plt.show()

# %%
ejes = plt.figure().add_subplot(projection="3d")
puntos = ejes.scatter(Z_ent[:, 0], Z_ent[:, 1], Z_ent[:, 2], c=y_ent, s=6)
ejes.legend(*puntos.legend_elements())
ejes.set(xlabel="componente 1", ylabel="componente 2", zlabel="componente 3", title="5 y 8 en tres dimensiones")
plt.show()

# %% [markdown]
# El 3 y el 4 se separan bien; el 5 y el 8 se mezclan, y la tercera componente ayuda algo.
# ## Ejercicio 6

# %%
def sigmoide(x):
    return 1 / (1 + np.exp(-x))

def entrenar(Z, t, paso=0.01, epocas=10):
    theta = np.zeros(3)
    for e in range(epocas):
        for i in np.random.permutation(len(t)):
            z = np.array([Z[i, 0], Z[i, 1], 1])
            theta = theta - paso * (sigmoide(theta @ z) - t[i]) * z
    return theta

def metricas(nombre, real, pred):
    C = np.zeros((2, 2), dtype=int)
    for r, p in zip(real, pred):
        C[r, p] += 1
    print(nombre)
    print("  exactitud:", round(np.trace(C) / C.sum(), 4))
    print("  precisión:", round(C[1, 1] / C[:, 1].sum(), 4))
    print("  sensibilidad (recall):", round(C[1, 1] / C[1, :].sum(), 4))
    print("  matriz de confusión (filas = real):")
    print(C)

for d1, d2 in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z_ent, y_ent, Z_pru, y_pru = proyectar(d1, d2)
    Z_ent, Z_pru = Z_ent[:, :2], Z_pru[:, :2]
    t_ent, t_pru = 1 * (y_ent == d1), 1 * (y_pru == d1)
    theta = entrenar(Z_ent, t_ent)
    pred_log = 1 * (Z_pru @ theta[:2] + theta[2] > 0)
    centro1 = Z_ent[t_ent == 1].mean(axis=0)
    centro0 = Z_ent[t_ent == 0].mean(axis=0)
    pred_cen = 1 * (((Z_pru - centro1) ** 2).sum(axis=1) < ((Z_pru - centro0) ** 2).sum(axis=1))
    print("#### dígitos", d1, "y", d2)
    metricas("Regresión logística", t_pru, pred_log)
    metricas("Centroide más cercano", t_pru, pred_cen)

    plt.figure()
    plt.scatter(Z_pru[:, 0], Z_pru[:, 1], c=t_pru, cmap="winter", s=10)
    mal = pred_log != t_pru
    plt.scatter(Z_pru[mal, 0], Z_pru[mal, 1], c="red", marker="x", label="fallos logística")
    mal = pred_cen != t_pru
    plt.scatter(Z_pru[mal, 0], Z_pru[mal, 1], facecolors="none", edgecolors="red", s=80, label="fallos centroide")
    plt.plot(*centro1, "k^", ms=12, label=f"centroide del {d1}")
    plt.plot(*centro0, "ks", ms=12, label=f"centroide del {d2}")
    x = np.array([-7, 7])
    plt.plot(x, -(theta[0] * x + theta[2]) / theta[1], "k", label="frontera")
    plt.axis([-7, 7, -7, 7])
    plt.xlabel("componente 1")
    plt.ylabel("componente 2")
    plt.title(f"{d1} contra {d2}")
    plt.legend()
    plt.show()

# %% [markdown]
# Los dos clasificadores dan casi lo mismo. Si los dígitos se parecen, los centroides quedan cerca y hay más fallos.
