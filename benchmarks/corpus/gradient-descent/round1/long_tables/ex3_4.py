import matplotlib.pyplot as plt
import numpy as np

from logbook import Armijo, Constant, Descent, level_sets, stack


# Exercise 3
def loss(a, b):
    return (a**2 + 25 * b**2) / 2


def gradient(a, b):
    return a, 25 * b


log = stack(Constant(loss, gradient, ["theta1", "theta2"], eta=eta).table((2.5, -1.5), 80, eta=eta)
            for eta in (0.02, 0.05, 0.1))
print(log.groupby("eta").last())

fig, axes = plt.subplots(1, 3, figsize=(13, 4))
for ax, (eta, run) in zip(axes, log.groupby("eta")):
    ax.plot("theta1", "theta2", ".-", data=run)
    level_sets(ax, loss, (-4, 4), (-4, 4))
    ax.set(title=f"eta = {eta}", xlabel="theta1", ylabel="theta2")
fig.savefig("ex3.png", dpi=70)

# The gradient crosses the flat ellipses at right angles, so it points over the valley and not along it:
# zig-zag for the larger rates and slow progress in theta1 for all.

# Exercise 4
A = np.diag([5.0, 2.0])


class Exact(Descent):
    def step_size(self, p, g):
        return g @ g / (g @ A @ g)


def loss(a, b):
    return (A[0, 0] * a**2 + A[1, 1] * b**2) / 2


problem = (loss, lambda a, b: A @ [a, b], ["theta1", "theta2"])
log = stack(kind(*problem).table((3, 3), 40, method=kind.__name__) for kind in (Exact, Armijo))
print(log.groupby("method").last())

fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4.5))
for method, run in log.groupby("method"):
    left.plot(run.theta1, run.theta2, "o-", label=method)
level_sets(left, loss, (-4, 4), (-4, 4))
left.legend()
log.pivot(index="iteration", columns="method", values="loss").plot(ax=right, logy=True, ylabel="loss")
fig.savefig("ex4.png", dpi=70)

# About the same speed. The exact steps swing regularly between two sizes; Armijo's jump between rungs of the ladder.
