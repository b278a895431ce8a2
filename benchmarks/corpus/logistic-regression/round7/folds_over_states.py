# Ich komme von Haskell: no mutation, the training is one scan over immutable states.
from functools import partial
from itertools import accumulate
from math import exp, log
from statistics import fmean
from typing import NamedTuple

import matplotlib.pyplot as plt

KLASSEN = {0: ((1.2, 3.1), (2.0, 2.7), (2.5, 2.9), (3.0, 3.2)),
           1: ((3.2, 4.0), (4.0, 4.5), (4.5, 5.0), (5.0, 5.2))}
X, Y = zip(*((punkt, k) for k, punkte in KLASSEN.items() for punkt in punkte))

transpose = lambda M: tuple(zip(*M))
matvec = lambda M, v: tuple(sum(a * c for a, c in zip(zeile, v)) for zeile in M)


class Zustand(NamedTuple):
    w: tuple = (0.0, 0.0)
    b: float = 0.0


# ===== Exercise 1 =====
sigma = lambda z: 1 / (1 + exp(-z))
vorwaerts = lambda s: tuple(sigma(z + s.b) for z in matvec(X, s.w))
verlust = lambda s: -fmean(log(p) if k else log(1 - p) for p, k in zip(vorwaerts(s), Y))

print(f"J at the start: {verlust(Zustand()):.6f}")


# ===== Exercise 2 =====
def gradient(s):
    rest = tuple(p - k for p, k in zip(vorwaerts(s), Y))
    return Zustand(tuple(g / len(X) for g in matvec(transpose(X), rest)), fmean(rest))


def schritt(eta, s, _epoche):
    g = gradient(s)
    return Zustand(tuple(wj - eta * gj for wj, gj in zip(s.w, g.w)), s.b - eta * g.b)


bahn = tuple(accumulate(range(2000), partial(schritt, 0.1), initial=Zustand()))
verluste = tuple(map(verlust, bahn))
ende = bahn[-1]
print("\n".join(f"{name:>10} : {wert:+.6f}" for name, wert in
                zip(("w1", "w2", "b", "final loss"), (*ende.w, ende.b, verluste[-1]))))


# ===== Exercise 3 =====
x1_auf_grenze = lambda s, x2: -(s.b + s.w[1] * x2) / s.w[0]  # the line is steep, so I solve for x1
HOEHEN = (2.0, 6.0)

fig, (oben, unten) = plt.subplots(2, 1, figsize=(6, 9))
oben.step(range(len(verluste)), verluste, where="post")
oben.set(xlabel="Epoche", ylabel="Kreuzentropie J")

for k, punkte in KLASSEN.items():
    unten.scatter(*transpose(punkte), marker=f"${k}$", s=120, label=f"Klasse {k}")
for epoche, stil in ((200, "c:"), (2000, "k-")):
    unten.plot([x1_auf_grenze(bahn[epoche], h) for h in HOEHEN], HOEHEN, stil, label=f"boundary after {epoche} epochs")
unten.set(xlabel="$x_1$", ylabel="$x_2$")
unten.legend()
plt.show()

# Discussion
# 1. sigma is strictly monotone, so {p = 1/2} = {w.x + b = 0}, an affine line. w fixes the normal, b the offset.
# 2. It is the negative log-likelihood of a Bernoulli variable and convex in (w, b). MSE after sigma is not convex.
# 3. The infimum 0 is not attained. The norm of the weights grows about like the logarithm of the epoch.
