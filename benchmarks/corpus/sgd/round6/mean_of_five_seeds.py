# %% [markdown]
# # Práctica 3
# Una sola corrida engaña, así que casi todo está promediado sobre semillas.
# ## Ejercicio 1

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy import stats

sns.set_style("whitegrid")
SEMILLAS = [3, 14, 15, 92, 65]

equis = np.arange(200) / 200
ye = 2 * equis + 1 + stats.norm.rvs(scale=0.1, size=200, random_state=1)
tabla = np.vstack([np.ones(200), equis]).T


def ecm(pesos, A, b):
    return np.mean((b - A @ pesos) ** 2)


def empuje(pesos, A, b):
    return (-2 * (b - A @ pesos) * A.T).mean(axis=1)


def corrida(A, b, lote, tasa, vueltas, semilla):
    azar = np.random.default_rng(semilla)
    juntos = np.column_stack([A, b])
    pesos = np.full(A.shape[1], -0.6)
    camino = [pesos]
    for _ in range(vueltas):
        azar.shuffle(juntos)
        for i in range(0, len(b), lote):
            trozo = juntos[i:i + lote]
            pesos = pesos - tasa * empuje(pesos, trozo[:, :-1], trozo[:, -1])
        camino.append(pesos)
    return np.array(camino)


# %%
fig, (izq, der) = plt.subplots(1, 2, figsize=(12, 4.5))
resumen = []
for lote in (1, 10, 50, 200):
    caminos = np.array([corrida(tabla, ye, lote, 0.09, 16, s) for s in SEMILLAS])
    curvas = np.apply_along_axis(ecm, 2, caminos, tabla, ye)
    izq.errorbar(range(17), curvas.mean(0), curvas.std(0), capsize=2, label=f"de a {lote}")
    sns.lineplot(x=caminos[0, :, 0], y=caminos[0, :, 1], sort=False, estimator=None, marker="o", ax=der)
    resumen.append((lote, curvas[:, -1].mean(), stats.sem(curvas[:, -1]), *caminos[:, -1].mean(0)))
recta = stats.linregress(equis, ye)
der.scatter([recta.intercept], [recta.slope], marker="*", s=200, c="gold", zorder=5)
der.set_title("primera semilla")
izq.set(yscale="log", xlabel="vuelta", ylabel="ECM medio")
izq.legend()
plt.show()
print(pd.DataFrame(resumen, columns=["lote", "ecm", "±", "ordenada", "pendiente"]))

# %% [markdown]
# ## Ejercicio 2

# %%
azar = np.random.default_rng(SEMILLAS[0])
punto = np.array([0.3, 0.3])
varianzas = {}
for lote in (1, 5, 20, 200):
    muestras = np.zeros((100, 2))
    for k in range(100):
        cuales = azar.choice(200, lote, replace=False)
        muestras[k] = empuje(punto, tabla[cuales], ye[cuales])
    varianzas[lote] = np.var(muestras, axis=0).mean()
plt.figure()
sns.pointplot(x=list(varianzas), y=list(varianzas.values())).set(xlabel="lote", ylabel="V")
plt.show()
varianzas

# %% [markdown]
# Promediar más ejemplos cancela más ruido, pero cada paso sale más caro.
# ## Ejercicio 3

# %%
def relieve(p):
    return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2


def cuesta(p):
    return np.array([4 * p[0] * (p[0] ** 2 - 1) - 40 * p[0] * (p[1] - p[0] ** 2), 20 * (p[1] - p[0] ** 2)])


TASA = 0.01
malla = np.meshgrid(np.linspace(-1.5, 1.5, 60), np.linspace(-0.5, 1.6, 60))
fig, ejes = plt.subplots(1, 3, figsize=(14, 4))
for eje, varianza in zip(ejes, (0.001, 0.1, 0.9)):
    eje.contourf(*malla, np.log1p(relieve(malla)), 15, cmap="mako")
    for s in SEMILLAS:
        azar = np.random.default_rng(s)
        pasos = [np.array([0.0, 1.0])]
        for _ in range(300):
            pasos.append(pasos[-1] - TASA * (cuesta(pasos[-1]) + azar.normal(0, varianza ** 0.5, 2)))
        eje.plot(*np.array(pasos).T, lw=0.8)
    eje.set_title(f"varianza {varianza}, tasa {TASA}")
plt.show()

# %% [markdown]
# ## Ejercicio 4
# Acá solo dos semillas porque tarda.

# %%
seguros = pd.read_csv("insurance.csv", usecols=["age", "bmi", "children", "charges"])
z = stats.zscore(seguros.to_numpy())
A4, b4 = np.column_stack([np.ones(len(z)), z[:, :3]]), z[:, 3]

fig, (izq, der) = plt.subplots(1, 2, figsize=(12, 4))
for lote in (1, 10, 50, len(b4)):
    caminos = np.array([corrida(A4, b4, lote, 0.01, 8, s) for s in SEMILLAS[:2]])
    izq.plot(np.apply_along_axis(ecm, 2, caminos, A4, b4).mean(0), label=f"de a {lote}")
    der.plot(np.linalg.norm(np.apply_along_axis(empuje, 2, caminos, A4, b4), axis=2).mean(0))
    print("lote", lote, "pesos finales", *caminos[:, -1].round(3))
izq.set_title("ECM"); der.set_title("norma del gradiente"); izq.legend()
plt.show()
