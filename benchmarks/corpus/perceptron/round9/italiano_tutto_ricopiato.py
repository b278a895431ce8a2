# %% [markdown]
# ## Esercizio 1 - percettrone

# %%
import numpy as np
import matplotlib.pyplot as plt
dati = np.loadtxt("synthetic.txt")
taglio = len(dati) * 4 // 5
allenamento, prova = dati[:taglio], dati[taglio:]

def punteggi(w):
    giusti, scarto = 0, 0
    for a, b, y in prova:
        z = w[0] * a + w[1] * b
        giusti += z * y > 0
        scarto += ((y + 1) / 2 - 1 / (1 + np.exp(-z))) ** 2
    print("accuratezza grezza: %.1f%%" % (100 * giusti / len(prova)))
    print("accuratezza quadratica media: %.4f" % (1 - scarto / len(prova)))

w = np.array([0.0, 0.0])
epoca, errori = 0, 1
while errori > 0 and epoca < 20:
    epoca += 1; errori = 0
    for riga in allenamento:
        if riga[2] * np.dot(w, riga[:2]) <= 0:
            w += riga[2] * riga[:2]; errori += 1
    print("epoca", epoca, "- errori:", errori, "- pesi:", w)
punteggi(w)

# %%
pos, neg = allenamento[allenamento[:, 2] > 0], allenamento[allenamento[:, 2] < 0]
plt.plot(pos[:, 0], pos[:, 1], "g+", label="y = 1"); plt.plot(neg[:, 0], neg[:, 1], "r_", label="y = -1")
d = np.array([-w[1], w[0]]) / np.linalg.norm(w) * 1.3
plt.plot([-d[0], d[0]], [-d[1], d[1]], "k", label="retta separatrice")
plt.arrow(0, 0, w[0] / 5, w[1] / 5, head_width=0.04)
plt.axis("equal"); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# ## Esercizio 2 - regressione logistica

# %%
w = np.array([0.0, 0.0])
for epoca in range(20):
    for riga in allenamento:
        t = 1 if riga[2] == 1 else 0
        w += 0.8 * (t - 1 / (1 + np.exp(-np.dot(w, riga[:2])))) * riga[:2]
print("pesi finali:", w)
punteggi(w)

# %% [markdown]
# ## Esercizio 3 - un punto contrario

# %%
allenamento = np.vstack([allenamento, [1, -0.5, -1]])
print("PERCETTRONE")
w = np.array([0.0, 0.0])
epoca, errori = 0, 1
while errori > 0 and epoca < 20:
    epoca += 1; errori = 0
    for riga in allenamento:
        if riga[2] * np.dot(w, riga[:2]) <= 0:
            w += riga[2] * riga[:2]; errori += 1
    print("epoca", epoca, "- errori:", errori, "- pesi:", w)
punteggi(w)

# %%
print("REGRESSIONE LOGISTICA")
w = np.array([0.0, 0.0])
for epoca in range(20):
    prima = w.copy()
    for riga in allenamento:
        t = 1 if riga[2] == 1 else 0
        w += 0.8 * (t - 1 / (1 + np.exp(-np.dot(w, riga[:2])))) * riga[:2]
    print("epoca", epoca + 1, "- pesi:", w, "- variazione:", round(np.linalg.norm(w - prima), 4))
punteggi(w)

# %% [markdown]
# I pesi logistici sono più grandi, quindi le probabilità più nette. Il percettrone corregge sempre con un passo intero e
# non si ferma; con etichette sbagliate userei la regressione logistica.
