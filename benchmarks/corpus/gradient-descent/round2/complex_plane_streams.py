"""HW1. A point of the plane is a complex number (theta1 + i theta2) and a run is an endless generator.
The same code then serves the 1D exercises, where the numbers just happen to be real."""
from itertools import count, islice

import matplotlib.pyplot as plt
import numpy as np


def orbit(z, grad, stepper):
    while True:
        yield z
        g = grad(z)
        if abs(g) < 1e-7:
            return
        z -= stepper(z, g) * g


def first(n, stream):
    return np.array(list(islice(stream, n + 1)))


def always(eta):
    return lambda z, g: eta


def halving(f):
    def stepper(z, g):
        here = f(z)
        return next(t for t in (2.0 ** -j for j in count()) if f(z - t * g) <= here - 0.01 * t * abs(g) ** 2)
    return stepper


def relief(ax, f, re, im, levels):
    w = np.linspace(*re, 161)[None, :] + 1j * np.linspace(*im, 161)[:, None]
    ax.contourf(w.real, w.imag, np.log10(f(w) + 0.1), levels, cmap="bone_r", alpha=0.6)
    ax.set(xlim=re, ylim=im, xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")


def trace(ax, zs, name, **style):
    ax.plot(zs.real, zs.imag, label=name, **style)


def parabola():
    """Exercise 1. The error is scaled by 0.9, 0.6 and -1: slow, quick, and a permanent oscillation.
    Strict convexity means that 3 is the only place to end up."""
    f = lambda t: (t - 3) ** 2 + 1
    df = lambda t: 2 * (t - 3)
    ax = plt.figure("ex1", figsize=(11, 5)).subplot_mosaic("aL;bL;cL")
    for key, eta in zip("abc", (0.05, 0.2, 1.0)):
        ts = first(40, orbit(7.0, df, always(eta)))
        ax[key].axhline(0, color="k", lw=0.6)
        ax[key].plot(ts.real, ts.imag, "|", ms=18)
        ax[key].set(yticks=[], ylabel=f"η={eta}", xlim=(-2, 8))
        ax["L"].step(range(len(ts)), f(ts), where="post", label=f"η={eta}")
    ax["L"].set(xlabel="k", ylabel="loss")
    ax["L"].legend()


def quartic():
    """Exercise 2. Two wells, and descent only sees the one it is in after the first jump. Halving adapts the step
    to the slope; a fixed step above 1/6 could not settle in either well."""
    f = lambda t: (t * t - 1) * (t * t - 2)
    df = lambda t: 2 * t * (2 * t * t - 3)
    line = np.linspace(-3, 3, 301)
    for ax, t0 in zip(plt.figure("ex2", figsize=(12, 4)).subplots(1, 3), (-2.0, 0.5, 2.0)):
        ts = first(30, orbit(t0, df, halving(f)))
        ax.plot(line, f(line), "k", lw=0.8)
        ax.plot(ts, f(ts), "o:")
        ax.set_title(f"from {t0:g} to {ts[-1]:.4f}")


def narrow():
    """Exercise 3. The ellipses are five times wider than tall, and their normal points across the valley. The step
    has to suit the steep axis, so it zig-zags there (or explodes) and creeps along the flat one."""
    f = lambda z: (z.real ** 2 + 25 * z.imag ** 2) / 2
    df = lambda z: complex(z.real, 25 * z.imag)
    for ax, eta in zip(plt.figure("ex3", figsize=(13, 4)).subplots(1, 3), (0.02, 0.05, 0.1)):
        relief(ax, f, (-5, 5), (-3, 3), 12)
        trace(ax, first(60, orbit(-4 + 1j, df, always(eta))), f"η={eta}", marker=".", color="crimson")
        ax.legend()


def duel():
    """Exercise 4. Similar speed. The exact steps repeat with period two, the others are powers of two."""
    f = lambda z: (5 * z.real ** 2 + 2 * z.imag ** 2) / 2
    times_A = lambda z: complex(5 * z.real, 2 * z.imag)
    dot = lambda u, v: (u.conjugate() * v).real
    best = lambda z, g: dot(g, g) / dot(g, times_A(g))
    plane, decay = plt.figure("ex4", figsize=(11, 4)).subplots(1, 2)
    relief(plane, f, (-4, 4), (-4, 4), 14)
    for name, stepper in (("exact", best), ("backtracking", halving(f))):
        zs = first(25, orbit(3 + 3j, times_A, stepper))
        trace(plane, zs, name, marker="o", ms=4)
        decay.semilogy(f(zs), label=name)
        print(f"{name}: {len(zs) - 1} steps, loss {f(zs[-1]):.1e}")
    decay.set(xlabel="k", ylabel="loss")
    decay.legend()


def rosenbrock():
    """Exercise 5. Everything drops into the valley early and spends the rest of the run following it. 1e-5 is far
    too timid to turn the corner; halving rattles from wall to wall but goes furthest."""
    f = lambda z: (1 - z.real) ** 2 + 100 * (z.imag - z.real ** 2) ** 2

    def df(z):
        gap = z.imag - z.real ** 2
        return complex(2 * (z.real - 1) - 400 * z.real * gap, 200 * gap)

    steppers = {f"η={eta:g}": always(eta) for eta in (1e-3, 1e-4, 1e-5)} | {"backtracking": halving(f)}
    for z0 in (-1.5 + 2j, -1 + 0j, 2j, 1.5 + 1.5j):
        fig = plt.figure(figsize=(11, 4))
        fig.suptitle(f"start ({z0.real:g}, {z0.imag:g})")
        plane, decay = fig.subplots(1, 2)
        relief(plane, f, (-2, 2), (-1, 3), 16)
        for name, stepper in steppers.items():
            zs = first(5000, orbit(z0, df, stepper))
            trace(plane, zs, name, lw=1)
            decay.loglog(np.arange(1, len(zs) + 1), f(zs), label=name)
        decay.set(xlabel="k + 1", ylabel="loss")
        decay.legend()


for exercise in (parabola, quartic, narrow, duel, rosenbrock):
    print(exercise.__doc__)
    exercise()
    plt.show()
