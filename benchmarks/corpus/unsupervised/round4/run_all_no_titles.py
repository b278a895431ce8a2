# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
from sklearn.model_selection import train_test_split
from sklearn.metrics import accuracy_score, precision_score, recall_score, confusion_matrix

np.random.seed(3)
np.set_printoptions(precision=4)

# %%
A = np.random.randint(0, 10, (10, 6)).astype(float)
print(A)
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print(U.shape, S.shape, Vt.shape)

# %%
A_rec = U @ np.diag(S) @ Vt
print("errore di ricostruzione:", np.linalg.norm(A - A_rec))
print("valori singolari:", S)
print("controllo, radici degli autovalori di A^T A:", np.sqrt(np.linalg.eigvalsh(A.T @ A))[::-1])

plt.bar(range(1, 7), S)
plt.xlabel("indice")
plt.ylabel("valore singolare")
plt.show()
# ordinati per convenzione; quelli piccoli pesano poco nella somma. errore non zero per la precisione di macchina

# %%
def approx(A, k):
    U, S, Vt = np.linalg.svd(A, full_matrices=False)
    Ak = np.zeros(A.shape)
    for i in range(k):
        Ak += S[i] * np.outer(U[:, i], Vt[i, :])
    return Ak

# matrice piu grande, con 6 punti non si vede niente
A = np.random.rand(40, 25)
K = [1, 2, 3, 5, 8, 12, 16, 20, 25]
err = []
for k in K:
    err.append(np.sqrt(np.sum((A - approx(A, k)) ** 2)))
print(np.array(err))

plt.plot(K, err, marker="o")
plt.xlabel("k")
plt.ylabel("errore (Frobenius)")
plt.grid()
plt.show()

# %%
# Eckart-Young: nessuna matrice di rango k fa meglio, e l'errore e' la coda dei valori singolari
S = np.linalg.svd(A, compute_uv=False)
print("teorico:", np.array([np.sqrt(np.sum(S[k:] ** 2)) for k in K]))

# %%
A = data.camera().astype(float)
m, n = A.shape
plt.imshow(A, cmap="gray")
plt.title("originale")
plt.show()

# %%
U, S, Vt = np.linalg.svd(A, full_matrices=False)   # una volta sola, approx() e' lenta
K = [5, 20, 50, 100, 200]
err = []
comp = []
fig, ax = plt.subplots(1, 5, figsize=(20, 4))
for i in range(len(K)):
    k = K[i]
    Ak = (U[:, :k] * S[:k]) @ Vt[:k]
    err.append(np.linalg.norm(A - Ak) / np.linalg.norm(A))
    comp.append(1 - k * (m + n + 1) / (m * n))
    print("k =", k, " err rel =", round(err[i], 4), " c_k =", round(comp[i], 4))
    ax[i].imshow(Ak, cmap="gray", vmin=0, vmax=255)
    ax[i].set_title("k = " + str(K[i]))
    ax[i].axis("off")
plt.show()

# %%
plt.plot(K, err, "o-", label="errore relativo")
plt.plot(K, comp, "s-", label="fattore di compressione")
plt.xlabel("k")
plt.ylabel("valore")
plt.legend()
plt.grid()
plt.show()

plt.semilogy(S)
plt.xlabel("indice")
plt.ylabel("valori singolari dell'immagine")
plt.show()
# i valori singolari crollano subito (cielo e cappotto sono quasi uniformi), poi arrivano i dettagli.
# k=50 buon compromesso. ottimale a parita' di rango

# %% [markdown]
# MNIST

# %%
df = pd.read_csv("train.csv")
print(df.shape)
print(df["label"].value_counts().sort_index())

# %%
d = df[df["label"].isin([3, 4])]
X = d.drop(columns="label").values / 255.0
y = d["label"].values
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)

mu = X_train.mean(axis=0)
U, S, Vt = np.linalg.svd(X_train - mu, full_matrices=False)
V = Vt[:2].T
Z_train = (X_train - mu) @ V
Z_test = (X_test - mu) @ V
print(Z_train.shape, Z_test.shape)

for c in [3, 4]:
    plt.scatter(Z_train[y_train == c, 0], Z_train[y_train == c, 1], s=6, alpha=0.4, label=f"{c} train")
for c in [3, 4]:
    plt.scatter(Z_test[y_test == c, 0], Z_test[y_test == c, 1], marker="+", label=f"{c} test")
plt.xlabel("PC1")
plt.ylabel("PC2")
plt.title("3 vs 4")
plt.legend()
plt.show()

# %%
# curiosita': come sono fatte le direzioni
fig, ax = plt.subplots(1, 3)
for i, (im, t) in enumerate([(mu, "media"), (Vt[0], "v1"), (Vt[1], "v2")]):
    ax[i].imshow(im.reshape(28, 28), cmap="gray")
    ax[i].set_title(t)
plt.show()

# %%
Z3 = (X_train - mu) @ Vt[:3].T
ax = plt.figure().add_subplot(projection="3d")
sc = ax.scatter(Z3[:, 0], Z3[:, 1], Z3[:, 2], c=y_train, cmap="coolwarm", s=6)
ax.legend(*sc.legend_elements())
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="3 vs 4 in 3D")
plt.show()

# %%
d = df[df["label"].isin([1, 7])]
X = d.drop(columns="label").values / 255.0
y = d["label"].values
X_train2, X_test2, y_train2, y_test2 = train_test_split(X, y, test_size=0.25, random_state=0)

mu2 = X_train2.mean(axis=0)
U, S, Vt = np.linalg.svd(X_train2 - mu2, full_matrices=False)
V2 = Vt[:2].T
Z_train2 = (X_train2 - mu2) @ V2
Z_test2 = (X_test2 - mu2) @ V2

for c in [1, 7]:
    plt.scatter(Z_train2[y_train2 == c, 0], Z_train2[y_train2 == c, 1], s=6, alpha=0.4, label=f"{c} train")
for c in [1, 7]:
    plt.scatter(Z_test2[y_test2 == c, 0], Z_test2[y_test2 == c, 1], marker="+", label=f"{c} test")
plt.xlabel("PC1")
plt.ylabel("PC2")
plt.title("1 vs 7")
plt.legend()
plt.show()
# tutte e due le coppie si separano bene; gli 1 stanno su un arco (inclinazione). la terza componente aggiunge poco

# %%
# da HW3
def sigmoid(x):
    return 1 / (1 + np.exp(-x))

def sgd(X, y, lr=0.1, batch_size=16, epochs=30):
    w = np.zeros(2)
    b = 0.0
    for e in range(epochs):
        p = np.random.permutation(len(y))
        X, y = X[p], y[p]
        for i in range(0, len(y), batch_size):
            Xb, yb = X[i:i + batch_size], y[i:i + batch_size]
            r = sigmoid(Xb @ w + b) - yb
            w = w - lr * Xb.T @ r / len(yb)
            b = b - lr * r.mean()
    return w, b

def stampa(nome, y, pred):
    print(nome, "-> accuracy %.4f  precision %.4f  recall %.4f" % (accuracy_score(y, pred), precision_score(y, pred), recall_score(y, pred)))
    print(confusion_matrix(y, pred))

def disegna(Z, y, pred, pred2, w, b, C, cifre):
    plt.figure(figsize=(7, 6))
    plt.scatter(Z[y == 0, 0], Z[y == 0, 1], s=10, c="tab:blue", label=str(cifre[0]))
    plt.scatter(Z[y == 1, 0], Z[y == 1, 1], s=10, c="tab:green", label=str(cifre[1]))
    plt.scatter(Z[pred != y, 0], Z[pred != y, 1], c="red", marker="x", label="errori logistica")
    plt.scatter(Z[pred2 != y, 0], Z[pred2 != y, 1], s=90, facecolors="none", edgecolors="red", label="errori centroidi")
    plt.scatter(C[:, 0], C[:, 1], c="k", marker="X", s=150, label="centroidi")
    x = np.array([Z[:, 0].min(), Z[:, 0].max()])
    plt.plot(x, -(w[0] * x + b) / w[1], "k", label="decision boundary")
    plt.ylim(-8, 8)
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(f"{cifre[0]} vs {cifre[1]} (test)")
    plt.legend()
    plt.show()

# %%
y_train = (y_train == 4).astype(int)
y_test = (y_test == 4).astype(int)

w, b = sgd(Z_train, y_train)
print(w, b)
pred = (sigmoid(Z_test @ w + b) > 0.5).astype(int)
stampa("logistica 3-4", y_test, pred)

C = np.array([Z_train[y_train == 0].mean(axis=0), Z_train[y_train == 1].mean(axis=0)])
pred2 = np.array([np.argmin(np.linalg.norm(C - z, axis=1)) for z in Z_test])
stampa("centroidi 3-4", y_test, pred2)

disegna(Z_test, y_test, pred, pred2, w, b, C, (3, 4))

# %%
# prova con altri learning rate
for lr in [0.001, 0.01, 1]:
    w, b = sgd(Z_train, y_train, lr=lr, epochs=5)
    print("lr", lr, "acc sul train", np.mean((Z_train @ w + b > 0) == y_train))

# %%
for cifre in [(1, 7), (5, 8), (2, 3)]:
    d = df[df["label"].isin(cifre)]
    X = d.drop(columns="label").values / 255.0
    y = (d["label"].values == cifre[1]).astype(int)
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)
    mu = X_train.mean(axis=0)
    V = np.linalg.svd(X_train - mu, full_matrices=False)[2][:2].T
    Z_train, Z_test = (X_train - mu) @ V, (X_test - mu) @ V

    w, b = sgd(Z_train, y_train, epochs=30)
    pred = (Z_test @ w + b > 0).astype(int)
    C = np.array([Z_train[y_train == c].mean(axis=0) for c in (0, 1)])
    pred2 = np.linalg.norm(Z_test[:, None] - C, axis=2).argmin(axis=1)

    print("\n", cifre, "distanza centroidi", np.linalg.norm(C[0] - C[1]))
    stampa("logistica", y_test, pred)
    stampa("centroidi", y_test, pred2)
    disegna(Z_test, y_test, pred, pred2, w, b, C, cifre)

# %%
# i due metodi sono quasi uguali e sbagliano vicino al confine. 5 e 8 si somigliano: centroidi vicini, nuvole sovrapposte
