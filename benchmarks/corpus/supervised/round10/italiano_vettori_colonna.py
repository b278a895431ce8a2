# %% [markdown]
# # Compito 3
# ## Esercizio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(1999)

n0, n1 = 140, 110
A = np.random.multivariate_normal([1, 3], [[1, 0.3], [0.3, 1]], n0)
B = np.random.multivariate_normal([3, 1.8], [[1.2, -0.2], [-0.2, 0.8]], n1)
X = np.vstack([A, B])
Y = np.vstack([np.zeros((n0, 1)), np.ones((n1, 1))])

def disegna_punti():
    plt.plot(A[:, 0], A[:, 1], "o", label="classe 0")
    plt.plot(B[:, 0], B[:, 1], "^", label="classe 1")
    plt.xlabel("x1"); plt.ylabel("x2")

disegna_punti(); plt.legend(); plt.show()

# %%
sigmoide = lambda z: 1 / (1 + np.exp(-z))

def perdita(w, b, X, Y):
    p = np.clip(sigmoide(X @ w + b), 1e-10, 1 - 1e-10)
    return -(Y * np.log(p) + (1 - Y) * np.log(1 - p)).mean()

def gradiente(w, b, X, Y):
    errore = sigmoide(X @ w + b) - Y
    return X.T @ errore / len(X), errore.mean()

w, b = np.random.randn(2, 1) * 0.1, 0.0
precedente = np.inf
for k in range(5000):
    dw, db = gradiente(w, b, X, Y)
    w, b = w - 0.3 * dw, b - 0.3 * db
    attuale = perdita(w, b, X, Y)
    if abs(precedente - attuale) < 1e-8:
        print("convergenza dopo", k + 1, "iterazioni")
        break
    precedente = attuale
print("w =", w.ravel(), "b =", b)

disegna_punti()
t = np.array([-1.0, 6.0])
plt.plot(-(w[1, 0] * t + b) / w[0, 0], t, "k--", label="frontiera di decisione")
plt.legend(); plt.show()

# %% [markdown]
# La frontiera è una retta perché la sigmoide vale 1/2 solo in zero.
# ## Esercizio 2

# %%
def accuratezza(w, b, X, Y):
    return 100 * np.mean((X @ w + b >= 0) == Y)

modelli = {}
fig, assi = plt.subplots(2, 3, figsize=(13, 6), sharex=True, sharey="row")
for j, dim in enumerate([1, 10, len(X)]):
    w, b = np.zeros((2, 1)), 0.0
    perdite, acc = [perdita(w, b, X, Y)], [accuratezza(w, b, X, Y)]
    for epoca in range(60):
        ordine = np.random.permutation(len(X))
        for lotto in ordine.reshape(-1, dim):
            dw, db = gradiente(w, b, X[lotto], Y[lotto])
            w -= 0.04 * dw
            b -= 0.04 * db
        perdite.append(perdita(w, b, X, Y)); acc.append(accuratezza(w, b, X, Y))
    modelli[dim] = (w, b)
    assi[0, j].plot(perdite); assi[0, j].set_title(f"dimensione del batch = {dim}")
    assi[1, j].plot(acc, color="green"); assi[1, j].set_xlabel("epoca")
assi[0, 0].set_ylabel("perdita"); assi[1, 0].set_ylabel("accuratezza (%)")
plt.show()

# %% [markdown]
# Con batch 1 si scende subito ma la curva oscilla; la varianza del gradiente va come 1/B.
# ## Esercizio 3

# %%
def valuta(p, Y, soglia):
    pred = p >= soglia
    vp, fp = int(np.sum(pred & (Y == 1))), int(np.sum(pred & (Y == 0)))
    fn, vn = int(np.sum(~pred & (Y == 1))), int(np.sum(~pred & (Y == 0)))
    print(pd.DataFrame([[vp, fn], [fp, vn]], index=["reale 1", "reale 0"], columns=["predetto 1", "predetto 0"]))
    print("accuratezza:", round((vp + vn) / len(Y), 3), " precisione:", round(vp / (vp + fp), 3),
          " richiamo:", round(vp / (vp + fn), 3), " F1:", round(2 * vp / (2 * vp + fp + fn), 3))

w, b = modelli[10]
for soglia in (0.5, 0.3, 0.7):
    print(f"\n--- soglia {soglia} ---")
    valuta(sigmoide(X @ w + b), Y, soglia)

# %% [markdown]
# Soglia bassa: meno falsi negativi (diagnosi). Soglia alta: meno falsi positivi (spam).
# ## Esercizio 4

# %%
dati = pd.read_csv("diabetes.csv")
print("valori mancanti:", dati.isna().sum().sum())
Y = dati[["Outcome"]].to_numpy()
X = dati.iloc[:, :8]
X = ((X - X.mean()) / X.std()).assign(uno=1.0).to_numpy()

def allena(adam):
    w = np.zeros((9, 1))
    m = v = 0
    k = 0
    storia = []
    for epoca in range(200):
        for lotto in np.random.permutation(768).reshape(-1, 32):
            g, _ = gradiente(w, 0, X[lotto], Y[lotto])  # il bias è già nella colonna di uni
            if adam:
                k += 1
                m = 0.9 * m + (1 - 0.9) * g
                v = 0.999 * v + (1 - 0.999) * g * g
                g = m / (1 - 0.9 ** k) / (np.sqrt(v / (1 - 0.999 ** k)) + 1e-8)
            w = w - 0.001 * g
        storia.append((perdita(w, 0, X, Y), accuratezza(w, 0, X, Y)))
    return w, np.array(storia)

fig, (sx, dx) = plt.subplots(1, 2, figsize=(11, 4))
for nome in ["SGD", "Adam"]:
    w, storia = allena(nome == "Adam")
    sx.plot(storia[:, 0], label=nome); dx.plot(storia[:, 1], label=nome)
    print("\nRisultati di", nome)
    valuta(sigmoide(X @ w), Y, 0.5)
sx.set(xlabel="epoca", ylabel="perdita"); dx.set(xlabel="epoca", ylabel="accuratezza (%)"); dx.legend()
plt.show()

# %% [markdown]
# Standardizzare migliora il condizionamento. Adam converge prima perché adatta il passo a ogni coordinata.
