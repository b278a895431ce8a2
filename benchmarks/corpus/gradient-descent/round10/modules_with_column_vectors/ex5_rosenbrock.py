"""Exercise 5. The valley is found at once and followed slowly; 1e-5 is too small to be useful."""
import numpy as np

from optim import backtrack, constant, show, solve


class Rosenbrock:
    def __call__(self, T):
        return (1 - T[0]) ** 2 + 100 * (T[1] - T[0] ** 2) ** 2

    def grad(self, T):
        a, b = T[:, 0]
        return np.array([[2 * (a - 1) - 400 * a * (b - a**2)], [200 * (b - a**2)]])


r = Rosenbrock()
for start in ((-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)):
    paths = {f"step size {e}": solve(r, start, constant(e), 2500) for e in (1e-3, 1e-4, 1e-5)}
    paths["backtracking"] = solve(r, start, backtrack, 500)
    show(r, paths, (-2, 2, -1, 3), 2.0 ** np.arange(-1, 11), f"from {start}")
