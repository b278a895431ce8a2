#!/usr/bin/env python3
"""Perceptron and logistic SGD behind one online-learner interface."""
from __future__ import annotations

import logging
import math
import sys
from abc import ABC, abstractmethod
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Sequence

import matplotlib.pyplot as plt

log = logging.getLogger("hw")
HERE = Path(__file__).resolve().parent


class Example(NamedTuple):
    x1: float
    x2: float
    label: int

    @property
    def target(self) -> int:
        return (self.label + 1) // 2


def read_examples(path: Path) -> list[Example]:
    with path.open() as handle:
        rows = [line.split() for line in handle if line.strip()]
    return [Example(float(a), float(b), int(float(c))) for a, b, c in rows]


def logistic(z: float) -> float:
    return 0.5 * (1.0 + math.tanh(z / 2.0))


class OnlineLearner(ABC):
    max_epochs = 20
    stops_when_clean = False

    def __init__(self) -> None:
        self.w = (0.0, 0.0)

    def activation(self, e: Example) -> float:
        return self.w[0] * e.x1 + self.w[1] * e.x2

    def is_error(self, e: Example) -> bool:
        return e.label * self.activation(e) <= 0

    @abstractmethod
    def gain(self, e: Example) -> float:
        """The multiple of the example that is added to the weights."""

    def fit(self, examples: Sequence[Example]) -> OnlineLearner:
        for epoch in range(1, self.max_epochs + 1):
            errors = 0
            for e in examples:
                errors += self.is_error(e)
                g = self.gain(e)
                self.w = (self.w[0] + g * e.x1, self.w[1] + g * e.x2)
            log.info("%s epoch=%d errors=%d w=(%.4f, %.4f)", type(self).__name__, epoch, errors, *self.w)
            if self.stops_when_clean and not errors:
                break
        return self

    def report(self, examples: Sequence[Example]) -> None:
        raw = fmean(not self.is_error(e) for e in examples)
        soft = 1 - fmean((e.target - logistic(self.activation(e))) ** 2 for e in examples)
        log.info("%s raw_accuracy=%.4f mean_square_accuracy=%.4f", type(self).__name__, raw, soft)


class Perceptron(OnlineLearner):
    stops_when_clean = True

    def gain(self, e: Example) -> float:
        return e.label if self.is_error(e) else 0.0


class LogisticSGD(OnlineLearner):
    rate = 0.8

    def gain(self, e: Example) -> float:
        return self.rate * (e.target - logistic(self.activation(e)))


def save_boundary(learner: OnlineLearner, examples: Sequence[Example]) -> None:
    fig, ax = plt.subplots()
    for label in (-1, 1):
        group = [e for e in examples if e.label == label]
        ax.scatter([e.x1 for e in group], [e.x2 for e in group], label=f"y = {label}")
    w1, w2 = learner.w
    ax.axline((0, 0), (-w2, w1), color="black", label="w.x = 0")
    ax.set(xlabel="x1", ylabel="x2", xlim=(-1.1, 1.1), ylim=(-1.1, 1.1))
    ax.legend()
    fig.savefig("boundary.png")
    plt.close(fig)


def main() -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s", stream=sys.stdout)
    examples = read_examples(HERE / "synthetic.txt")
    cut = len(examples) * 4 // 5
    train, test = examples[:cut], examples[cut:]

    log.info("== Exercise 1 ==")
    perceptron = Perceptron().fit(train)
    perceptron.report(test)
    save_boundary(perceptron, train)

    log.info("== Exercise 2 ==")
    LogisticSGD().fit(train).report(test)

    log.info("== Exercise 3 ==")
    contaminated = [*train, Example(1.0, -0.5, -1)]
    for cls in (Perceptron, LogisticSGD):
        cls().fit(contaminated).report(test)


if __name__ == "__main__":
    main()
