# %% [markdown]
# # compito 4
# ## es 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import random
import math

random.seed(4)
A = np.zeros((10, 6))
for i in range(10):
    for j in range(6):
        A[i][j] = random.randint(1, 20)
print(A)

U, s, VT = np.linalg.svd(A)
print(U.shape, s.shape, VT.shape)
# s e' un vettore, devo farlo diventare matrice
S = np.zeros((10, 6))
for i in range(6):
    S[i][i] = s[i]
B = np.dot(np.dot(U, S), VT)

somma = 0
for i in range(10):
    for j in range(6):
        somma = somma + (A[i][j] - B[i][j]) ** 2
print("errore:", math.sqrt(somma))

for i in range(6):
    print("valore singolare", i + 1, "=", s[i])
plt.plot([1, 2, 3, 4, 5, 6], s, "o-")
plt.xlabel("i")
plt.ylabel("valore singolare")
plt.show()

# %% [markdown]
# L'errore non è zero per gli arrotondamenti. L'ordine decrescente è una convenzione, gli ultimi pesano poco nella somma.
# ## es 2

# %%
def approssima(k):
    M = np.zeros((len(U), len(VT[0])))
    for i in range(k):
        M = M + s[i] * np.outer(U[:, i], VT[i])
    return M

x = []
y = []
for k in range(1, 7):
    B = approssima(k)
    somma = 0
    for i in range(10):
        for j in range(6):
            somma = somma + (A[i][j] - B[i][j]) ** 2
    x.append(k)
    y.append(math.sqrt(somma))
print(y)
plt.plot(x, y, "o-")
plt.xlabel("k")
plt.ylabel("errore Frobenius")
plt.show()

# %% [markdown]
# ## es 3

# %%
from skimage import data
A = data.camera()
A = A / 255
U, s, VT = np.linalg.svd(A)
x = []
y = []
y2 = []
B = np.zeros((512, 512))
# con la funzione ricominciava ogni volta da capo, cosi' aggiungo un pezzo alla volta
for i in range(200):
    B = B + s[i] * np.outer(U[:, i], VT[i])
    if i == 4 or i == 19 or i == 49 or i == 99 or i == 199:
        plt.imshow(B, cmap="gray")
        plt.title("k = " + str(i + 1))
        plt.show()
        x.append(i + 1)
        y.append(np.linalg.norm(A - B))
        y2.append(1 - (i + 1) * 1025 / 262144)

# %%
plt.plot(x, y, "o-")
plt.xlabel("k")
plt.ylabel("errore")
plt.show()
plt.plot(x, y2, "o-")
plt.xlabel("k")
plt.ylabel("fattore di compressione")
plt.show()

# %% [markdown]
# Io sceglierei 50, si vede bene e risparmio l'80%.
# ## es 5

# %%
dati = pd.read_csv("train.csv").values
salvati = []
for coppia in [[3, 4], [1, 7], [5, 8], [2, 3]]:
    immagini = []
    cifre = []
    for riga in dati:
        if riga[0] == coppia[0] or riga[0] == coppia[1]:
            immagini.append(riga[1:] / 255)
            cifre.append(riga[0])
    indici = list(range(len(cifre)))
    random.shuffle(indici)
    Xtr = []
    ytr = []
    Xte = []
    yte = []
    for i in range(550):
        if i < 400:
            Xtr.append(immagini[indici[i]])
            ytr.append(cifre[indici[i]])
        else:
            Xte.append(immagini[indici[i]])
            yte.append(cifre[indici[i]])
    media = np.zeros(784)
    for im in Xtr:
        media = media + im
    media = media / len(Xtr)
    for i in range(len(Xtr)):
        Xtr[i] = Xtr[i] - media
    for i in range(len(Xte)):
        Xte[i] = Xte[i] - media
    U, s, VT = np.linalg.svd(np.array(Xtr), full_matrices=False)
    Ztr = []
    for im in Xtr:
        Ztr.append([np.dot(im, VT[0]), np.dot(im, VT[1])])
    Zte = []
    for im in Xte:
        Zte.append([np.dot(im, VT[0]), np.dot(im, VT[1])])
    salvati.append([coppia, Ztr, ytr, Zte, yte])

    for c in coppia:
        x = []
        y = []
        for i in range(len(Ztr)):
            if ytr[i] == c:
                x.append(Ztr[i][0])
                y.append(Ztr[i][1])
        plt.scatter(x, y, s=10, label="train " + str(c))
    for c in coppia:
        x = []
        y = []
        for i in range(len(Zte)):
            if yte[i] == c:
                x.append(Zte[i][0])
                y.append(Zte[i][1])
        plt.scatter(x, y, marker="x", label="test " + str(c))
    plt.xlabel("prima componente")
    plt.ylabel("seconda componente")
    plt.legend()
    plt.show()

# %%
# 3d con l'ultima coppia
ax = plt.figure().add_subplot(projection="3d")
for c in coppia:
    x = []
    y = []
    z = []
    for i in range(len(Xtr)):
        if ytr[i] == c:
            x.append(np.dot(Xtr[i], VT[0]))
            y.append(np.dot(Xtr[i], VT[1]))
            z.append(np.dot(Xtr[i], VT[2]))
    ax.scatter(x, y, z, label=str(c))
ax.set_xlabel("1")
ax.set_ylabel("2")
ax.set_zlabel("3")
plt.legend()
plt.show()

# %% [markdown]
# ## es 6

# %%
for coppia, Ztr, ytr, Zte, yte in salvati:
    print("------ cifre", coppia[0], "e", coppia[1], "------")
    w1 = 0
    w2 = 0
    b = 0
    for epoca in range(20):
        indici = list(range(len(Ztr)))
        random.shuffle(indici)
        for i in indici:
            if ytr[i] == coppia[1]:
                t = 1
            else:
                t = 0
            p = 1 / (1 + math.exp(-(w1 * Ztr[i][0] + w2 * Ztr[i][1] + b)))
            w1 = w1 - 0.01 * (p - t) * Ztr[i][0]
            w2 = w2 - 0.01 * (p - t) * Ztr[i][1]
            b = b - 0.01 * (p - t)
    print("pesi", w1, w2, b)

    ax_ = ay = na = bx = by = nb = 0
    for i in range(len(Ztr)):
        if ytr[i] == coppia[0]:
            ax_ += Ztr[i][0]
            ay += Ztr[i][1]
            na += 1
        else:
            bx += Ztr[i][0]
            by += Ztr[i][1]
            nb += 1
    ax_ = ax_ / na
    ay = ay / na
    bx = bx / nb
    by = by / nb

    plt.scatter(np.array(Zte)[:, 0], np.array(Zte)[:, 1], c=yte, cmap="winter", s=12)
    for metodo in ["logistica", "centroidi"]:
        tp = tn = fp = fn = 0
        x = []
        y = []
        for i in range(len(Zte)):
            if metodo == "logistica":
                positivo = w1 * Zte[i][0] + w2 * Zte[i][1] + b > 0
            else:
                d1 = math.sqrt((Zte[i][0] - ax_) ** 2 + (Zte[i][1] - ay) ** 2)
                d2 = math.sqrt((Zte[i][0] - bx) ** 2 + (Zte[i][1] - by) ** 2)
                positivo = d2 < d1
            if positivo and yte[i] == coppia[1]:
                tp += 1
            elif not positivo and yte[i] == coppia[0]:
                tn += 1
            else:
                x.append(Zte[i][0])
                y.append(Zte[i][1])
                if positivo:
                    fp += 1
                else:
                    fn += 1
        print(metodo)
        print("accuratezza", (tp + tn) / len(Zte) * 100, "%")
        print("precisione", tp / (tp + fp) * 100, "%")
        print("richiamo", tp / (tp + fn) * 100, "%")
        print("matrice di confusione (TP FN / FP TN)")
        print(tp, fn)
        print(fp, tn)
        if metodo == "logistica":
            plt.plot(x, y, "rx", markersize=9, label="sbagliati logistica")
        else:
            plt.plot(x, y, "r+", markersize=11, label="sbagliati centroidi")
    plt.plot([-8, 8], [(8 * w1 - b) / w2, (-8 * w1 - b) / w2], "k", label="confine")
    plt.plot(ax_, ay, "k*", markersize=15, label="centroide " + str(coppia[0]))
    plt.plot(bx, by, "y*", markersize=15, label="centroide " + str(coppia[1]))
    plt.ylim(-7, 7)
    plt.xlabel("prima componente")
    plt.ylabel("seconda componente")
    plt.legend()
    plt.show()

# %% [markdown]
# I due metodi vanno quasi uguale, sbagliano nella zona in mezzo. 5 e 8 si assomigliano e hanno i centroidi vicini.
