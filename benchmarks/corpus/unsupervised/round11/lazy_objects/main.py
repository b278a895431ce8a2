"""Blatt 4. `python main.py` rechnet alles und schreibt abbildungen.pdf; `python main.py 3 5` nur eine Auswahl."""
import argparse

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.backends.backend_pdf import PdfPages
from scipy.linalg import hilbert
from skimage import data, img_as_float

from zerlegung import lernen
from zerlegung.kern import Schichten
from zerlegung.ziffern import paar

AUFGABEN = {}
A = Schichten(hilbert(11)[:, :5])


def aufgabe(nummer):
    return lambda f: AUFGABEN.setdefault(nummer, f)


@aufgabe(1)
def zerlegen():
    print(f"Rekonstruktionsfehler (größter Eintrag): {np.abs(A.matrix - A[:]).max():.2e}")
    print("Singulärwerte:", *(f"{w:.4e}" for w in A.werte))
    fig, ax = plt.subplots()
    ax.semilogy(range(1, 6), A.werte, "D:")
    ax.set(xlabel="Index", ylabel="Singulärwert", title="Hilbert-Matrix, 11 × 5")
    yield fig


@aufgabe(2)
def kuerzen():
    raenge = range(5)
    fehler = [A.abstand(k) for k in raenge]
    for k, f in zip(raenge, fehler):
        print(f"Rang {k}: Frobenius-Fehler {f:.4e}")
    fig, ax = plt.subplots()
    ax.semilogy(raenge, fehler, "o-")
    ax.set(xlabel="Rang k", ylabel="Frobenius-Fehler")
    yield fig


@aufgabe(3)
def komprimieren():
    foto = Schichten(img_as_float(data.camera()))
    stufen = (200, 100, 50, 20, 5)
    fig, feld = plt.subplot_mosaic([["200", "100", "50"], ["20", "5", "kurven"]], figsize=(14, 9), layout="constrained")
    for k in stufen:
        feld[str(k)].imshow(foto[:k], cmap="gray", vmin=0, vmax=1)
        feld[str(k)].set(title=f"Rang {k}", xticks=[], yticks=[])
        print(f"Rang {k}: Fehler {foto.abstand(k):.3f}, Ersparnis {foto.ersparnis(k):.2%}")
    links, rechts = feld["kurven"], feld["kurven"].twinx()
    a, = links.plot(stufen, [foto.abstand(k) for k in stufen], "o-", c="purple", label="Fehler")
    b, = rechts.plot(stufen, [100 * foto.ersparnis(k) for k in stufen], "s--", c="teal", label="Kompressionsfaktor")
    links.set(xlabel="Rang k", ylabel="Frobenius-Fehler")
    rechts.set(ylabel="Kompressionsfaktor in %")
    rechts.legend(handles=[a, b])
    yield fig


def wolken(ax, p, Z, y, art, **stil):
    for klasse, ziffer, farbe in zip((-1, 1), p.ziffern, ("teal", "goldenrod")):
        ax.scatter(*Z[:, y == klasse], color=farbe, label=f"{ziffer} ({art})", **stil)
    ax.set(xlabel="1. Hauptkomponente", ylabel="2. Hauptkomponente", title=str(p))


@aufgabe(5)
def projizieren():
    fig = plt.figure(figsize=(17, 5))
    for platz, p in enumerate([paar(3, 4), paar(1, 7)], 1):
        ax = fig.add_subplot(1, 3, platz)
        wolken(ax, p, p(p.X_lern), p.y_lern, "Training", s=8, alpha=0.4)
        wolken(ax, p, p(p.X_test), p.y_test, "Test", marker="v", edgecolors="k")
        ax.legend()
    raum = fig.add_subplot(1, 3, 3, projection="3d")
    wolken(raum, p, p(p.X_lern, 3), p.y_lern, "Training", s=8)
    raum.set_zlabel("3. Hauptkomponente")
    raum.legend()
    yield fig


@aufgabe(6)
def klassifizieren():
    for p in map(paar, (3, 1, 5, 2), (4, 7, 8, 3)):
        Z, T = p(p.X_lern), p(p.X_test)
        θ = lernen.logistisch(Z, p.y_lern)
        zentren = lernen.schwerpunkte(Z, p.y_lern)
        urteile = {
            "Logistische Regression": np.where(θ[0] + θ[1:] @ T > 0, 1, -1),
            "Nächster Schwerpunkt": lernen.naechster(T, zentren),
        }
        fig, felder = plt.subplots(1, 2, figsize=(12, 5))
        for ax, (name, geraten) in zip(felder, urteile.items()):
            tafel, zahlen = lernen.kennzahlen(p.y_test, geraten)
            print(f"{p} (positiv: {p.ziffern[1]}), {name}, Testmenge:", ", ".join(f"{k} {v:.1%}" for k, v in zahlen.items()))
            print("  Konfusionsmatrix (Zeile = wahr):", tafel.tolist())
            wolken(ax, p, T, p.y_test, "Test", s=12)
            ax.scatter(*T[:, geraten != p.y_test], color="red", marker="x", label="falsch erkannt")
            ax.scatter(*np.transpose(list(zentren.values())), color="k", s=150, marker="*", label="Schwerpunkte")
            ax.autoscale_view()
            ax.autoscale(False)
            hoch = np.array(ax.get_ylim())
            ax.plot(-(θ[0] + θ[2] * hoch) / θ[1], hoch, "k", label="logistische Grenze")
            ax.set_title(f"{p}: {name}")
            ax.legend()
        yield fig


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("nummern", nargs="*", type=int, default=sorted(AUFGABEN))
    with PdfPages("abbildungen.pdf") as heft:
        for nummer in parser.parse_args().nummern:
            print(f"\n### Aufgabe {nummer}")
            for abbildung in AUFGABEN[nummer]():
                abbildung.suptitle(f"Aufgabe {nummer}")
                heft.savefig(abbildung)
                plt.close(abbildung)
