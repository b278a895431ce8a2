"""Perceptron homework, driven by a small INI file of experiments."""
import configparser
from pprint import pprint

import matplotlib.pyplot as plt
import numpy as np

PLAN = configparser.ConfigParser()
PLAN.read_string("""
[DEFAULT]
epochs = 20
rate = 1
outlier = no
[exercise 1]
rule = mistake_driven
[exercise 2]
rule = likelihood_driven
rate = 0.8
[exercise 3, perceptron]
rule = mistake_driven
outlier = yes
[exercise 3, logistic]
rule = likelihood_driven
outlier = yes
""")
RULES = {}
ROW = np.dtype([("x", float, 2), ("y", float)])


def rule(fn):
    RULES[fn.__name__] = fn
    return fn


def ogive(z):
    return np.exp(-np.logaddexp(0, -z))


@rule
def mistake_driven(activation, y):
    return y if y * activation <= 0 else 0


@rule
def likelihood_driven(activation, y):
    return (y + 1) / 2 - ogive(activation)


def picture(rows, w):
    fig, ax = plt.subplots()
    for y in np.unique(rows["y"]):
        ax.scatter(*rows["x"][rows["y"] == y].T, label=f"{y:+.0f}")
    ax.axline((0, 0), slope=-w[0] / w[1], color="grey", label="boundary")
    ax.set(xlabel="x1", ylabel="x2")
    ax.legend()
    fig.savefig("exercise1.svg")


def conduct(job, rows, held):
    if job.getboolean("outlier"):
        rows = np.append(rows, np.array([((1, -0.5), -1)], ROW))
    w = np.zeros(2)
    for epoch in range(job.getint("epochs")):
        moves = 0
        for x, y in rows:
            signal = RULES[job["rule"]](w @ x, y)
            w = w + job.getfloat("rate") * signal * x
            moves += signal != 0
        if job["rule"] == "mistake_driven":
            print(f"[{job.name}] epoch={epoch + 1} errors={moves} w={w}")
            if not moves:
                break
    if job.name == "exercise 1":
        picture(rows, w)
    z = held["x"] @ w
    return dict(weights=w.round(4).tolist(), raw=float(np.mean(z * held["y"] > 0)),
                mean_square=float(1 - np.mean(((held["y"] + 1) / 2 - ogive(z)) ** 2)))


everything = np.loadtxt("synthetic.txt", dtype=ROW)
parts = np.split(everything, [int(0.8 * everything.size)])
pprint({name: conduct(PLAN[name], *parts) for name in PLAN.sections()}, width=140)

# Discussion
# 1. The likelihood rewards confidence, and so does the mean-square score; the perceptron ignores it.
# 2. A clean epoch has become impossible. The logistic updates are smooth in w and find a fixed point.
# 3. Logistic regression, whose answer does not hang on the last mistake alone.
