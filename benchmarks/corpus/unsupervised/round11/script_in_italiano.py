# Homework 4 - Apprendimento non supervisionato
import numpy as np
import matplotlib.pyplot as plt
from skimage.data import camera

gen = np.random.default_rng(1907)

# ==================== ESERCIZIO 1 ====================
print("===== Esercizio 1 =====")
A = gen.integers(-9, 10, size=(6, 9)).astype(float)
U, sigma, VT = np.linalg.svd(A)
S = np.zeros(A.shape)
np.fill_diagonal(S, sigma)
print("Errore di ricostruzione (norma 2):", np.linalg.norm(A - U @ S @ VT, 2))
print("Valori singolari:", np.round(sigma, 4))
plt.figure()
plt.stem(range(1, 7), sigma)
plt.xlabel("indice")
plt.ylabel("valore singolare")
plt.title("Esercizio 1: valori singolari")
plt.show()

# Discussione
# 1. L'ordine e' una convenzione: scambiando le colonne di U e V il prodotto non cambia. Cosi' le direzioni piu'
#    amplificate da A vengono per prime.
# 2. A manda v_i in sigma_i u_i: se sigma_i e' piccolo, togliere quel termine modifica poco la matrice.
# 3. Si lavora in virgola mobile: gli arrotondamenti lasciano un residuo dell'ordine di eps per la norma di A.

# ==================== ESERCIZIO 2 ====================
print("===== Esercizio 2 =====")


def tronca(U, sigma, VT, k):
    Ak = np.zeros((U.shape[0], VT.shape[1]))
    for i in range(k):
        Ak += sigma[i] * np.outer(U[:, i], VT[i])
    return Ak


ranghi = [1, 2, 3, 4, 5, 6]
errori = []
for k in ranghi:
    diff = A - tronca(U, sigma, VT, k)
    errori.append(np.sqrt(np.sum(diff ** 2)))
    print("k =", k, " errore di Frobenius =", errori[-1])
plt.figure()
plt.plot(ranghi, errori, "o-")
plt.xlabel("rango k")
plt.ylabel("errore di Frobenius")
plt.title("Esercizio 2: errore di approssimazione")
plt.show()

# Discussione
# Per il teorema di Eckart-Young nessuna matrice di rango k fa meglio: i termini sono ortogonali e teniamo quelli con
# piu' energia. L'errore e' la radice della somma dei quadrati dei valori singolari scartati.

# ==================== ESERCIZIO 3 ====================
print("===== Esercizio 3 =====")
foto = camera() / 255
righe, colonne = foto.shape
Uf, sf, VTf = np.linalg.svd(foto)
lista_k = [5, 20, 50, 100, 200]
err_rel = []
compressione = []
plt.figure(figsize=(16, 4))
for j, k in enumerate(lista_k):
    foto_k = tronca(Uf, sf, VTf, k)
    err_rel.append(np.linalg.norm(foto - foto_k) / np.linalg.norm(foto))
    compressione.append(1 - k * (righe + colonne + 1) / (righe * colonne))
    print("k = %d  errore relativo = %.4f  fattore di compressione = %.4f" % (k, err_rel[j], compressione[j]))
    plt.subplot(1, 5, j + 1)
    plt.imshow(foto_k, cmap="gray")
    plt.title("rango %d" % k)
    plt.axis("off")
plt.show()

plt.figure()
plt.plot(lista_k, err_rel, "o-", label="errore relativo")
plt.plot(lista_k, compressione, "s-", label="fattore di compressione")
plt.xlabel("rango k")
plt.ylabel("valore")
plt.title("Esercizio 3: errore e compressione")
plt.legend()
plt.show()

# Discussione
# 1. Prima compaiono le grandi zone chiare e scure, poi i contorni, per ultima la trama del prato.
# 2. Righe vicine sono quasi uguali, quindi poche direzioni contengono quasi tutta l'energia.
# 3. Ogni rango costa 1025 numeri ma riduce l'errore sempre meno. Sceglierei k = 100: nitida, e risparmio il 61%.
# 4. E' ottima tra le matrici di rango k, in norma 2 e di Frobenius; non per la percezione dell'occhio.

# ==================== ESERCIZIO 5 ====================
print("===== Esercizio 5 =====")
tabella = np.loadtxt("train.csv", delimiter=",", skiprows=1)
cifre = tabella[:, 0].astype(int)
pixel = tabella[:, 1:] / 255


def prepara(c1, c2):
    indici = gen.permutation(np.where((cifre == c1) | (cifre == c2))[0])
    taglio = int(0.7 * len(indici))
    i_tr, i_te = indici[:taglio], indici[taglio:]
    media = pixel[i_tr].mean(axis=0)
    Xc_tr = pixel[i_tr] - media
    Xc_te = pixel[i_te] - media
    V3 = np.linalg.svd(Xc_tr, full_matrices=False)[2][:3].T
    return Xc_tr @ V3, cifre[i_tr], Xc_te @ V3, cifre[i_te]


dati = {}
for coppia in [(3, 4), (1, 7)]:
    dati[coppia] = prepara(*coppia)
    P, e, Q, f = dati[coppia]
    plt.figure()
    for c, colore in zip(coppia, ["c", "y"]):
        plt.scatter(P[e == c, 0], P[e == c, 1], c=colore, s=9, label="training, cifra %d" % c)
    for c, colore in zip(coppia, ["b", "g"]):
        plt.scatter(Q[f == c, 0], Q[f == c, 1], c=colore, marker="+", label="test, cifra %d" % c)
    plt.xlabel("prima componente")
    plt.ylabel("seconda componente")
    plt.title("Esercizio 5: cifre %d e %d" % coppia)
    plt.legend()
    plt.show()

P, e, Q, f = dati[(3, 4)]
ax = plt.figure().add_subplot(111, projection="3d")
for c in (3, 4):
    ax.scatter(P[e == c, 0], P[e == c, 1], P[e == c, 2], s=7, label="cifra %d" % c)
ax.set_xlabel("prima componente")
ax.set_ylabel("seconda componente")
ax.set_zlabel("terza componente")
ax.set_title("Esercizio 5: cifre 3 e 4 in 3D")
ax.legend()
plt.show()

# Discussione
# 1. Entrambe le coppie si separano bene lungo la prima componente, perche' accendono pixel diversi. Gli 1 formano un
#    arco stretto (cambia solo l'inclinazione), mentre 3 e 4 sono nuvole larghe.
# 2. La terza componente descrive altra variabilita' di scrittura e aggiunge poco alla separazione.

# ==================== ESERCIZIO 6 ====================
print("===== Esercizio 6 =====")


def logistica(Z, t, passo=0.02, lotto=10, epoche=40):
    w = np.zeros(2)
    b = 0.0
    for epoca in range(epoche):
        ordine = gen.permutation(len(t))
        Zm, tm = Z[ordine], t[ordine]
        for i in range(0, len(t), lotto):
            scarto = 1 / (1 + np.exp(-(Zm[i:i + lotto] @ w + b))) - tm[i:i + lotto]
            w -= passo * Zm[i:i + lotto].T @ scarto / len(scarto)
            b -= passo * scarto.mean()
    return w, b


def metriche(nome, vero, previsto):
    TP = int(np.sum((previsto == 1) & (vero == 1)))
    TN = int(np.sum((previsto == 0) & (vero == 0)))
    FP = int(np.sum((previsto == 1) & (vero == 0)))
    FN = int(np.sum((previsto == 0) & (vero == 1)))
    print(nome)
    print("  accuratezza = %.4f" % ((TP + TN) / len(vero)))
    print("  precisione  = %.4f" % (TP / (TP + FP)))
    print("  richiamo    = %.4f" % (TP / (TP + FN)))
    print("  matrice di confusione [[TP, FN], [FP, TN]] =", [[TP, FN], [FP, TN]])


for coppia in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    if coppia not in dati:
        dati[coppia] = prepara(*coppia)
    P, e, Q, f = dati[coppia]
    P, Q = P[:, :2], Q[:, :2]
    t_tr = (e == coppia[0]) * 1
    t_te = (f == coppia[0]) * 1
    w, b = logistica(P, t_tr)
    prev_log = (Q @ w + b > 0) * 1
    centri = np.array([P[t_tr == 0].mean(axis=0), P[t_tr == 1].mean(axis=0)])
    distanze = np.sqrt(((Q[:, None, :] - centri[None, :, :]) ** 2).sum(axis=2))
    prev_cen = distanze.argmin(axis=1)
    print("--- cifre %d (positiva) e %d, test set ---" % coppia)
    metriche("Regressione logistica", t_te, prev_log)
    metriche("Centroide piu' vicino", t_te, prev_cen)

    plt.figure(figsize=(7, 6))
    for c, colore in zip(coppia, ["c", "y"]):
        plt.scatter(Q[f == c, 0], Q[f == c, 1], c=colore, s=14, label="cifra %d" % c)
    plt.scatter(*Q[prev_log != t_te].T, c="r", marker="x", label="errori logistica")
    plt.scatter(*Q[prev_cen != t_te].T, facecolors="none", edgecolors="r", s=90, label="errori centroide")
    plt.scatter(centri[:, 0], centri[:, 1], c="k", marker="D", s=70, label="centroidi")
    gx, gy = np.meshgrid(np.linspace(-7, 7, 60), np.linspace(-7, 7, 60))
    plt.contour(gx, gy, w[0] * gx + w[1] * gy + b, levels=[0], colors="k")
    plt.plot([], [], "k", label="frontiera logistica")
    plt.xlabel("prima componente")
    plt.ylabel("seconda componente")
    plt.title("Esercizio 6: %d contro %d" % coppia)
    plt.legend()
    plt.show()

# Discussione
# 1. I due metodi sono lineari e hanno accuratezze simili; sbagliano quasi gli stessi punti, vicino alla frontiera.
#    La logistica puo' adattare la retta quando le nuvole hanno dispersioni diverse, i centroidi no.
# 2. Piu' le cifre si somigliano (5 e 8), piu' le nuvole si sovrappongono, i centroidi si avvicinano e la frontiera
#    taglia una zona piena di punti. Per 3 e 4 passa invece in una zona quasi vuota.
