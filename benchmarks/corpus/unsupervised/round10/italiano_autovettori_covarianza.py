# %% [markdown]
# # Homework 4
# ## Esercizio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage.data import camera
np.random.seed(27)
A = np.random.randint(-9, 10, (5, 9))
U, s, Vt = np.linalg.svd(A, full_matrices=False)
print("errore di ricostruzione (norma 2):", np.linalg.norm(A - U @ np.diag(s) @ Vt, 2))
print("valori singolari:", s)
print("controllo, radici degli autovalori di A A^T:", np.sqrt(np.linalg.eigvalsh(A @ A.T))[::-1])
plt.stem(range(1, 6), s); plt.xlabel("indice"); plt.ylabel("valore singolare"); plt.show()

# %% [markdown]
# L'errore non è zero per gli arrotondamenti; i valori piccoli pesano poco nella somma.
# ## Esercizio 2

# %%
def approssima(k):
    Ak = np.zeros(A.shape)
    for i in range(k):
        Ak += s[i] * np.outer(U[:, i], Vt[i])
    return Ak

errori = []
for k in range(1, 6):
    errori.append(np.sqrt(np.sum((A - approssima(k)) ** 2)))
    print("rango", k, "errore", errori[-1])
plt.plot(range(1, 6), errori, "s-"); plt.xlabel("rango k"); plt.ylabel("errore di Frobenius"); plt.show()

# %% [markdown]
# È il teorema di Eckart-Young.
# ## Esercizio 3

# %%
A = camera().astype(float)
U, s, Vt = np.linalg.svd(A)
ranghi = np.array([5, 20, 50, 100, 200])
errori = []
for k in ranghi:
    Ak = approssima(k)
    errori.append(np.linalg.norm(A - Ak) / np.linalg.norm(A))
    plt.imshow(Ak, cmap="gray"); plt.title("rango " + str(k)); plt.show()
fig, sx = plt.subplots()
sx.plot(ranghi, errori, "bo-"); sx.set_xlabel("k"); sx.set_ylabel("errore relativo", color="b")
dx = sx.twinx(); dx.plot(ranghi, 1 - ranghi * 1025 / 512 ** 2, "gs-"); dx.set_ylabel("fattore di compressione", color="g")
plt.show()

# %% [markdown]
# Con k = 100 l'immagine è quasi perfetta e si risparmia il 61%.
# ## Esercizio 5

# %%
dati = pd.read_csv("train.csv").values

def proietta(a, b):
    righe = np.random.permutation(dati[np.isin(dati[:, 0], [a, b])])
    n = int(0.7 * len(righe))
    X, y = righe[:, 1:] / 255, righe[:, 0]
    media = X[:n].mean(axis=0)
    _, V = np.linalg.eigh(np.cov(X[:n] - media, rowvar=False))
    Z = (X - media) @ V[:, ::-1][:, :3]   # eigh li ordina in modo crescente
    return Z[:n], y[:n], Z[n:], y[n:]

coppie = {c: proietta(*c) for c in [(3, 4), (1, 7), (5, 8), (2, 3)]}
fig, assi = plt.subplots(2, 2, figsize=(11, 9))
for ax, (coppia, (Za, ya, Zp, yp)) in zip(assi.flat, coppie.items()):
    for cifra in coppia:
        ax.plot(Za[ya == cifra, 0], Za[ya == cifra, 1], ".", alpha=0.4, label=f"{cifra} addestramento")
    for cifra, segno in zip(coppia, ["k+", "mx"]):
        ax.plot(Zp[yp == cifra, 0], Zp[yp == cifra, 1], segno, label=f"{cifra} test")
    ax.set(xlabel="prima componente", ylabel="seconda componente"); ax.legend()
plt.show()
Za, ya, Zp, yp = coppie[5, 8]
ax = plt.axes(projection="3d"); ax.scatter3D(Za[:, 0], Za[:, 1], Za[:, 2], c=ya)
ax.set(title="5 e 8 in tre dimensioni", xlabel="z1", ylabel="z2", zlabel="z3"); plt.show()

# %% [markdown]
# 5 e 8 si sovrappongono perché hanno tratti simili; la terza componente aggiunge altra varianza.
# ## Esercizio 6

# %%
def stampa(nome, previsto, vero, a, b):
    M = np.array([[np.sum((vero == i) & (previsto == j)) for j in (a, b)] for i in (a, b)])
    print(nome); print(pd.DataFrame(M, [f"vero {a}", f"vero {b}"], [f"previsto {a}", f"previsto {b}"]))
    print("accuratezza %.3f  precisione %.3f  richiamo %.3f" % (M.trace() / M.sum(), M[0, 0] / M[:, 0].sum(), M[0, 0] / M[0].sum()))

for (a, b), (Za, ya, Zp, yp) in coppie.items():
    Za, Zp = Za[:, :2], Zp[:, :2]
    w, q = np.zeros(2), 0
    for epoca in range(12):
        for i in np.random.permutation(len(ya)):
            e = 1 / (1 + np.exp(-(Za[i] @ w + q))) - (ya[i] == a)
            w, q = w - 0.005 * e * Za[i], q - 0.005 * e
    ca, cb = Za[ya == a].mean(0), Za[ya == b].mean(0)
    logistica = np.where(Zp @ w + q >= 0, a, b)
    centroidi = np.where(((Zp - ca) ** 2).sum(1) <= ((Zp - cb) ** 2).sum(1), a, b)
    print(f"\n===== {a} contro {b}, classe positiva {a} =====")
    stampa("regressione logistica", logistica, yp, a, b); stampa("centroide più vicino", centroidi, yp, a, b)
    plt.scatter(Zp[:, 0], Zp[:, 1], c=yp, s=12)
    plt.plot(*Zp[logistica != yp].T, "rx", label="errori della logistica")
    plt.plot(*Zp[centroidi != yp].T, "ro", mfc="none", ms=9, label="errori dei centroidi")
    plt.plot(*ca, "kD", ms=10, label=f"centroide del {a}"); plt.plot(*cb, "ks", ms=10, label=f"centroide del {b}")
    t = np.linspace(-8, 8, 200)
    plt.plot(t, -(w[0] * t + q) / w[1], "k", label="frontiera logistica"); plt.ylim(-7, 7)
    plt.xlabel("prima componente"); plt.ylabel("seconda componente"); plt.legend(fontsize=7); plt.show()

# %% [markdown]
# I due metodi sbagliano quasi gli stessi punti. Più le cifre si somigliano, più i centroidi sono vicini.
