"""Simulate a logistic model and recover it by minimising the negative log-likelihood."""
import matplotlib.pyplot as plt
import numpy as np
from scipy import optimize, special, stats

TRUTH = np.array([4.0, -2.0])


def simulate(size, seed):
    state = np.random.RandomState(seed)
    features = state.uniform(size=(size, 2))
    chances = special.expit(features @ TRUTH)
    return features, chances, stats.bernoulli.rvs(chances, random_state=state)


def negative_log_likelihood(beta, features, outcomes):
    return -special.log_expit((2 * outcomes - 1) * (features @ beta)).sum()


def draw(ax, features, outcomes, title):
    for value in (0, 1):
        ax.plot(*features[outcomes == value].T, "o", markersize=4, label=f"y = {value}")
    ax.set(title=title, xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))
    ax.legend()


if __name__ == "__main__":
    # Exercise 1
    features, chances, outcomes = simulate(200, seed=4)

    # Exercise 2
    beta = optimize.minimize(negative_log_likelihood, np.zeros(2), args=(features, outcomes)).x
    print(f"maximum-likelihood fit: {beta[0]:.3f}, {beta[1]:.3f}")
    _, (left, right) = plt.subplots(1, 2, figsize=(10, 5))
    draw(left, features, outcomes, "Bernoulli labels")
    span = np.linspace(0, 1, 25)
    left.plot(span, -beta[0] / beta[1] * span, "k")

    # Exercise 3
    draw(right, features, np.round(chances), "Thresholded labels")
    plt.show()
