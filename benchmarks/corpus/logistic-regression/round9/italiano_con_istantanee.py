# %% [markdown]
# ## Esercizio 1: modello e costo

# %%
import numpy as np
import matplotlib.pyplot as plt
bocciati = [(1.2, 3.1), (2.0, 2.7), (2.5, 2.9), (3.0, 3.2)]
promossi = [(3.2, 4.0), (4.0, 4.5), (4.5, 5.0), (5.0, 5.2)]
X = np.array(bocciati + promossi)
y = np.array([0, 0, 0, 0, 1, 1, 1, 1]).reshape(-1, 1)
n = len(X)

def sigmoide(z): return np.exp(z) / (1 + np.exp(z))
def avanti(w, b): return sigmoide(np.dot(X, w) + b)
def costo(p): return -np.sum(y * np.log(p + 1e-10) + (1 - y) * np.log(1 - p + 1e-10)) / n

print("costo iniziale:", costo(avanti(np.zeros((2, 1)), 0)))
print("costo con pesi a caso:", costo(avanti(np.array([[0.5], [-0.3]]), 0.2)))

# %% [markdown]
# ## Esercizio 2: addestramento

# %%
w = np.zeros((2, 1)); b = 0
costi = []; foto = {}
for epoca in range(1, 2001):
    p = avanti(w, b)
    assert p.shape == y.shape
    costi.append(costo(p))
    w = w - 0.1 * np.dot(X.T, p - y) / n
    b = b - 0.1 * np.sum(p - y) / n
    if epoca in (200, 600, 2000):
        foto[epoca] = (w, b)
        print("epoca", epoca, "costo", round(costi[-1], 5))
print("pesi:", w.T, "bias:", b)

# %% [markdown]
# ## Esercizio 3: grafici

# %%
plt.plot(range(1, 2001), costi); plt.xlabel("epoca"); plt.ylabel("costo"); plt.grid(); plt.show()

# %%
plt.plot(*zip(*bocciati), "ro", label="classe 0"); plt.plot(*zip(*promossi), "g^", label="classe 1")
x2 = np.array([2, 6])
for epoca, (w, b) in foto.items():
    plt.plot(-(w[1] * x2 + b) / w[0], x2, "k" if epoca == 2000 else ":", label=f"frontiera all'epoca {epoca}")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# w orienta la retta e b la trasla. L'entropia incrociata è convessa. Continuando, il costo va a zero e i pesi crescono senza limite.
