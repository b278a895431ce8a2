# %% Ejercicio 1
import numpy as np, pandas as pd, matplotlib.pyplot as plt
from skimage import data
np.random.seed(3)
A = np.random.normal(2, 3, (10, 6))
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print("Error de reconstrucción:", np.linalg.norm(A - (U * S) @ Vt))
valores = pd.Series(S, index=range(1, 7), name="valores singulares")
plt.figure()
print(valores); valores.plot(marker="o", legend=True); plt.show()
# %% Ejercicio 2
aprox = lambda k: (U[:, :k] * S[:k]) @ Vt[:k]
plt.figure()
pd.Series({k: np.sqrt(((A - aprox(k)) ** 2).sum()) for k in range(1, 7)}).plot(xlabel="k", ylabel="error de Frobenius"); plt.show()
# %% Ejercicio 3
foto = data.camera().astype("float32")
U, S, Vt = np.linalg.svd(foto)
t = pd.DataFrame(index=pd.Index([5, 20, 50, 100, 200], name="k"))
for ax, k in zip(plt.subplots(1, 5)[1], t.index):
    ax.imshow(aprox(k), cmap="gray"); ax.set_title(f"k={k}")
t["error relativo"] = [np.linalg.norm(foto - aprox(k)) / np.linalg.norm(foto) for k in t.index]
t["compresión"] = 1 - t.index * 1025 / foto.size
print(t); t.plot(marker="o"); plt.show()
# %% Ejercicio 5
datos = pd.read_csv("train.csv")
def proyectar(par):
    d = datos[datos.label.isin(par)].sample(400, random_state=0)
    tr = d.sample(frac=0.7, random_state=1); te = d.drop(tr.index)
    media = tr.iloc[:, 1:].mean().values
    V = np.linalg.svd(tr.values[:, 1:] - media, full_matrices=False)[2][:3].T
    return [pd.DataFrame((x.values[:, 1:] - media) @ V, columns=["PC1", "PC2", "PC3"]).assign(cifra=x.label.values) for x in (tr, te)]
P = {par: proyectar(par) for par in [(3, 4), (5, 8), (1, 7), (2, 3)]}
for par in [(3, 4), (5, 8)]:
    plt.figure()
    for x, nombre, marca in zip(P[par], ["entrenamiento", "prueba"], ".x"):
        for cifra, g in x.groupby("cifra"):
            plt.scatter(g.PC1, g.PC2, marker=marca, label=f"{cifra} {nombre}")
    plt.legend(); plt.show()
tr = P[3, 4][0]
plt.figure()
plt.axes(projection="3d").scatter(tr.PC1, tr.PC2, tr.PC3, c=tr.cifra); plt.show()
# %% Ejercicio 6
for (a, b), (tr, te) in P.items():
    pc = ["PC1", "PC2"]
    Z, Zt = tr[pc].values / 1000, te[pc].values / 1000  # si no, exp se desborda
    y, yt = (tr.cifra == b).values * 1, (te.cifra == b).values * 1
    X, theta = np.c_[Z, np.ones(len(Z))], np.zeros(3)
    for epoca in range(30):
        for i in np.array_split(np.random.permutation(len(y)), 10):
            theta -= 0.5 * X[i].T @ (1 / (1 + np.exp(-X[i] @ theta)) - y[i]) / len(i)
    C = tr.groupby("cifra")[pc].mean().values / 1000
    logi = (Zt @ theta[:2] + theta[2] > 0) * 1
    cent = (np.hypot(*(Zt - C[1]).T) < np.hypot(*(Zt - C[0]).T)) * 1
    fig, ejes = plt.subplots(1, 3, figsize=(14, 4)); fig.suptitle(f"{a} contra {b}")
    for ax, nombre, p in zip(ejes, ["logística", "centroides"], [logi, cent]):
        M = pd.crosstab(yt, p).values
        ax.imshow(M, cmap="Blues")
        for (i, j), v in np.ndenumerate(M):
            ax.text(j, i, v)
        ax.set(xlabel="predicho", ylabel="real", title=f"{nombre}\nexactitud {np.mean(p == yt):.3f} precisión {M[1,1]/M[:,1].sum():.3f} recall {M[1,1]/M[1].sum():.3f}")
    ax = ejes[2]; x = np.array([-2, 2])
    ax.scatter(*Zt.T, c=yt); ax.scatter(*Zt[logi != yt].T, c="red"); ax.scatter(*C.T, c="k", marker="P", s=150)
    ax.plot(x, -(theta[0] * x + theta[2]) / theta[1]); ax.set_ylim(-2, 2); plt.show()
