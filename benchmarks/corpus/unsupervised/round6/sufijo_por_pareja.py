# %% [markdown]
# # Tarea 4
# ### Ejercicio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy import linalg
from skimage.data import camera
np.random.seed(21)

A = np.random.randint(-9, 10, (5, 8))
U, s, Vh = linalg.svd(A)
Sigma = linalg.diagsvd(s, 5, 8)
print("¿Son iguales?", np.allclose(A, U.dot(Sigma).dot(Vh)))
print("Error máximo: %.2e" % abs(A - U.dot(Sigma).dot(Vh)).max())
print("Valores singulares:", s.round(3))
plt.bar(["σ1", "σ2", "σ3", "σ4", "σ5"], s)
plt.ylabel("valor singular")
plt.show()

# %% [markdown]
# ### Ejercicio 2

# %%
def aprox(U, s, Vh, k):
    return U[:, 0:k].dot(np.diag(s[0:k])).dot(Vh[0:k, :])

errores = []
for k in range(0, 6):
    errores.append(linalg.norm(A - aprox(U, s, Vh, k), "fro"))
plt.plot(errores, "s-")
plt.xlabel("rango k")
plt.ylabel("error de Frobenius")
plt.show()

# %% [markdown]
# Por Eckart-Young el error es la raíz de la suma de los σ² que quitamos.
# ### Ejercicio 3

# %%
foto = camera().astype("float64")
U2, s2, Vh2 = linalg.svd(foto)
foto5 = aprox(U2, s2, Vh2, 5)
foto20 = aprox(U2, s2, Vh2, 20)
foto50 = aprox(U2, s2, Vh2, 50)
foto100 = aprox(U2, s2, Vh2, 100)
foto200 = aprox(U2, s2, Vh2, 200)
fig, ejes = plt.subplots(2, 3, figsize=(11, 7))
ejes[0, 0].imshow(foto, cmap="gray"); ejes[0, 0].set_title("original")
ejes[0, 1].imshow(foto5, cmap="gray"); ejes[0, 1].set_title("rango 5")
ejes[0, 2].imshow(foto20, cmap="gray"); ejes[0, 2].set_title("rango 20")
ejes[1, 0].imshow(foto50, cmap="gray"); ejes[1, 0].set_title("rango 50")
ejes[1, 1].imshow(foto100, cmap="gray"); ejes[1, 1].set_title("rango 100")
ejes[1, 2].imshow(foto200, cmap="gray"); ejes[1, 2].set_title("rango 200")
plt.show()

# %%
rangos = [5, 20, 50, 100, 200]
err_rel = [100 * linalg.norm(foto - f) / linalg.norm(foto) for f in [foto5, foto20, foto50, foto100, foto200]]
ahorro = [100 * (1 - k * (512 + 512 + 1) / 512**2) for k in rangos]
plt.plot(rangos, err_rel, "o-", label="error relativo (%)")
plt.plot(rangos, ahorro, "o-", label="factor de compresión (%)")
plt.xlabel("k")
plt.ylabel("%")
plt.legend()
plt.show()

# %% [markdown]
# ### Ejercicio 5

# %%
mnist = pd.read_csv("train.csv")

# %%
# dígitos 3 y 4
datos34 = mnist[mnist["label"].isin([3, 4])].sample(600, random_state=1)
train34 = datos34.iloc[:450]
test34 = datos34.iloc[450:]
y_train34 = (train34["label"] == 3).to_numpy().astype(int)   # 1 = dígito 3
y_test34 = (test34["label"] == 3).to_numpy().astype(int)
media34 = train34.iloc[:, 1:].mean()
Xc34 = (train34.iloc[:, 1:] - media34).to_numpy()
_, _, Vh34 = linalg.svd(Xc34, full_matrices=False)
Z34 = Xc34.dot(Vh34.T[:, :2])
Zt34 = (test34.iloc[:, 1:] - media34).to_numpy().dot(Vh34.T[:, :2])

plt.figure()
plt.plot(Z34[y_train34 == 1, 0], Z34[y_train34 == 1, 1], "c.", label="3 entrenamiento")
plt.plot(Z34[y_train34 == 0, 0], Z34[y_train34 == 0, 1], "y.", label="4 entrenamiento")
plt.plot(Zt34[y_test34 == 1, 0], Zt34[y_test34 == 1, 1], "b^", label="3 prueba")
plt.plot(Zt34[y_test34 == 0, 0], Zt34[y_test34 == 0, 1], "g^", label="4 prueba")
plt.xlabel("CP1"); plt.ylabel("CP2"); plt.legend()
plt.show()

# %%
# dígitos 1 y 7
datos17 = mnist[mnist["label"].isin([1, 7])].sample(600, random_state=1)
train17 = datos17.iloc[:450]
test17 = datos17.iloc[450:]
y_train17 = (train17["label"] == 1).to_numpy().astype(int)   # 1 = dígito 1
y_test17 = (test17["label"] == 1).to_numpy().astype(int)
media17 = train17.iloc[:, 1:].mean()
Xc17 = (train17.iloc[:, 1:] - media17).to_numpy()
_, _, Vh17 = linalg.svd(Xc17, full_matrices=False)
Z17 = Xc17.dot(Vh17.T[:, :2])
Zt17 = (test17.iloc[:, 1:] - media17).to_numpy().dot(Vh17.T[:, :2])

plt.figure()
plt.plot(Z17[y_train17 == 1, 0], Z17[y_train17 == 1, 1], "c.", label="1 entrenamiento")
plt.plot(Z17[y_train17 == 0, 0], Z17[y_train17 == 0, 1], "y.", label="7 entrenamiento")
plt.plot(Zt17[y_test17 == 1, 0], Zt17[y_test17 == 1, 1], "b^", label="1 prueba")
plt.plot(Zt17[y_test17 == 0, 0], Zt17[y_test17 == 0, 1], "g^", label="7 prueba")
plt.xlabel("CP1"); plt.ylabel("CP2"); plt.legend()
plt.show()

# %%
T17 = Xc17.dot(Vh17.T[:, :3])
ax = plt.figure().add_subplot(111, projection="3d")
ax.scatter(*T17[y_train17 == 1].T, label="1")
ax.scatter(*T17[y_train17 == 0].T, label="7")
ax.set(xlabel="CP1", ylabel="CP2", zlabel="CP3")
ax.legend()
plt.show()

# %% [markdown]
# ### Ejercicio 6

# %%
def sigmoide(x):
    return 1 / (1 + np.exp(-x))

# %%
# ---- 3 contra 4 ----
N34 = Z34 / 1000     # si no, overflow en exp
Nt34 = Zt34 / 1000
w34 = np.zeros(2)
b34 = 0
for it in range(1500):
    lote = np.random.choice(450, 15, replace=False)
    dif = sigmoide(N34[lote].dot(w34) + b34) - y_train34[lote]
    w34 = w34 - 0.3 * dif.dot(N34[lote]) / 15
    b34 = b34 - 0.3 * dif.mean()
log34 = np.round(sigmoide(Nt34.dot(w34) + b34))
cen34 = np.array([N34[y_train34 == 0].mean(0), N34[y_train34 == 1].mean(0)])
cer34 = np.array([np.argmin(((cen34 - z) ** 2).sum(1)) for z in Nt34])

for nombre, p in [("Regresión logística", log34), ("Centroide más cercano", cer34)]:
    print("\n" + nombre, "(3 contra 4, positivo = 3)")
    print(pd.crosstab(y_test34, p.astype(int), rownames=["real"], colnames=["predicho"]))
    print("Exactitud: %.3f  Precisión: %.3f  Sensibilidad: %.3f" % (
        (p == y_test34).mean(), y_test34[p == 1].mean(), p[y_test34 == 1].mean()))

plt.figure()
plt.plot(Nt34[y_test34 == 1, 0], Nt34[y_test34 == 1, 1], "b.", label="3")
plt.plot(Nt34[y_test34 == 0, 0], Nt34[y_test34 == 0, 1], "g.", label="4")
plt.plot(Nt34[log34 != y_test34, 0], Nt34[log34 != y_test34, 1], "ro", label="fallos logística")
plt.plot(Nt34[cer34 != y_test34, 0], Nt34[cer34 != y_test34, 1], "rx", ms=11, label="fallos centroide")
plt.plot(cen34[:, 0], cen34[:, 1], "kD", label="centroides")
v = np.array([-1.6, 1.6])
plt.plot(-(w34[1] * v + b34) / w34[0], v, "k", label="frontera")   # despejo x, suele ser casi vertical
plt.xlim(-2, 2)
plt.xlabel("CP1 / 1000"); plt.ylabel("CP2 / 1000"); plt.legend()
plt.show()

# %%
# ---- 1 contra 7 ----
N17 = Z17 / 1000     # si no, overflow en exp
Nt17 = Zt17 / 1000
w17 = np.zeros(2)
b17 = 0
for it in range(1500):
    lote = np.random.choice(450, 15, replace=False)
    dif = sigmoide(N17[lote].dot(w17) + b17) - y_train17[lote]
    w17 = w17 - 0.3 * dif.dot(N17[lote]) / 15
    b17 = b17 - 0.3 * dif.mean()
log17 = np.round(sigmoide(Nt17.dot(w17) + b17))
cen17 = np.array([N17[y_train17 == 0].mean(0), N17[y_train17 == 1].mean(0)])
cer17 = np.array([np.argmin(((cen17 - z) ** 2).sum(1)) for z in Nt17])

for nombre, p in [("Regresión logística", log17), ("Centroide más cercano", cer17)]:
    print("\n" + nombre, "(1 contra 7, positivo = 1)")
    print(pd.crosstab(y_test17, p.astype(int), rownames=["real"], colnames=["predicho"]))
    print("Exactitud: %.3f  Precisión: %.3f  Sensibilidad: %.3f" % (
        (p == y_test17).mean(), y_test17[p == 1].mean(), p[y_test17 == 1].mean()))

plt.figure()
plt.plot(Nt17[y_test17 == 1, 0], Nt17[y_test17 == 1, 1], "b.", label="1")
plt.plot(Nt17[y_test17 == 0, 0], Nt17[y_test17 == 0, 1], "g.", label="7")
plt.plot(Nt17[log17 != y_test17, 0], Nt17[log17 != y_test17, 1], "ro", label="fallos logística")
plt.plot(Nt17[cer17 != y_test17, 0], Nt17[cer17 != y_test17, 1], "rx", ms=11, label="fallos centroide")
plt.plot(cen17[:, 0], cen17[:, 1], "kD", label="centroides")
v = np.array([-1.6, 1.6])
plt.plot(-(w17[1] * v + b17) / w17[0], v, "k", label="frontera")   # despejo x, suele ser casi vertical
plt.xlim(-2, 2)
plt.xlabel("CP1 / 1000"); plt.ylabel("CP2 / 1000"); plt.legend()
plt.show()

# %%
# dígitos 5 y 8
datos58 = mnist[mnist["label"].isin([5, 8])].sample(600, random_state=1)
train58 = datos58.iloc[:450]
test58 = datos58.iloc[450:]
y_train58 = (train58["label"] == 5).to_numpy().astype(int)   # 1 = dígito 5
y_test58 = (test58["label"] == 5).to_numpy().astype(int)
media58 = train58.iloc[:, 1:].mean()
Xc58 = (train58.iloc[:, 1:] - media58).to_numpy()
_, _, Vh58 = linalg.svd(Xc58, full_matrices=False)
Z58 = Xc58.dot(Vh58.T[:, :2])
Zt58 = (test58.iloc[:, 1:] - media58).to_numpy().dot(Vh58.T[:, :2])

# %%
# ---- 5 contra 8 ----
N58 = Z58 / 1000     # si no, overflow en exp
Nt58 = Zt58 / 1000
w58 = np.zeros(2)
b58 = 0
for it in range(1500):
    lote = np.random.choice(450, 15, replace=False)
    dif = sigmoide(N58[lote].dot(w58) + b58) - y_train58[lote]
    w58 = w58 - 0.3 * dif.dot(N58[lote]) / 15
    b58 = b58 - 0.3 * dif.mean()
log58 = np.round(sigmoide(Nt58.dot(w58) + b58))
cen58 = np.array([N58[y_train58 == 0].mean(0), N58[y_train58 == 1].mean(0)])
cer58 = np.array([np.argmin(((cen58 - z) ** 2).sum(1)) for z in Nt58])

for nombre, p in [("Regresión logística", log58), ("Centroide más cercano", cer58)]:
    print("\n" + nombre, "(5 contra 8, positivo = 5)")
    print(pd.crosstab(y_test58, p.astype(int), rownames=["real"], colnames=["predicho"]))
    print("Exactitud: %.3f  Precisión: %.3f  Sensibilidad: %.3f" % (
        (p == y_test58).mean(), y_test58[p == 1].mean(), p[y_test58 == 1].mean()))

plt.figure()
plt.plot(Nt58[y_test58 == 1, 0], Nt58[y_test58 == 1, 1], "b.", label="5")
plt.plot(Nt58[y_test58 == 0, 0], Nt58[y_test58 == 0, 1], "g.", label="8")
plt.plot(Nt58[log58 != y_test58, 0], Nt58[log58 != y_test58, 1], "ro", label="fallos logística")
plt.plot(Nt58[cer58 != y_test58, 0], Nt58[cer58 != y_test58, 1], "rx", ms=11, label="fallos centroide")
plt.plot(cen58[:, 0], cen58[:, 1], "kD", label="centroides")
v = np.array([-1.6, 1.6])
plt.plot(-(w58[1] * v + b58) / w58[0], v, "k", label="frontera")   # despejo x, suele ser casi vertical
plt.xlim(-2, 2)
plt.xlabel("CP1 / 1000"); plt.ylabel("CP2 / 1000"); plt.legend()
plt.show()

# %%
# dígitos 2 y 3
datos23 = mnist[mnist["label"].isin([2, 3])].sample(600, random_state=1)
train23 = datos23.iloc[:450]
test23 = datos23.iloc[450:]
y_train23 = (train23["label"] == 2).to_numpy().astype(int)   # 1 = dígito 2
y_test23 = (test23["label"] == 2).to_numpy().astype(int)
media23 = train23.iloc[:, 1:].mean()
Xc23 = (train23.iloc[:, 1:] - media23).to_numpy()
_, _, Vh23 = linalg.svd(Xc23, full_matrices=False)
Z23 = Xc23.dot(Vh23.T[:, :2])
Zt23 = (test23.iloc[:, 1:] - media23).to_numpy().dot(Vh23.T[:, :2])

# %%
# ---- 2 contra 3 ----
N23 = Z23 / 1000     # si no, overflow en exp
Nt23 = Zt23 / 1000
w23 = np.zeros(2)
b23 = 0
for it in range(1500):
    lote = np.random.choice(450, 15, replace=False)
    dif = sigmoide(N23[lote].dot(w23) + b23) - y_train23[lote]
    w23 = w23 - 0.3 * dif.dot(N23[lote]) / 15
    b23 = b23 - 0.3 * dif.mean()
log23 = np.round(sigmoide(Nt23.dot(w23) + b23))
cen23 = np.array([N23[y_train23 == 0].mean(0), N23[y_train23 == 1].mean(0)])
cer23 = np.array([np.argmin(((cen23 - z) ** 2).sum(1)) for z in Nt23])

for nombre, p in [("Regresión logística", log23), ("Centroide más cercano", cer23)]:
    print("\n" + nombre, "(2 contra 3, positivo = 2)")
    print(pd.crosstab(y_test23, p.astype(int), rownames=["real"], colnames=["predicho"]))
    print("Exactitud: %.3f  Precisión: %.3f  Sensibilidad: %.3f" % (
        (p == y_test23).mean(), y_test23[p == 1].mean(), p[y_test23 == 1].mean()))

plt.figure()
plt.plot(Nt23[y_test23 == 1, 0], Nt23[y_test23 == 1, 1], "b.", label="2")
plt.plot(Nt23[y_test23 == 0, 0], Nt23[y_test23 == 0, 1], "g.", label="3")
plt.plot(Nt23[log23 != y_test23, 0], Nt23[log23 != y_test23, 1], "ro", label="fallos logística")
plt.plot(Nt23[cer23 != y_test23, 0], Nt23[cer23 != y_test23, 1], "rx", ms=11, label="fallos centroide")
plt.plot(cen23[:, 0], cen23[:, 1], "kD", label="centroides")
v = np.array([-1.6, 1.6])
plt.plot(-(w23[1] * v + b23) / w23[0], v, "k", label="frontera")   # despejo x, suele ser casi vertical
plt.xlim(-2, 2)
plt.xlabel("CP1 / 1000"); plt.ylabel("CP2 / 1000"); plt.legend()
plt.show()

# %%
print("distancia entre centroides")
print("3-4:", linalg.norm(cen34[0] - cen34[1]))
print("1-7:", linalg.norm(cen17[0] - cen17[1]))
print("5-8:", linalg.norm(cen58[0] - cen58[1]))
print("2-3:", linalg.norm(cen23[0] - cen23[1]))
