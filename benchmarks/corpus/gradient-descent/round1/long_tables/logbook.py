"""Every run becomes a long table, one row per iteration. Plots and summaries are made from the tables only."""
import numpy as np
import pandas as pd


class Descent:
    def __init__(self, loss, gradient, columns):
        self.loss, self.gradient, self.columns = loss, gradient, columns

    def step_size(self, p, g):
        raise NotImplementedError

    def table(self, origin, iterations, **tags):
        p = np.atleast_1d(origin).astype(float)
        rows = []
        for k in range(iterations + 1):
            g = np.atleast_1d(self.gradient(*p))
            size = np.sqrt(g @ g)
            rows.append([k, *p, self.loss(*p), size])
            if not 1e-6 < size < 1e9:  # converged or blown up
                break
            p = p - self.step_size(p, g) * g
        return pd.DataFrame(rows, columns=["iteration", *self.columns, "loss", "gradient norm"]).assign(**tags)


class Constant(Descent):
    def __init__(self, *problem, eta):
        super().__init__(*problem)
        self.eta = eta

    def step_size(self, p, g):
        return self.eta


class Armijo(Descent):
    LADDER = [2.0**-n for n in range(40)]

    def step_size(self, p, g):
        here, promised = self.loss(*p), 1e-4 * (g @ g)
        for eta in self.LADDER:
            if self.loss(*(p - eta * g)) <= here - eta * promised:
                break
        return eta


def stack(tables):
    return pd.concat(list(tables), ignore_index=True)


def level_sets(ax, loss, xlim, ylim, levels=12):
    a, b = np.meshgrid(np.linspace(*xlim, 120), np.linspace(*ylim, 120))
    ax.contour(a, b, loss(a, b), levels=levels, colors="silver", linewidths=0.7, zorder=0)
    ax.set(xlim=xlim, ylim=ylim)
