"""Logistic regression homework. Lists only, matplotlib for the pictures."""
import math
from dataclasses import dataclass

import matplotlib.pyplot as plt

ROWS = [
    ((1.2, 3.1), 0), ((2.0, 2.7), 0), ((2.5, 2.9), 0), ((3.0, 3.2), 0),
    ((3.2, 4.0), 1), ((4.0, 4.5), 1), ((4.5, 5.0), 1), ((5.0, 5.2), 1),
]


@dataclass(frozen=True)
class Config:
    step: float = 0.1
    n_epochs: int = 2000
    dpi: int = 80


# ---------- Exercise 1 ----------
def logistic(t):
    if t >= 0:
        return 1.0 / (1.0 + math.exp(-t))
    e = math.exp(t)
    return e / (1.0 + e)


def probabilities(coef, offset, points):
    return [logistic(sum(c * v for c, v in zip(coef, pt)) + offset) for pt in points]


def cross_entropy(probs, labels):
    total = 0.0
    for prob, label in zip(probs, labels):
        likelihood = prob if label == 1 else 1.0 - prob
        total -= math.log(max(likelihood, 1e-15))
    return total / len(labels)


# ---------- Exercise 2 ----------
def transpose_times(matrix, vector):
    """X^T v"""
    return [sum(a * v for a, v in zip(column, vector)) for column in zip(*matrix)]


def descend(points, labels, cfg):
    coef, offset = [0.0, 0.0], 0.0
    n = len(points)
    curve = []
    for _ in range(cfg.n_epochs):
        probs = probabilities(coef, offset, points)
        curve.append(cross_entropy(probs, labels))
        residual = [p - t for p, t in zip(probs, labels)]
        slope = [g / n for g in transpose_times(points, residual)]
        for j in range(2):
            coef[j] -= cfg.step * slope[j]
        offset -= cfg.step * sum(residual) / n
    return coef, offset, curve


# ---------- Exercise 3 ----------
def draw_curve(curve, cfg):
    fig, ax = plt.subplots()
    ax.semilogy(range(1, len(curve) + 1), curve)
    ax.set_xlabel("epoch")
    ax.set_ylabel("loss (log scale)")
    fig.savefig("loss.png", dpi=cfg.dpi)
    plt.close(fig)


def draw_boundary(coef, offset, cfg):
    fig, ax = plt.subplots()
    for cls, style in ((0, "bo"), (1, "rs")):
        mine = [pt for pt, label in ROWS if label == cls]
        ax.plot([pt[0] for pt in mine], [pt[1] for pt in mine], style, label=f"y = {cls}")
    ends = [1.0, 5.0]
    ax.plot(ends, [(-offset - coef[0] * e) / coef[1] for e in ends], "g-", label="p = 0.5")
    ax.set_xlabel("x1")
    ax.set_ylabel("x2")
    ax.legend()
    fig.savefig("boundary.png", dpi=cfg.dpi)
    plt.close(fig)


def main(cfg):
    points = [pt for pt, _ in ROWS]
    labels = [label for _, label in ROWS]
    print("Exercise 1: J(0, 0) =", round(cross_entropy(probabilities([0, 0], 0, points), labels), 6))
    coef, offset, curve = descend(points, labels, cfg)
    print("Exercise 2: w1 = {:.5f}, w2 = {:.5f}, b = {:.5f}".format(*coef, offset))
    draw_curve(curve, cfg)
    draw_boundary(coef, offset, cfg)


if __name__ == "__main__":
    main(Config())
