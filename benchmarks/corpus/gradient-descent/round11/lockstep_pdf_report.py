"""HW1. Writes report.pdf (figures, then my answers, for each exercise).

All the runs of an exercise advance together: the state is (coordinate, run), the trace is (iteration, coordinate, run).
The line search tests the whole ladder 1, 1/2, 1/4, ... at once and keeps the first rung that passes, which is the step
that the usual while loop would return.
"""
import contextlib
import textwrap

import numpy as np
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from skimage.measure import find_contours

LADDER = 0.5 ** np.arange(40)
pdf = PdfPages("report.pdf")


@contextlib.contextmanager
def page(title, rows, cols, answer):
    fig = Figure(figsize=(4 * cols, 3.3 * rows + 1.5))
    axes = fig.subplots(rows, cols, squeeze=False)
    fig.subplots_adjust(bottom=1.5 / fig.get_figheight(), hspace=0.4, wspace=0.3)
    fig.suptitle(title)
    yield axes
    fig.text(0.03, 0.02, textwrap.fill(" ".join(answer.split()), 55 * cols), fontsize=8)
    pdf.savefig(fig)


def march(grad, X0, rule, n):
    X = np.array(X0, dtype=float)
    trace = np.empty((n + 1, *X.shape))
    trace[0] = X
    for k in range(1, n + 1):
        G = grad(X)
        X -= rule(X, G) * G
        trace[k] = X
    return trace


def ladder_search(f):
    def rule(X, G):
        trial = X[:, None, :] - LADDER[:, None] * G[:, None, :]
        ok = f(trial) <= f(X) - 1e-4 * LADDER[:, None] * (G**2).sum(0)
        return np.where(ok.any(0), LADDER[ok.argmax(0)], 0.0)  # no rung passes: converged to rounding error
    return rule


def losses(f, trace):
    return f(trace.swapaxes(0, 1))


def isolines(ax, f, box, levels, n=150):
    x0, x1, y0, y1 = box
    field = f(np.mgrid[x0:x1:n * 1j, y0:y1:n * 1j])
    for level in levels:
        for c in find_contours(field, level):
            ax.plot(x0 + c[:, 0] * (x1 - x0) / (n - 1), y0 + c[:, 1] * (y1 - y0) / (n - 1), color="0.75", lw=0.6)
    ax.set(xlim=(x0, x1), ylim=(y0, y1), xlabel="θ1", ylabel="θ2")


def arrows(ax, path, color, label):
    ax.quiver(*path[:-1].T, *np.diff(path, axis=0).T, angles="xy", scale_units="xy", scale=1, width=0.005,
              color=color, label=label)
    ax.legend(loc="lower left")


# ======== Exercise 1 ========
f1 = lambda X: (X[0] - 3) ** 2 + 1
rates1 = np.array([0.05, 0.2, 1.0])
T1 = march(lambda X: 2 * (X - 3), np.full((1, 3), 6.5), lambda X, G: rates1, 45)
print("ex1 final theta", T1[-1, 0])
with page("Exercise 1", 1, 2, """0.05 and 0.2 converge, 1 bounces between 6.5 and -0.5, none diverges. Too small is slow,
          above 1 the overshoot grows, and 0.5 is exact in one step. Convexity rules out false minima; the rate decides
          stability and speed.""") as ((a, b),):
    names = [f"η = {r:g}" for r in rates1]
    a.plot(T1[:, 0], ".-", label=names)
    b.plot(losses(f1, T1), ".-", label=names)
    a.set(xlabel="iteration", ylabel="θ")
    b.set(xlabel="iteration", ylabel="loss")
    a.legend()
    b.legend()

# ======== Exercise 2 ========
f2 = lambda X: X[0] ** 4 - 3 * X[0] ** 2 + 2
starts2 = [-2, 0.5, 2]
T2 = march(lambda X: 4 * X**3 - 6 * X, [starts2], ladder_search(f2), 20)
print("ex2 final theta", T2[-1, 0])
with page("Exercise 2", 1, 3, """Descent is local, so the basin decides, and a long accepted step can change the basin: both
          -2 and 2 end in the far minimum. Failed trials reveal high curvature without a second derivative. A constant step
          fails above 2/12 near the minima, and sooner on the steep outer walls.""") as (row,):
    grid = np.linspace(-3, 3, 300)
    for j, a in enumerate(row):
        a.plot(grid, f2([grid]), "k", label="L")
        a.plot(T2[:, 0, j], losses(f2, T2)[:, j], "o--", label="iterates")
        a.set(xlabel="θ", ylabel="L", title=f"start {starts2[j]}")
        a.legend()

# ======== Exercise 3 ========
quad = lambda M: lambda X: 0.5 * np.einsum("i...,ij,j...->...", X, M, X)
A = np.diag([1.0, 25.0])
rates3 = np.array([0.02, 0.05, 0.1])
T3 = march(lambda X: A @ X, np.tile([[4.5], [-1.2]], 3), lambda X, G: rates3, 70)
print("ex3 final loss", losses(quad(A), T3)[-1])
with page("Exercise 3", 1, 3, """Ellipses with aspect ratio sqrt(cond A) = 5. The gradient is normal to them, so off the axes it
          misses the minimum. θ2 flips sign at each step once η > 0.04 and grows once η > 0.08, which leaves θ1 shrinking
          by under 8% a step at any stable rate.""") as (row,):
    for j, a in enumerate(row):
        isolines(a, quad(A), (-5, 5, -5, 5), [1, 4, 12, 28, 60, 120, 240])
        inside = np.abs(T3[:, :, j]).max(1) < 5
        arrows(a, T3[inside, :, j], f"C{j}", f"η = {rates3[j]}")

# ======== Exercise 4 ========
B = np.diag([5.0, 2.0])
f4 = quad(B)
rules = {"exact": lambda X, G: (G * G).sum(0) / (G * (B @ G)).sum(0), "backtracking": ladder_search(f4)}
T4 = {name: march(lambda X: B @ X, [[3], [3]], rule, 14) for name, rule in rules.items()}
with page("Exercise 4", 1, 2, """Exact search is ahead early on, for one product with A a step. Backtracking needs about three
          rungs a step, and catches up when η = 1/2 happens to zero θ2. Exact steps alternate between two values;
          backtracking nearly always takes 1/4.""") as ((a, b),):
    isolines(a, f4, (-4, 4, -4, 4), [0.3, 1.5, 4, 10, 20, 31.5])
    for j, (name, T) in enumerate(T4.items()):
        print("ex4", name, "steps", np.round((1 - T[1:, 0, 0] / T[:-1, 0, 0]) / 5, 3), "loss", f4(T[-1]))
        arrows(a, T[:, :, 0], f"C{j}", name)
        b.semilogy(losses(f4, T), label=name)
    b.set(xlabel="iteration", ylabel="loss")
    b.legend()

# ======== Exercise 5 ========
f5 = lambda X: (1 - X[0]) ** 2 + 100 * (X[1] - X[0] ** 2) ** 2


def g5(X):
    gap = X[1] - X[0] ** 2
    return np.stack([2 * (X[0] - 1) - 400 * X[0] * gap, 200 * gap])


S = np.array([[-1.5, -1, 0, 1.5], [2, 0, 2, 1.5]])
rates5 = np.array([1e-3, 1e-4, 1e-5])
per_run = np.tile(rates5, 4)
const = march(g5, S.repeat(3, axis=1), lambda X, G: per_run, 10000).reshape(-1, 2, 4, 3)
back = march(g5, S, ladder_search(f5), 4000)
with page("Exercise 5", 2, 4, """Every run reaches the valley, but the bend takes about 10^4 steps at 1e-3 and far more at the
          smaller rates. Backtracking zig-zags, since it takes the longest step that still descends and crosses the floor.
          1e-4 and 1e-5 are too small to be useful; beyond about 2e-3 the steep direction is unstable.""") as (top, low):
    for s in range(4):
        isolines(top[s], f5, (-2, 2, -1, 3), [0.3, 1, 3, 10, 30, 100, 300, 1000])
        runs = [(f"η = {r:g}", const[:, :, s, i]) for i, r in enumerate(rates5)] + [("backtracking", back[:, :, s])]
        for i, (name, path) in enumerate(runs):
            print("ex5", S[:, s], name, path[-1], f5(path[-1]))
            top[s].plot(*path.T, color=f"C{i}", label=name)
            low[s].semilogy(f5(path.T), color=f"C{i}", label=name)
        top[s].set_title(f"start ({S[0, s]:g}, {S[1, s]:g})")
        low[s].set(xlabel="iteration", ylabel="loss")
        top[s].legend(fontsize=7, loc="lower right")
        low[s].legend(fontsize=7, loc="upper right")

pdf.close()
