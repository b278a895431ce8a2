#!/usr/bin/env python3
"""Logistic regression homework. Usage: dataclass_cli.py [--rate R] [--epochs E]"""
import argparse
import json
from dataclasses import asdict, dataclass, field
from statistics import fmean

import numpy as np
from matplotlib.figure import Figure

TABLE = np.array(
    [((1.2, 3.1), 0), ((2.0, 2.7), 0), ((2.5, 2.9), 0), ((3.0, 3.2), 0),
     ((3.2, 4.0), 1), ((4.0, 4.5), 1), ((4.5, 5.0), 1), ((5.0, 5.2), 1)],
    dtype=[("at", "f4", 2), ("kind", "f4")],
)


@dataclass
class Classifier:
    normal: list = field(default_factory=lambda: [0.0, 0.0])
    shift: float = 0.0

    # Exercise 1
    @staticmethod
    def link(score):
        return np.reciprocal(1 + np.exp(-score))

    @property
    def chances(self):
        return self.link(TABLE["at"] @ self.normal + self.shift)

    @property
    def regret(self):
        return fmean(-np.log(c if k else 1 - c) for c, k in zip(self.chances, TABLE["kind"]))

    # Exercise 2
    def __iadd__(self, rate):
        gap = TABLE["kind"] - self.chances
        self.normal = (self.normal + rate * gap @ TABLE["at"] / gap.size).tolist()
        self.shift += rate * fmean(gap)
        return self


# Exercise 3
def draw(model, regrets):
    fig = Figure(figsize=(6, 9))
    top, bottom = fig.subplots(2)
    top.plot(regrets.keys(), regrets.values())
    top.set(xlabel="epoch", ylabel="cross-entropy")
    for kind in (0, 1):
        bottom.plot(*TABLE["at"][TABLE["kind"] == kind].T, "os"[kind], label=f"class {kind}")
    line = np.polynomial.Polynomial([model.shift, model.normal[0]]) / model.normal[1]
    bottom.plot(*line.linspace(2, (1, 5)), label="decision boundary")
    bottom.set(xlabel="x1", ylabel="x2")
    bottom.legend()
    fig.savefig("result.png")


if __name__ == "__main__":
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--rate", type=float, default=0.1)
    cli.add_argument("--epochs", type=int, default=2000)
    options, _ = cli.parse_known_args()

    model, regrets = Classifier(), {}
    for epoch in range(options.epochs):
        regrets[epoch] = model.regret
        model += options.rate
    print(json.dumps({**asdict(model), "first loss": regrets[0], "last loss": regrets[epoch]}, indent=1))
    draw(model, regrets)

# Discussion
# 1. A level set of a monotone function of a linear score is a line; w tilts it and b slides it.
# 2. Cross-entropy is convex here and punishes confident errors much harder.
# 3. The loss would approach 0 while the weights grow without limit.
