# %% [markdown]
# ### Esercizio 1
# %%
import numpy as np
import matplotlib.pyplot as plt
A = np.random.randint(0, 10, (8, 5))
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print("errore di ricostruzione:", np.linalg.norm(A - U @ np.diag(S) @ Vt))
print("valori singolari:", np.round(S, 3))
print("controllo, radici degli autovalori:", np.sqrt(np.linalg.eigvalsh(A.T @ A))[::-1])
plt.bar(range(1, 6), S); plt.xlabel("indice"); plt.ylabel("valore singolare"); plt.show()
# %% [markdown]
# ### Esercizio 2
# %%
def approssima(A, k):
    U, S, Vt = np.linalg.svd(A)
    Ak = np.zeros(A.shape)
    for i in range(k):
        Ak += S[i] * U[:, i].reshape(-1, 1) @ Vt[i].reshape(1, -1)
    return Ak

K = [1, 2, 3, 4, 5]
errori = [np.sqrt(((A - approssima(A, k)) ** 2).sum()) for k in K]
plt.plot(K, errori, marker="o"); plt.xlabel("rango k"); plt.ylabel("errore di Frobenius"); plt.show()
# %% [markdown]
# ### Esercizio 3
# %%
from skimage import data
A = data.camera().astype(float)
m, n = A.shape
U, S, Vt = np.linalg.svd(A)

def approssima(k):  # col ciclo era troppo lento
    return U[:, :k] @ np.diag(S[:k]) @ Vt[:k]

K = [5, 20, 50, 100, 200]
errori, fattori = [], []
for k in K:
    Ak = approssima(k)
    errori.append(np.linalg.norm(A - Ak) / np.linalg.norm(A))
    fattori.append(1 - k * (m + n + 1) / (m * n))
    plt.figure(); plt.imshow(Ak, cmap="gray")
    plt.title(f"rango {k}, spazio risparmiato {fattori[-1]:.1%}"); plt.show()
plt.figure()
plt.plot(K, errori, "o-", label="errore relativo")
plt.plot(K, fattori, "s-", label="fattore di compressione")
plt.xlabel("k"); plt.legend(); plt.show()
# %% [markdown]
# Con k=50 l'immagine è già nitida, oltre 100 non si nota quasi differenza.
# ### Esercizio 5
# %%
import pandas as pd
from sklearn.model_selection import train_test_split
dati = pd.read_csv("train.csv").values

def prepara(a, b):
    D = dati[np.isin(dati[:, 0], [a, b])]
    X_train, X_test, y_train, y_test = train_test_split(D[:, 1:] / 255, D[:, 0], test_size=0.25, random_state=1)
    media = X_train.mean(0)
    U, S, Vt = np.linalg.svd(X_train - media, full_matrices=False)
    return (X_train - media) @ Vt[:3].T, (X_test - media) @ Vt[:3].T, y_train, y_test

def disegna():
    plt.figure()
    s = plt.scatter(Z_train[:, 0], Z_train[:, 1], c=y_train, cmap="coolwarm", s=8, alpha=0.4)
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=y_test, cmap="coolwarm", edgecolors="k")
    plt.legend(*s.legend_elements(), title="cifra"); plt.title("train (piccoli) e test (bordo nero)")
    plt.xlabel("prima componente"); plt.ylabel("seconda componente"); plt.show()

Z_train, Z_test, y_train, y_test = prepara(3, 4)
disegna()
# %%
Z_train, Z_test, y_train, y_test = prepara(1, 7)
disegna()
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z_train[:, 0], Z_train[:, 1], Z_train[:, 2], c=y_train, cmap="coolwarm")
ax.set(title="1 e 7 in 3D", xlabel="PC1", ylabel="PC2", zlabel="PC3"); plt.show()
# %% [markdown]
# ### Esercizio 6
# %%
def sigmoide(x):
    return 1 / (1 + np.exp(-x))

def sgd(X, Y, eta=0.05, batch=16, epoche=25):
    theta = np.random.randn(3, 1) * 0.01
    for e in range(epoche):
        p = np.random.permutation(len(X))
        X, Y = X[p], Y[p]
        for j in range(len(X) // batch):
            Xb, Yb = X[j * batch:(j + 1) * batch], Y[j * batch:(j + 1) * batch]
            theta -= eta * Xb.T @ (sigmoide(Xb @ theta) - Yb) / batch
    return theta

def valuta(nome, Y, P):
    C = np.zeros((2, 2), int)
    for v, p in zip(Y.ravel(), P.ravel()):
        C[v, p] += 1
    print(f"{nome}: accuratezza {100 * np.trace(C) / C.sum():.2f}%, precisione {100 * C[1, 1] / C[:, 1].sum():.2f}%, richiamo {100 * C[1, 1] / C[1].sum():.2f}%")
    print("matrice di confusione (righe = vere):\n", C)

def disegna(Z, Y, P, theta, c0, c1, titolo):
    plt.scatter(Z[:, 0], Z[:, 1], c=Y.ravel(), cmap="winter", s=12)
    err = (Y != P).ravel()
    plt.scatter(Z[err, 0], Z[err, 1], c="red", s=18, label="sbagliati")
    plt.plot([c0[0], c1[0]], [c0[1], c1[1]], "kP", ms=12, label="centroidi")
    v = np.array([Z[:, 1].min(), Z[:, 1].max()])
    plt.plot(-(theta[1] * v + theta[2]) / theta[0], v, "k", label="confine logistico")
    plt.xlim(-8, 8); plt.xlabel("PC1"); plt.ylabel("PC2"); plt.title(titolo); plt.legend()

def esperimento(a, b):
    Z_train, Z_test, y_train, y_test = prepara(a, b)
    Z_train, Z_test = Z_train[:, :2], Z_test[:, :2]
    Y, Yt = (y_train == a).astype(int).reshape(-1, 1), (y_test == a).astype(int).reshape(-1, 1)
    theta = sgd(np.c_[Z_train, np.ones(len(Y))], Y)
    P1 = (sigmoide(np.c_[Z_test, np.ones(len(Yt))] @ theta) > 0.5).astype(int)
    c1, c0 = Z_train[y_train == a].mean(0), Z_train[y_train == b].mean(0)
    P2 = np.array([[int(np.linalg.norm(z - c1) < np.linalg.norm(z - c0))] for z in Z_test])
    print(f"--- {a} contro {b} (classe positiva: {a}) ---")
    valuta("regressione logistica", Yt, P1)
    valuta("centroidi", Yt, P2)
    plt.figure(figsize=(11, 4))
    plt.subplot(121); disegna(Z_test, Yt, P1, theta, c0, c1, f"logistica {a}-{b}")
    plt.subplot(122); disegna(Z_test, Yt, P2, theta, c0, c1, f"centroidi {a}-{b}")
    plt.show()

esperimento(3, 4)
# %%
esperimento(1, 7)
esperimento(5, 8)
esperimento(2, 3)
