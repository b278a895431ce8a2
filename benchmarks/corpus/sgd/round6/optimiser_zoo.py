#!/usr/bin/env python3
# I got carried away and added heavy ball and Adam. The homework itself is always the "vanilla" rule.
import time

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import SGDRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

ZOO = {}
chaos = np.random.default_rng(0xBEEF)


def animal(rule):
    ZOO[rule.__name__] = rule
    return rule


@animal
def vanilla(g, mem):
    return g


@animal
def heavy(g, mem):
    mem["v"] = 0.8 * mem.get("v", 0) + g
    return mem["v"]


@animal
def adam(g, mem):
    t = mem["t"] = mem.get("t", 0) + 1
    mem["m"] = 0.9 * mem.get("m", 0) + 0.1 * g
    mem["s"] = 0.999 * mem.get("s", 0) + 0.001 * g * g
    return mem["m"] / (1 - 0.9 ** t) / (np.sqrt(mem["s"] / (1 - 0.999 ** t)) + 1e-8)


def ouch(knobs, food, want):
    """Loss and gradient in one go."""
    off = food @ knobs - want
    return off @ off / off.size, 2 * food.T @ off / off.size


def feed(food, want, bite, lr, meals, knobs, beast="vanilla"):
    knobs, mem, tic = knobs.copy(), {}, time.perf_counter()
    pain, tug, where = [], [], [knobs.copy()]
    for _ in range(meals):
        menu = chaos.permutation(len(want))
        for at in range(0, len(want), bite):
            rows = menu[at:at + bite]
            _, g = ouch(knobs, food[rows], want[rows])
            knobs -= lr * ZOO[beast](g, mem)
        value, whole = ouch(knobs, food, want)
        pain.append(value)
        tug.append(np.linalg.norm(whole))
        where.append(knobs.copy())
    return dict(pain=pain, tug=tug, where=np.array(where), ms=1e3 * (time.perf_counter() - tic))


def banner(text):
    print("\n" + f" {text} ".center(60, "~"))


def exercise_1(food, want):
    banner("Exercise 1")
    origin = np.array([-0.5, -0.5])
    cast = [("vanilla", b) for b in (1, 10, 50, 200)] + [("heavy", 50), ("adam", 10), ("adam", 200)]
    fig, (left, right) = plt.subplots(1, 2, figsize=(12, 5))
    for beast, bite in cast:
        run = feed(food, want, bite, 0.05, 40, origin, beast)
        look = dict(ls="-" if beast == "vanilla" else ":", label=f"{beast}/{bite}")
        left.semilogy(run["pain"], **look)
        right.plot(*run["where"].T, marker=".", **look)
        print(f"| {beast:8}| {bite:4}| {run['pain'][-1]:.5f} | {run['where'][-1].round(3)} | {run['ms']:.0f} ms")
    left.set(xlabel="meal (epoch)", ylabel="pain")
    right.set(xlabel="knob 0", ylabel="knob 1")
    right.legend()


def exercise_2(food, want):
    banner("Exercise 2")
    frozen = np.array([0.0, 3.0])
    bites, shakes, costs = [1, 5, 20, 64, 200], [], []
    for bite in bites:
        tic, bag = time.perf_counter(), []
        for _ in range(100):
            some = chaos.choice(200, bite, replace=False)
            bag.append(ouch(frozen, food[some], want[some])[1])
        costs.append(1e4 * (time.perf_counter() - tic))
        shakes.append(np.mean(np.linalg.norm(bag - np.mean(bag, axis=0), axis=1) ** 2))
        print(f"bite {bite}: variance {shakes[-1]:.5f}")
    _, ax = plt.subplots()
    ax.plot(bites, shakes, "o-")
    ax.set(xlabel="bite", ylabel="shakiness", xscale="log")
    ax.twinx().plot(bites, costs, "r:", label="µs per gradient")


def moat(p, q):
    return (p ** 2 - 1) ** 2 + 10 * (q - p ** 2) ** 2


def moat_grad(p, q):
    return np.array([4 * p * (p ** 2 - 1) - 40 * p * (q - p ** 2), 20 * (q - p ** 2)])


def exercise_3():
    banner("Exercise 3")
    P, Q = np.meshgrid(np.linspace(-1.6, 1.6, 70), np.linspace(-0.8, 1.8, 70))
    _, pens = plt.subplots(1, 2, figsize=(12, 5))
    setups = [("vanilla", lr, v) for lr in (0.003, 0.01) for v in (0.1, 0.75)] + [("heavy", 0.003, 0.1), ("adam", 0.01, 0.1)]
    for beast, lr, variance in setups:
        pos, mem = np.array([0.15, -0.7]), {}
        track = [pos]
        for _ in range(450):
            fuzz = chaos.normal(0, np.sqrt(variance), 2)
            pos = pos - lr * ZOO[beast](moat_grad(*pos) + fuzz, mem)
            track.append(pos)
        pens[int(beast != "vanilla")].plot(*np.array(track).T, lw=0.9, label=f"{beast} lr={lr} var={variance}")
    for pen in pens:
        pen.contour(P, Q, moat(P, Q), np.geomspace(0.05, 50, 10), colors="0.75", zorder=0)
        pen.legend(fontsize=8)


def exercise_4():
    banner("Exercise 4")
    sheet = pd.read_csv("datasets/insurance.csv")
    prep = make_pipeline(StandardScaler(), PolynomialFeatures(1))
    food = prep.fit_transform(sheet[["age", "bmi", "children"]])
    want = StandardScaler().fit_transform(sheet[["charges"]]).ravel()
    _, (up, down) = plt.subplots(2, sharex=True)
    for beast, bite in [("vanilla", 1338), ("vanilla", 1), ("vanilla", 10), ("vanilla", 50), ("adam", 50)]:
        run = feed(food, want, bite, 0.01, 15, np.full(4, 0.6), beast)
        up.plot(run["pain"], label=f"{beast}/{bite}")
        down.semilogy(run["tug"])
        print(f"{beast}/{bite}".ljust(14), run["where"][-1].round(4))
    print("sklearn check ", SGDRegressor(penalty=None, fit_intercept=False, random_state=0).fit(food, want).coef_.round(4))
    up.set_ylabel("pain")
    down.set_ylabel("full gradient norm")
    up.legend()


if __name__ == "__main__":
    ticks = np.arange(1, 201) / 200
    toy = PolynomialFeatures(1).fit_transform(ticks[:, None]), 2 * ticks + 1 + chaos.normal(0, 0.1, 200)
    exercise_1(*toy)
    exercise_2(*toy)
    exercise_3()
    exercise_4()
    plt.show()
