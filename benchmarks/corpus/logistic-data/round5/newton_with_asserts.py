import numpy as np
import matplotlib.pyplot as plt


def link(X, theta):
    return np.reciprocal(1 + np.exp(-X @ theta))


# Exercise 1
def sample(gen, theta, n=200):
    X = gen.random((n, 2))
    p = link(X, theta)
    return X, p, gen.random((n, 1)) < p


# Exercise 2
def newton(X, y, tol=1e-10):
    est = np.zeros((2, 1))
    for _ in range(50):
        q = link(X, est)
        step = np.linalg.solve(X.T @ (X * q * (1 - q)), X.T @ (y - q))
        est += step
        if np.abs(step).max() < tol:
            break
    return est


def panel(ax, X, mask, title):
    mask = mask.ravel()
    ax.plot(*X[mask].T, "k.", label="1")
    ax.plot(*X[~mask].T, "rx", label="0")
    ax.set(title=title, xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))
    ax.legend()


def main():
    truth = np.array([[4.0], [-2.0]])
    X, p, y = sample(np.random.Generator(np.random.Philox(8)), truth)
    assert y.shape == p.shape
    est = newton(X, y)
    print("estimate: ({:.4f}, {:.4f})".format(*est.ravel()))
    fig, ax = plt.subplot_mosaic("LR", figsize=(10, 5))
    panel(ax["L"], X, y, "sampled")
    ax["L"].plot([0, -est[1, 0] / est[0, 0]], [0, 1])
    # Exercise 3
    panel(ax["R"], X, p >= 0.5, "thresholded")
    fig.savefig("labels.pdf")


if __name__ == "__main__":
    main()
