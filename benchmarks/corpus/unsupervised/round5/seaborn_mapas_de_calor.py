# %%
import numpy as np, pandas as pd, seaborn as sns
import matplotlib.pyplot as plt
from skimage import data
sns.set_theme(style="whitegrid")
rng = np.random.default_rng(2025)
# %% [markdown]
# ## Ejercicio 1
# %%
A = rng.normal(size=(12, 7))
U, s, Vt = np.linalg.svd(A, full_matrices=False)
print("Error de reconstrucción: %.2e" % np.linalg.norm(A - U @ np.diag(s) @ Vt))
valores = pd.Series(s, index=range(1, 8), name="valor singular")
print(valores)
valores.plot.bar(xlabel="i", ylabel="valor singular"); plt.show()
# %% [markdown]
# ## Ejercicio 2
# %%
def rango_k(svd, k):
    U, s, Vt = svd
    s = s.copy()
    s[k:] = 0
    return (U * s) @ Vt

tabla = pd.DataFrame({"k": range(1, 8)})
tabla["error"] = tabla.k.apply(lambda k: np.linalg.norm(A - rango_k((U, s, Vt), k), "fro"))
plt.figure(); sns.lineplot(tabla, x="k", y="error", marker="o"); plt.show()
# %% [markdown]
# ## Ejercicio 3
# %%
img = data.camera() / 255
svd = np.linalg.svd(img)
aprox = {k: rango_k(svd, k) for k in (5, 20, 50, 100, 200)}
fig, ejes = plt.subplots(1, 5, figsize=(15, 3))
for eje, (k, im) in zip(ejes, aprox.items()):
    eje.imshow(im, cmap="gray"); eje.set_title(f"k={k}"); eje.axis("off")
plt.show()
tabla = pd.DataFrame({"error (RMSE)": {k: np.sqrt(np.mean((img - im) ** 2)) for k, im in aprox.items()}})
tabla["factor de compresión"] = 1 - tabla.index * (512 + 512 + 1) / 512 ** 2
tabla.plot(subplots=True, marker="o", xlabel="k"); plt.show()
print(tabla)
# %% [markdown]
# Elegiría k=50: buena calidad con un 80% de ahorro.
# ## Ejercicio 5
# %%
mnist = pd.read_csv("train.csv")

def proyectar(par):
    d = mnist[mnist.label.isin(par)]
    ent = d.sample(frac=0.75, random_state=5)
    pru = d.drop(ent.index)
    media = ent.iloc[:, 1:].mean()
    V = np.linalg.svd((ent.iloc[:, 1:] - media).values / 255, full_matrices=False)[2][:3].T
    partes = []
    for nombre, t in [("entrenamiento", ent), ("prueba", pru)]:
        z = pd.DataFrame((t.iloc[:, 1:] - media).values / 255 @ V, columns=["CP1", "CP2", "CP3"])
        partes.append(z.assign(digito=t.label.values, conjunto=nombre))
    return pd.concat(partes, ignore_index=True)

P = {par: proyectar(par) for par in [(3, 4), (1, 7)]}
for par, z in P.items():
    plt.figure()
    sns.scatterplot(z, x="CP1", y="CP2", hue="digito", style="conjunto", palette="Set2").set_title(f"Dígitos {par[0]} y {par[1]}")
    plt.show()
ax = plt.figure().add_subplot(projection="3d")
for d, g in P[3, 4].groupby("digito"):
    ax.scatter(g.CP1, g.CP2, g.CP3, s=5, label=d)
ax.set(xlabel="CP1", ylabel="CP2", zlabel="CP3"); ax.legend(); plt.show()
# %% [markdown]
# ## Ejercicio 6
# %%
def entrenar(X, y, tasa=0.05, lote=20, pasos=800):
    th, hist = np.zeros(3), []
    for _ in range(pasos):
        i = rng.choice(len(y), lote, replace=False)
        p = np.clip(1 / (1 + np.exp(-X[i] @ th)), 1e-10, 1 - 1e-10)
        hist.append(-np.mean(y[i] * np.log(p) + (1 - y[i]) * np.log(1 - p)))
        th = th - tasa * (p - y[i]) @ X[i] / lote
    return th, hist

filas, curvas, cp = [], {}, ["CP1", "CP2"]
for a, b in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    z = P[a, b] if (a, b) in P else proyectar((a, b))
    ent, pru = z[z.conjunto == "entrenamiento"], z[z.conjunto == "prueba"].copy()
    th, curvas[f"{a}-{b}"] = entrenar(ent[cp].assign(uno=1.0).values, (ent.digito == b).values * 1.0)
    pru["logística"] = np.where(pru[cp].values @ th[:2] + th[2] > 0, b, a)
    cen = ent.groupby("digito")[cp].mean()
    pru["centroide"] = pd.DataFrame({d: np.hypot(pru.CP1 - c.CP1, pru.CP2 - c.CP2) for d, c in cen.iterrows()}).idxmin(axis=1)
    fig, ejes = plt.subplots(2, 2, figsize=(10, 8))
    for (e1, e2), m in zip(ejes, ["logística", "centroide"]):
        mc = pd.crosstab(pru.digito, pru[m], rownames=["real"], colnames=["predicho"])
        filas.append([f"{a}-{b}", m, (pru.digito == pru[m]).mean(), mc.loc[b, b] / mc[b].sum(), mc.loc[b, b] / mc.loc[b].sum()])
        sns.heatmap(mc, annot=True, fmt="d", cbar=False, cmap="Blues", ax=e2); e2.set_title(f"Matriz de confusión, {m}")
        for d, color in [(a, "teal"), (b, "gold")]:
            e1.scatter("CP1", "CP2", data=pru[pru.digito == d], color=color, s=12, label=str(d))
        mal = pru[pru.digito != pru[m]]
        e1.scatter(mal.CP1, mal.CP2, color="red", s=16, label="mal clasificados")
        e1.scatter(cen.CP1, cen.CP2, color="k", marker="*", s=200, label="centroides")
        x = np.array([pru.CP1.min(), pru.CP1.max()])
        e1.plot(x, -(th[0] * x + th[2]) / th[1], "k", label="frontera logística")
        e1.set(ylim=(-7, 7), xlabel="CP1", ylabel="CP2", title=f"{a} y {b}: {m}"); e1.legend()
    plt.show()
pd.DataFrame(curvas).rolling(40).mean().plot(xlabel="paso", ylabel="pérdida del lote (media móvil)"); plt.show()
print(pd.DataFrame(filas, columns=["par", "modelo", "exactitud", "precisión", "sensibilidad"]).set_index(["par", "modelo"]).round(3))
