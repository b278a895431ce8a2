import csv
import random
from collections import defaultdict
from functools import cache, cached_property

import numpy as np

from .kern import Schichten


@cache
def archiv():
    stapel = defaultdict(list)
    with open("train.csv", newline="") as datei:
        zeilen = csv.reader(datei)
        next(zeilen)
        for ziffer, *grau in zeilen:
            if len(stapel[int(ziffer)]) < 450:  # Stichprobe, sonst wird mein Laptop heiß
                stapel[int(ziffer)].append(bytes(map(int, grau)))
    for bilder in stapel.values():
        random.Random(1848).shuffle(bilder)
    return stapel


class Paar:
    def __init__(self, minus, plus):
        self.ziffern = (minus, plus)
        self.X_lern, self.y_lern = self._hole(slice(0, 300))
        self.X_test, self.y_test = self._hole(slice(300, None))

    def __str__(self):
        return "{} gegen {}".format(*self.ziffern)

    def _hole(self, bereich):
        gruppen = [archiv()[z][bereich] for z in self.ziffern]
        X = np.column_stack([np.frombuffer(b, np.uint8) for g in gruppen for b in g]) / 127.5 - 1
        return X, np.repeat([-1, 1], [len(g) for g in gruppen])

    @cached_property
    def mittel(self):
        return self.X_lern.mean(axis=1, keepdims=True)

    @cached_property
    def achsen(self):
        return Schichten(self.X_lern - self.mittel).faktoren[0]

    def __call__(self, X, d=2):
        return self.achsen[:, :d].T @ (X - self.mittel)


paar = cache(Paar)
