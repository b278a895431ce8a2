"""Gradient descent homework.

A point of the plane is the complex number z = theta1 + i*theta2, and so is a gradient.
A run is an endless generator, and I take from it as much as I need.
"""
from itertools import count, islice

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection


def flow(slope, z, rule):
    while True:
        yield z
        g = slope(z)
        z = z - rule(z, g) * g


def fixed(eta):
    return lambda z, g: eta


def armijo(height, shrink=0.6, c=0.01):
    def rule(z, g):
        here = height(z)
        trials = (shrink**m for m in count())
        return next(t for t in trials if height(z - t * g) <= here - c * t * abs(g) ** 2)
    return rule


def take(n, stream):
    return np.array(list(islice(stream, n + 1)))


def terrain(ax, height, low, high, warp=np.sqrt):
    im, re = np.mgrid[low.imag:high.imag:130j, low.real:high.real:130j]
    ax.contourf(re, im, warp(height(re + 1j * im)), 14, cmap="Greys", alpha=0.6)
    ax.set(xlim=(low.real, high.real), ylim=(low.imag, high.imag), xlabel="theta1 = Re z", ylabel="theta2 = Im z")


def trail(ax, zs, colour, name):
    xy = np.column_stack([zs.real, zs.imag])
    ax.add_collection(LineCollection(np.stack([xy[:-1], xy[1:]], axis=1), colors=colour, label=name), autolim=False)


def exercise(number):
    def run_now(body):
        print(f"\n~~~ Exercise {number}: {body.__name__.replace('_', ' ')} ~~~")
        body()
        print(body.__doc__)
        plt.show()
    return run_now


@exercise(1)
def parabola():
    """The error is scaled by 1 - 2 eta: slow at 0.05, quick at 0.2, a two-cycle at 1, and gone at once at 0.5.
    Convexity gives a single minimum; reaching it is up to the rate."""
    height = lambda x: (x - 3) ** 2 + 1
    slope = lambda x: 2 * (x - 3)
    _, ax = plt.subplot_mosaic([["where", "cost"]], figsize=(10, 4))
    for eta in (0.05, 0.2, 1):
        xs = take(35, flow(slope, 6.5, fixed(eta)))
        ax["where"].plot(xs, np.arange(xs.size), ".-", label=f"rate {eta}")
        ax["cost"].step(np.arange(xs.size), height(xs), where="post", label=f"rate {eta}")
        print(f"rate {eta}: ends at {xs[-1]:.6f}, loss {height(xs[-1]):.6f}")
    ax["where"].set(xlabel="theta", ylabel="iteration")
    ax["where"].invert_yaxis()
    ax["cost"].set(xlabel="iteration", ylabel="loss")
    ax["where"].legend()
    ax["cost"].legend()


@exercise(2)
def double_well():
    """A run stays in the well where its first long step lands, which need not be the nearest. The search feels the
    curvature through rejected trials. A constant step over 1/6 could not rest in either well."""
    height = lambda x: (x * x - 1) * (x * x - 2)
    slope = lambda x: 2 * x * (2 * x * x - 3)
    line = np.linspace(-3, 3, 241)
    _, ax = plt.subplot_mosaic([["-2"], ["0.5"], ["2"]], figsize=(6, 9), sharex=True)
    for start, panel in ax.items():
        xs = take(18, flow(slope, float(start), armijo(height)))
        panel.plot(line, height(line), "k", lw=1)
        panel.scatter(xs, height(xs), c=np.arange(xs.size), cmap="cool", zorder=3)
        panel.set(title=f"start {start}", xlabel="theta", ylabel="loss", ylim=(-1, 8))
        print(f"start {start}: ends at {xs[-1]:+.5f}")


def bowl(a, b):
    return (lambda z: (a * z.real**2 + b * z.imag**2) / 2), (lambda z: complex(a * z.real, b * z.imag))


@exercise(3)
def narrow_bowl():
    """Ellipses five times as wide as tall, the root of the condition number. The gradient is normal to them, so it
    points across the valley; theta2 overshoots, and caps the rate at 0.08 while theta1 crawls."""
    height, slope = bowl(1, 25)
    _, ax = plt.subplots(figsize=(9, 5))
    terrain(ax, height, -6 - 3j, 6 + 3j)
    for eta, n, colour in ((0.02, 150, "C0"), (0.05, 150, "C1"), (0.1, 7, "C3")):
        zs = take(n, flow(slope, 5 + 0.8j, fixed(eta)))
        trail(ax, zs, colour, f"rate {eta}")
        print(f"rate {eta}: z = {zs[-1]:.4f} after {n} steps")
    ax.legend()


@exercise(4)
def two_line_searches():
    """Exact steps alternate between two lengths and cost one product with A. Armijo steps are powers of 0.6 and cost
    a few losses each; a barely acceptable one can waste an iteration."""
    height, slope = bowl(5, 2)
    exact = lambda z, g: abs(g) ** 2 / (2 * height(g))  # g'Ag = 2 L(g)
    _, ax = plt.subplot_mosaic([["map", "cost"]], figsize=(11, 5))
    terrain(ax["map"], height, -4 - 4j, 4 + 4j)
    for name, rule, colour in (("exact", exact, "C2"), ("Armijo", armijo(height), "C4")):
        zs = take(20, flow(slope, 3 + 3j, rule))
        trail(ax["map"], zs, colour, name)
        ax["cost"].semilogy(height(zs), colour, label=name)
        print(name, "step sizes:", *(f"{rule(z, slope(z)):.3f}" for z in zs[:6]))
    ax["cost"].set(xlabel="iteration", ylabel="loss")
    ax["map"].legend()
    ax["cost"].legend()


@exercise(5)
def rosenbrock():
    """The floor is found early and the bend takes thousands of steps. Armijo zig-zags at the edge of stability.
    1e-5 goes nowhere, and much more than 1e-3 is thrown out of the valley."""
    def height(z):
        return (1 - z.real) ** 2 + 100 * (z.imag - z.real**2) ** 2

    def slope(z):
        gap = z.imag - z.real**2
        return 2 * (z.real - 1) + 200 * gap * (1j - 2 * z.real)

    rules = {f"rate {eta:g}": fixed(eta) for eta in (1e-3, 1e-4, 1e-5)} | {"Armijo": armijo(height)}
    for z0 in (-1.5 + 2j, -1 + 0j, 2j, 1.5 + 1.5j):
        fig, ax = plt.subplot_mosaic([["map", "cost"]], figsize=(11, 5))
        fig.suptitle(f"start ({z0.real:g}, {z0.imag:g})")
        terrain(ax["map"], height, -2 - 1j, 2 + 3j, warp=np.log1p)
        for i, (name, rule) in enumerate(rules.items()):
            zs = take(4000, flow(slope, z0, rule))
            trail(ax["map"], zs, f"C{i}", name)
            ax["cost"].loglog(np.arange(1, zs.size + 1), height(zs), f"C{i}", label=name)
            print(f"{z0:>12} {name:<12} loss {height(zs[-1]):.3e}")
        ax["cost"].set(xlabel="iteration + 1", ylabel="loss")
        ax["map"].legend()
        ax["cost"].legend()
