"""Homework 3. I only know plain Python well, so there is no numpy here. Figures are saved as PNG files."""
import csv
import math
import random
from collections import Counter, namedtuple
from statistics import fmean, pstdev

import matplotlib.pyplot as plt

Row = namedtuple("Row", "x label")
random.seed(8)


def chance(w, x):
    return 1 / (1 + math.exp(-sum(a * b for a, b in zip(w, x))))


def surprise(w, rows):
    return fmean(-math.log(chance(w, r.x) if r.label else 1 - chance(w, r.x)) for r in rows)


def slope(w, rows):
    total = [0.0] * len(w)
    for r in rows:
        miss = chance(w, r.x) - r.label
        total = [t + miss * xj for t, xj in zip(total, r.x)]
    return [t / len(rows) for t in total]


def tally(w, rows, cut=0.5):
    return Counter((r.label, int(chance(w, r.x) >= cut)) for r in rows)


def hit_rate(w, rows):
    t = tally(w, rows)
    return (t[0, 0] + t[1, 1]) / len(rows)


def learn(rows, size, rate, laps, adam=False):
    rows = list(rows)
    w = [0.0] * len(rows[0].x)
    m, v, k = w[:], w[:], 0
    diary = []
    for lap in range(1, laps + 1):
        random.shuffle(rows)
        for at in range(0, len(rows), size):
            g = slope(w, rows[at:at + size])
            k += 1
            for j, gj in enumerate(g):
                if adam:
                    m[j] = 0.9 * m[j] + 0.1 * gj
                    v[j] = 0.999 * v[j] + 0.001 * gj * gj
                    w[j] -= rate * (m[j] / (1 - 0.9 ** k)) / (math.sqrt(v[j] / (1 - 0.999 ** k)) + 1e-8)
                else:
                    w[j] -= rate * gj
        diary.append((lap, surprise(w, rows), hit_rate(w, rows)))
    return w, diary


def draw_diaries(diaries, filename):
    fig, (top, bottom) = plt.subplots(2, 1, figsize=(7, 7))
    for name, diary in diaries.items():
        laps, losses, hits = zip(*diary)
        top.plot(laps, losses, label=name)
        bottom.plot(laps, hits, label=name)
    top.set_ylabel("cross-entropy")
    bottom.set_ylabel("accuracy")
    bottom.set_xlabel("epoch")
    top.legend()
    fig.savefig(filename)
    plt.close(fig)


def report(heading, t):
    precision = t[1, 1] / (t[1, 1] + t[0, 1])
    recall = t[1, 1] / (t[1, 1] + t[1, 0])
    print(heading)
    print("            said 0   said 1")
    for truth in (0, 1):
        print("  really {} {:7d} {:8d}".format(truth, t[truth, 0], t[truth, 1]))
    print("  accuracy {:.3f} | precision {:.3f} | recall {:.3f} | F1 {:.3f}".format(
        (t[0, 0] + t[1, 1]) / sum(t.values()), precision, recall, 2 / (1 / precision + 1 / recall)))


def exercise_1():
    rows = [Row((1.0, random.gauss(cx, 1), random.gauss(cy, 1)), label)
            for label, (cx, cy) in enumerate([(0, 0), (1.2, 2.2)]) for _ in range(80)]
    w = [0.0, 0.0, 0.0]
    for _ in range(400):
        w = [wj - 0.5 * gj for wj, gj in zip(w, slope(w, rows))]
    print("weights", w, "loss", surprise(w, rows))

    fig, axes = plt.subplots(1, 2, figsize=(10, 4))
    for ax in axes:
        for label in (0, 1):
            ax.scatter([r.x[1] for r in rows if r.label == label], [r.x[2] for r in rows if r.label == label],
                       label="class %d" % label)
        ax.set(xlabel="x1", ylabel="x2")
    ends = [-3, 4]
    axes[1].plot(ends, [-(w[0] + w[1] * e) / w[2] for e in ends], "k", label="boundary")
    axes[1].legend()
    fig.savefig("ex1.png")
    plt.close(fig)
    # The boundary is where the weighted sum is 0. The sigmoid only bends the probabilities on either side.
    return rows, w


def exercise_2(rows):
    diaries = {}
    for size in (1, 10, len(rows)):
        diaries["batch size %d" % size] = learn(rows, size, 0.1, 30)[1]
    draw_diaries(diaries, "ex2.png")
    # Size 1 is quickest and shakiest. In a big batch the errors of single rows cancel.


def exercise_3(rows, w):
    for cut in (0.5, 0.3, 0.7):
        report("threshold %.1f" % cut, tally(w, rows, cut))
    # Lower: more recall, less precision (airport scanner). Higher: the reverse (deleting spam).


def exercise_4():
    with open("diabetes.csv", newline="") as handle:
        table = list(csv.DictReader(handle))
    columns = []
    for name in table[0]:
        if name != "Outcome":
            values = [float(line[name]) for line in table]
            centre, spread = fmean(values), pstdev(values)
            columns.append([(value - centre) / spread for value in values])
    patients = [Row((1.0, *x), int(line["Outcome"])) for x, line in zip(zip(*columns), table)]

    w_sgd, diary_sgd = learn(patients, 32, 0.001, 200)
    w_adam, diary_adam = learn(patients, 32, 0.001, 200, adam=True)
    draw_diaries({"SGD": diary_sgd, "Adam": diary_adam}, "ex4.png")
    report("SGD", tally(w_sgd, patients))
    report("Adam", tally(w_adam, patients))
    # Standardising lets one rate fit all weights. Adam is faster as it divides by the size of the gradient.


if __name__ == "__main__":
    points, weights = exercise_1()
    exercise_2(points)
    exercise_3(points, weights)
    exercise_4()
