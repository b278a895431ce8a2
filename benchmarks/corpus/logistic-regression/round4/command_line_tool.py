#!/usr/bin/env python3
"""Train the eight-point classifier and write two figures."""
from __future__ import annotations

import argparse
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, xlogy

TABLE = {(1.2, 3.1): 0, (2.0, 2.7): 0, (2.5, 2.9): 0, (3.0, 3.2): 0,
         (3.2, 4.0): 1, (4.0, 4.5): 1, (4.5, 5.0): 1, (5.0, 5.2): 1}
DESIGN, TRUTH = np.array(list(TABLE)), np.array(list(TABLE.values()))


# Exercise 1
class Plane(NamedTuple):
    normal: np.ndarray
    lift: float

    def __call__(self, rows: np.ndarray) -> np.ndarray:
        return expit(rows @ self.normal + self.lift)


def penalty(p: np.ndarray) -> float:
    return -float(np.mean(xlogy(TRUTH, p) + xlogy(1 - TRUTH, 1 - p)))


# Exercise 2
def optimise(rate: float, epochs: int) -> tuple[Plane, list[float]]:
    seen: list[float] = []

    def nudge(plane: Plane, _: int) -> Plane:
        p = plane(DESIGN)
        seen.append(penalty(p))
        pull = (TRUTH - p) / len(TRUTH)
        return Plane(plane.normal + rate * DESIGN.T @ pull, plane.lift + rate * pull.sum())

    return reduce(nudge, range(epochs), Plane(np.zeros(2), 0.0)), seen


# Exercise 3
def render(plane: Plane, seen: list[float], out: Path) -> None:
    out.mkdir(exist_ok=True)
    fig, ax = plt.subplots()
    ax.plot(seen)
    ax.set(xlabel="epoch", ylabel="mean cross-entropy")
    fig.savefig(out / "loss.png")
    plt.close(fig)

    fig, ax = plt.subplots()
    for label in (0, 1):
        ax.scatter(*DESIGN[TRUTH == label].T, label=f"y = {label}")
    n = plane.normal
    foot = -plane.lift * n / (n @ n)
    along = np.array([-n[1], n[0]])
    ax.plot(*np.array([foot - along, foot + 2.5 * along]).T, color="black", label="p = 1/2")
    ax.set(xlabel="x1", ylabel="x2", aspect="equal")
    ax.legend()
    fig.savefig(out / "boundary.png")
    plt.close(fig)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--rate", type=float, default=0.1)
    cli.add_argument("--epochs", type=int, default=2000)
    cli.add_argument("--out", type=Path, default=Path("figures"))
    args = cli.parse_args()
    plane, seen = optimise(args.rate, args.epochs)
    print(f"loss {seen[0]:.6f} -> {seen[-1]:.6f}")
    print(f"w = {plane.normal.round(3)}, b = {plane.lift:.3f}")
    render(plane, seen, args.out)


if __name__ == "__main__":
    main()
