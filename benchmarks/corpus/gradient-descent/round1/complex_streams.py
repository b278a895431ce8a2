"""HW1. A point of the plane is one complex number, theta1 + i*theta2, and a point of the line is a real one.
So the same few lines do 1D and 2D. A descent is an endless stream, and I cut off as much as I need.
"""
from collections import namedtuple
from itertools import count, islice, takewhile

import matplotlib.pyplot as plt
import numpy as np

Landscape = namedtuple("Landscape", "height slope")
State = namedtuple("State", "z height")


def dot(u, v):
    return (u.conjugate() * v).real


def stream(land, z, rule):
    while True:
        yield State(z, land.height(z))
        g = land.slope(z)
        z = z - rule(land, z, g) * g


def fixed(eta):
    return lambda land, z, g: eta


def armijo(land, z, g, shrink=0.6, c=0.01):
    trials = (shrink**n for n in count())
    return next(t for t in trials if land.height(z - t * g) <= land.height(z) - c * t * dot(g, g))


def take(n, land, z0, rule):
    """At most n states; stops when the ground is flat."""
    moving = takewhile(lambda s: abs(land.slope(s.z)) > 1e-6, stream(land, z0, rule))
    return State(*map(np.array, zip(*islice(moving, n))))


def bowl(p, q):
    """0.5 * theta^T diag(p, q) theta"""
    return Landscape(lambda z: (p * z.real**2 + q * z.imag**2) / 2, lambda z: complex(p * z.real, q * z.imag))


def terrain(ax, land, low, high, levels):
    plane = np.linspace(low.real, high.real, 140) + 1j * np.linspace(low.imag, high.imag, 140)[:, None]
    ax.contour(plane.real, plane.imag, land.height(plane), levels, colors="tan", linewidths=0.6)
    ax.set(xlim=(low.real, high.real), ylim=(low.imag, high.imag), xlabel="θ₁", ylabel="θ₂")


def exercise_1():
    parabola = Landscape(lambda t: (t - 3) ** 2 + 1, lambda t: 2 * (t - 3))
    fig, ax = plt.subplot_mosaic([[0.05, "loss"], [0.2, "loss"], [1.0, "loss"]], figsize=(11, 5))
    for eta in (0.05, 0.2, 1.0):
        run = take(40, parabola, 7.5, fixed(eta))
        ax[eta].axhline(0, c="k", lw=0.5)
        ax[eta].plot(run.z, 0 * run.z, "|", ms=18)
        ax[eta].set(yticks=[], ylabel=f"η = {eta}", xlim=(-2, 8))
        ax["loss"].plot(run.height, ".-", label=f"η = {eta}")
    ax[1.0].set_xlabel("θ")
    ax["loss"].set(xlabel="k", ylabel="L(θ)")
    ax["loss"].legend()
    fig.suptitle("Exercise 1")
    print("1) One step scales the distance to the only minimum by 1 - 2η: slow, quick, then an endless bounce.")
    return fig


def exercise_2():
    wells = Landscape(lambda t: (t * t - 1) * (t * t - 2), lambda t: 2 * t * (2 * t * t - 3))
    fig, axes = plt.subplots(3, sharex=True, figsize=(6, 9))
    line = np.linspace(-3, 3, 241)
    for ax, t0 in zip(axes, (-2.0, 0.5, 2.0)):
        run = take(60, wells, t0, armijo)
        ax.plot(line, wells.height(line), c="gray")
        ax.plot(*run, "o:", c="crimson")
        ax.set(title=f"θ₀ = {t0}", ylim=(-1, 10), ylabel="L(θ)")
        print(f"2) from {t0:+.1f} to {run.z[-1]:+.5f}")
    fig.suptitle("Exercise 2")
    print("   The first long step picks the well. A fixed step has to suit the steepest wall; Armijo adapts.")
    return fig


def exercise_3():
    valley = bowl(1, 25)
    fig, axes = plt.subplots(3, figsize=(8, 9))
    for ax, eta in zip(axes, (0.02, 0.05, 0.1)):
        trail = take(120, valley, 5 + 1j, fixed(eta)).z
        terrain(ax, valley, -6 - 3j, 6 + 3j, [0.25, 1, 2, 4, 8, 16, 32, 64])
        ax.plot(trail.real, trail.imag, ".-")
        ax.set_title(f"η = {eta}")
    fig.suptitle("Exercise 3")
    print("3) The steep direction limits η to 2/25, and then the flat direction crawls. Above 1/25 it zig-zags.")
    return fig


def exercise_4():
    cup, z0 = bowl(5, 2), 3 + 3j

    def exact(land, z, g):
        return dot(g, g) / dot(g, land.slope(g))  # for a quadratic, slope(g) is A g

    fig, (left, right) = plt.subplots(1, 2, figsize=(11, 5))
    terrain(left, cup, -4 - 4j, 4 + 4j, 14)
    for name, rule in {"exact line search": exact, "backtracking": armijo}.items():
        run = take(50, cup, z0, rule)
        left.plot(run.z.real, run.z.imag, "o-", ms=3, label=name)
        right.semilogy(run.height, label=name)
        print(f"4) {name}: last loss {run.height[-1]:.2e} at k = {len(run.z) - 1}")
    right.set(xlabel="k", ylabel="L(θ)")
    left.legend()
    right.legend()
    fig.suptitle("Exercise 4")
    print("   Exact steps turn at right angles and alternate regularly; Armijo takes the first decent one and overshoots.")
    return fig


def exercise_5():
    def off(z):
        return z.imag - z.real**2

    banana = Landscape(
        lambda z: (1 - z.real) ** 2 + 100 * off(z) ** 2,
        lambda z: 2 * (z.real - 1) + 200 * off(z) * (1j - 2 * z.real),
    )
    rules = {f"η = 1e-{p}": fixed(10.0**-p) for p in (3, 4, 5)} | {"backtracking": armijo}
    fig, axes = plt.subplots(2, 4, figsize=(17, 8))
    for (top, bottom), z0 in zip(axes.T, (-1.5 + 2j, -1 + 0j, 2j, 1.5 + 1.5j)):
        terrain(top, banana, -2 - 1j, 2 + 3j, np.geomspace(0.2, 2000, 12))
        for name, rule in rules.items():
            run = take(2500, banana, z0, rule)
            top.plot(run.z.real, run.z.imag, lw=1)
            bottom.semilogy(run.height, label=name)
        top.set_title(f"start ({z0.real:g}, {z0.imag:g})")
        bottom.set(xlabel="k", ylabel="L(θ)")
        bottom.legend()
    fig.suptitle("Exercise 5")
    print("5) Falling into the valley is easy, following its bend is not. Small fixed steps stall, Armijo zig-zags on.")
    return fig


for exercise in (exercise_1, exercise_2, exercise_3, exercise_4, exercise_5):
    exercise()
    plt.show()
