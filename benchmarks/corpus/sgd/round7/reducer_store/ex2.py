# Exercise 2
import random
from statistics import fmean

from chart import render
from fixtures import lineRows
from store import getGradient

random.seed(2)
rows = lineRows()
FROZEN = {"theta0": -1.0, "theta1": 1.0}


def getVariance(size):
    gradients = [getGradient(FROZEN, random.sample(rows, size)) for _ in range(100)]
    centre = {key: fmean(g[key] for g in gradients) for key in FROZEN}
    return fmean(sum((g[key] - centre[key]) ** 2 for key in FROZEN) for g in gradients)


points = [{"x": size, "y": getVariance(size)} for size in [1, 5, 20, len(rows)]]
for point in points:
    print("[ex2] batchSize={x} variance={y:.6f}".format(**point))
render({
    "id": "ex2-variance",
    "style": "o-",
    "datasets": [{"label": "100 batches each", "data": points}],
    "options": {"xlabel": "batch size", "ylabel": "variance V", "xscale": "log"},
})

# Answers
# 1. Outliers cancel in an average. 2. So consecutive steps point the same way.
# 3. Latency per step grows with the batch. I would raise it until the curve is calm enough, then stop.
