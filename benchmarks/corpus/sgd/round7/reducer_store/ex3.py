# Exercise 3
import random

from chart import render
from store import create_store

random.seed(3)
PRESETS = [
    {"rate": 0.012, "variance": 0.75},
    {"rate": 0.012, "variance": 0.05},
    {"rate": 0.003, "variance": 0.75},
    {"rate": 0.003, "variance": 0.05},
]


def height(x, y):
    return (x * x - 1) ** 2 + 10 * (y - x * x) ** 2


def slope(x, y):
    return {"x": 4 * x * (x * x - 1) - 40 * x * (y - x * x), "y": 20 * (y - x * x)}


def walkReducer(position, action):
    gradient = slope(**position)
    return {axis: position[axis] - action["rate"] * (gradient[axis] + action["noise"][axis]) for axis in "xy"}


def walk(rate, variance):
    trail = [{"x": 0.0, "y": -0.7}]
    dispatch, on = create_store(walkReducer, trail[0])
    on("TICK", trail.append)
    for tick in range(1400):
        noise = {axis: random.gauss(0, variance ** 0.5) for axis in "xy"}
        dispatch({"type": "TICK", "rate": rate, "noise": noise})
    return trail


def levelSets(ax):
    xs = [i / 50 for i in range(-80, 81)]
    ys = [i / 50 for i in range(-45, 86)]
    ax.contour(xs, ys, [[height(x, y) for x in xs] for y in ys], [2 ** k for k in range(-4, 7)], colors="#cccccc")


render({
    "id": "ex3-paths",
    "background": levelSets,
    "datasets": [{"label": "rate={rate}, variance={variance}".format(**p), "data": walk(**p)} for p in PRESETS],
    "options": {"xlabel": "theta1", "ylabel": "theta2"},
})

# Answers
# 1. Noise keeps moving where the gradient is 0. Here that is the saddle at (0, 0); both minima are global.
# 2. It also keeps moving at the minimum, so there is always jitter.
