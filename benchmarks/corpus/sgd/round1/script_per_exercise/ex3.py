import itertools

import matplotlib.pyplot as plt
import numpy as np

STEPS = 350


def surface(p, q):
    return (p * p - 1) ** 2 + 10 * (q - p * p) ** 2


def surface_grad(p, q):
    gap = q - p * p
    return np.array([4 * p * (p * p - 1) - 40 * p * gap, 20 * gap])


def walk(lr, noise_var, seed):
    eps = np.random.RandomState(seed).normal(0, np.sqrt(noise_var), (STEPS, 2))
    pts = [np.array([-0.1, 1.2])]
    for k in range(STEPS):
        pts.append(pts[k] - lr * (surface_grad(*pts[k]) + eps[k]))
    return np.array(pts)


if __name__ == "__main__":
    P, Q = np.mgrid[-1.5:1.5:90j, -0.5:1.7:90j]
    fig, axes = plt.subplots(2, 2, figsize=(9, 8))
    for i, (lr, noise_var) in enumerate(itertools.product([0.004, 0.014], [0.02, 0.7])):
        ax = axes.flat[i]
        ax.contour(P, Q, np.sqrt(surface(P, Q)), 15, linewidths=0.5)
        pts = walk(lr, noise_var, seed=i)
        ax.plot(pts[::2, 0], pts[::2, 1], "r")
        ax.set_title("lr=%g, sigma^2=%g" % (lr, noise_var))
    fig.savefig("ex3_paths.png")
