# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import skimage

np.random.seed(3)

# %% ESERCIZIO 1
A = np.random.randint(0, 10, (9, 5)).astype(float)
U, s, Vt = np.linalg.svd(A, full_matrices=False)
print("errore di ricostruzione:", np.linalg.norm(A - U @ np.diag(s) @ Vt))
print("valori singolari:", s)
plt.plot(range(1, 6), s, "ro-")
plt.title("Valori singolari")
plt.show()
# sono ordinati per convenzione; quelli piccoli pesano poco; lo zero esatto non esce per gli arrotondamenti

# %% ESERCIZIO 2
def approssima(M, k):
    U, s, Vt = np.linalg.svd(M, full_matrices=False)
    return U[:, :k] @ np.diag(s[:k]) @ Vt[:k, :]

errori = []
for k in range(1, 6):
    errori.append(np.linalg.norm(A - approssima(A, k), 2))
print("E(k):", errori)
plt.figure()
plt.plot(range(1, 6), errori, "bo-")
plt.xlabel("k")
plt.ylabel("errore")
plt.title("Errore di approssimazione")
plt.show()
# per Eckart-Young non esiste una matrice di rango k piu' vicina ad A

# %% ESERCIZIO 3
X = skimage.data.camera() / 255
m, n = X.shape
U, s, Vt = np.linalg.svd(X)
lista_k = [5, 20, 50, 100, 200]
errori = []
fattori = []
for k in lista_k:
    Xk = U[:, :k] @ np.diag(s[:k]) @ Vt[:k, :]
    errori.append(np.linalg.norm(X - Xk))
    fattori.append(1 - (k * (m + n + 1)) / (m * n))
    plt.figure()
    plt.imshow(Xk, cmap="gray")
    plt.title("Immagine con k = " + str(k))
    plt.show()

plt.figure()
plt.plot(lista_k, errori, "o-")
plt.xlabel("k")
plt.title("Errore di ricostruzione")
plt.show()
plt.figure()
plt.plot(lista_k, fattori, "o-")
plt.xlabel("k")
plt.title("Fattore di compressione")
plt.show()
# gia' con k = 50 si vede bene, dopo si guadagna poco e si occupa molta piu' memoria

# %% ESERCIZIO 5
dati = np.array(pd.read_csv("train.csv"))
print(dati.shape)

d = dati[(dati[:, 0] == 3) | (dati[:, 0] == 4)]
np.random.shuffle(d)
N = int(len(d) * 0.8)
Xtr, ytr, Xte, yte = d[:N, 1:] / 255, d[:N, 0], d[N:, 1:] / 255, d[N:, 0]
media = np.mean(Xtr, axis=0)
U, s, Vt = np.linalg.svd(Xtr - media, full_matrices=False)
Ztr = (Xtr - media) @ Vt[:2].T
Zte = (Xte - media) @ Vt[:2].T

plt.figure()
plt.scatter(Ztr[ytr == 3, 0], Ztr[ytr == 3, 1], c="lightblue", label="3 train")
plt.scatter(Ztr[ytr == 4, 0], Ztr[ytr == 4, 1], c="lightgreen", label="4 train")
plt.scatter(Zte[yte == 3, 0], Zte[yte == 3, 1], c="blue", marker="+", label="3 test")
plt.scatter(Zte[yte == 4, 0], Zte[yte == 4, 1], c="green", marker="+", label="4 test")
plt.legend()
plt.title("Cifre 3 e 4")
plt.show()

# %% stessa cosa con 1 e 7
d = dati[(dati[:, 0] == 1) | (dati[:, 0] == 7)]
np.random.shuffle(d)
N = int(len(d) * 0.8)
Xtr17, ytr17, Xte17, yte17 = d[:N, 1:] / 255, d[:N, 0], d[N:, 1:] / 255, d[N:, 0]
media17 = np.mean(Xtr17, axis=0)
U17, s17, Vt17 = np.linalg.svd(Xtr17 - media17, full_matrices=False)
Ztr17 = (Xtr17 - media17) @ Vt17[:2].T
Zte17 = (Xte17 - media17) @ Vt17[:2].T

plt.figure()
plt.scatter(Ztr17[ytr17 == 1, 0], Ztr17[ytr17 == 1, 1], c="lightblue", label="1 train")
plt.scatter(Ztr17[ytr17 == 7, 0], Ztr17[ytr17 == 7, 1], c="lightgreen", label="7 train")
plt.scatter(Zte17[yte17 == 1, 0], Zte17[yte17 == 1, 1], c="blue", marker="+", label="1 test")
plt.scatter(Zte17[yte17 == 7, 0], Zte17[yte17 == 7, 1], c="green", marker="+", label="7 test")
plt.legend()
plt.title("Cifre 1 e 7")
plt.show()

# %% k = 3
Z3 = (Xtr - media) @ Vt[:3].T
fig = plt.figure()
ax = fig.add_subplot(projection="3d")
ax.scatter(Z3[:, 0], Z3[:, 1], Z3[:, 2], c=ytr, cmap="winter")
ax.set_title("Cifre 3 e 4, tre componenti")
plt.show()
# entrambe le coppie si separano bene, gli 1 formano un arco perche' cambia soprattutto l'inclinazione

# %% ESERCIZIO 6
def sigmoide(x):
    return 1 / (1 + np.exp(-x))

ttr = (ytr == 4) * 1
tte = (yte == 4) * 1
B = np.c_[Ztr, np.ones(len(Ztr))]
theta = np.zeros(3)
for epoca in range(100):
    p = np.random.permutation(len(B))
    for i in range(0, len(B), 20):
        j = p[i:i + 20]
        theta -= 0.02 * B[j].T @ (sigmoide(B[j] @ theta) - ttr[j]) / len(j)
print("theta:", theta)

pred = (sigmoide(np.c_[Zte, np.ones(len(Zte))] @ theta) > 0.5) * 1
VP = sum((pred == 1) & (tte == 1))
VN = sum((pred == 0) & (tte == 0))
FP = sum((pred == 1) & (tte == 0))
FN = sum((pred == 0) & (tte == 1))
print("REGRESSIONE LOGISTICA")
print("accuratezza", (VP + VN) / len(tte), "precisione", VP / (VP + FP), "richiamo", VP / (VP + FN))
print(np.array([[VN, FP], [FN, VP]]))

yy = np.array([-5, 5])
xx = -(theta[1] * yy + theta[2]) / theta[0]
plt.figure()
plt.scatter(Ztr[:, 0], Ztr[:, 1], c=ytr, cmap="winter", s=10)
plt.plot(xx, yy, "k")
plt.title("Training set e retta di decisione")
plt.show()

# %% centroidi
mu3 = Ztr[ytr == 3].mean(axis=0)
mu4 = Ztr[ytr == 4].mean(axis=0)
pred2 = np.array([0 if np.linalg.norm(z - mu3) < np.linalg.norm(z - mu4) else 1 for z in Zte])
VP = sum((pred2 == 1) & (tte == 1))
VN = sum((pred2 == 0) & (tte == 0))
FP = sum((pred2 == 1) & (tte == 0))
FN = sum((pred2 == 0) & (tte == 1))
print("CENTROIDI")
print("accuratezza", (VP + VN) / len(tte), "precisione", VP / (VP + FP), "richiamo", VP / (VP + FN))
print(np.array([[VN, FP], [FN, VP]]))

for nome, q in [("logistica", pred), ("centroidi", pred2)]:
    plt.figure()
    plt.scatter(Zte[:, 0], Zte[:, 1], c=q, cmap="winter", s=15)
    plt.scatter(Zte[q != tte, 0], Zte[q != tte, 1], c="red", label="sbagliati")
    plt.scatter([mu3[0], mu4[0]], [mu3[1], mu4[1]], c="k", marker="X", s=150, label="centroidi")
    plt.plot(xx, yy, "k", label="retta")
    plt.legend()
    plt.title("Test set, " + nome)
    plt.show()
# i due classificatori sbagliano quasi gli stessi punti

# %%
# altre coppie: da fare prima dell'orale
