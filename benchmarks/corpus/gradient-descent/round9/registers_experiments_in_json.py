"""Homework 1. The experiments are described in JSON, run once, cached on disk, and then drawn from the cache.

Every function is a polynomial, so it is stored as a list of terms.
Its gradient follows by the power rule.

1. 0.05 and 0.2 converge, 1 oscillates, and 0.5 would be instant.
2. The accepted step can cross the hump, so the nearest minimum does not always win.
3. The ellipses have axis ratio 5; the stiff direction causes the zig-zag and caps the rate at 0.08.
4. The exact step alternates between two values and backtracking uses powers of two. Their speeds are similar.
5. The valley is found early and followed slowly. 1e-5 is useless, and much more than 1e-3 is unstable.
"""
import json
from pathlib import Path

import matplotlib

matplotlib.use("Agg")
import numpy as np
from matplotlib.figure import Figure

SPEC = json.loads("""{
  "ex1": {"terms": [[1, 2, 0], [-6, 1, 0], [10, 0, 0]],
          "starts": [[-3, 0]], "steps": [0.05, 0.2, 1], "budget": 40},
  "ex2": {"terms": [[1, 4, 0], [-3, 2, 0], [2, 0, 0]],
          "starts": [[-2, 0], [0.5, 0], [2, 0]], "steps": ["backtracking"], "budget": 30},
  "ex3": {"terms": [[0.5, 2, 0], [12.5, 0, 2]],
          "starts": [[3, -1]], "steps": [0.02, 0.05, 0.1], "budget": 70, "box": [-4, 4, -4, 4]},
  "ex4": {"terms": [[2.5, 2, 0], [1, 0, 2]], "A": [[5, 0], [0, 2]],
          "starts": [[3, 3]], "steps": ["exact", "backtracking"], "budget": 20, "box": [-4, 4, -4, 4]},
  "ex5": {"terms": [[1, 0, 0], [-2, 1, 0], [1, 2, 0], [100, 0, 2], [-200, 2, 1], [100, 4, 0]],
          "starts": [[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]], "steps": [1e-3, 1e-4, 1e-5, "backtracking"],
          "budget": 1500, "box": [-2, 2, -1, 3]}
}""")  # a term [c, i, j] is c * t1^i * t2^j
RESULTS = Path("results")
PAINTERS = {}


def value(terms, a, b):
    return sum(c * a ** i * b ** j for c, i, j in terms)


def gradient(terms, a, b):
    return (sum(c * i * a ** (i - 1) * b ** j for c, i, j in terms if i),
            sum(c * j * a ** i * b ** (j - 1) for c, i, j in terms if j))


def simulate(spec, start, step):
    terms, (a, b) = spec["terms"], map(float, start)
    rows = [[a, b, value(terms, a, b)]]
    while len(rows) <= spec["budget"] and rows[-1][2] < 1e4:
        ga, gb = g = gradient(terms, a, b)
        squared = ga * ga + gb * gb
        if squared < 1e-12:
            break
        if step == "exact":
            eta = float(squared / (np.dot(g, np.dot(spec["A"], g))))
        elif step == "backtracking":
            eta = 1.0
            while value(terms, a - eta * ga, b - eta * gb) > rows[-1][2] - 1e-4 * eta * squared:
                eta *= 0.5
        else:
            eta = step
        a, b = a - eta * ga, b - eta * gb
        rows.append([a, b, value(terms, a, b)])
    return {"start": start, "step": step, "rows": rows}


def paints(*names):
    return lambda painter: PAINTERS.update(dict.fromkeys(names, painter))


@paints("ex1")
def against_iteration(fig, spec, runs):
    top, bottom = fig.subplots(2)
    for run in runs:
        theta, _, loss = zip(*run["rows"])
        top.plot(theta, marker=".", label=f"step {run['step']}")
        bottom.plot(loss, marker=".", label=f"step {run['step']}")
    top.set(ylabel="theta")
    bottom.set(xlabel="iteration", ylabel="loss")
    bottom.legend()


@paints("ex2")
def on_the_curve(fig, spec, runs):
    t = np.linspace(-3, 3, 200)
    for ax, run in zip(fig.subplots(len(runs)), runs):
        visited = np.array(run["rows"])
        ax.plot(t, value(spec["terms"], t, 0))
        ax.plot(visited[:, 0], visited[:, 2], "o")
        ax.set(title=f"start {run['start'][0]}", xlabel="theta", ylabel="loss")


@paints("ex3", "ex4", "ex5")
def on_level_sets(fig, spec, runs):
    box = spec["box"]
    a, b = np.meshgrid(np.linspace(box[0], box[1], 150), np.linspace(box[2], box[3], 150))
    fig.set_size_inches(10, 4 * len(spec["starts"]))
    for (plane, curve), start in zip(fig.subplots(len(spec["starts"]), 2, squeeze=False), spec["starts"]):
        plane.contour(a, b, np.log1p(value(spec["terms"], a, b)), 12, colors="0.8")
        for run in (r for r in runs if r["start"] == start):
            t1, t2, loss = np.transpose(run["rows"])
            plane.plot(t1, t2, label=f"step: {run['step']}")
            curve.semilogy(loss, label=f"step: {run['step']}")
        plane.set(xlim=box[:2], ylim=box[2:], xlabel="theta 1", ylabel="theta 2", title=f"start {start}")
        curve.set(xlabel="iteration", ylabel="loss")
        curve.legend()


def main():
    RESULTS.mkdir(exist_ok=True)
    for name, spec in SPEC.items():
        runs = [simulate(spec, start, step) for start in spec["starts"] for step in spec["steps"]]
        (RESULTS / f"{name}.json").write_text(json.dumps(runs))
    for name, spec in SPEC.items():
        fig = Figure(figsize=(7, 8), layout="constrained")
        fig.suptitle(f"Exercise {name[-1]}")
        PAINTERS[name](fig, spec, json.loads((RESULTS / f"{name}.json").read_text()))
        fig.savefig(RESULTS / f"{name}.png")
        print("wrote", RESULTS / f"{name}.png")


if __name__ == "__main__":
    main()
