# %%
import random
import math
import csv
import matplotlib.pyplot as plt

random.seed(27)

# %% ES 1
N = 200
X = [i / N for i in range(N)]
Y = []
for x in X:
    Y.append(2 * x + 1 + random.gauss(0, math.sqrt(0.01)))

# %%
eta = 0.1
epoche = 40
k = 1
plt.figure(figsize=(14, 6))
for B in [1, 10, 50, N]:
    q = -1.0   # intercetta
    m = -1.0   # pendenza
    lista_q = []
    lista_m = []
    errori = []
    indici = list(range(N))
    for ep in range(epoche):
        tot = 0
        for i in range(N):
            tot += (q + m * X[i] - Y[i]) ** 2
        errori.append(tot / N)
        lista_q.append(q)
        lista_m.append(m)

        random.shuffle(indici)
        gq = 0
        gm = 0
        cont = 0
        for i in indici:
            r = q + m * X[i] - Y[i]
            gq += 2 * r
            gm += 2 * r * X[i]
            cont += 1
            if cont == B:   # batch pieno, aggiorno
                q -= eta * gq / B
                m -= eta * gm / B
                gq = 0
                gm = 0
                cont = 0
    print("B =", B, " retta: y =", round(m, 3), "x +", round(q, 3))
    plt.subplot(2, 4, k)
    plt.plot(errori)
    plt.title("B = " + str(B))
    plt.xlabel("epoca")
    plt.ylabel("errore")
    plt.subplot(2, 4, k + 4)
    plt.plot(lista_q, lista_m, "r.-")
    plt.xlabel("q")
    plt.ylabel("m")
    k += 1
plt.show()
# GD è liscio perché usa tutti i dati ma fa un solo passo per epoca. Con B piccolo tanti passi rumorosi.

# %% ES 2
q = 0
m = 0
varianze = []
for B in [1, 5, 20, N]:
    G = []
    for k in range(100):
        gq = 0
        gm = 0
        for i in random.sample(range(N), B):
            r = q + m * X[i] - Y[i]
            gq += 2 * r / B
            gm += 2 * r * X[i] / B
        G.append([gq, gm])
    media = [0, 0]
    for g in G:
        media[0] += g[0] / 100
        media[1] += g[1] / 100
    v = 0
    for g in G:
        v += math.dist(g, media) ** 2
    varianze.append(v / 100)
    print(B, v / 100)
plt.plot([1, 5, 20, N], varianze, "o--")
plt.xlabel("dimensione del batch")
plt.ylabel("varianza")
plt.show()
# scende circa come 1/B, ma il costo del passo cresce come B

# %% ES 3
asse1 = [-1.8 + 0.04 * i for i in range(91)]
asse2 = [-1 + 0.04 * i for i in range(91)]
Z = []
for v in asse2:
    riga = []
    for u in asse1:
        riga.append((u * u - 1) ** 2 + 10 * (v - u * u) ** 2)
    Z.append(riga)

prove = [[0.01, 0.01], [0.01, 0.5], [0.002, 0.01], [0.002, 0.5]]
plt.figure(figsize=(9, 8))
for k in range(4):
    eta = prove[k][0]
    s2 = prove[k][1]
    U = [0]
    V = [-0.8]
    for t in range(1200):
        u = U[-1]
        v = V[-1]
        du = 44 * u ** 3 - 4 * u - 40 * u * v   # sviluppata a mano
        dv = 20 * v - 20 * u ** 2
        U.append(u - eta * (du + random.gauss(0, math.sqrt(s2))))
        V.append(v - eta * (dv + random.gauss(0, math.sqrt(s2))))
    plt.subplot(2, 2, k + 1)
    plt.contour(asse1, asse2, Z, 30)
    plt.plot(U, V, "r")
    plt.title("passo " + str(eta) + ", varianza " + str(s2))
plt.show()
# senza rumore si resterebbe nella sella (0,0); con troppo rumore non ci si ferma nel minimo

# %% ES 4
colonne = [[], [], [], []]
f = open("insurance.csv")
for riga in csv.DictReader(f):
    colonne[0].append(float(riga["age"]))
    colonne[1].append(float(riga["bmi"]))
    colonne[2].append(float(riga["children"]))
    colonne[3].append(float(riga["charges"]))
f.close()
N = len(colonne[0])
for c in colonne:
    media = sum(c) / N
    dev = math.sqrt(sum([(v - media) ** 2 for v in c]) / N)
    for i in range(N):
        c[i] = (c[i] - media) / dev
X = [[1, colonne[0][i], colonne[1][i], colonne[2][i]] for i in range(N)]
Y = colonne[3]

# %%
eta = 0.01
for B in [N, 1, 10, 50]:
    w = [0, 0, 0, 0]
    errori = []
    norme = []
    indici = list(range(N))
    for ep in range(25):
        random.shuffle(indici)
        for inizio in range(0, N, B):
            pezzo = indici[inizio:inizio + B]
            g = [0, 0, 0, 0]
            for i in pezzo:
                r = w[0] + w[1] * X[i][1] + w[2] * X[i][2] + w[3] * X[i][3] - Y[i]
                for j in range(4):
                    g[j] += 2 * r * X[i][j]
            for j in range(4):
                w[j] -= eta * g[j] / len(pezzo)
        tot = 0
        g = [0, 0, 0, 0]
        for i in range(N):
            r = w[0] + w[1] * X[i][1] + w[2] * X[i][2] + w[3] * X[i][3] - Y[i]
            tot += r * r
            for j in range(4):
                g[j] += 2 * r * X[i][j] / N
        errori.append(tot / N)
        norme.append(math.sqrt(g[0] ** 2 + g[1] ** 2 + g[2] ** 2 + g[3] ** 2))
    nome = "GD" if B == N else "SGD " + str(B)
    print(nome)
    print("  termine noto", round(w[0], 4))
    print("  età", round(w[1], 4))
    print("  bmi", round(w[2], 4))
    print("  figli", round(w[3], 4))
    plt.figure(10)
    plt.plot(range(1, 26), errori, label=nome)
    plt.figure(11)
    plt.plot(range(1, 26), norme, label=nome)
plt.figure(10)
plt.xlabel("epoca")
plt.ylabel("errore quadratico medio")
plt.legend()
plt.figure(11)
plt.xlabel("epoca")
plt.ylabel("norma del gradiente")
plt.legend()
plt.show()
# GD dopo 25 epoche non è ancora arrivato ma va nella stessa direzione (il minimo è unico)
