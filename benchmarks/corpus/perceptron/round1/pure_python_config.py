#!/usr/bin/env python3
"""Perceptron vs. logistic regression, without numpy."""
import math

import matplotlib.pyplot as plt

CONFIG = {
    "path": "synthetic.txt",
    "train_share": 0.8,
    "passes": 20,
    "alpha": 0.8,
    "extra": (1.0, -0.5, -1),
}


def read_examples(path):
    examples = []
    with open(path) as fh:
        for line in fh:
            if line.strip():
                a, b, label = line.split()
                examples.append((float(a), float(b), int(float(label))))
    return examples


def g(z):
    return 0.5 * (1.0 + math.tanh(z / 2.0))  # the sigmoid, written so that it cannot overflow


def show_scores(title, weights, examples):
    hits, squares = 0, 0.0
    for a, b, label in examples:
        s = weights[0] * a + weights[1] * b
        if s * label > 0:
            hits += 1
        squares += ((1 if label == 1 else 0) - g(s)) ** 2
    print("%s: raw %.1f%%, mean-square %.2f%%" % (title, 100 * hits / len(examples), 100 * (1 - squares / len(examples))))


# Exercise 1
def run_perceptron(examples, cfg):
    u, v = 0.0, 0.0
    done, bad = 0, None
    while bad != 0 and done < cfg["passes"]:
        bad = 0
        for a, b, label in examples:
            if label * (u * a + v * b) > 0:
                continue
            u += label * a
            v += label * b
            bad += 1
        done += 1
        print("  pass %2d  errors %2d  w = (%.4f, %.4f)" % (done, bad, u, v))
    return u, v


def picture(weights, examples):
    for wanted, colour in ((1, "tab:green"), (-1, "tab:red")):
        plt.scatter([e[0] for e in examples if e[2] == wanted], [e[1] for e in examples if e[2] == wanted],
                    color=colour, label="class %+d" % wanted)
    u, v = weights
    plt.axline((0, 0), (-v, u), color="black", label="boundary")
    plt.xlim(-1.1, 1.1)
    plt.ylim(-1.1, 1.1)
    plt.xlabel("first feature")
    plt.ylabel("second feature")
    plt.legend()
    plt.savefig("perceptron.png")


# Exercise 2
def run_logistic(examples, cfg):
    theta = [0.0, 0.0]
    for k in range(cfg["passes"]):
        for *x, label in examples:
            miss = (label + 1) // 2 - g(theta[0] * x[0] + theta[1] * x[1])
            for j in (0, 1):
                theta[j] += cfg["alpha"] * miss * x[j]
        print("  pass %2d  w = (%.4f, %.4f)" % (k + 1, theta[0], theta[1]))
    return theta


def main(cfg):
    everything = read_examples(cfg["path"])
    n = round(cfg["train_share"] * len(everything))
    learn, held_out = everything[:n], everything[n:]

    print("== Exercise 1 ==")
    first = run_perceptron(learn, cfg)
    show_scores("perceptron", first, held_out)
    picture(first, learn)

    print("== Exercise 2 ==")
    show_scores("logistic", run_logistic(learn, cfg), held_out)

    print("== Exercise 3 ==")
    spoiled = learn + [cfg["extra"]]
    show_scores("perceptron, extra point", run_perceptron(spoiled, cfg), held_out)
    show_scores("logistic, extra point", run_logistic(spoiled, cfg), held_out)


if __name__ == "__main__":
    main(CONFIG)
