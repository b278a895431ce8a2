# %% [markdown]
# # Tarea 4
# ## Ejercicio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
from sklearn.model_selection import train_test_split
np.random.seed(100)
A = np.array([[3, 1, 4, 1], [5, 9, 2, 6], [5, 3, 5, 8], [9, 7, 9, 3], [2, 3, 8, 4], [6, 2, 6, 4], [3, 3, 8, 3]])
U, S, V = np.linalg.svd(A, full_matrices=False)   # ojo: V ya viene traspuesta
B = U.dot(np.diag(S)).dot(V)
print(B.round(2))
print("error de reconstrucción:", np.linalg.norm(A - B))
print("valores singulares:", S)
plt.plot([1, 2, 3, 4], S, "ro-"); plt.xlabel("índice"); plt.ylabel("valor singular"); plt.show()

# %% [markdown]
# El error no es cero por el redondeo. Los valores pequeños aportan poco.
# ## Ejercicio 2

# %%
def aproximar(k):
    return U[:, 0:k].dot(np.diag(S[0:k])).dot(V[0:k, :])

e1 = np.linalg.norm(A - aproximar(1)); e2 = np.linalg.norm(A - aproximar(2))
e3 = np.linalg.norm(A - aproximar(3)); e4 = np.linalg.norm(A - aproximar(4))
plt.plot([1, 2, 3, 4], [e1, e2, e3, e4], "o-"); plt.xlabel("k"); plt.ylabel("error de Frobenius"); plt.show()

# %% [markdown]
# Es la mejor aproximación por el teorema de Eckart-Young.
# ## Ejercicio 3

# %%
A = data.camera() * 1.0
U, S, V = np.linalg.svd(A, full_matrices=False)
rangos = [5, 20, 50, 100, 200]; errores = []; factores = []
plt.figure(figsize=(15, 3))
for i in range(5):
    k = rangos[i]
    B = aproximar(k)
    errores.append(np.linalg.norm(A - B)); factores.append(1 - k * (512 + 512 + 1) / (512 * 512))
    print("k =", k, "error =", round(errores[i], 1), "factor de compresión =", round(factores[i], 3))
    plt.subplot(1, 5, i + 1); plt.imshow(B.clip(0, 255).astype("uint8"), cmap="gray"); plt.title("k = " + str(k))
plt.show()
plt.plot(rangos, errores, "o-"); plt.xlabel("k"); plt.ylabel("error"); plt.show()
plt.plot(rangos, factores, "o-"); plt.xlabel("k"); plt.ylabel("factor de compresión"); plt.show()

# %% [markdown]
# Más rango, más detalle y menos ahorro. Elijo 100.
# ## Ejercicio 5

# %%
datos = pd.read_csv("train.csv")

def preparar(d1, d2):
    global a, b, Ze, Zp, ye, yp, Z3
    a, b = d1, d2
    sub = datos[(datos.label == a) | (datos.label == b)]
    Xe, Xp, ye, yp = train_test_split(sub.values[:, 1:] / 255, sub.values[:, 0], test_size=0.3, random_state=1)
    media = Xe.mean(axis=0)
    Xe = Xe - media; Xp = Xp - media
    U, S, V = np.linalg.svd(Xe, full_matrices=False)
    Ze = Xe.dot(V.T[:, :2]); Zp = Xp.dot(V.T[:, :2]); Z3 = Xe.dot(V.T[:, :3])

def pintar():
    plt.scatter(Ze[ye == a, 0], Ze[ye == a, 1], s=6, c="c"); plt.scatter(Ze[ye == b, 0], Ze[ye == b, 1], s=6, c="y")
    plt.scatter(Zp[yp == a, 0], Zp[yp == a, 1], marker="+", c="b"); plt.scatter(Zp[yp == b, 0], Zp[yp == b, 1], marker="+", c="g")
    plt.legend([f"entrenamiento {a}", f"entrenamiento {b}", f"prueba {a}", f"prueba {b}"]); plt.xlabel("CP1"); plt.ylabel("CP2"); plt.show()

preparar(3, 4); pintar()

# %%
preparar(5, 8); pintar()
ejes = plt.figure().add_subplot(projection="3d")
ejes.scatter(Z3[:, 0], Z3[:, 1], Z3[:, 2], c=ye); ejes.set(xlabel="CP1", ylabel="CP2", zlabel="CP3", title="5 y 8"); plt.show()

# %% [markdown]
# El 3 y el 4 se separan bien; el 5 y el 8 no, y la tercera componente no lo arregla del todo.
# ## Ejercicio 6

# %%
def metricas(nombre, pred):
    VP = sum((pred == b) & (yp == b)); FP = sum((pred == b) & (yp == a))
    FN = sum((pred == a) & (yp == b)); VN = sum((pred == a) & (yp == a))
    print(nombre, f"({a} contra {b})")
    print("  VP:", VP, "FP:", FP, "FN:", FN, "VN:", VN)
    print("  exactitud:", round((VP + VN) / len(yp), 4), "precisión:", round(VP / (VP + FP), 4), "sensibilidad:", round(VP / (VP + FN), 4))

def clasificar():
    w = np.zeros(2)   # sin sesgo, los datos están centrados
    t = (ye == b).astype(float)
    for epoca in range(30):
        orden = np.random.permutation(len(t))
        for j in range(0, len(t), 10):
            i = orden[j:j + 10]
            w = w - 0.01 * Ze[i].T.dot(1 / (1 + np.exp(-Ze[i].dot(w))) - t[i]) / len(i)
    pred1 = np.where(Zp.dot(w) >= 0, b, a)
    ca = Ze[ye == a].mean(axis=0); cb = Ze[ye == b].mean(axis=0)
    pred2 = np.array([a if np.linalg.norm(z - ca) < np.linalg.norm(z - cb) else b for z in Zp])
    metricas("Regresión logística", pred1); metricas("Centroide más cercano", pred2)
    plt.scatter(Zp[:, 0], Zp[:, 1], c=yp, s=10)
    plt.scatter(Zp[pred1 != yp, 0], Zp[pred1 != yp, 1], c="red", marker="x", label="errores logística")
    plt.scatter(Zp[pred2 != yp, 0], Zp[pred2 != yp, 1], c="red", marker="+", s=70, label="errores centroide")
    plt.scatter([ca[0], cb[0]], [ca[1], cb[1]], c="black", s=120, label="centroides")
    d = 6 * w / np.linalg.norm(w)
    plt.plot([d[1], -d[1]], [-d[0], d[0]], "k", label="frontera logística")
    plt.title(f"{a} contra {b}"); plt.xlabel("CP1"); plt.ylabel("CP2"); plt.legend(); plt.show()

preparar(3, 4); clasificar()

# %%
preparar(1, 7); clasificar()

# %%
preparar(5, 8); clasificar()

# %%
preparar(2, 3); clasificar()

# %% [markdown]
# Los dos clasificadores dan casi lo mismo. Dígitos parecidos tienen centroides cercanos.
