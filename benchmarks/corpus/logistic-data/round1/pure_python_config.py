"""Simulate logistic data and get the parameters back with Newton's method."""
import math
import random
from types import SimpleNamespace

import matplotlib.pyplot as plt

SETTINGS = SimpleNamespace(count=200, truth=(4.0, -2.0), cutoff=0.5, newton_steps=25)


def chance(params, point):
    return 1.0 / (1.0 + math.exp(-(params[0] * point[0] + params[1] * point[1])))


# Exercise 1
def sample(cfg):
    for _ in range(cfg.count):
        point = (random.random(), random.random())
        pr = chance(cfg.truth, point)
        yield point, pr, 1 if random.random() < pr else 0


# Exercise 2
def newton(points, labels, steps):
    a = b = 0.0
    for _ in range(steps):
        ga = gb = haa = hab = hbb = 0.0
        for (s, t), label in zip(points, labels):
            q = chance((a, b), (s, t))
            ga += (label - q) * s
            gb += (label - q) * t
            curv = q * (1 - q)
            haa += curv * s * s
            hab += curv * s * t
            hbb += curv * t * t
        if math.hypot(ga, gb) < 1e-9:
            break
        det = haa * hbb - hab * hab
        a += (hbb * ga - hab * gb) / det
        b += (haa * gb - hab * ga) / det
    return a, b


def scatter(ax, points, labels, title):
    xs, ys = zip(*points)
    ax.scatter(xs, ys, c=["crimson" if k else "navy" for k in labels], s=14)
    ax.set_title(title + " (red = 1, blue = 0)")
    ax.set_xlabel("x1")
    ax.set_ylabel("x2")
    ax.set_ylim(-0.02, 1.02)


def main(cfg=SETTINGS):
    points, chances, labels = zip(*sample(cfg))
    print("Exercise 1:", sum(labels), "of", len(labels), "labels are 1")

    a, b = newton(points, labels, cfg.newton_steps)
    print(f"Exercise 2: theta_hat = ({a:.3f}, {b:.3f})")
    fig, (first, second) = plt.subplots(1, 2, figsize=(11, 5))
    scatter(first, points, labels, "Random labels")
    first.plot([0, 1], [0, -a / b], "g", label="fitted boundary")
    first.legend()

    # Exercise 3
    fixed = [int(c >= cfg.cutoff) for c in chances]
    scatter(second, points, fixed, "Threshold labels")
    fig.savefig("labels.png")
    plt.show()


if __name__ == "__main__":
    main()
