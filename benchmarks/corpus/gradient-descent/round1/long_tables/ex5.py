import matplotlib.pyplot as plt
import numpy as np

from logbook import Armijo, Constant, level_sets, stack


def rosenbrock(a, b):
    return (1 - a) ** 2 + 100 * (b - a * a) ** 2


def gradient(a, b):
    return 400 * a**3 - 400 * a * b + 2 * a - 2, 200 * (b - a * a)


problem = (rosenbrock, gradient, ["theta1", "theta2"])
solvers = {f"constant {eta:.0e}": Constant(*problem, eta=eta) for eta in (1e-3, 1e-4, 1e-5)}
solvers["backtracking"] = Armijo(*problem)
starts = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]

log = stack(solver.table(p0, 1200, method=name, start=str(p0)) for name, solver in solvers.items() for p0 in starts)

print("Final loss")
print(log.pivot_table(index="start", columns="method", values="loss", aggfunc="last").to_string())

fig, axes = plt.subplots(4, 2, figsize=(11, 16))
for (plane, curves), (method, runs) in zip(axes, log.groupby("method")):
    for start, run in runs.groupby("start"):
        plane.plot(run.theta1, run.theta2, label=start)
        curves.semilogy(run.iteration, run.loss, label=start)
    level_sets(plane, rosenbrock, (-2, 2), (-1, 3), np.logspace(-0.5, 3, 12))
    plane.set(title=method, xlabel="theta1", ylabel="theta2")
    curves.set(title=method, xlabel="iteration", ylabel="loss")
    curves.legend(title="start")
fig.savefig("ex5.png", dpi=60)

# The smallest rate hardly gets to the valley. The others enter it early and then creep round the bend;
# backtracking zig-zags but gets furthest.
