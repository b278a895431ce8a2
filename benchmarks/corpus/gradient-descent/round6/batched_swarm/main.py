import matplotlib.pyplot as plt
import numpy as np

from swarm import Swarm, armijo, constant, exact, level_sets, quadratic

TASKS = []


def task(fn):
    TASKS.append(fn)
    return fn


@task
def exercise_1():
    rates = [0.05, 0.2, 1.0]
    s = Swarm(lambda x: ((x[..., 0] - 3) ** 2 + 1, 2 * (x - 3)), np.zeros((3, 1))).run(constant(rates), 40)
    _, axes = plt.subplots(2, sharex=True)
    for ax, data, name in zip(axes, (s.path[..., 0], s.loss), (r"$\theta$", "loss")):
        ax.plot(data, ".-", label=[rf"$\eta={r}$" for r in rates])
        ax.set(xlabel="iteration", ylabel=name)
    axes[0].legend()


@task
def exercise_2():
    def well(x):
        return (x**4 - 3 * x**2 + 2)[..., 0], 4 * x**3 - 6 * x

    s = Swarm(well, [[-2], [0.5], [2]]).run(armijo(), 20)
    grid = np.linspace(-3, 3, 241)[:, None]
    for i, ax in enumerate(plt.subplots(1, 3, figsize=(12, 4), sharey=True)[1]):
        ax.plot(grid, well(grid)[0], "k")
        ax.plot(s.path[:, i, 0], s.loss[:, i], "o--")
        ax.set(title=f"{s.points[i, 0]:g} → {s.path[-1, i, 0]:+.4f}", xlabel=r"$\theta$", ylabel="loss")


@task
def exercise_3():
    field, rates = quadratic(np.diag([1.0, 25.0])), [0.02, 0.05, 0.1]
    s = Swarm(field, [[-4, 0.6]] * 3).run(constant(rates), 120)
    for i, ax in enumerate(plt.subplots(3, figsize=(7, 10))[1]):
        level_sets(ax, field, (-5, 5), (-2.5, 2.5))
        ax.plot(*np.ma.masked_outside(s.path[:, i], -10, 10).T, "r.-")
        ax.set_title(rf"$\eta={rates[i]}$" + (" (diverges)" if s.loss[-1, i] > s.loss[0, i] else ""))


@task
def exercise_4():
    A = np.diag([5.0, 2.0])
    _, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
    level_sets(left, quadratic(A), (-4, 4), (-4, 4))
    for name, policy in {"exact": exact(A), "backtracking": armijo()}.items():
        s = Swarm(quadratic(A), [[3, 3]]).run(policy, 16)
        left.plot(*s.path[:, 0].T, ".-", label=name)
        right.semilogy(s.loss, label=name)
        print(name, "steps:", s.eta.ravel().round(3))
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()


@task
def exercise_5():
    def rosenbrock(p):
        x, y = p[..., 0], p[..., 1]
        r = y - x * x
        return (1 - x) ** 2 + 100 * r * r, np.stack([2 * (x - 1) - 400 * x * r, 200 * r], -1)

    starts, rates = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)], [1e-3, 1e-4, 1e-5]
    fixed = Swarm(rosenbrock, np.repeat(starts, 3, axis=0)).run(constant(np.tile(rates, 4)), 4000)
    searched = Swarm(rosenbrock, starts).run(armijo(), 4000)
    for i, (top, bottom) in enumerate(plt.subplots(2, 4, figsize=(17, 8))[1].T):
        level_sets(top, rosenbrock, (-2, 2), (-1, 3))
        top.set_title(f"start {starts[i]}")
        members = [(f"{r:.0e}", fixed, 3 * i + j) for j, r in enumerate(rates)] + [("backtracking", searched, i)]
        for name, s, col in members:
            top.plot(*s.path[::5, col].T)
            bottom.semilogy(s.loss[:, col], label=name)
        bottom.set(xlabel="iteration", ylabel="loss")
        bottom.legend()


if __name__ == "__main__":
    for t in TASKS:
        print("==", t.__name__)
        t()
        plt.show()
