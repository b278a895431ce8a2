# %% [markdown]
# # Práctica 4: SVD y PCA

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(2025)

# %% [markdown]
# ## Ejercicio 1

# %%
A = rng.normal(size=(15, 9))
U, S, Vt = np.linalg.svd(A, full_matrices=False)
reconstruida = U @ np.diag(S) @ Vt
print("Dimensiones de A:", A.shape)
print("Error de reconstrucción (Frobenius):", np.linalg.norm(A - reconstruida))
print("Valores singulares:", np.round(S, 4))

fig, ax = plt.subplots()
ax.plot(np.arange(1, len(S) + 1), S, "o-")
ax.set_xlabel("índice")
ax.set_ylabel("valor singular")
ax.set_title("Valores singulares de A")
plt.show()

# %% [markdown]
# Se ordenan por convenio. Los pequeños aportan poco a la matriz, y el redondeo impide obtener ceros exactos.
# ## Ejercicio 2

# %%
def rango_k(U, S, Vt, k):
    return U[:, :k] @ np.diag(S[:k]) @ Vt[:k, :]


valores_k = [1, 2, 3, 5, 7, 9]
errores = []
for k in valores_k:
    Ak = rango_k(U, S, Vt, k)
    errores.append(np.linalg.norm(A - Ak, ord="fro"))
    print(f"E({k}) = {errores[-1]:.4f}")

fig, ax = plt.subplots()
ax.plot(valores_k, errores, "o-", color="purple")
ax.set_xlabel("k")
ax.set_ylabel("E(k)")
ax.set_title("Error de la aproximación de rango k")
plt.show()

# %% [markdown]
# Es óptima por el teorema de Eckart-Young: se descartan justo los términos de menor peso.
# ## Ejercicio 3

# %%
foto = data.camera().astype(np.float64)
m, n = foto.shape
Uf, Sf, Vtf = np.linalg.svd(foto, full_matrices=False)
rangos = [5, 20, 50, 100, 200]
aproximaciones = [rango_k(Uf, Sf, Vtf, k) for k in rangos]

fig, ejes = plt.subplots(2, 3, figsize=(12, 8))
titulos = ["Original"] + [f"k = {k}" for k in rangos]
for eje, imagen, titulo in zip(ejes.flat, [foto] + aproximaciones, titulos):
    eje.imshow(imagen, cmap="gray")
    eje.set_title(titulo)
    eje.axis("off")
plt.show()

error_foto = [np.linalg.norm(foto - Xk) for Xk in aproximaciones]
compresion = [1 - k * (m + n + 1) / (m * n) for k in rangos]
print(pd.DataFrame({"k": rangos, "error": error_foto, "compresión": compresion}))

fig, (a1, a2) = plt.subplots(1, 2, figsize=(11, 4))
a1.plot(rangos, error_foto, "o-")
a1.set(xlabel="k", title="Error de reconstrucción")
a2.plot(rangos, compresion, "o-")
a2.set(xlabel="k", title="Factor de compresión")
plt.show()

# %% [markdown]
# Con k = 20 ya se reconoce al fotógrafo: los primeros valores concentran la energía. Más k da más fidelidad y menos ahorro.
# ## Ejercicio 5

# %%
datos = pd.read_csv("train.csv")


def preparar(d1, d2, k=2):
    sub = datos[datos["label"].isin([d1, d2])]
    X = sub.iloc[:, 1:].values / 255
    y = sub["label"].values
    X_ent, X_pru, y_ent, y_pru = train_test_split(X, y, test_size=0.25, random_state=7)
    media = X_ent.mean(axis=0)
    Xc_ent, Xc_pru = X_ent - media, X_pru - media
    V = np.linalg.svd(Xc_ent, full_matrices=False)[2].T
    Z_ent = Xc_ent @ V[:, :k]
    Z_pru = Xc_pru @ V[:, :k]
    return Z_ent, Z_pru, y_ent, y_pru


def dibujar_pca(d1, d2):
    Z_ent, Z_pru, y_ent, y_pru = preparar(d1, d2)
    plt.figure(figsize=(7, 6))
    for d, color in [(d1, "steelblue"), (d2, "orange")]:
        plt.scatter(*Z_ent[y_ent == d].T, color=color, alpha=0.3, s=15, label=f"{d} entrenamiento")
        plt.scatter(*Z_pru[y_pru == d].T, color=color, edgecolor="k", marker="s", s=20, label=f"{d} prueba")
    plt.xlabel("Componente 1")
    plt.ylabel("Componente 2")
    plt.title(f"Dígitos {d1} y {d2}")
    plt.legend()
    plt.show()


dibujar_pca(3, 4)
dibujar_pca(5, 8)

# %%
Z3, _, y3, _ = preparar(3, 4, k=3)
ax = plt.figure(figsize=(7, 7)).add_subplot(projection="3d")
for d in (3, 4):
    ax.scatter(Z3[y3 == d, 0], Z3[y3 == d, 1], Z3[y3 == d, 2], s=10, label=f"dígito {d}")
ax.set(xlabel="CP1", ylabel="CP2", zlabel="CP3", title="Tres componentes")
ax.legend()
plt.show()

# %% [markdown]
# El 3 y el 4 quedan bien separados; el 5 y el 8 se mezclan porque sus trazos se parecen.
# ## Ejercicio 6

# %%
def sigmoide(x):
    return 1 / (1 + np.exp(-x))


def entrenar(Z, t, tasa=0.05, lote=25, epocas=80):
    w, b = np.zeros(2), 0.0
    for _ in range(epocas):
        orden = rng.permutation(len(t))
        for i in range(0, len(t), lote):
            sel = orden[i:i + lote]
            dif = sigmoide(Z[sel] @ w + b) - t[sel]
            w = w - tasa * Z[sel].T @ dif / len(sel)
            b = b - tasa * dif.mean()
    return w, b


def metricas(nombre, real, pred):
    vp = int(np.sum(real & pred))
    vn = int(np.sum(~real & ~pred))
    fp = int(np.sum(~real & pred))
    fn = int(np.sum(real & ~pred))
    print(f"{nombre}: exactitud {(vp + vn) / len(real):.3f}, precisión {vp / (vp + fp):.3f}, "
          f"sensibilidad {vp / (vp + fn):.3f}")
    print(pd.DataFrame([[vn, fp], [fn, vp]], index=["real -", "real +"], columns=["pred -", "pred +"]))


def experimento(d1, d2):
    print(f"\nDígitos {d1} (-) y {d2} (+), conjunto de prueba")
    Z_ent, Z_pru, y_ent, y_pru = preparar(d1, d2)
    t_ent, t_pru = y_ent == d2, y_pru == d2

    w, b = entrenar(Z_ent, t_ent)
    p_log = sigmoide(Z_pru @ w + b) >= 0.5
    metricas("Regresión logística", t_pru, p_log)

    mu1 = Z_ent[~t_ent].mean(axis=0)
    mu2 = Z_ent[t_ent].mean(axis=0)
    p_cen = np.linalg.norm(Z_pru - mu2, axis=1) < np.linalg.norm(Z_pru - mu1, axis=1)
    metricas("Centroide más cercano", t_pru, p_cen)

    fig, ejes = plt.subplots(1, 3, figsize=(16, 5))
    ejes[0].scatter(*Z_ent.T, c=np.where(t_ent, "orange", "steelblue"), s=10)
    ejes[0].set_title("Entrenamiento")
    for eje, p, nombre in zip(ejes[1:], [p_log, p_cen], ["logística", "centroides"]):
        eje.scatter(*Z_pru.T, c=np.where(p, "orange", "steelblue"), s=15)
        eje.scatter(*Z_pru[p != t_pru].T, color="red", label="mal clasificados")
        eje.set_title("Prueba: " + nombre)
    x = np.linspace(-6, 6, 100)
    for eje in ejes:
        eje.plot(x, -(w[0] * x + b) / w[1], "k--", label="frontera")
        eje.scatter(*mu1, marker="X", s=180, color="navy", label=f"centroide del {d1}")
        eje.scatter(*mu2, marker="X", s=180, color="sienna", label=f"centroide del {d2}")
        eje.set_ylim(-6, 6)
        eje.legend()
    fig.suptitle(f"{d1} frente a {d2}")
    plt.show()


experimento(3, 4)

# %%
experimento(1, 7)
experimento(5, 8)
experimento(2, 3)

# %% [markdown]
# Los dos métodos dan casi lo mismo. Cuanto más se parecen los dígitos, más cerca están los centroides y más fallos hay.
