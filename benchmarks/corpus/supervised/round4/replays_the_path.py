"""Homework 3.

Training only records where the parameters went. Every curve is computed afterwards, for the whole path at once.
The batches of a run are drawn in advance as one (epoch, step, row) array of indices, with replacement.
All results go on one poster per exercise.
"""
import matplotlib.pyplot as plt
import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured
from scipy.special import expit, log_expit
from scipy.stats import multivariate_normal, zscore

GEN = np.random.Generator(np.random.Philox(2025))


def gradient(theta, rows, labels):
    return np.einsum("n,nd->d", expit(rows @ theta) - labels, rows) / labels.size


def replay(path, rows, labels):
    """Loss and accuracy of each point of a path."""
    z = np.einsum("ed,nd->en", path, rows)
    out = np.empty(len(path), dtype=[("loss", float), ("accuracy", float)])
    out["loss"] = -np.where(labels == 1, log_expit(z), log_expit(-z)).mean(axis=1)
    out["accuracy"] = ((z >= 0) == labels).mean(axis=1)
    return out


def timetable(n, batch, epochs):
    if batch == n:
        return np.broadcast_to(np.arange(n), (epochs, 1, n))
    return GEN.integers(n, size=(epochs, n // batch, batch))


def plain(rate):
    return lambda g: rate * g


def adam(rate, decay=(0.9, 0.999)):
    beta = np.array(decay)[:, None]
    moments, power = 0.0, 1.0

    def move(g):
        nonlocal moments, power
        moments = beta * moments + (1 - beta) * np.stack([g, g * g])
        power = power * beta
        first, second = moments / (1 - power)
        return rate * first / (np.sqrt(second) + 1e-8)

    return move


def walk(rows, labels, plan, move):
    theta = np.zeros(rows.shape[1])
    path = np.zeros((len(plan) + 1, theta.size))
    for e, epoch in enumerate(plan, start=1):
        for pick in epoch:
            theta = theta - move(gradient(theta, rows[pick], labels[pick]))
        path[e] = theta
    return path


HEAD = ["TN", "FP", "FN", "TP", "accuracy", "precision", "recall", "F1"]


def score_line(prob, labels, cut):
    tn, fp, fn, tp = np.bincount(2 * labels + (prob >= cut), minlength=4)
    shares = [(tp + tn) / labels.size, tp / (tp + fp), tp / (tp + fn), 2 * tp / (2 * tp + fp + fn)]
    return [str(c) for c in (tn, fp, fn, tp)] + [f"{s:.1%}" for s in shares]


def show_table(ax, names, lines):
    ax.axis("off")
    ax.table(cellText=lines, rowLabels=names, colLabels=HEAD, loc="center")
    print(" " * 14 + "".join(h.rjust(10) for h in HEAD))
    for name, line in zip(names, lines):
        print(name.ljust(14) + "".join(c.rjust(10) for c in line))


def show_curves(panels, records):
    for field in ("loss", "accuracy"):
        for name, record in records.items():
            panels[field].plot(record[field], label=name, drawstyle="steps-post")
        panels[field].set(xlabel="epoch", ylabel=field)
        panels[field].legend()


# ---------------------------------------------------------------- Exercise 1
label = (GEN.random(360) < 0.45).astype(int)
clouds = [multivariate_normal([2.0, -1.0], [[1.5, 0.4], [0.4, 1.0]]), multivariate_normal([0.0, 1.0], 1.2)]
points = np.where(label[:, None] == 1, clouds[1].rvs(360, random_state=GEN), clouds[0].rvs(360, random_state=GEN))
design = np.insert(points, 2, 1.0, axis=1)
n = label.size

gd_path = walk(design, label, timetable(n, n, 600), plain(0.4))
fitted = gd_path[-1]
print("Exercise 1: weights", fitted[:2], "bias", fitted[2], "loss", replay(gd_path, design, label)["loss"][-1])

fig, panels = plt.subplot_mosaic([["data", "fit"]], figsize=(11, 5), sharex=True, sharey=True)
for ax in panels.values():
    for c, mark in enumerate("o^"):
        ax.scatter(*points[label == c].T, marker=mark, s=14, label=f"class {c}")
    ax.set(xlabel="first coordinate", ylabel="second coordinate")
normal = fitted[:2]
foot = -fitted[2] * normal / (normal @ normal)
along = np.array([-normal[1], normal[0]])
panels["fit"].axline(foot, foot + along, color="black", label="decision boundary")
for ax in panels.values():
    ax.legend()
fig.suptitle("Exercise 1")
# The sigmoid is increasing, so p >= 1/2 is the half plane theta.x >= 0, whose edge is straight.

# ---------------------------------------------------------------- Exercise 2
paths = {b: walk(design, label, timetable(n, b, 70), plain(0.08)) for b in (1, 10, n)}
fig, panels = plt.subplot_mosaic([["loss"], ["accuracy"]], figsize=(8, 7))
show_curves(panels, {f"B = {b}": replay(p, design, label) for b, p in paths.items()})
fig.suptitle("Exercise 2")
# More steps per epoch are faster per epoch. The variance of a batch mean is proportional to 1/B, so B = 1 stays rough.

# ---------------------------------------------------------------- Exercise 3
print("\nExercise 3: the model of exercise 1 on its training points")
cuts = (0.5, 0.3, 0.7)
chance = expit(design @ fitted)
fig, ax = plt.subplots(figsize=(10, 2))
show_table(ax, [f"threshold {c}" for c in cuts], [score_line(chance, label, c) for c in cuts])
fig.suptitle("Exercise 3")
# Lowering the threshold adds predicted positives: recall cannot fall, precision usually does. Low for a smoke alarm,
# high for a conviction.

# ---------------------------------------------------------------- Exercise 4
print("\nExercise 4: all 768 patients, threshold 0.5")
sheet = np.genfromtxt("diabetes.csv", delimiter=",", names=True)
sick = sheet["Outcome"].astype(int)
measured = structured_to_unstructured(sheet[list(sheet.dtype.names[:8])])
patients = np.insert(zscore(measured, axis=0), 0, 1.0, axis=1)

plan = timetable(sick.size, 32, 200)  # the same batches for both, for a fair race
race = {"SGD": walk(patients, sick, plan, plain(1e-3)), "Adam": walk(patients, sick, plan, adam(1e-3))}
fig, panels = plt.subplot_mosaic([["loss", "accuracy"], ["table", "table"]], figsize=(11, 6), height_ratios=[3, 1])
show_curves(panels, {name: replay(p, patients, sick) for name, p in race.items()})
show_table(panels["table"], list(race), [score_line(expit(patients @ p[-1]), sick, 0.5) for p in race.values()])
fig.suptitle("Exercise 4")
# Standardising gives the gradient entries one scale and a well conditioned Hessian. Adam is faster, as it divides out
# the size of the gradient; for the same reason it does not slow down near the minimum, and wobbles more there.

plt.show()
