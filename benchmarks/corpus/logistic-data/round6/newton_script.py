'''Simulated logistic data, fitted with Newton's method.'''
import matplotlib.pyplot as plt
import numpy as np

THETA = np.array([4.0, -2.0])


def prob(x, theta):
    return 0.5 * (1 + np.tanh(x @ theta / 2))


# Exercise 1
def simulate(n, rng):
    x = rng.uniform(0, 1, (n, 2))
    p = prob(x, THETA)
    return x, p, (rng.random(n) < p).astype(int)


# Exercise 2
def newton(x, y, max_steps=50):
    est = np.zeros(2)
    for _ in range(max_steps):
        q = prob(x, est)
        step = np.linalg.solve((x.T * (q * (1 - q))) @ x, x.T @ (y - q))
        est += step
        if np.abs(step).max() < 1e-10:
            break
    return est


def draw(ax, x, labels, title):
    for k in (0, 1):
        ax.plot(*x[labels == k].T, "os"[k], ms=4, label=f"y = {k}")
    ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="$x_1$", ylabel="$x_2$", title=title, aspect="equal")
    ax.legend()


def main():
    x, p, y = simulate(200, np.random.default_rng(314))
    est = newton(x, y)
    print(f"estimate: ({est[0]:.3f}, {est[1]:.3f}); truth: {THETA}")
    fig, axs = plt.subplots(1, 2, figsize=(10, 5))
    draw(axs[0], x, y, "Bernoulli labels")
    axs[0].plot([0, -est[1] / est[0]], [0, 1], "k")
    # Exercise 3
    draw(axs[1], x, (p >= 0.5).astype(int), "Thresholded labels")
    fig.savefig("comparison.pdf")


if __name__ == "__main__":
    main()
