import matplotlib.pyplot as plt
import numpy as np
from scipy.linalg import solve

from world import World

earth = World()
print("Exercise 1: mean probability", earth.risk.mean().round(3), "and share of ones", earth.outcome.mean())


# Exercise 2
def newton(S, hits, guess=(0.0, 0.0)):
    q = 1 / (1 + np.exp(-np.dot(guess, S)))
    information = (S * q * (1 - q)) @ S.T
    jump = solve(information, S @ (hits - q), assume_a="pos")
    return (guess + jump, information) if abs(jump).max() < 1e-10 else newton(S, hits, guess + jump)


estimate, information = newton(earth.sites, earth.outcome)
for k, (value, error) in enumerate(zip(estimate, np.sqrt(np.diag(np.linalg.inv(information)))), 1):
    print(f"Exercise 2: theta_{k} = {value:.3f} ± {error:.3f}")


def dots(ax, mask):
    ax.plot(*earth.sites[:, mask], "ko", ms=4, label="1")
    ax.plot(*earth.sites[:, ~mask], "ko", ms=4, mfc="none", label="0")
    ax.set(xlabel="x1", ylabel="x2", aspect="equal")
    ax.legend(title="label", loc="lower right")


fig, panel = plt.subplot_mosaic([["drawn", "cut"]], figsize=(10, 5))
dots(panel["drawn"], earth.outcome)
lattice = np.mgrid[0:1:30j, 0:1:30j]
panel["drawn"].contour(*lattice, np.tensordot(estimate, lattice, 1), [0], colors="orangered")
panel["drawn"].set_title("Bernoulli labels and the fitted boundary")

# Exercise 3
dots(panel["cut"], earth.risk >= 0.5)
panel["cut"].set_title("thresholded labels")
fig.savefig("labels.png")
