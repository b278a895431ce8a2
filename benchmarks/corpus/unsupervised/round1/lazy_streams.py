# Hausaufgabe 4 / homework 4. Everything is a stream; one dashboard per exercise.
from collections import namedtuple
from functools import reduce
from itertools import accumulate, chain, takewhile
import math
import random

import numpy as np
from matplotlib import pyplot as plt
from scipy.linalg import svd
from scipy.sparse.linalg import svds
from skimage.data import camera

random.seed(11)
np.random.seed(11)


def dyaden(M):
    """sigma_1 u_1 v_1^T, sigma_2 u_2 v_2^T, ..."""
    U, s, Vt = svd(M, full_matrices=False)
    return (sigma * np.multiply.outer(u, v) for sigma, u, v in zip(s, U.T, Vt))


def partialsummen(M):
    """(1, A_1), (2, A_2), ..."""
    return enumerate(accumulate(dyaden(M)), start=1)


abstand = lambda P, Q: math.sqrt(np.square(P - Q).sum())  # Frobenius


# ---------------------------------------------------------------- Aufgabe 1
A = np.fromfunction(lambda i, j: 1 / (1 + np.abs(i - 2 * j)), (13, 7))
links, werte, rechts = svd(A, full_matrices=False)
print("[1] reconstruction error ||A - U S V^T||_F = {:.2e}".format(abstand(A, links * werte @ rechts)))
print("[1] singular values:", *map("{:.5f}".format, werte))

_, tafel = plt.subplot_mosaic("AS", figsize=(9, 4))
tafel["A"].imshow(A)
tafel["A"].set_title("A (13 x 7)")
tafel["S"].plot(range(1, 8), werte, "ko:")
tafel["S"].set(title="singular values", xlabel="i")
# Sorted by convention. A small value is a small dyad. Exact zeros do not survive rounding.

# ---------------------------------------------------------------- Aufgabe 2
raenge, fehler = zip(*((k, abstand(A, Ak)) for k, Ak in partialsummen(A)))
print("[2]", ", ".join(map("E({}) = {:.4f}".format, raenge, fehler)))
_, achse = plt.subplots()
achse.plot(raenge, fehler, "ko-")
achse.set(xlabel="k", ylabel="E(k)", title="Frobenius error of A_k")
# The dyads are orthogonal and come largest first, so stopping after k is the best one can do (Eckart-Young).

# ---------------------------------------------------------------- Aufgabe 3
bild = camera().astype(np.float32)
GEWUENSCHT = (5, 20, 50, 100, 200)
auswahl = {k: Xk for k, Xk in takewhile(lambda t: t[0] <= 200, partialsummen(bild)) if k in GEWUENSCHT}
ersparnis = lambda k, m, n: (m * n - k * (m + n + 1)) / (m * n)

_, tafel = plt.subplot_mosaic([[f"k{k}" for k in GEWUENSCHT], ["E", "E", ".", "c", "c"]], figsize=(15, 7))
zeilen = []
for k, Xk in auswahl.items():
    tafel[f"k{k}"].imshow(Xk, cmap="gray")
    tafel[f"k{k}"].set(title=f"k = {k}", xticks=[], yticks=[])
    zeilen.append((k, abstand(bild, Xk), ersparnis(k, *bild.shape)))
    print("[3] k = {:>3}  error = {:9.1f}  compression factor = {:.2%}".format(*zeilen[-1]))
ks, es, cs = zip(*zeilen)
tafel["E"].semilogy(ks, es, "ko-")
tafel["E"].set(xlabel="k", title="reconstruction error")
tafel["c"].plot(ks, cs, "ko-")
tafel["c"].set(xlabel="k", title="compression factor")
# Few dyads give the layout (most of the energy), many give the grass. Every rank costs the same 1025 numbers and
# returns less than the one before it, and each picture is optimal for its rank.

# ---------------------------------------------------------------- Aufgabe 5
Punkt = namedtuple("Punkt", "ziffer z")
roh = np.loadtxt("train.csv", delimiter=",", skiprows=1, dtype=np.uint8)
stapel = {d: roh[roh[:, 0] == d, 1:].astype(np.float32) / 255 for d in range(10)}  # one pile per digit


def projiziere(paar, k=2):
    """The first 3/4 of each pile trains. Returns two lists of points."""
    lern, test = {}, {}
    for d in paar:
        lern[d], test[d] = np.split(stapel[d], [3 * len(stapel[d]) // 4])
    X = np.vstack(list(lern.values()))
    mitte = X.mean(axis=0)
    zentriere = lambda B: B - mitte
    _, s, Vt = svds(zentriere(X), k=k)
    V = Vt[np.argsort(-s)].T  # svds does not sort
    return [[Punkt(d, tuple(z)) for d in paar for z in (zentriere(teil[d]) @ V).tolist()] for teil in (lern, test)]


def streue(achse, punkte, paar, name, **stil):
    for d, farbe in zip(paar, ("darkcyan", "goldenrod")):
        achse.scatter(*zip(*(p.z for p in punkte if p.ziffer == d)), color=farbe, label=f"{name} {d}", **stil)


_, tafel = plt.subplot_mosaic("ab;cd", figsize=(12, 11), per_subplot_kw={"d": {"projection": "3d"}})
for feld, paar, k in zip("abcd", [(3, 4), (5, 8), (1, 7), (3, 4)], (2, 2, 2, 3)):
    lern, test = projiziere(paar, k)
    streue(tafel[feld], lern, paar, "train", s=6, alpha=0.4)
    streue(tafel[feld], test, paar, "test", s=25, marker="x")
    tafel[feld].set(title="{} vs {}, {} components".format(*paar, k), xlabel="PC 1", ylabel="PC 2")
    tafel[feld].legend()
# 5 and 8 lie on top of each other; the other pairs fall apart along PC 1. The third component adds little for 3 vs 4.

# ---------------------------------------------------------------- Aufgabe 6
sigma = lambda t: 0.5 * (1 + math.tanh(t / 2))  # the sigmoid, without overflow
linear = lambda theta, z: theta[0] + theta[1] * z[0] + theta[2] * z[1]


def lerne(punkte, positiv, epochen=12, eta=0.01):
    """SGD on the cross-entropy, one point at a time."""
    def schritt(theta, p):
        rest = sigma(linear(theta, p.z)) - (p.ziffer == positiv)
        return tuple(t - eta * rest * x for t, x in zip(theta, (1, *p.z)))

    strom = chain.from_iterable(random.sample(punkte, len(punkte)) for _ in range(epochen))
    return reduce(schritt, strom, (0.0, 0.0, 0.0))


def bericht(name, paar, wahr, geraten):
    (tn, fp), (fn, tp) = [[sum(w == a and g == b for w, g in zip(wahr, geraten)) for b in paar] for a in paar]
    print(f"[6] {paar[0]} vs {paar[1]}, {name}, test set, positive = {paar[1]}: "
          f"accuracy {(tp + tn) / len(wahr):.2%}, precision {tp / (tp + fp):.2%}, recall {tp / (tp + fn):.2%}")
    print(f"      true \\ predicted {paar[0]:>5}{paar[1]:>5}")
    print(f"      {paar[0]:>16} {tn:>5}{fp:>5}")
    print(f"      {paar[1]:>16} {fn:>5}{tp:>5}")


PAARE = [(3, 4), (1, 7), (5, 8), (2, 3)]
_, gitter = plt.subplots(len(PAARE), 3, figsize=(15, 18))
for paar, reihe in zip(PAARE, gitter):
    lern, test = projiziere(paar)
    theta = lerne(lern, paar[1])
    mu = {d: np.mean([p.z for p in lern if p.ziffer == d], axis=0) for d in paar}
    regeln = {
        "logistic": lambda z: paar[sigma(linear(theta, z)) >= 0.5],
        "centroid": lambda z: min(paar, key=lambda d: math.dist(z, mu[d])),
    }

    streue(reihe[0], lern, paar, "train", s=6)
    reihe[0].set_title(f"{paar[0]} vs {paar[1]}: training set")
    for achse, (name, regel) in zip(reihe[1:], regeln.items()):
        urteile = [Punkt(regel(p.z), p.z) for p in test]
        bericht(name, paar, [p.ziffer for p in test], [u.ziffer for u in urteile])
        streue(achse, urteile, paar, "predicted", s=10)
        falsch = np.reshape([p.z for p, u in zip(test, urteile) if p.ziffer != u.ziffer], (-1, 2))
        achse.scatter(*falsch.T, color="red", s=22, label="misclassified")
        achse.set_title(f"{paar[0]} vs {paar[1]}: test set, {name}")
    for achse in reihe:
        netz = np.meshgrid(np.linspace(*achse.get_xlim(), 30), np.linspace(*achse.get_ylim(), 30))
        achse.contour(*netz, linear(theta, netz), levels=[0], colors="black")
        for d in paar:
            achse.plot(*mu[d], "k^", markersize=11)
            achse.text(*mu[d], f"  $\\mu_{d}$", fontsize=14)
        achse.legend(fontsize=7)
# Two linear rules with similar scores. The closer the centroids are, compared with the spread, the more red there is.

plt.show()
