"""Parameters are Counters keyed by name, rows are (dict of features, target), and every run is logged as JSON lines."""
import json
import math
import random
from collections import Counter
from itertools import islice
from statistics import fmean

import pandas as pd


def residual(weights, row):
    features, target = row
    return sum(weights[k] * v for k, v in features.items()) - target


def loss(weights, rows):
    return fmean(residual(weights, row) ** 2 for row in rows)


def gradient(weights, rows):
    total = Counter()
    for row in rows:
        pull = 2 * residual(weights, row) / len(rows)
        total.update({k: pull * v for k, v in row[0].items()})
    return total


def line_rows():
    dice = random.Random("line")
    return [({"theta0": 1.0, "theta1": i / 200}, 2 * i / 200 + 1 + dice.gauss(0, 0.1)) for i in range(1, 201)]


def train(rows, size, rate, epochs):
    dice, weights = random.Random(size), Counter()
    for epoch in range(1, epochs + 1):
        queue = iter(dice.sample(rows, len(rows)))
        while batch := list(islice(queue, size)):
            weights.subtract({k: rate * g for k, g in gradient(weights, batch).items()})
        yield {
            "run": "GD" if size == len(rows) else f"SGD B={size}",
            "epoch": epoch,
            "loss": loss(weights, rows),
            "full gradient norm": math.hypot(*gradient(weights, rows).values()),
            **weights,
        }


def journal(path, records):
    """Write the records to disk and hand back what is in the file."""
    with open(path, "w") as out:
        for record in records:
            print(json.dumps(record), file=out)
    return pd.read_json(path, lines=True, precise_float=True)
