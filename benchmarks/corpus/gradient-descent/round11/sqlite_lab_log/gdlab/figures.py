from math import log1p

import matplotlib.pyplot as plt


def ticks(low, high, n=80):
    return [low + (high - low) * i / n for i in range(n + 1)]


def backdrop(ax, problem):
    if problem.window is None:
        ts = ticks(*problem.span)
        ax.plot(ts, [problem.value(t) for t in ts], color="black", lw=1, label="L")
        ax.set(xlabel="theta", ylabel="L(theta)")
    else:
        xs, ys = ticks(*problem.window[:2]), ticks(*problem.window[2:])
        ax.contour(xs, ys, [[log1p(problem.value(x, y)) for x in xs] for y in ys], 12, cmap="Greys")
        ax.axis(problem.window)
        ax.set(xlabel="theta 1", ylabel="theta 2", title="contours of log(1 + L)")


def draw(exercise, problem, log, folder):
    flat = problem.window is None
    for number, start in enumerate(log.distinct("start", exercise), 1):
        fig, (where, curve) = plt.subplots(1, 2, figsize=(11, 4.5))
        fig.suptitle(f"{exercise}, start {start}")
        backdrop(where, problem)
        for method in log.distinct("method", exercise):
            k, loss, x, y = log.run(exercise, start, method)
            label = method if method.isalpha() else f"eta = {method}"
            where.plot(x, loss if flat else y, ".-", lw=0.8, label=label)
            curve.plot(k, loss, label=label)
        curve.set(xlabel="iteration", ylabel="loss", yscale="linear" if flat else "log")
        where.legend(loc="upper center" if flat else "lower right")
        curve.legend(loc="upper right")
        fig.savefig(folder / f"{exercise.replace(' ', '_').lower()}_{number}.png", dpi=70)
        plt.close(fig)
