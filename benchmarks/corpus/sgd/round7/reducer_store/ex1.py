# Exercise 1
import random

from chart import render
from fixtures import lineRows
from store import train

random.seed(1)
rows = lineRows()
runs = {size: train(rows, batchSize=size, rate=0.1, epochs=60) for size in [1, 10, 50, len(rows)]}

render({
    "id": "ex1-loss",
    "datasets": [
        {"label": f"batchSize={size}", "data": [{"x": s["epoch"], "y": s["loss"]} for s in run]}
        for size, run in runs.items()
    ],
    "options": {"xlabel": "epoch", "ylabel": "MSE", "yscale": "log"},
})
render({
    "id": "ex1-paths",
    "style": ".-",
    "datasets": [
        {"label": f"batchSize={size}", "data": [{"x": s["params"]["theta0"], "y": s["params"]["theta1"]} for s in run]}
        for size, run in runs.items()
    ],
    "options": {"xlabel": "theta0", "ylabel": "theta1"},
})

# Answers
# 1. GD has no randomness, but it is like loading the whole table on every request.
# 2. Each page of rows disagrees a bit with the others, yet we get an update per page, not per table.
# 3. Bigger pages disagree less, so the run settles more calmly.
