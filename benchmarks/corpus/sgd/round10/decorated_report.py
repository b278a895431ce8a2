"""SGD homework. Each exercise is a registered generator that yields curves and text; one renderer draws them all."""
from collections import defaultdict, namedtuple
from functools import partial, reduce
from itertools import accumulate

import matplotlib.pyplot as plt
import numpy as np

Curve = namedtuple("Curve", "axes name xs ys")
Levels = namedtuple("Levels", "axes xs ys zs")
SECTIONS = {}
rng = np.random.default_rng(404)


def section(title):
    return lambda body: SECTIONS.setdefault(title, body)


# A data set is one table whose last column is the target.
def errors(w, table):
    return np.inner(table[:, :-1], w) - table[:, -1]


def cost(w, table):
    return np.average(errors(w, table) ** 2)


def direction(w, table):
    return 2 * errors(w, table) @ table[:, :-1] / len(table)


def orbit(table, batch, eta, epochs):
    step = lambda w, chunk: w - eta * direction(w, chunk)
    schedule = (table[rng.integers(len(table), size=(len(table) // batch, batch))] if batch < len(table) else [table]
                for _ in range(epochs))
    return np.array(list(accumulate(schedule, lambda w, chunks: reduce(step, chunks, w), initial=np.zeros(table.shape[1] - 1))))


grid = np.arange(1, 201) / 200
LINE = np.c_[np.ones(200), grid, rng.normal(2 * grid + 1, 0.1)]


@section("Exercise 1")
def straight_line():
    for batch in (1, 10, 50, 200):
        ws = orbit(LINE, batch, 0.04, 75)
        yield Curve(("epoch", "MSE", "log"), f"B={batch}", range(76), list(map(partial(cost, table=LINE), ws)))
        yield Curve(("θ0", "θ1", "linear"), f"B={batch}", *ws.T)
        yield f"B={batch} ends at {ws[-1].round(3)}"
    yield "GD is exact but reads everything for one step. SGD is noisy but steps N/B times; larger B calms it."


@section("Exercise 2")
def spread():
    w, sizes, found = np.array([0.0, 3.0]), (1, 5, 20, 200), []
    for batch in sizes:
        mean, m2 = np.zeros(2), 0.0
        for k in range(1, 101):   # Welford's running variance
            g = direction(w, rng.choice(LINE, batch))
            delta = g - mean
            mean = mean + delta / k
            m2 += delta @ (g - mean)
        found.append(m2 / 100)
        yield f"B={batch}: V={found[-1]:.5f}"
    yield Curve(("batch size", "V", "log"), "variance of 100 gradients", sizes, found)
    yield "V is about V(1)/B: steadier steps for B times the work, so a moderate B is best."


@section("Exercise 3")
def valleys():
    L = lambda a, b: (a * a - 1) ** 2 + 10 * (b - a * a) ** 2
    dL = lambda a, b: np.array([44 * a ** 3 - 4 * a - 40 * a * b, 20 * (b - a * a)])
    axes = ("θ1", "θ2", "linear")
    a, b = np.meshgrid(np.linspace(-1.5, 1.5, 80), np.linspace(-1, 1.6, 80))
    yield Levels(axes, a, b, np.cbrt(L(a, b)))
    eta = 0.008
    for variance in (0.001, 0.1, 0.9):
        noise = rng.normal(0, np.sqrt(variance), (600, 2))
        path = accumulate(noise, lambda p, e: p - eta * (dL(*p) + e), initial=np.array([0.0, -0.9]))
        yield Curve(axes, f"η={eta}, σ²={variance}", *zip(*path))
    yield "Noise frees the run from the saddle (both minima are global), and too much of it keeps the run shaking."


@section("Exercise 4")
def insurance():
    raw = np.loadtxt("insurance.csv", delimiter=",", skiprows=1, usecols=(0, 2, 3, 6))
    table = np.insert((raw - raw.mean(0)) / raw.std(0), 0, 1.0, axis=1)
    for name, batch in (("GD", len(table)), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50)):
        ws = orbit(table, batch, 0.01, 35)
        gs = np.array([direction(w, table) for w in ws])
        yield Curve(("epoch", "MSE", "linear"), name, range(36), [cost(w, table) for w in ws])
        yield Curve(("epoch", "norm of the full gradient", "log"), name, range(36), np.einsum("ij,ij->i", gs, gs))
        yield "{}: bias {:.4f}, age {:.4f}, bmi {:.4f}, children {:.4f}".format(name, *ws[-1])
    yield "Sampling makes SGD oscillate, less with dearer batches. One convex bowl, one target; SGD needs far fewer passes."


def render(title, items):
    print(f"\n=== {title} ===")
    panels = defaultdict(list)
    for item in items:
        if isinstance(item, str):
            print(item)
        else:
            panels[item.axes].append(item)
    fig, row = plt.subplots(1, len(panels), figsize=(6 * len(panels), 4.5), squeeze=False)
    fig.suptitle(title)
    for ax, ((xlabel, ylabel, yscale), drawings) in zip(row[0], panels.items()):
        for d in drawings:
            if isinstance(d, Levels):
                ax.contour(d.xs, d.ys, d.zs, 14, alpha=0.4)
            else:
                ax.plot(d.xs, d.ys, ".-", ms=3, label=d.name)
        ax.set(xlabel=xlabel, ylabel=ylabel, yscale=yscale)
        ax.legend()


if __name__ == "__main__":
    for title, body in SECTIONS.items():
        render(title, body())
    plt.show()
