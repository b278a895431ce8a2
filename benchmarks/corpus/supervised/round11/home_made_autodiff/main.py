"""Hausaufgabe 3. Aufruf: python main.py. Die Antworten stehen in ANTWORTEN.md."""
import logging

import matplotlib.pyplot as plt
import numpy as np

import bilder
from lernen import SGD, Adam, Modell, trainiere

logging.basicConfig(format="%(message)s")
log = logging.getLogger("ha3")
log.setLevel(logging.INFO)
zufall = np.random.default_rng(4711)

# Aufgabe 1: Logistische Regression auf zwei Wolken
log.info("Aufgabe 1")
y = (zufall.random(220) < 0.45).astype(int)
orte = np.array([[-1.8, -0.4], [0.4, 1.1]])[y] + 1.1 * zufall.standard_normal((220, 2))
x = np.pad(orte, ((0, 0), (0, 1)), constant_values=1)

erstes = Modell(3)
gd = SGD(erstes.theta, rate=0.25)
for i in range(900):
    gd.nullen()
    fehler = erstes.verlust(x, y)
    fehler.rueckwaerts()
    gd.schritt()
log.info("theta = %s, Verlust = %.4f", erstes.theta.wert.round(3), erstes.verlust(x, y).wert)

fig, ax = plt.subplots()
a, b = np.mgrid[-5:4:90j, -4:5:90j]
t1, t2, t0 = erstes.theta.wert
ax.contourf(a, b, t1 * a + t2 * b + t0, levels=[-100, 0, 100], colors=["#dde8ff", "#ffe0dd"])
ax.contour(a, b, t1 * a + t2 * b + t0, levels=[0], colors="k")
streu = ax.scatter(*orte.T, c=y, cmap="coolwarm", s=15)
ax.legend(streu.legend_elements()[0], ["Klasse 0", "Klasse 1"])
ax.set(xlabel="Merkmal 1", ylabel="Merkmal 2", title="Daten und Entscheidungsgrenze")
bilder.ablegen(fig, "aufgabe1")

# Aufgabe 2: SGD auf denselben Wolken
log.info("Aufgabe 2")
verlaeufe = {}
for stapel in (1, 10, len(y)):
    netz = Modell(3)
    verlaeufe[f"Stapelgröße {stapel}"] = trainiere(netz, SGD(netz.theta, 0.09), x, y, stapel, 40, zufall)
bilder.lernkurven(verlaeufe, "aufgabe2")

# Aufgabe 3: Kennzahlen und Schwellen
log.info("Aufgabe 3")
bilder.tafeln({f"Schwelle {s}": erstes(x) >= s for s in (0.3, 0.5, 0.7)}, y, "aufgabe3")

# Aufgabe 4: Diabetes mit SGD und Adam
log.info("Aufgabe 4")
akten = np.genfromtxt("diabetes.csv", delimiter=",", names=True)
krank = akten["Outcome"]
merkmale = np.stack([akten[n] for n in akten.dtype.names if n != "Outcome"], axis=1)
merkmale -= merkmale.mean(axis=0)
merkmale /= np.sqrt(np.mean(merkmale**2, axis=0))
merkmale = np.pad(merkmale, ((0, 0), (0, 1)), constant_values=1)

kurven, urteile = {}, {}
for Verfahren in (SGD, Adam):
    arzt = Modell(merkmale.shape[1])
    kurven[Verfahren.__name__] = trainiere(arzt, Verfahren(arzt.theta, 1e-3), merkmale, krank, 32, 200, zufall)
    urteile[f"{Verfahren.__name__}, Schwelle 0.5"] = arzt(merkmale) >= 0.5
bilder.lernkurven(kurven, "aufgabe4_kurven")
bilder.tafeln(urteile, krank, "aufgabe4_tafeln")
