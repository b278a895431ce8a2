"""Hausaufgabe 4. Punkte der Ebene sind komplexe Zahlen: PC1 + i PC2."""
import csv
import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate, islice

import matplotlib.pyplot as plt
import numpy as np
from skimage.data import camera

zufall = random.Random(17)


class Zerlegung:
    """Zerlegung(M)[k] ist die beste Näherung vom Rang k."""

    def __init__(self, M):
        self.M = np.asarray(M, dtype=float)
        self.u, self.s, self.vt = np.linalg.svd(self.M, full_matrices=False)

    def __getitem__(self, k):
        return np.einsum("ir,r,rj->ij", self.u[:, :k], self.s[:k], self.vt[:k], optimize=True)

    def schichten(self):
        for s, u, v in zip(self.s, self.u.T, self.vt):
            yield s * np.outer(u, v)


def frobenius(M):
    return float(np.sqrt((M * M).sum()))


# ===== Aufgabe 1 =====
def aufgabe_1(z):
    print("Rekonstruktionsfehler:", frobenius(z.M - sum(z.schichten())))
    print("Singulärwerte:", " > ".join(f"{s:.5g}" for s in z.s))
    _, ax = plt.subplots()
    ax.stem(range(1, len(z.s) + 1), z.s)
    ax.set(xlabel="i", ylabel="Singulärwert", title="Aufgabe 1")
    # Absteigend per Konvention; kleine Schichten ändern M kaum; Rundung verhindert exakte Nullen.


# ===== Aufgabe 2 =====
def aufgabe_2(z):
    fehler = {k: frobenius(z.M - Ak) for k, Ak in enumerate(accumulate(z.schichten()), start=1)}
    print("Fehler je Rang:", {k: round(e, 4) for k, e in fehler.items()})
    _, ax = plt.subplots()
    ax.plot(*zip(*fehler.items()), "o:")
    ax.set(xlabel="Rang k", ylabel="Frobenius-Fehler", title="Aufgabe 2")
    # Eckart-Young: der Fehler ist die Wurzel aus der Summe der weggelassenen Quadrate, und keiner ist kleiner.


# ===== Aufgabe 3 =====
def aufgabe_3():
    z = Zerlegung(camera())
    m, n = z.M.shape
    _, feld = plt.subplot_mosaic("abcde;FFGGG", figsize=(15, 7))
    zeilen = []
    for name, k in zip("abcde", (200, 100, 50, 20, 5)):
        bild = z[k]
        feld[name].matshow(bild, cmap="gray")
        feld[name].set_title(f"Rang {k}")
        zeilen.append((k, frobenius(z.M - bild), 100 * (m * n - k * (m + n + 1)) / (m * n)))
    raenge, fehler, ersparnis = zip(*sorted(zeilen))
    feld["F"].loglog(raenge, fehler, "o-")
    feld["F"].set(xlabel="Rang k", ylabel="Frobenius-Fehler")
    feld["G"].plot(raenge, ersparnis, "o-")
    feld["G"].set(xlabel="Rang k", ylabel="Kompressionsfaktor in %")
    for zeile in zeilen:
        print("Rang %3d | Fehler %8.1f | gespart %5.1f %%" % zeile)
    # Erst Flächen, dann Kanten, zuletzt Gras. Rang 50 genügt mir. Optimal ist das nur bei festem Rang.


# ===== Aufgabe 5 =====
def lies():
    bilder = defaultdict(list)
    with open("train.csv", newline="") as datei:
        for ziffer, *pixel in islice(csv.reader(datei), 1, None):
            if ziffer in "1234578" and len(bilder[int(ziffer)]) < 450:
                bilder[int(ziffer)].append(bytes(map(int, pixel)))
    return {z: np.frombuffer(b"".join(b), np.uint8).reshape(-1, 784) / np.float32(255) for z, b in bilder.items()}


@dataclass
class Paar:
    lern: dict
    test: dict
    hoehe: dict

    @classmethod
    def aus(cls, bilder, *ziffern):
        lern, test = {}, {}
        for z in ziffern:
            folge = zufall.sample(range(len(bilder[z])), len(bilder[z]))
            schnitt = len(folge) * 7 // 10
            lern[z], test[z] = bilder[z][folge[:schnitt]], bilder[z][folge[schnitt:]]
        alle = np.concatenate(list(lern.values()))
        mitte = alle.mean(axis=0)
        v1, v2, v3 = Zerlegung(alle - mitte).vt[:3]

        def ebene(X):
            return (X - mitte) @ v1 + 1j * ((X - mitte) @ v2)

        return cls({z: ebene(X) for z, X in lern.items()}, {z: ebene(X) for z, X in test.items()},
                   {z: (X - mitte) @ v3 for z, X in lern.items()})

    def __str__(self):
        return "%d gegen %d" % tuple(self.lern)


def punkte(ax, p, *stil, **mehr):
    ax.plot(np.real(p), np.imag(p), *stil, **mehr)


def aufgabe_5(erstes, zweites):
    fig = plt.figure(figsize=(16, 5))
    for platz, paar in enumerate((erstes, zweites), start=1):
        ax = fig.add_subplot(1, 3, platz, xlabel="PC1", ylabel="PC2", title=str(paar))
        for name, menge, form in (("Training", paar.lern, "."), ("Test", paar.test, "+")):
            for farbe, (z, p) in zip("bg", menge.items()):
                punkte(ax, p, farbe + form, label=f"{z} ({name})")
        ax.legend()
    ax = fig.add_subplot(133, projection="3d", xlabel="PC1", ylabel="PC2", zlabel="PC3", title=str(zweites))
    for z, p in zweites.lern.items():
        ax.scatter(p.real, p.imag, zweites.hoehe[z], s=5, label=str(z))
    ax.legend()
    # 3 und 4 trennen sich gut, 5 und 8 teilen zu viele Striche. PC3 entzerrt die Überlappung etwas.


# ===== Aufgabe 6 =====
def skalar(w, p):
    return (np.conj(w) * p).real


def sgd(p, y, rate=0.08, stapel=25):
    """Liefert (w, b) nach jeder Epoche. y ist -1 oder +1, der Verlust das Mittel von log(1 + exp(-y f))."""
    w, b = 0j, 0.0
    while True:
        folge = zufall.sample(range(len(y)), len(y))
        for i in np.array_split(folge, len(y) // stapel):
            zug = y[i] / (1 + np.exp(y[i] * (skalar(w, p[i]) + b)))
            w, b = w + rate * np.mean(zug * p[i]), b + rate * np.mean(zug)
        yield w, b


def flach(menge, plus):
    return (np.concatenate(list(menge.values())),
            np.concatenate([np.full(len(p), 1 if z == plus else -1) for z, p in menge.items()]))


def aufgabe_6(paar):
    minus, plus = paar.lern
    *_, (w, b) = islice(sgd(*flach(paar.lern, plus)), 30)
    zentrum = {z: p.mean() for z, p in paar.lern.items()}
    p, y = flach(paar.test, plus)
    urteile = {
        "Logistische Regression": np.where(skalar(w, p) + b > 0, 1, -1),
        "Nächster Zentroid": np.where(abs(p - zentrum[plus]) < abs(p - zentrum[minus]), 1, -1),
    }
    _, achsen = plt.subplots(1, 2, figsize=(12, 5))
    for ax, (name, urteil) in zip(achsen, urteile.items()):
        n = Counter(zip(y.tolist(), urteil.tolist()))
        tp, fn, fp, tn = n[1, 1], n[1, -1], n[-1, 1], n[-1, -1]
        print(f"\n{paar}, {name}, Testdaten (positiv: {plus})")
        print(f"  Accuracy {(tp + tn) / len(y):.1%}  Precision {tp / (tp + fp):.1%}  Recall {tp / (tp + fn):.1%}")
        print(f"  TP {tp:4d} | FN {fn:4d}\n  FP {fp:4d} | TN {tn:4d}")
        for farbe, (z, q) in zip("bg", paar.test.items()):
            punkte(ax, q, farbe + ".", label=str(z))
            punkte(ax, zentrum[z], farbe + "D", ms=12, mec="k", label=f"Zentroid {z}")
        punkte(ax, p[urteil != y], "ro", label="falsch")
        punkte(ax, (-b / abs(w) + 1j * np.array([-6, 6])) * w / abs(w), "k-", label="logistische Grenze")
        ax.set(xlabel="PC1", ylabel="PC2", title=f"{name}: {paar}")
        ax.legend()
    # Beide Regeln sind Geraden und irren an fast denselben Stellen. Ähnliche Ziffern haben nahe Zentroide.


if __name__ == "__main__":
    klein = Zerlegung([[zufall.randint(-9, 9) for _ in range(9)] for _ in range(6)])
    aufgabe_1(klein)
    aufgabe_2(klein)
    aufgabe_3()
    bilder = lies()
    paare = [Paar.aus(bilder, *ziffern) for ziffern in ((3, 4), (1, 7), (5, 8), (2, 3))]
    aufgabe_5(paare[0], paare[2])
    for paar in paare:
        aufgabe_6(paar)
    plt.show()
