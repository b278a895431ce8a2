# %% Esercizio 1
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from skimage import data

np.random.seed(7)
A = np.random.randint(0, 10, (8, 5)).astype(float)
print("matrice A:\n", A)
U, S, Vt = np.linalg.svd(A, full_matrices=False)
ricostruita = U @ np.diag(S) @ Vt
print("A uguale a U S Vt?", np.allclose(A, ricostruita))
print("errore di ricostruzione:", np.linalg.norm(A - ricostruita))
print("valori singolari:", S)
plt.figure()
plt.bar(range(1, 6), S)
plt.title("Valori singolari")
plt.xlabel("i")
plt.show()
# L'ordine decrescente e' una convenzione. I valori piccoli pesano poco nella somma delle diadi.
# Per gli errori di arrotondamento non si ottiene quasi mai zero esatto.

# %% Esercizio 2
def approssima(M, k):
    U, S, Vt = np.linalg.svd(M, full_matrices=False)
    return U[:, :k] @ np.diag(S[:k]) @ Vt[:k, :]

errori = []
for k in range(1, 6):
    errori.append(np.linalg.norm(A - approssima(A, k), 'fro'))
print("errori:", errori)
plt.figure()
plt.plot(range(1, 6), errori, 'ro-')
plt.xlabel("k")
plt.ylabel("E(k)")
plt.title("Errore di approssimazione")
plt.show()
# E' ottima per il teorema di Eckart-Young: scartiamo solo le diadi piu' piccole.

# %% Esercizio 3
foto = data.camera().astype(np.float64)
m, n = foto.shape
lista_k = [5, 20, 50, 100, 200]
errori_foto = []
fattori = []
for k in lista_k:
    foto_k = approssima(foto, k)
    errori_foto.append(np.linalg.norm(foto - foto_k, 'fro'))
    fattori.append(1 - (k * (m + n + 1)) / (m * n))
    plt.figure()
    plt.imshow(foto_k, cmap='gray')
    plt.title("k = " + str(k) + ", compressione = " + str(round(fattori[-1], 3)))
    plt.show()

plt.figure()
plt.plot(lista_k, errori_foto, 'ro-')
plt.xlabel("k")
plt.ylabel("errore")
plt.title("Errore di ricostruzione")
plt.show()

plt.figure()
plt.plot(lista_k, fattori, 'bo-')
plt.xlabel("k")
plt.ylabel("c_k")
plt.title("Fattore di compressione")
plt.show()
# Con k=50 l'immagine e' gia' buona, quasi tutta l'energia sta nei primi valori singolari.
# Aumentando k si guadagna in qualita' ma si comprime meno.

# %% Esercizio 5
dati = np.array(pd.read_csv("train.csv"))
np.random.shuffle(dati)

d34 = dati[(dati[:, 0] == 3) | (dati[:, 0] == 4)]
X = d34[:, 1:].astype(float)
y = d34[:, 0]
N = int(len(y) * 0.8)
X_train, X_test, y_train, y_test = X[:N], X[N:], y[:N], y[N:]
Xc_train = X_train - X_train.mean(axis=0)
Xc_test = X_test - X_test.mean(axis=0)
U, S, Vt = np.linalg.svd(Xc_train, full_matrices=False)
Z_train = Xc_train @ Vt[:2].T
Z_test = Xc_test @ Vt[:2].T

plt.figure()
plt.scatter(Z_train[y_train == 3, 0], Z_train[y_train == 3, 1], s=8, label="3 train")
plt.scatter(Z_train[y_train == 4, 0], Z_train[y_train == 4, 1], s=8, label="4 train")
plt.scatter(Z_test[y_test == 3, 0], Z_test[y_test == 3, 1], marker='+', label="3 test")
plt.scatter(Z_test[y_test == 4, 0], Z_test[y_test == 4, 1], marker='+', label="4 test")
plt.legend()
plt.title("PCA 3 e 4")
plt.show()

# k = 3
Z3 = Xc_train @ Vt[:3].T
ax = plt.figure().add_subplot(projection='3d')
ax.scatter(Z3[y_train == 3, 0], Z3[y_train == 3, 1], Z3[y_train == 3, 2], s=8, label="3")
ax.scatter(Z3[y_train == 4, 0], Z3[y_train == 4, 1], Z3[y_train == 4, 2], s=8, label="4")
ax.legend()
plt.title("PCA 3 e 4, tre componenti")
plt.show()

# %% stessa cosa con 1 e 7
d17 = dati[(dati[:, 0] == 1) | (dati[:, 0] == 7)]
X = d17[:, 1:].astype(float)
y = d17[:, 0]
N = int(len(y) * 0.8)
X_train, X_test, y_train, y_test = X[:N], X[N:], y[:N], y[N:]
Xc_train = X_train - X_train.mean(axis=0)
Xc_test = X_test - X_test.mean(axis=0)
U, S, Vt = np.linalg.svd(Xc_train, full_matrices=False)
Z_train = Xc_train @ Vt[:2].T
Z_test = Xc_test @ Vt[:2].T

plt.figure()
plt.scatter(Z_train[y_train == 1, 0], Z_train[y_train == 1, 1], s=8, label="1 train")
plt.scatter(Z_train[y_train == 7, 0], Z_train[y_train == 7, 1], s=8, label="7 train")
plt.scatter(Z_test[y_test == 1, 0], Z_test[y_test == 1, 1], marker='+', label="1 test")
plt.scatter(Z_test[y_test == 7, 0], Z_test[y_test == 7, 1], marker='+', label="7 test")
plt.legend()
plt.title("PCA 1 e 7")
plt.show()
# Gli 1 formano un arco (cambia solo l'inclinazione), i 7 sono piu' sparsi. Anche qui si separano bene.

# %% Esercizio 6
def sigmoide(x):
    return 1 / (1 + np.exp(-x))

def metriche(vero, pred):
    tp = int(np.sum((vero == 1) & (pred == 1)))
    tn = int(np.sum((vero == 0) & (pred == 0)))
    fp = int(np.sum((vero == 1) & (pred == 0)))
    fn = int(np.sum((vero == 0) & (pred == 1)))
    print("   matrice di confusione: TP =", tp, "FP =", fp, "FN =", fn, "TN =", tn)
    print("   accuratezza:", round((tp + tn) / len(vero), 4))
    print("   precisione:", round(tp / (tp + fp), 4))
    print("   recall:", round(tp / (tp + fn), 4))

for c0, c1 in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    d = dati[(dati[:, 0] == c0) | (dati[:, 0] == c1)]
    X = d[:, 1:] / 255
    y = (d[:, 0] == c1).astype(int)
    N = int(len(y) * 0.8)
    X_train, X_test, y_train, y_test = X[:N], X[N:], y[:N], y[N:]
    media = X_train.mean(axis=0)
    U, S, Vt = np.linalg.svd(X_train - media, full_matrices=False)
    P = Vt[:2].T
    Z_train = (X_train - media) @ P
    Z_test = (X_test - media) @ P

    # regressione logistica con SGD
    B_train = np.c_[np.ones(N), Z_train]
    B_test = np.c_[np.ones(len(y_test)), Z_test]
    theta = np.zeros(3)
    for epoca in range(40):
        indici = np.random.permutation(N)
        for i in range(0, N, 20):
            b = indici[i:i + 20]
            theta -= 0.05 * B_train[b].T @ (sigmoide(B_train[b] @ theta) - y_train[b]) / len(b)
    pred_log = (sigmoide(B_test @ theta) > 0.5).astype(int)

    # centroidi
    mu0 = Z_train[y_train == 0].mean(axis=0)
    mu1 = Z_train[y_train == 1].mean(axis=0)
    pred_cen = (np.linalg.norm(Z_test - mu1, axis=1) < np.linalg.norm(Z_test - mu0, axis=1)).astype(int)

    print("Cifre", c0, "e", c1, "- classe positiva:", c1)
    print(" regressione logistica")
    metriche(y_test, pred_log)
    print(" centroidi")
    metriche(y_test, pred_cen)

    xs = np.array([Z_train[:, 0].min(), Z_train[:, 0].max()])
    ys = -(theta[0] + theta[1] * xs) / theta[2]
    plt.figure(figsize=(16, 5))
    plt.subplot(131)
    plt.scatter(Z_train[:, 0], Z_train[:, 1], c=y_train, cmap='winter', s=8)
    plt.plot(xs, ys, 'k')
    plt.ylim(-7, 7)
    plt.title(f"train {c0} e {c1}")
    plt.subplot(132)
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=pred_log, cmap='winter', s=8)
    plt.scatter(Z_test[pred_log != y_test, 0], Z_test[pred_log != y_test, 1], c='red', label="sbagliati")
    plt.plot(xs, ys, 'k', label="retta logistica")
    plt.scatter([mu0[0], mu1[0]], [mu0[1], mu1[1]], c='k', marker='X', s=150, label="centroidi")
    plt.ylim(-7, 7)
    plt.legend()
    plt.title("test, regressione logistica")
    plt.subplot(133)
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=pred_cen, cmap='winter', s=8)
    plt.scatter(Z_test[pred_cen != y_test, 0], Z_test[pred_cen != y_test, 1], c='red', label="sbagliati")
    plt.plot(xs, ys, 'k', label="retta logistica")
    plt.scatter([mu0[0], mu1[0]], [mu0[1], mu1[1]], c='k', marker='X', s=150, label="centroidi")
    plt.ylim(-7, 7)
    plt.legend()
    plt.title("test, centroidi")
    plt.show()
# I due classificatori danno risultati simili. 5 e 8 e' la coppia piu' difficile, i centroidi sono vicini.
