"""python main.py runs the four exercises and writes one PNG for each."""
import numpy as np

from tinyopt import SGD, Linear, Module, Parameter, figure, mse_backward, study

EXERCISES = []


def exercise(fn):
    EXERCISES.append(fn)
    return fn


def line_data(n=200):
    x = np.arange(n) / n
    return x[:, None], 2 * x + 1 + 0.1 * np.random.default_rng(99).standard_normal(n)


@exercise
def straight_line():
    """GD is exact and takes one step per pass; SGD takes N/B noisy ones, noisier as B falls."""
    with figure("line", ("epoch", "MSE"), ("bias", "weight")) as (curve, plane):
        for name, log in study(*line_data(), lr=0.07, epochs=50):
            curve.semilogy(range(1, 51), log["loss"], label=name)
            plane.plot(*zip((0, 0), *log["theta"]), ".-", label=name)


class Welford:
    n, mean, m2 = 0, 0.0, 0.0

    def push(self, g):
        self.n += 1
        delta = g - self.mean
        self.mean = self.mean + delta / self.n
        self.m2 += delta @ (g - self.mean)

    @property
    def variance(self):
        return self.m2 / self.n


@exercise
def gradient_variance():
    """V falls like 1/B while a step costs B, so moderate batches are the best deal."""
    x, y = line_data()
    model, rng = Linear(1), np.random.default_rng(7)
    stats = {size: Welford() for size in (1, 5, 20, len(y))}
    for size, acc in stats.items():
        for rows in rng.integers(len(y), size=(100, size)):
            mse_backward(model, x[rows], y[rows])
            acc.push(model.flat("grad"))
        print(f"B={size:<4d}V={acc.variance:.4e}")
    with figure("variance", ("batch size", "total variance")) as (ax,):
        ax.loglog(list(stats), [s.variance for s in stats.values()], "o-")


class Valleys(Module):
    def __init__(self, start):
        self.theta = Parameter(start)

    @staticmethod
    def value(a, b):
        return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2

    def backward(self):
        a, b = self.theta.data
        self.theta.grad[:] = 4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)


class NoisySGD(SGD):
    def __init__(self, params, lr, variance, rng):
        super().__init__(params, lr)
        self.std, self.rng = np.sqrt(variance), rng

    def direction(self, p):
        return self.rng.normal(p.grad, self.std)


@exercise
def noisy_descent():
    """Noise kicks the iterate off the saddle (there is no shallow minimum) and later keeps it from settling."""
    rng = np.random.default_rng(3)
    mesh = np.meshgrid(np.linspace(-1.6, 1.6, 100), np.linspace(-1, 2, 100))
    with figure("valleys", *[("theta_1", "theta_2")] * 2) as axes:
        for ax, lr in zip(axes, (3e-3, 1.2e-2)):
            ax.contour(*mesh, np.log1p(Valleys.value(*mesh)), 14, cmap="Greys")
            for variance in (0.75, 0.25, 0.01):
                model = Valleys((0.0, -0.9))
                opt, trail = NoisySGD(model.parameters(), lr, variance, rng), [model.flat()]
                for _ in range(900):
                    model.backward()
                    opt.step()
                    trail.append(model.flat())
                ax.plot(*np.transpose(trail), lw=0.8, label=f"{lr=}, {variance=}")


@exercise
def insurance():
    """All runs share one convex loss. SGD reaches its noise floor in a few passes; GD is still on its way."""
    raw = np.genfromtxt("insurance.csv", delimiter=",", skip_header=1, usecols=(0, 2, 3, 6))
    z = (raw - raw.mean(0)) / raw.std(0)
    with figure("insurance", ("epoch", "MSE"), ("epoch", "full-gradient norm")) as axes:
        for name, log in study(z[:, :-1], z[:, -1], lr=0.01, epochs=25):
            for ax, key in zip(axes, ("loss", "grad_norm")):
                ax.plot(range(1, 26), log[key], label=name)
            print(name, dict(zip(("bias", "age", "bmi", "children"), log["theta"][-1].round(4).tolist())))


if __name__ == "__main__":
    for number, run in enumerate(EXERCISES, 1):
        print(f"\n== Exercise {number}: {run.__name__} ==")
        run()
        print(run.__doc__)
