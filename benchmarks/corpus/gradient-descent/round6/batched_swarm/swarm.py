"""Many descents at once. Points have shape (runs, dim); every run has its own step size."""
import numpy as np


class Swarm:
    def __init__(self, field, points):
        self.field = field  # points -> (values, gradients)
        self.points = np.array(points, dtype=float)

    def run(self, policy, steps):
        x = self.points.copy()
        self.path = np.empty((steps + 1, *x.shape))
        self.loss = np.empty((steps + 1, len(x)))
        self.eta = np.empty((steps, len(x)))
        for k in range(steps + 1):
            value, grad = self.field(x)
            self.path[k], self.loss[k] = x, value
            if k < steps:
                self.eta[k] = policy(self.field, x, value, grad)
                x -= self.eta[k, :, None] * grad
        return self


def constant(rates):
    return lambda *_: rates


def armijo(c=1e-4, rungs=40):
    """Try 1, 1/2, 1/4, ... in one call and take the first that passes."""
    ladder = 0.5 ** np.arange(rungs)[:, None]

    def policy(field, x, value, grad):
        trial, _ = field(x - ladder[..., None] * grad)
        ok = trial <= value - c * ladder * (grad**2).sum(-1)
        return np.where(ok.any(0), ladder[ok.argmax(0), 0], 0.0)

    return policy


def exact(A):
    return lambda field, x, value, g: (g * g).sum(-1) / (g @ A * g).sum(-1)


def quadratic(A):
    return lambda x: (0.5 * (x @ A * x).sum(-1), x @ A)


def level_sets(ax, field, xlim, ylim):
    mesh = np.stack(np.meshgrid(np.linspace(*xlim, 100), np.linspace(*ylim, 100)), -1)
    ax.contour(mesh[..., 0], mesh[..., 1], np.log1p(field(mesh)[0]), 14, cmap="bone", linewidths=0.5)
    ax.set(xlim=xlim, ylim=ylim, xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
