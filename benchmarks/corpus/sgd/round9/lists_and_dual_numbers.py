"""SGD homework without NumPy. Derivatives come from dual numbers (forward-mode autodiff),
each exercise is a subcommand, and with no argument all of them run."""
import argparse
import csv
import random
import statistics as st
from dataclasses import dataclass

from matplotlib import pyplot
from matplotlib.backends.backend_pdf import PdfPages

random.seed("dual")
TASKS = {}


def task(f):
    TASKS[f.__name__] = f
    return f


@dataclass(slots=True)
class Dual:
    val: float
    der: float = 0.0

    def __add__(self, o):
        return Dual(self.val + o.val, self.der + o.der) if isinstance(o, Dual) else Dual(self.val + o, self.der)

    def __mul__(self, o):
        if isinstance(o, Dual):
            return Dual(self.val * o.val, self.val * o.der + self.der * o.val)
        return Dual(self.val * o, self.der * o)

    def __sub__(self, o):
        return self + o * -1

    def __pow__(self, k):
        return Dual(self.val ** k, k * self.val ** (k - 1) * self.der)

    __radd__, __rmul__ = __add__, __mul__


def nabla(f, point):
    return [f([Dual(p, float(i == j)) for j, p in enumerate(point)]).der for i in range(len(point))]


def mse_on(rows):
    return lambda th: sum((sum(t * x for t, x in zip(th, xs)) - y) ** 2 for xs, y in rows) * (1 / len(rows))


def mse_gradient(rows, th):
    # by hand, because the duals were too slow for training; checked against them in exercise 1
    errs = [sum(t * x for t, x in zip(th, xs)) - y for xs, y in rows]
    return [2 * sum(e * xs[j] for e, (xs, _) in zip(errs, rows)) / len(rows) for j in range(len(th))]


def descend(rows, size, eta, epochs):
    th = [0.0] * len(rows[0][0])
    trail = [th]
    for _ in range(epochs):
        urn = list(rows)
        random.shuffle(urn)
        while urn:
            batch, urn = urn[:size], urn[size:]
            th = [t - eta * g for t, g in zip(th, mse_gradient(batch, th))]
        trail.append(th)
    return trail


def page(pdf, title, xlabel, ylabel, curves, under=None, **scales):
    fig, ax = pyplot.subplots(figsize=(8, 5.5))
    if under:
        under(ax)
    for name, points in curves.items():
        ax.plot(*zip(*points), marker=".", ms=3, lw=0.8, label=name)
    ax.set(title=title, xlabel=xlabel, ylabel=ylabel, **scales)
    ax.legend()
    pdf.savefig(fig)
    pyplot.close(fig)


LINE = [((1.0, i / 200), 2 * i / 200 + 1 + e) for i, e in enumerate(st.NormalDist(0, 0.1).samples(200, seed=8), 1)]


@task
def exercise1(pdf):
    """GD is smooth since it is exact, and slow since a step reads everything. SGD guesses the
    gradient from a few rows but steps N/B times per epoch. Larger batches guess better."""
    print("gradient check:", nabla(mse_on(LINE), [0.2, 0.4]), mse_gradient(LINE, [0.2, 0.4]))
    trails = {f"B = {b}": descend(LINE, b, 0.1, 60) for b in (1, 10, 50, 200)}
    page(pdf, "Exercise 1: loss", "epoch", "MSE",
         {k: list(enumerate(map(mse_on(LINE), t))) for k, t in trails.items()}, yscale="log")
    page(pdf, "Exercise 1: paths", "theta 0", "theta 1", trails)


@task
def exercise2(pdf):
    """A mean of more rows scatters less, so the steps are steadier, but each costs B rows.
    I would pick B at the knee of the curve."""
    points = []
    for b in (1, 5, 20, 200):
        gs = [nabla(mse_on(random.sample(LINE, b)), [0.0, 1.0]) for _ in range(100)]
        points.append((b, sum(st.pvariance(component) for component in zip(*gs))))
        print("B = %-3d V = %.5f" % points[-1])
    page(pdf, "Exercise 2", "batch size", "variance", {"V": points}, xscale="log")


@task
def exercise3(pdf):
    """Noise can shake a run off the saddle at the origin (there is no shallow minimum).
    Too much of it keeps the run wandering along the valley floor."""
    def L(p):
        return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2

    walks = {}
    for eta in (0.004, 0.012):
        for variance in (0.05, 0.75):
            bell = st.NormalDist(0, variance ** 0.5)
            walk = [[0.3, -0.7]]
            while len(walk) <= 700:
                walk.append([p - eta * (g + e) for p, g, e in zip(walk[-1], nabla(L, walk[-1]), bell.samples(2))])
            walks[f"eta {eta}, variance {variance}"] = walk
    us = [i / 40 for i in range(-64, 65)]
    vs = [i / 40 for i in range(-40, 70)]
    heights = [[L((u, v)) for u in us] for v in vs]
    page(pdf, "Exercise 3", "theta 1", "theta 2", walks,
         under=lambda ax: ax.contour(us, vs, heights, [2.0 ** k for k in range(-4, 7)], colors="tan"))


@task
def exercise4(pdf):
    """Only SGD samples, so only SGD oscillates; big batches average that out but read more.
    The loss is convex, so the goal is shared, and SGD needs far fewer passes to get there."""
    with open("insurance.csv") as f:
        records = list(csv.DictReader(f))
    cols = []
    for name in ("age", "bmi", "children", "charges"):
        values = [float(r[name]) for r in records]
        mean, sd = st.fmean(values), st.pstdev(values)
        cols.append([(v - mean) / sd for v in values])
    rows = [((1.0, *r[:3]), r[3]) for r in zip(*cols)]
    trails = {name: descend(rows, b, 0.01, 30)
              for name, b in (("GD", len(rows)), ("SGD, B = 1", 1), ("SGD, B = 10", 10), ("SGD, B = 50", 50))}
    page(pdf, "Exercise 4: loss", "epoch", "MSE", {k: list(enumerate(map(mse_on(rows), t))) for k, t in trails.items()})
    page(pdf, "Exercise 4: gradient", "epoch", "Euclidean norm of the full gradient",
         {k: [(e, sum(map(abs, mse_gradient(rows, th)))) for e, th in enumerate(t)] for k, t in trails.items()},
         yscale="log")
    for name, trail in trails.items():
        print("{:<12} bias {:+.4f}  age {:+.4f}  bmi {:+.4f}  children {:+.4f}".format(name, *trail[-1]))


if __name__ == "__main__":
    cli = argparse.ArgumentParser()
    cli.add_argument("only", nargs="?", choices=list(TASKS))
    only = cli.parse_args().only
    with PdfPages("figures.pdf") as pdf:
        for name, job in TASKS.items():
            if only in (None, name):
                print(f"\n--- {name} ---")
                job(pdf)
                print(job.__doc__)
