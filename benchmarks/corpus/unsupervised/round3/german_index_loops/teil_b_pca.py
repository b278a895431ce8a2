# Blatt 4, Teil B: Aufgaben 5 und 6. Ein Punkt der Ebene ist hier eine komplexe Zahl x + iy.
import math
import random

import matplotlib.pyplot as plt
import numpy as np

random.seed(4711)
with open("train.csv") as datei:
    ZEILEN = datei.read().splitlines()[1:]


def ladeUndProjiziere(ziffern):
    beispiele = []
    for zeile in ZEILEN:
        if int(zeile[0]) in ziffern:
            beispiele.append((int(zeile[0]), np.array(zeile.split(",")[1:], dtype=float) / 255.0))
    random.shuffle(beispiele)
    grenze = len(beispiele) * 7 // 10
    mittel = np.zeros(784)
    for i in range(grenze):
        mittel += beispiele[i][1] / grenze
    vt = np.linalg.svd([beispiele[i][1] - mittel for i in range(grenze)], full_matrices=False)[2]
    punkte = []
    for ziffer, pixel in beispiele:
        punkte.append((ziffer, complex(vt[0].dot(pixel - mittel), vt[1].dot(pixel - mittel))))
    return punkte[:grenze], punkte[grenze:]


def streue(achse, punkte, ziffern, zusatz, zeichen):
    for ziffer, farbe in zip(ziffern, ["blue", "green"]):
        auswahl = [z for d, z in punkte if d == ziffer]
        achse.scatter(np.real(auswahl), np.imag(auswahl), s=12, c=farbe, marker=zeichen, label=str(ziffer) + zusatz)


def trainiere(training, positiv):
    gewicht = 0j
    schwelle = 0.0
    for schritt in range(8000):
        ziffer, z = random.choice(training)
        p = 1.0 / (1.0 + math.exp(-(gewicht.real * z.real + gewicht.imag * z.imag + schwelle)))
        abweichung = p - (1.0 if ziffer == positiv else 0.0)
        gewicht -= 0.01 * abweichung * z
        schwelle -= 0.01 * abweichung
    return gewicht, schwelle


def bewerte(name, test, vorhersage, ziffern):
    tafel = [[0, 0], [0, 0]]
    for i in range(len(test)):
        tafel[ziffern.index(test[i][0])][ziffern.index(vorhersage[i][0])] += 1
    print(ziffern, name)
    print("  Konfusionsmatrix (Zeile = wahr):", tafel)
    print("  Accuracy :", round((tafel[0][0] + tafel[1][1]) / len(test), 4))
    print("  Precision:", round(tafel[1][1] / (tafel[0][1] + tafel[1][1]), 4))
    print("  Recall   :", round(tafel[1][1] / (tafel[1][0] + tafel[1][1]), 4))


PAARE = [[3, 4], [5, 8], [1, 7], [2, 3]]
DATEN = [ladeUndProjiziere(paar) for paar in PAARE]

# Aufgabe 5: 3 und 4 trennen sich gut, 5 und 8 kaum.
bild, achsen = plt.subplots(1, 2, figsize=(12, 5))
for n in range(2):
    streue(achsen[n], DATEN[n][0], PAARE[n], " Training", ".")
    streue(achsen[n], DATEN[n][1], PAARE[n], " Test", "x")
    achsen[n].set_title("Ziffern " + str(PAARE[n]))
    achsen[n].legend()
bild.savefig("aufgabe5.png", dpi=60)

# Aufgabe 6: beide Verfahren ziehen eine Gerade und sind ähnlich gut.
bild, achsen = plt.subplots(4, 3, figsize=(13, 16))
for n in range(4):
    paar = PAARE[n]
    training, test = DATEN[n]
    gewicht, schwelle = trainiere(training, paar[1])
    zentren = []
    for ziffer in paar:
        eigene = [z for d, z in training if d == ziffer]
        zentren.append(sum(eigene) / len(eigene))
    linear = []
    naechstes = []
    for _, z in test:
        linear.append((paar[1] if (gewicht.conjugate() * z).real + schwelle > 0 else paar[0], z))
        naechstes.append((paar[1] if abs(z - zentren[1]) < abs(z - zentren[0]) else paar[0], z))

    streue(achsen[n][0], training, paar, "", ".")
    achsen[n][0].set_title(str(paar) + " Training")
    for spalte, name, vorhersage in [(1, "logistische Regression", linear), (2, "nächster Schwerpunkt", naechstes)]:
        bewerte(name, test, vorhersage, paar)
        streue(achsen[n][spalte], vorhersage, paar, "", ".")
        falsch = [test[i][1] for i in range(len(test)) if test[i][0] != vorhersage[i][0]]
        achsen[n][spalte].scatter(np.real(falsch), np.imag(falsch), c="red", s=16)
        achsen[n][spalte].set_title(name + ", Fehler rot")
    for achse in achsen[n]:
        achse.plot([-7, 7], [-(schwelle + gewicht.real * x) / gewicht.imag for x in (-7, 7)], "k")
        achse.scatter(np.real(zentren), np.imag(zentren), c="orange", marker="X", s=160)
        achse.set_ylim(-7, 7)
bild.savefig("aufgabe6.png", dpi=60)
