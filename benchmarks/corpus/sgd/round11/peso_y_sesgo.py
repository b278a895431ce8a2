# %% [markdown]
# # Práctica SGD
# ## Ejercicio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(10)
N = 200
x = np.array([i / N for i in range(N)])
y = 2 * x + 1 + np.random.normal(0, 0.1, size=N)

def predecir(x, w, b):
    return w * x + b

def coste(x, y, w, b):
    return ((y - predecir(x, w, b)) ** 2).mean()

def gradientes(x, y, w, b):
    error = y - predecir(x, w, b)
    dw = -2 * (x * error).sum() / len(x)
    db = -2 * error.sum() / len(x)
    return dw, db

def entrenar(x, y, lote, tasa=0.03, epocas=50):
    w, b = 0.0, 0.0
    hist = {'w': [w], 'b': [b], 'coste': []}
    for e in range(epocas):
        orden = np.random.permutation(len(x))
        for idx in orden.reshape(-1, lote):
            dw, db = gradientes(x[idx], y[idx], w, b)
            w -= tasa * dw
            b -= tasa * db
        hist['w'].append(w)
        hist['b'].append(b)
        hist['coste'].append(coste(x, y, w, b))
    return w, b, hist

# %%
fig, axs = plt.subplots(1, 3, figsize=(16, 4))
axs[2].scatter(x, y, s=5, c='gray')
for lote in [200, 50, 10, 1]:
    w, b, hist = entrenar(x, y, lote)
    axs[0].plot(range(1, 51), hist['coste'], label=f'lote = {lote}')
    axs[1].plot(hist['b'], hist['w'], marker='.', label=f'lote = {lote}')
    axs[2].plot(x, predecir(x, w, b), label=f'lote = {lote}: y = {w:.2f}x + {b:.2f}')
axs[0].set_xlabel('Época'); axs[0].set_ylabel('ECM')
axs[1].set_xlabel('sesgo b'); axs[1].set_ylabel('peso w')
for a in axs:
    a.legend()
plt.show()

# %% [markdown]
# ## Ejercicio 2

# %%
w, b = 1.5, 0.0
lotes = [1, 5, 20, 200]
var = []
for lote in lotes:
    dws, dbs = [], []
    for _ in range(100):
        idx = np.random.randint(0, N, lote)
        dw, db = gradientes(x[idx], y[idx], w, b)
        dws.append(dw)
        dbs.append(db)
    # la norma al cuadrado se separa en la suma de las dos varianzas
    var.append(np.var(dws) + np.var(dbs))
    print(f'lote {lote}: var(dw) = {np.var(dws):.4f}, var(db) = {np.var(dbs):.4f}, V = {var[-1]:.4f}')
plt.figure()
plt.plot(lotes, var, 's--')
plt.xscale('log'); plt.xlabel('Tamaño del lote'); plt.ylabel('Varianza del gradiente')
plt.show()

# %% [markdown]
# La varianza baja como 1/B, pero el coste del paso sube como B.
# ## Ejercicio 3

# %%
def coste(t1, t2):
    return (t1**2 - 1)**2 + 10 * (t2 - t1**2)**2

def gradientes(t1, t2):
    return 4 * t1 * (t1**2 - 1) - 40 * t1 * (t2 - t1**2), 20 * (t2 - t1**2)

def entrenar(tasa, varianza, pasos=1000):
    t1, t2 = 0.0, -0.5
    h1, h2 = [t1], [t2]
    for _ in range(pasos):
        g1, g2 = gradientes(t1, t2)
        t1 -= tasa * (g1 + np.random.normal(0, varianza ** 0.5))
        t2 -= tasa * (g2 + np.random.normal(0, varianza ** 0.5))
        h1.append(t1); h2.append(t2)
    return h1, h2

A, B = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-0.8, 1.6, 100))
fig, axs = plt.subplots(1, 2, figsize=(12, 5))
for a, varianza in zip(axs, [0.01, 0.5]):
    a.contour(A, B, coste(A, B), levels=np.logspace(-1, 2, 12), alpha=0.4)
    for tasa in [0.015, 0.005]:
        h1, h2 = entrenar(tasa, varianza)
        a.plot(h1, h2, label=f'tasa {tasa}')
        a.plot(h1[-1], h2[-1], 'ko')
    a.set_title(f'Ruido de varianza {varianza}'); a.set_xlabel('t1'); a.set_ylabel('t2'); a.legend()
plt.show()

# %% [markdown]
# ## Ejercicio 4

# %%
datos = pd.read_csv('./insurance.csv')
print(datos.isna().sum())
for col in ['age', 'bmi', 'children', 'charges']:
    datos[col] = (datos[col] - datos[col].mean()) / datos[col].std()
x = datos[['age', 'bmi', 'children']].values
y = datos['charges'].values

def coste(x, y, w, b):
    return ((y - x @ w - b) ** 2).mean()

def gradientes(x, y, w, b):
    error = y - x @ w - b
    return -2 * error @ x / len(x), -2 * error.sum() / len(x)

def entrenar(x, y, lote, tasa=0.01, epocas=25):
    w, b = np.zeros(3), 0.0     # el sesgo va aparte, equivale a la columna de unos
    hist = {'coste': [], 'norma': []}
    for e in range(epocas):
        orden = np.random.permutation(len(x))
        for i in range(0, len(x), lote):
            idx = orden[i:i + lote]
            dw, db = gradientes(x[idx], y[idx], w, b)
            w -= tasa * dw
            b -= tasa * db
        dw, db = gradientes(x, y, w, b)
        hist['coste'].append(coste(x, y, w, b))
        hist['norma'].append(np.sqrt(np.sum(dw**2) + db**2))
    return w, b, hist

fig, axs = plt.subplots(1, 2, figsize=(12, 4))
for nombre, lote, ep in [('GD', len(x), 200), ('SGD 50', 50, 25), ('SGD 10', 10, 25), ('SGD 1', 1, 25)]:
    w, b, hist = entrenar(x, y, lote, epocas=ep)
    axs[0].plot(range(1, ep + 1), hist['coste'], label=nombre)
    axs[1].plot(range(1, ep + 1), hist['norma'], label=nombre)
    print(f'{nombre}: edad {w[0]:.3f}, IMC {w[1]:.3f}, hijos {w[2]:.3f}, sesgo {b:.3f}')
axs[0].set_ylabel('ECM'); axs[1].set_ylabel('Norma del gradiente')
for a in axs:
    a.set_xlabel('Época'); a.legend()
plt.show()
