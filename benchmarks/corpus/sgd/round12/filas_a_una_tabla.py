# %%
import numpy as np, pandas as pd, seaborn as sns
import matplotlib.pyplot as plt
sns.set_theme()
np.random.seed(8)

# %% [markdown]
# Primera parte

# %%
df = pd.DataFrame({"x": np.arange(1, 201) / 200})
df["y"] = 2 * df.x + 1 + np.random.normal(0, 0.1, 200)

filas = []
for lote in [1, 10, 50, 200]:
    w, b = 0.0, 0.0
    filas.append([str(lote), 0, b, w, (df.y ** 2).mean()])
    for epoca in range(1, 31):
        mezcla = df.sample(frac=1).values
        for trozo in np.split(mezcla, 200 // lote):
            err = w * trozo[:, 0] + b - trozo[:, 1]
            w, b = w - 0.1 * 2 * np.mean(err * trozo[:, 0]), b - 0.1 * 2 * np.mean(err)
        filas.append([str(lote), epoca, b, w, ((w * df.x + b - df.y) ** 2).mean()])
res = pd.DataFrame(filas, columns=["lote", "época", "b", "w", "pérdida"])
res.groupby("lote").last()

# %%
fig, ejes = plt.subplots(1, 2, figsize=(11, 4))
sns.lineplot(res, x="época", y="pérdida", hue="lote", errorbar=None, ax=ejes[0]).set(yscale="log")
sns.lineplot(res, x="b", y="w", hue="lote", sort=False, estimator=None, marker="o", ax=ejes[1])
plt.show()
# lote 200 = GD, suave pero lento. Los lotes pequeños dan más pasos por época y más ruido

# %% [markdown]
# Segunda parte (varianza)

# %%
df = pd.DataFrame({"x": np.arange(1, 201) / 200})
df["y"] = 2 * df.x + 1 + np.random.normal(0, 0.1, 200)
w, b = 3, -1
# gradiente de cada fila; el de un lote es su media
df["db"] = 2 * (w * df.x + b - df.y)
df["dw"] = df.db * df.x
cada = df[["db", "dw"]].values

filas = []
for lote in [1, 5, 20, 200]:
    for k in range(100):
        filas.append([lote, *cada[np.random.choice(200, lote, replace=False)].mean(axis=0)])
res = pd.DataFrame(filas, columns=["lote", "db", "dw"])
centrado = res[["db", "dw"]] - res.groupby("lote").transform("mean")
res["dist2"] = centrado.db ** 2 + centrado.dw ** 2
V = res.groupby("lote").dist2.mean().rename("varianza").reset_index()
sns.barplot(V, x="lote", y="varianza")
plt.show()
V
# baja como 1/B, el coste sube como B

# %% [markdown]
# Tercera parte

# %%
L = lambda a, b: (a**2 - 1)**2 + 10*(b - a**2)**2
dLa = lambda a, b: 4*a*(a**2 - 1) - 40*a*(b - a**2)
dLb = lambda a, b: 20*(b - a**2)

filas = []
for paso in [0.003, 0.012]:
    for varianza in [0.01, 0.2, 0.9]:
        a, b = 0.2, -0.8
        for k in range(500):
            filas.append([paso, varianza, a, b, L(a, b)])
            r1, r2 = np.random.randn(2) * np.sqrt(varianza)
            a, b = a - paso * (dLa(a, b) + r1), b - paso * (dLb(a, b) + r2)
res = pd.DataFrame(filas, columns=["paso", "varianza", "a", "b", "L"])

A, B = np.meshgrid(np.linspace(-1.5, 1.5, 80), np.linspace(-1, 2, 80))
fig, ejes = plt.subplots(1, 2, figsize=(12, 4))
ejes[0].contour(A, B, L(A, B), [0.1, 0.5, 1, 2, 4, 8, 16], colors="gray")
for (paso, varianza), t in res.groupby(["paso", "varianza"]):
    ejes[0].plot(t.a, t.b, lw=0.8, label=f"paso {paso} / var {varianza}")
ejes[0].legend(fontsize=7)
final = res.groupby(["paso", "varianza"]).tail(100).pivot_table(index="paso", columns="varianza", values="L")
sns.heatmap(final, annot=True, fmt=".2g", cbar=False, ax=ejes[1]).set_title("L media en los últimos 100 pasos")
plt.show()
# hay un punto de silla en (0,0), el ruido ayuda a salir; demasiado ruido no deja converger

# %% [markdown]
# Seguros

# %%
df = pd.read_csv("insurance.csv").rename(columns={"age": "edad", "bmi": "imc", "children": "hijos", "charges": "gastos"})
df = df.select_dtypes("number")
df = (df - df.mean()) / df.std()
X, y = df[["edad", "imc", "hijos"]].values, df.gastos.values

filas = []
for nombre, lote in {"GD": len(df), "SGD-1": 1, "SGD-10": 10, "SGD-50": 50}.items():
    w, b = np.zeros(3), 0.0
    for epoca in range(1, 21):
        mezcla = df.sample(frac=1).values
        for i in range(0, len(df), lote):
            trozo = mezcla[i:i + lote]
            err = trozo[:, :3] @ w + b - trozo[:, 3]
            w, b = w - 0.02 * err @ trozo[:, :3] / len(err), b - 0.02 * err.sum() / len(err)   # 0.02 = 2 * eta, eta = 0.01
        err = X @ w + b - y
        norma = np.hypot(np.linalg.norm(2 * err @ X / len(y)), 2 * err.mean())
        filas.append([nombre, epoca, np.mean(err ** 2), norma, b, *w])
res = pd.DataFrame(filas, columns=["método", "época", "pérdida", "norma", "sesgo", "edad", "imc", "hijos"])

# %%
fig, ejes = plt.subplots(1, 3, figsize=(15, 4))
res.pivot(index="época", columns="método", values="pérdida").plot(ax=ejes[0], ylabel="pérdida")
res.pivot(index="época", columns="método", values="norma").plot(ax=ejes[1], ylabel="norma del gradiente completo")
sns.heatmap(res.groupby("método").last()[["sesgo", "edad", "imc", "hijos"]], annot=True, fmt=".3f", cbar=False, ax=ejes[2])
ejes[2].set_title("parámetros finales")
plt.show()
# todos van hacia el mismo mínimo (convexo), a GD le faltan épocas
