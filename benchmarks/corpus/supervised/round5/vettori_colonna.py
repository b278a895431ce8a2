# %% [markdown]
# ### Esercizio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(3)

n = 120
A = np.random.multivariate_normal([2, 2], [[1, .3], [.3, 1]], n)
B = np.random.multivariate_normal([4, 4.5], [[1.3, 0], [0, .9]], n)
X = np.vstack((A, B))
y = np.vstack((np.zeros((n, 1)), np.ones((n, 1))))

def punti():
    plt.plot(A[:, 0], A[:, 1], 'o', label='classe 0')
    plt.plot(B[:, 0], B[:, 1], 'x', label='classe 1')
    plt.xlabel('x1'); plt.ylabel('x2')
punti(); plt.legend(); plt.show()

# %%
def sigmoide(z):
    return 1 / (1 + np.exp(-z))

def costo(w, b, X, y):
    p = np.clip(sigmoide(X @ w + b), 1e-10, 1 - 1e-10)
    return (-(y.T @ np.log(p) + (1 - y).T @ np.log(1 - p)) / len(y)).item()

def gradiente(w, b, X, y):
    err = sigmoide(X @ w + b) - y
    return X.T @ err / len(y), err.mean()

w, b = np.zeros((2, 1)), 0.
for it in range(3000):
    dw, db = gradiente(w, b, X, y)
    w -= 0.2 * dw
    b -= 0.2 * db
    if it % 500 == 0:
        print('iterazione', it, 'costo', round(costo(w, b, X, y), 4))
punti()
x = np.array([0, 7])
plt.plot(x, -(w[0, 0] * x + b) / w[1, 0], 'g--', label='frontiera di decisione')
plt.legend(); plt.show()

# %% [markdown]
# La frontiera è una retta perché la sigmoide è monotona.
# ### Esercizio 2

# %%
def sgd(X, y, lotto, passo, epoche):
    w, b = np.zeros((X.shape[1], 1)), 0.
    storia = np.zeros((epoche, 2))
    for e in range(epoche):
        # salvo i valori a inizio epoca
        storia[e] = costo(w, b, X, y), 100 * np.mean((sigmoide(X @ w + b) >= .5) == y)
        ordine = np.random.permutation(len(y))
        for i in range(0, len(y), lotto):
            j = ordine[i:i + lotto]
            dw, db = gradiente(w, b, X[j], y[j])
            w -= passo * dw
            b -= passo * db
    return w, b, storia

fig, ax = plt.subplots(2, 3, figsize=(13, 6))
for c, lotto in enumerate([1, 10, 2 * n]):
    w, b, storia = sgd(X, y, lotto, 0.05, 80)
    if lotto == 10:
        migliore = (w, b)
    ax[0, c].plot(storia[:, 0]); ax[1, c].plot(storia[:, 1], 'g')
    ax[0, c].set_title(f'dimensione del batch {lotto}')
    ax[1, c].set_xlabel('epoche')
ax[0, 0].set_ylabel('perdita'); ax[1, 0].set_ylabel('accuratezza (%)')
plt.show()

# %% [markdown]
# ### Esercizio 3
# Uso il modello con batch 10.

# %%
def metriche(w, b, X, y, soglia):
    yp = (sigmoide(X @ w + b) >= soglia).astype(int)
    vp, fp = int((yp * y).sum()), int((yp * (1 - y)).sum())
    fn, vn = int(((1 - yp) * y).sum()), int(((1 - yp) * (1 - y)).sum())
    print(pd.DataFrame([[vp, fp], [fn, vn]], index=['Predetto 1', 'Predetto 0'], columns=['Reale 1', 'Reale 0']))
    print(f'Accuratezza {(vp + vn) / len(y):.2%} | Precisione {vp / (vp + fp):.2%} | '
          f'Richiamo {vp / (vp + fn):.2%} | F1 {2 * vp / (2 * vp + fp + fn):.2%}\n')

for s in [.5, .3, .7]:
    print('--- soglia', s, '---')
    metriche(*migliore, X, y, s)

# %% [markdown]
# ### Esercizio 4

# %%
dati = pd.read_csv('./diabetes.csv')
y = dati[['Outcome']].values
X = dati.iloc[:, :8]
X = ((X - X.mean()) / X.std()).values   # il bias lo tengo a parte (b)

def adam(X, y, lotto, passo, epoche, b1=.9, b2=.999):
    w, b = np.zeros((X.shape[1], 1)), 0.
    mw = vw = mb = vb = t = 0
    storia = np.zeros((epoche, 2))
    for e in range(epoche):
        storia[e] = costo(w, b, X, y), 100 * np.mean((sigmoide(X @ w + b) >= .5) == y)
        ordine = np.random.permutation(len(y))
        for i in range(0, len(y), lotto):
            j = ordine[i:i + lotto]
            dw, db = gradiente(w, b, X[j], y[j])
            t += 1
            mw, mb = b1 * mw + (1 - b1) * dw, b1 * mb + (1 - b1) * db
            vw, vb = b2 * vw + (1 - b2) * dw**2, b2 * vb + (1 - b2) * db**2
            w -= passo * mw / (1 - b1**t) / (np.sqrt(vw / (1 - b2**t)) + 1e-8)
            b -= passo * mb / (1 - b1**t) / (np.sqrt(vb / (1 - b2**t)) + 1e-8)
    return w, b, storia

fig, ax = plt.subplots(2, sharex=True)
for nome, metodo in [('SGD', sgd), ('Adam', adam)]:
    w, b, storia = metodo(X, y, 32, 1e-3, 200)
    ax[0].plot(storia[:, 0], label=nome); ax[1].plot(storia[:, 1], label=nome)
    print('Risultati', nome)
    metriche(w, b, X, y, .5)
ax[0].set_ylabel('perdita'); ax[1].set_ylabel('accuratezza (%)'); ax[1].set_xlabel('epoche')
ax[0].legend(); plt.show()
