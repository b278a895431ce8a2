"""Run this one. It computes everything, stores it in results.json, and draws the figures from that file."""
import json
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

import problems as P
from engine import solve

STORE = Path("results.json")


def compute():
    out = {
        "ex1": {f"eta={e}": solve(P.f1, P.g1, (0.0,), e, 40) for e in (0.05, 0.2, 1.0)},
        "ex2": {f"start={s}": solve(P.f2, P.g2, (s,), "armijo", 25) for s in (-2.0, 0.5, 2.0)},
        "ex3": {f"eta={e}": solve(P.f3, P.g3, (-2.5, 1.0), e, 50) for e in (0.02, 0.05, 0.1)},
        "ex4": {"exact": solve(P.f4, P.g4, (3.0, 3.0), P.exact4, 40),
                "armijo": solve(P.f4, P.g4, (3.0, 3.0), "armijo", 40)},
        "ex5": {str(s): {f"step={m}": solve(P.f5, P.g5, s, m, 1500) for m in (1e-3, 1e-4, 1e-5, "armijo")}
                for s in ((-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5))},
    }
    STORE.write_text(json.dumps(out))


def map_and_losses(title, f, box, runs):
    fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4.5))
    x, y = np.meshgrid(np.linspace(*box[:2], 130), np.linspace(*box[2:], 130))
    left.contour(x, y, np.sqrt(f(x, y)), 18, colors="tan", linewidths=0.6)
    for name, run in runs.items():
        left.plot(*zip(*run["points"]), ".-", ms=3, label=name)
        right.semilogy(run["loss"], label=name)
    left.axis(box)
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()
    fig.suptitle(title)


def report():
    data = json.loads(STORE.read_text())

    fig, axes = plt.subplots(3, 2, figsize=(10, 7))
    for (left, right), (name, run) in zip(axes, data["ex1"].items()):
        xs = [p[0] for p in run["points"]]
        left.plot(xs, [0] * len(xs), "o-", mfc="none")
        left.set(title=f"iterates, {name}", yticks=[])
        right.plot(run["loss"])
        right.set_title(f"loss, {name}")
    print("1. 0.05 is slow, 0.2 is quick, 1.0 hops between 0 and 6. Convex, so there is a single minimum.")

    fig, axes = plt.subplots(1, 3, figsize=(12, 4))
    grid = np.linspace(-3, 3, 200)
    for ax, (name, run) in zip(axes, data["ex2"].items()):
        ax.plot(grid, P.f2(grid))
        ax.plot([p[0] for p in run["points"]], run["loss"], "o--")
        ax.set_title(name)
        print("  ", name, "ends at", round(run["points"][-1][0], 4))
    print("2. Two basins, so the start matters. Armijo rejects the steps that a fixed rate would blindly take.")

    map_and_losses("Exercise 3", P.f3, (-3, 3, -3, 3), data["ex3"])
    print("3. Flat ellipses: the gradient points across the valley, giving zig-zags and slow progress along it.")
    map_and_losses("Exercise 4", P.f4, (-4, 4, -4, 4), data["ex4"])
    print("4. Exact search takes fewer and more regular steps; Armijo tends to overshoot.")
    for start, runs in data["ex5"].items():
        map_and_losses(f"Exercise 5, from {start}", P.f5, (-2, 2, -1, 3), runs)
    print("5. The valley is reached early. Small fixed steps stall in it, Armijo zig-zags along it.")
    plt.show()


if __name__ == "__main__":
    compute()
    report()
