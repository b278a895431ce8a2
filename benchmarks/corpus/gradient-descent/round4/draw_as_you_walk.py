"""Nothing is stored: a walker tells its watchers about each move, and they draw it on the spot."""
import configparser
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np

CONFIG = configparser.ConfigParser(converters={"floats": lambda s: [float(v) for v in s.split()]})
CONFIG.read_string("""
[ejercicio 1]
rates = 0.05 0.2 1
start = 9
steps = 30
[ejercicio 2]
starts = -2 0.5 2
steps = 15
[ejercicio 3]
rates = 0.02 0.05 0.1
start = 4 1
steps = 60
[ejercicio 4]
start = 3 3
steps = 12
[ejercicio 5]
rates = 1e-3 1e-4 1e-5
starts = -1.5 2  -1 0  0 2  1.5 1.5
steps = 1500
""")


class Parabola:
    def value(self, t): return (t[0, 0] - 3) ** 2 + 1
    def gradient(self, t): return 2 * (t - 3)


class Quartic:
    def value(self, t): return t[0, 0] ** 4 - 3 * t[0, 0] ** 2 + 2
    def gradient(self, t): return 4 * t**3 - 6 * t


class Quadratic:
    def __init__(self, text): self.A = np.array(np.matrix(text), float)
    def value(self, t): return (t.T @ self.A @ t).item() / 2
    def gradient(self, t): return (self.A + self.A.T) @ t / 2


class Rosenbrock:
    def value(self, t): return (1 - t[0, 0]) ** 2 + 100 * (t[1, 0] - t[0, 0] ** 2) ** 2

    def gradient(self, t):
        x, y = t[:, 0]
        return np.array([[-2 * (1 - x) - 400 * x * (y - x * x)], [200 * (y - x * x)]])


@dataclass
class Walker:
    problem: object
    rule: object
    watchers: list = field(default_factory=list)

    def step_size(self, t, g):
        match self.rule:
            case "exacta":
                return (g.T @ g / (g.T @ self.problem.A @ g)).item()
            case "backtracking":
                eta, now, gg = 1.0, self.problem.value(t), (g.T @ g).item()
                while self.problem.value(t - eta * g) > now - 1e-4 * eta * gg:
                    eta /= 2
                return eta
            case rate:
                return rate

    def walk(self, start, steps):
        t = np.c_[start]
        for k in range(steps + 1):
            loss = self.problem.value(t)
            for watcher in self.watchers:
                watcher(k, t[:, 0], loss)
            if k == steps or loss > 1e5:
                break
            g = self.problem.gradient(t)
            t = t - self.step_size(t, g) * g
        print(f"  {str(self.rule):>12} desde {start}: theta = {t.ravel().round(4)}, pérdida = {loss:.4g}")


def pen(ax, pick, style="-", **kw):
    """A watcher that lengthens one line by a point at a time."""
    line, = ax.plot([], [], style, **kw)

    def watch(k, t, loss):
        x, y = pick(k, t, loss)
        line.set_data(np.append(line.get_xdata(), x), np.append(line.get_ydata(), y))
    return watch


def contours(ax, problem, box, levels):
    xs, ys = np.linspace(*box[:2], 60), np.linspace(*box[2:], 60)
    ax.contour(xs, ys, [[problem.value(np.array([[x], [y]])) for x in xs] for y in ys], levels, colors="silver")
    ax.axis(box)
    ax.set(xlabel="theta_1", ylabel="theta_2")


def finish(ax, **labels):
    ax.relim()
    ax.autoscale_view()
    ax.set(**labels)
    ax.legend()


PATH = lambda k, t, loss: t
LOSS = lambda k, t, loss: (k, loss)

for name in CONFIG.sections():
    cfg = CONFIG[name]
    steps = cfg.getint("steps")
    print(name.upper())
    match name[-1]:
        case "1":
            fig, (a, b) = plt.subplots(1, 2, num=name)
            for rate in cfg.getfloats("rates"):
                pens = [pen(a, lambda k, t, loss: (k, t[0]), ".-", label=f"eta {rate}"), pen(b, LOSS, label=f"eta {rate}")]
                Walker(Parabola(), rate, pens).walk(cfg.getfloats("start"), steps)
            finish(a, xlabel="iteración", ylabel="theta")
            finish(b, xlabel="iteración", ylabel="pérdida")
            print("Two converge and 1 oscillates; 0.5 would be fastest. Convexity does not choose the rate.")
        case "2":
            fig, axes = plt.subplots(1, 3, num=name, figsize=(12, 4))
            xs = np.linspace(-3, 3, 150)
            for a, start in zip(axes, cfg.getfloats("starts")):
                a.plot(xs, [Quartic().value(np.array([[x]])) for x in xs], label="L")
                dots = pen(a, lambda k, t, loss: (t[0], loss), "o:", label=f"desde {start}")
                Walker(Quartic(), "backtracking", [dots]).walk([start], steps)
                finish(a, xlabel="theta", ylabel="pérdida")
            print("A long first step may change the basin. Halving adapts to the curvature; a fixed step over 1/6 fails.")
        case "3":
            fig, a = plt.subplots(num=name)
            problem = Quadratic("1 0; 0 5")
            contours(a, problem, [-5, 5, -3, 3], 15)
            for rate in cfg.getfloats("rates"):
                Walker(problem, rate, [pen(a, PATH, ".-", label=f"eta {rate}")]).walk(cfg.getfloats("start"), steps)
            a.legend()
            print("Ellipses, longer as the condition number grows. The gradient is normal to them and misses the minimum.")
        case "4":
            fig, (a, b) = plt.subplots(1, 2, num=name, figsize=(10, 4))
            problem = Quadratic("5 0; 0 2")
            contours(a, problem, [-4, 4, -4, 4], 15)
            for rule in ("exacta", "backtracking"):
                pens = [pen(a, PATH, "o-", label=rule), pen(b, LOSS, label=rule)]
                Walker(problem, rule, pens).walk(cfg.getfloats("start"), steps)
            a.legend()
            finish(b, xlabel="iteración", ylabel="pérdida", yscale="log")
            print("Similar speed. Exact steps alternate and need A; backtracking needs several losses a step.")
        case "5":
            for start in np.reshape(cfg.getfloats("starts"), (-1, 2)).tolist():
                fig, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
                fig.suptitle(f"{name}, desde {start}")
                contours(a, Rosenbrock(), [-2, 2, -1, 3], np.logspace(-0.5, 3, 10))
                for rule in [*cfg.getfloats("rates"), "backtracking"]:
                    pens = [pen(a, PATH, label=str(rule)), pen(b, LOSS, label=str(rule))]
                    Walker(Rosenbrock(), rule, pens).walk(start, steps)
                finish(b, xlabel="iteración", ylabel="pérdida", yscale="log")
            print("The bend is the slow part. Backtracking zig-zags, 1e-5 barely moves, larger rates would blow up.")
    plt.show()
