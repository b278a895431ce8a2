"""Tiny Redux-like store. State is never mutated: the reducer returns a new one."""
import math
import random


def create_store(reducer, state):
    listeners = []

    def dispatch(action):
        nonlocal state
        state = reducer(state, action)
        for kind, callback in listeners:
            if kind == action["type"]:
                callback(state)

    def on(kind, callback):
        listeners.append((kind, callback))

    return dispatch, on


# selectors; a row is {"inputs": {name: value}, "target": value}
def getError(params, row):
    return sum(params[key] * value for key, value in row["inputs"].items()) - row["target"]


def getLoss(params, rows):
    return sum(getError(params, row) ** 2 for row in rows) / len(rows)


def getGradient(params, rows):
    total = dict.fromkeys(params, 0.0)
    for row in rows:
        error = getError(params, row)
        for key, value in row["inputs"].items():
            total[key] += 2 * error * value
    return {key: value / len(rows) for key, value in total.items()}


def trainingReducer(state, action):
    if action["type"] == "BATCH":
        gradient = getGradient(state["params"], action["rows"])
        return {**state, "params": {k: v - state["rate"] * gradient[k] for k, v in state["params"].items()}}
    if action["type"] == "EPOCH_END":
        return {**state, "epoch": action["epoch"]}
    return state


def paginate(rows, pageSize):
    return [rows[offset:offset + pageSize] for offset in range(0, len(rows), pageSize)]


def train(rows, *, batchSize, rate, epochs):
    initial = {"params": dict.fromkeys(rows[0]["inputs"], 0.0), "rate": rate, "epoch": 0}
    dispatch, on = create_store(trainingReducer, initial)
    snapshots = []
    on("EPOCH_END", lambda state: snapshots.append({
        **state,
        "loss": getLoss(state["params"], rows),
        "gradNorm": math.hypot(*getGradient(state["params"], rows).values()),
    }))
    dispatch({"type": "EPOCH_END", "epoch": 0})
    for epoch in range(1, epochs + 1):
        for page in paginate(random.sample(rows, len(rows)), batchSize):
            dispatch({"type": "BATCH", "rows": page})
        dispatch({"type": "EPOCH_END", "epoch": epoch})
    return snapshots
