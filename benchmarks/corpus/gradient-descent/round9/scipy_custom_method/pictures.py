import numpy as np


def level_sets(ax, fun, xlim, ylim):
    y, x = np.ogrid[ylim[0]:ylim[1]:150j, xlim[0]:xlim[1]:150j]
    z = fun((x, y))
    lines = ax.contour(x.ravel(), y.ravel(), z, np.quantile(z, np.linspace(0.02, 0.9, 8)), cmap="summer")
    ax.clabel(lines, fontsize=6)
    ax.set(xlim=xlim, ylim=ylim, xlabel="theta[0]", ylabel="theta[1]")


def arrows(ax, points, colour):
    for tail, head in zip(points.T, points.T[1:]):
        ax.annotate("", head, tail, arrowprops=dict(arrowstyle="->", color=colour))
    ax.scatter(*points, s=8, color=colour)
