import matplotlib.pyplot as plt
import numpy as np

from optim import backtrack, constant, solve


# Exercise 1. Rate 1 mirrors the point about 3; the smaller rates converge, 0.05 slowly.
class Parabola:
    def __call__(self, T):
        return (T[0] - 3) ** 2 + 1

    def grad(self, T):
        return 2 * (T - 3)


for eta in (0.05, 0.2, 1):
    path = solve(Parabola(), -5, constant(eta), 70)
    fig, (top, bottom) = plt.subplots(2, sharex=True)
    top.plot(path[0], "o", ms=3)
    top.set(title=f"step size {eta}", ylabel="iterate")
    bottom.plot(Parabola()(path))
    bottom.set(xlabel="iteration", ylabel="loss")
plt.show()


# Exercise 2. Which well is found depends on the start and on the first accepted step.
class Wells:
    def __call__(self, T):
        return T[0] ** 4 - 3 * T[0] ** 2 + 2

    def grad(self, T):
        return 4 * T**3 - 6 * T


line = np.linspace(-3, 3, 240)[None]
plt.plot(line[0], Wells()(line), "k", label="L")
for start, marker in ((-2, "<"), (0.5, "o"), (2, ">")):
    path = solve(Wells(), start, backtrack, 100)
    plt.plot(path[0], Wells()(path), marker, label=f"from {start}")
plt.xlabel("theta")
plt.ylabel("loss")
plt.legend()
plt.show()
