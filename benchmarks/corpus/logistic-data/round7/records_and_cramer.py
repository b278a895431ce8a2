"""과제: logistic data. Only the standard library, plus matplotlib for the figure."""
import math
import random
from dataclasses import dataclass
from itertools import count, islice

import matplotlib.pyplot as plt
from matplotlib.lines import Line2D

dice = random.Random("logistic homework")
TRUTH = (4, -2)
INK = {0: "crimson", 1: "teal"}


@dataclass
class Dot:
    u: float
    v: float
    coin: int = 0
    rule: int = 0

    def chance(self, theta):
        return 1 / (1 + math.exp(-(theta[0] * self.u + theta[1] * self.v)))


def paint(ax, field, title):
    ax.scatter([d.u for d in dots], [d.v for d in dots], c=[INK[getattr(d, field)] for d in dots], s=16)
    ax.set(title=title, xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))


# Exercise 1 (표본 만들기)
def source():
    while True:
        dot = Dot(dice.random(), dice.random())
        p = dot.chance(TRUTH)
        dot.coin, = dice.choices((1, 0), weights=(p, 1 - p))
        yield dot


dots = list(islice(source(), 200))
print("labels:", "".join(str(d.coin) for d in dots))


# Exercise 2 (뉴턴 방법: Newton's method, the 2 x 2 system by Cramer's rule)
def newton(sample):
    a = b = 0.0
    for step in count(1):
        ga = gb = haa = hab = hbb = 0.0
        for d in sample:
            q = d.chance((a, b))
            ga, gb = ga + (d.coin - q) * d.u, gb + (d.coin - q) * d.v
            s = q * (1 - q)
            haa, hab, hbb = haa + s * d.u ** 2, hab + s * d.u * d.v, hbb + s * d.v ** 2
        det = haa * hbb - hab ** 2
        da, db = (hbb * ga - hab * gb) / det, (haa * gb - hab * ga) / det
        a, b = a + da, b + db
        if math.hypot(da, db) < 1e-10 or step == 25:
            return a, b


fit = newton(dots)
print("maximum likelihood: theta_1 = {0:.4f}, theta_2 = {1:.4f}".format(*fit))

figure, (top, bottom) = plt.subplots(2, 1, figsize=(5, 10))
paint(top, "coin", "Exercise 2: drawn labels")
edge = top.axline((0, 0), slope=-fit[0] / fit[1], color="black", label="fitted boundary")

# Exercise 3 (임계값)
for d in dots:
    d.rule = int(d.chance(TRUTH) >= 0.5)
paint(bottom, "rule", "Exercise 3: thresholded labels")

keys = [Line2D([], [], ls="", marker="o", color=ink, label=f"label {k}") for k, ink in INK.items()]
figure.legend(handles=keys + [edge], loc="lower center", ncols=3)
plt.show()

# Discussion
# 1. From dice.choices, one time for each dot. Top: the colours overlap. Bottom: one sharp edge.
# 2. Another 200 dots would give another estimate. More dots make the scatter of the estimate smaller.
# 3. The likelihood rises forever along the true direction, so Newton's steps never become small.
