# Blatt 4, Teil A: Aufgaben 1 bis 3. Ich komme von Java, daher viele Schleifen.
import math

import matplotlib.pyplot as plt
import numpy as np
from skimage import data


def frobeniusAbstand(a, b):
    summe = 0.0
    for i in range(len(a)):
        zeile = a[i] - b[i]
        summe += float(zeile.dot(zeile))
    return math.sqrt(summe)


def rangK(u, s, vt, k):
    diagonale = np.zeros((u.shape[1], vt.shape[0]))
    for i in range(k):
        diagonale[i][i] = s[i]
    return u.dot(diagonale).dot(vt)


def zeichneKurve(xWerte, yWerte, xName, yName, datei):
    print(xName + "\t" + yName)
    for i in range(len(xWerte)):
        print(str(xWerte[i]) + "\t" + format(yWerte[i], ".5f").replace(".", ","))
    plt.clf()
    plt.plot(xWerte, yWerte, "k.-")
    plt.xlabel(xName)
    plt.ylabel(yName)
    plt.savefig(datei, dpi=60)


print("Aufgabe 1")
ZEILEN = 8
SPALTEN = 8
matrix = np.zeros((ZEILEN, SPALTEN))
for i in range(ZEILEN):
    for j in range(SPALTEN):
        matrix[i][j] = (3 * i * i + 5 * j + i * j * j) % 11
u, s, vt = np.linalg.svd(matrix)
print("Rekonstruktionsfehler:", frobeniusAbstand(matrix, rangK(u, s, vt, len(s))))
zeichneKurve(list(range(1, len(s) + 1)), s, "i", "Singulärwert", "aufgabe1.png")
# Die Reihenfolge ist Konvention. Kleine Werte tragen wenig bei. Wegen der Rundung wird nichts exakt null.

print("Aufgabe 2")
raenge = []
fehler = []
for k in range(1, len(s) + 1):
    raenge.append(k)
    fehler.append(frobeniusAbstand(matrix, rangK(u, s, vt, k)))
zeichneKurve(raenge, fehler, "k", "Fehler E(k)", "aufgabe2.png")
# Optimal nach Eckart-Young, denn es fallen nur die kleinsten Summanden weg.

print("Aufgabe 3")
bild = data.camera().astype("float64")
hoehe, breite = bild.shape
u, s, vt = np.linalg.svd(bild)
raenge = [5, 20, 50, 100, 200]
fehler = []
faktoren = []
for k in raenge:
    naeherung = rangK(u, s, vt, k)
    fehler.append(frobeniusAbstand(bild, naeherung))
    faktoren.append(1.0 - k * (hoehe + breite + 1.0) / (hoehe * breite))
    plt.clf()
    plt.imshow(naeherung, cmap="gray")
    plt.title("Rang " + str(k))
    plt.savefig("aufgabe3_rang" + str(k) + ".png", dpi=60)
zeichneKurve(raenge, fehler, "k", "Rekonstruktionsfehler", "aufgabe3_fehler.png")
zeichneKurve(raenge, faktoren, "k", "Kompressionsfaktor", "aufgabe3_faktor.png")
# Ab Rang 50 sieht das Bild gut aus; danach sinkt vor allem die Ersparnis.
