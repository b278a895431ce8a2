"""Alle Ergebnisse landen als Abbildungen im Ordner abbildungen/."""
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np


def ablegen(fig, name):
    Path("abbildungen").mkdir(exist_ok=True)
    fig.savefig(Path("abbildungen") / f"{name}.png", dpi=80)
    plt.close(fig)


def lernkurven(verlaeufe, name):
    fig, achsen = plt.subplots(1, len(verlaeufe), figsize=(5.5 * len(verlaeufe), 4), layout="constrained")
    for links, (titel, verlauf) in zip(achsen, verlaeufe.items()):
        epochen = np.arange(1, len(verlauf) + 1)
        rechts = links.twinx()
        linien = links.plot(epochen, verlauf["Verlust"], "C0", label="Verlust")
        linien += rechts.plot(epochen, verlauf["Genauigkeit"], "C1", label="Genauigkeit")
        links.set(title=titel, xlabel="Epoche", ylabel="Verlust")
        rechts.set_ylabel("Genauigkeit")
        links.legend(handles=linien, loc="center right")
    ablegen(fig, name)


def tafeln(vorhersagen, wahr, name):
    fig, achsen = plt.subplots(1, len(vorhersagen), figsize=(4.5 * len(vorhersagen), 4.5), layout="constrained")
    for ax, (titel, ja) in zip(achsen, vorhersagen.items()):
        tafel = np.zeros((2, 2), int)
        np.add.at(tafel, (wahr.astype(int), ja.astype(int)), 1)
        (rn, fp), (fn, rp) = tafel
        p, r = rp / (rp + fp), rp / (rp + fn)
        ax.imshow(tafel, cmap="Greens", vmin=0, vmax=1.5 * tafel.max())
        for (i, j), anzahl in np.ndenumerate(tafel):
            ax.text(j, i, str(anzahl), ha="center", va="center")
        ax.set(xticks=[0, 1], yticks=[0, 1], xlabel="vorhergesagte Klasse", ylabel="wahre Klasse")
        ax.set_title(f"{titel}\nGenauigkeit {(rp + rn) / tafel.sum():.3f}, Präzision {p:.3f}\n"
                     f"Recall {r:.3f}, F1 {2 / (1 / p + 1 / r):.3f}")
    ablegen(fig, name)
