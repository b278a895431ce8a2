from collections import namedtuple
import random

import matplotlib.pyplot as plt
import numpy as np

Obs = namedtuple("Obs", "left right p flip")


def S(t):
    return 1 / (1 + np.exp(-t))


def exercise_one(source):
    book = []
    while len(book) < 200:
        left, right = source.uniform(0, 1), source.uniform(0, 1)
        p = S(4 * left - 2 * right)
        book.append(Obs(left, right, p, int(source.random() <= p)))
    return book


def adam(gradient, steps):
    theta, m, v = np.zeros((3, 2))
    for t in range(1, steps + 1):
        g = gradient(theta)
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g * g
        theta = theta - 0.05 * (m / (1 - 0.9 ** t)) / (np.sqrt(v / (1 - 0.999 ** t)) + 1e-8)
    return theta


def exercise_two(book, ax):
    left, right, _, flip = map(np.array, zip(*book))
    design = np.c_[left, right]
    best = adam(lambda th: (S(design @ th) - flip) @ design / len(book), steps=2500)
    print("+---------+--------+--------+")
    print("|         | theta1 | theta2 |")
    print(f"| fitted  | {best[0]:6.3f} | {best[1]:6.3f} |")
    print("| true    |  4.000 | -2.000 |")
    print("+---------+--------+--------+")
    ax.scatter(left, right, c=["crimson" if f else "steelblue" for f in flip], s=14)
    xs = np.linspace(0, 1, 30)
    ax.plot(xs, -best[0] / best[1] * xs, "k")
    ax.set_title("drawn labels (red = 1)")


def exercise_three(book, ax):
    ax.scatter([o.left for o in book], [o.right for o in book],
               c=["crimson" if o.p >= 0.5 else "steelblue" for o in book], s=14)
    ax.set_title("threshold labels (red = 1)")


def main():
    book = exercise_one(random.Random("homework 5"))
    fig, axes = plt.subplots(1, 2, figsize=(10, 5), subplot_kw=dict(xlim=(0, 1), ylim=(0, 1), xlabel="x1", ylabel="x2"))
    exercise_two(book, axes[0])
    exercise_three(book, axes[1])
    fig.savefig("labels.pdf")


main()
