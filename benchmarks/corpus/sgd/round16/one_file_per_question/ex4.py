# Exercise 4
import csv
from statistics import NormalDist

import matplotlib.pyplot as plt
from bare import learn

with open("insurance.csv", newline="") as f:
    people = list(csv.DictReader(f))


def standard(name):
    values = [float(p[name]) for p in people]
    return list(map(NormalDist.from_samples(values).zscore, values))


rows = [((1, a, b, c), t) for a, b, c, t in zip(*map(standard, ["age", "bmi", "children", "charges"]))]
fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
for name, size in ("GD", len(rows)), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50):
    ws, losses, norms = learn(rows, size, 0.01, 30)
    left.plot(losses, label=name)
    right.semilogy(norms, label=name)
    print(name, "final parameters:", [round(v, 4) for v in ws[-1]])
left.set(xlabel="epoch", ylabel="MSE")
right.set(xlabel="epoch", ylabel="gradient norm")
left.legend()
right.legend()
plt.show()
