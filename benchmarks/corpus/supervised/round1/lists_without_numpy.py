# Homework 3. "From scratch" taken literally: lists and the standard library, matplotlib only to draw.
import csv
import math
import random
import statistics
from collections import namedtuple
from operator import mul

import matplotlib.pyplot as plt

random.seed(99)
Sample = namedtuple("Sample", "x y")
Snapshot = namedtuple("Snapshot", "epoch loss accuracy")


def chance(theta, x):
    return 1 / (1 + math.exp(-sum(map(mul, theta, x))))


def mean_gradient(theta, samples):
    errors = [chance(theta, x) - y for x, y in samples]
    return [sum(map(mul, errors, column)) / len(samples) for column in zip(*(s.x for s in samples))]


def snapshot(epoch, theta, samples):
    loss = right = 0
    for x, y in samples:
        p = chance(theta, x)
        loss -= math.log(max(p if y else 1 - p, 1e-15))
        right += (p >= 0.5) == y
    return Snapshot(epoch, loss / len(samples), right / len(samples))


def make_sgd(rate):
    return lambda theta, g: [t - rate * gi for t, gi in zip(theta, g)]


def make_adam(rate, n):
    m, v = [0.0] * n, [0.0] * n
    power1 = power2 = 1.0

    def update(theta, g):
        nonlocal power1, power2
        power1 *= 0.9
        power2 *= 0.999
        new = []
        for j in range(n):
            m[j] = 0.9 * m[j] + 0.1 * g[j]
            v[j] = 0.999 * v[j] + 0.001 * g[j] ** 2
            new.append(theta[j] - rate * m[j] / (1 - power1) / (math.sqrt(v[j] / (1 - power2)) + 1e-8))
        return new

    return update


def learn(samples, update, size, epochs):
    theta, diary, pile = [0.0] * len(samples[0].x), [], list(samples)
    for epoch in range(1, epochs + 1):
        random.shuffle(pile)
        for at in range(0, len(pile), size):
            theta = update(theta, mean_gradient(theta, pile[at:at + size]))
        diary.append(snapshot(epoch, theta, samples))
    return theta, diary


def draw_diaries(diaries, title):
    for field in ("loss", "accuracy"):
        plt.figure()
        for name, diary in diaries.items():
            plt.step([d.epoch for d in diary], [getattr(d, field) for d in diary], where="post", label=name)
        plt.xlabel("epoch")
        plt.ylabel(field)
        plt.title(title)
        plt.legend()


def marks(theta, samples, threshold):
    box = dict.fromkeys(["TP", "FP", "FN", "TN"], 0)
    for x, y in samples:
        match chance(theta, x) >= threshold, y:
            case True, 1: box["TP"] += 1
            case True, 0: box["FP"] += 1
            case False, 1: box["FN"] += 1
            case False, 0: box["TN"] += 1
    precision = box["TP"] / (box["TP"] + box["FP"])
    recall = box["TP"] / (box["TP"] + box["FN"])
    return box | {"accuracy": (box["TP"] + box["TN"]) / len(samples), "precision": precision, "recall": recall,
                  "F1": statistics.harmonic_mean([precision, recall])}


def side_by_side(columns):
    print("".ljust(10), *(name.rjust(14) for name in columns))
    for key in next(iter(columns.values())):
        print(key.ljust(10), *(f"{column[key]:14.4g}" for column in columns.values()))


def draw_cloud(samples):
    plt.figure()
    for label, colour in enumerate(["slateblue", "goldenrod"]):
        _, first, second = zip(*(s.x for s in samples if s.y == label))
        plt.scatter(first, second, color=colour, s=12, label=f"class {label}")
    plt.xlabel("x1")
    plt.ylabel("x2")


print("Exercise 1")
toy = []
for _ in range(240):
    if random.random() < 0.5:
        toy.append(Sample((1.0, random.gauss(-1.5, 1.2), random.gauss(0.0, 1.2)), 0))
    else:
        toy.append(Sample((1.0, random.gauss(2.0, 0.9), random.gauss(1.0, 0.9)), 1))
draw_cloud(toy)
plt.legend()

theta_gd, descend = [0.0, 0.0, 0.0], make_sgd(0.4)
for _ in range(400):
    theta_gd = descend(theta_gd, mean_gradient(theta_gd, toy))
print("theta =", [round(t, 4) for t in theta_gd], snapshot(400, theta_gd, toy))

draw_cloud(toy)
c, a, b = theta_gd
ends = [-4, 4]
plt.plot(ends, [-(c + b * u) / a for u in ends], color="black", label="decision boundary")
plt.legend()
# probability 1/2 means that the weighted sum is 0, which is the equation of a line

print("Exercise 2")
draw_diaries({f"batch of {size}": learn(toy, make_sgd(0.1), size, 50)[1] for size in (1, 10, len(toy))}, "Toy data")
# one sample can point anywhere, while the mean of many is close to the true gradient: small batches are quick
# and shaky, large ones slow and steady

print("Exercise 3")
side_by_side({f"threshold {t}": marks(theta_gd, toy, t) for t in (0.3, 0.5, 0.7)})
# from left to right precision improves and recall gets worse; the cost of each error decides what to prefer

print("Exercise 4")
with open("diabetes.csv", newline="") as handle:
    people = list(csv.DictReader(handle))
outcomes = [int(person.pop("Outcome")) for person in people]
scaled = []
for field in people[0]:
    values = [float(person[field]) for person in people]
    centre, spread = statistics.fmean(values), statistics.pstdev(values)
    scaled.append([(value - centre) / spread for value in values])
patients = [Sample((1.0, *row), outcome) for row, outcome in zip(zip(*scaled), outcomes)]

runs = {"SGD": learn(patients, make_sgd(0.001), 32, 200), "Adam": learn(patients, make_adam(0.001, 9), 32, 200)}
draw_diaries({name: diary for name, (_, diary) in runs.items()}, "Diabetes")
side_by_side({name: marks(theta, patients, 0.5) for name, (theta, _) in runs.items()})
# scaling puts all the partial derivatives on the same footing; Adam also adapts the step to each one and is faster
plt.show()
