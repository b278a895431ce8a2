# Exercise 4
import json
import random

from chart import render
from fixtures import insuranceRows
from store import train

random.seed(4)
rows = insuranceRows()
SIZES = {"gd": len(rows), "sgd-1": 1, "sgd-10": 10, "sgd-50": 50}
runs = {name: train(rows, batchSize=size, rate=0.01, epochs=40) for name, size in SIZES.items()}

for field, caption in [("loss", "MSE"), ("gradNorm", "norm of the full gradient")]:
    render({
        "id": "ex4-" + field,
        "datasets": [
            {"label": name, "data": [{"x": s["epoch"], "y": s[field]} for s in run]} for name, run in runs.items()
        ],
        "options": {"xlabel": "epoch", "ylabel": caption},
    })

print(json.dumps({"finalParams": {name: run[-1]["params"] for name, run in runs.items()}}, indent=2))

# Answers
# 1. GD always sees the same rows, SGD sees different ones at each step.
# 2. More rows to average, more rows to loop over.
# 3. Same convex loss, one minimum (gd has only made 40 steps towards it).
# 4. It scales: a step costs the same however large the table is.
