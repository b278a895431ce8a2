# funzioni in comune ai tre esercizi
import numpy as np


def carica():
    tabella = np.genfromtxt("./synthetic.txt")
    taglio = int(len(tabella) * 80 / 100)
    return tabella[:taglio], tabella[taglio:]


def sigmoide(z):
    return 1 / (1 + np.exp(-z))


def percettrone(righe):
    pesi = np.zeros((2, 1))
    for epoca in range(20):
        sbagli = 0
        for riga in righe:
            x, y = riga[:2].reshape(2, 1), riga[2]
            if y * (pesi.T @ x).item() > 0:
                continue
            pesi = pesi + y * x
            sbagli += 1
        print(f"epoca {epoca}: {sbagli} errori, pesi {pesi.ravel()}")
        if sbagli == 0:
            break
    return pesi


def logistica(righe, eta=0.8):
    pesi = np.zeros((2, 1))
    for epoca in range(20):
        for riga in righe:
            x = riga[:2].reshape(2, 1)
            t = 1 if riga[2] == 1 else 0
            gradiente = (sigmoide(pesi.T @ x) - t) * x
            pesi = pesi - eta * gradiente
        print(f"epoca {epoca}: pesi {pesi.ravel()}")
    return pesi


def punteggi(nome, pesi, prova):
    z = (prova[:, :2] @ pesi).ravel()
    y = prova[:, 2]
    giusti = np.sum(z * y > 0)
    quadratica = 1 - np.mean(((y + 1) / 2 - sigmoide(z)) ** 2)
    print(f"{nome}: accuratezza {giusti / len(y):.3f}, accuratezza quadratica media {quadratica:.3f}")
