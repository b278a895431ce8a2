import numpy as np


def backtracking(loss, x, g, eta=1.0, shrink=0.5, c=1e-4):
    fx = loss(x)
    while loss(x - eta * g) > fx - c * eta * np.inner(g, g):
        eta *= shrink
    return eta


def gd(loss, grad, x, *, lr=None, A=None, iters=50, tol=1e-6):
    """Constant rate if lr is given, exact line search if A is given, otherwise backtracking."""
    log = []
    for k in range(iters + 1):
        g = grad(x)
        log.append((x, loss(x)))
        if k == iters or np.linalg.norm(g) <= tol:
            break
        if lr is not None:
            eta = lr
        elif A is not None:
            eta = g @ g / (g @ A @ g)
        else:
            eta = backtracking(loss, x, g)
        x = x - eta * g
    xs, fs = zip(*log)
    return np.array(xs), np.array(fs)


def level_sets(ax, loss, box, levels=20):
    a, b = np.linspace(*box[:2], 60), np.linspace(*box[2:], 60)
    ax.contour(a, b, [[loss(np.array([u, v])) for u in a] for v in b], levels, linewidths=0.5)
    ax.axis(box)
    ax.set_xlabel("x1")
    ax.set_ylabel("x2")
