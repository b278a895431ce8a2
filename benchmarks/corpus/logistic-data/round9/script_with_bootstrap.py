"""Sample, fit, threshold.

The labels are random because each is a coin flip, which mixes the classes near the line. The bootstrap shows how far a
fit from 200 points may be off; more points would narrow it. Thresholded labels are separable and the fit would diverge.
"""
import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import root
from scipy.special import expit

SIZE, TRUTH, SEED = 200, (4, -2), 20251


def sample(rng):
    points = rng.uniform(size=(SIZE, len(TRUTH)))
    chances = expit(points.dot(TRUTH))
    return points, chances, rng.uniform(size=SIZE) < chances


def fit(points, labels):
    """Solve the score equations, which hold at the maximum of the likelihood."""
    solution = root(lambda theta: points.T @ (labels - expit(points @ theta)), np.zeros(2))
    if not solution.success:
        raise RuntimeError(solution.message)
    return solution.x


def scatter(points, labels, title, theta=None):
    fig, ax = plt.subplots()
    ax.scatter(*points[labels].T, label="1")
    ax.scatter(*points[~labels].T, label="0")
    if theta is not None:
        end = np.array([-theta[1], theta[0]]) / np.abs(theta).max()
        ax.plot([0, end[0]], [0, end[1]], "k", label="fitted boundary")
    ax.set(title=title, xlabel="x1", ylabel="x2")
    ax.legend()
    fig.savefig(title.lower().replace(" ", "_") + ".png")


def main():
    rng = np.random.default_rng(SEED)
    print("Exercise 1")
    points, chances, labels = sample(rng)
    print(f"  {labels.sum()} of {SIZE} labels are 1")

    print("Exercise 2")
    theta = fit(points, labels)
    print("  fitted parameters: ({:.4f}, {:.4f})".format(*theta))
    again = [fit(points[i], labels[i]) for i in rng.integers(SIZE, size=(100, SIZE))]
    print("  bootstrap standard errors:", np.std(again, axis=0).round(2))
    scatter(points, labels, "Sampled labels", theta)

    print("Exercise 3")
    scatter(points, chances >= 0.5, "Thresholded labels")


if __name__ == "__main__":
    main()
