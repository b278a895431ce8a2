import matplotlib.pyplot as plt
import numpy as np

np.random.seed(3)


def f(w):
    return (w[0] ** 2 - 1) ** 2 + 10 * (w[1] - w[0] ** 2) ** 2


def grad_f(w):
    d2 = 20 * (w[1] - w[0] ** 2)
    return np.array([4 * w[0] * (w[0] ** 2 - 1) - 2 * w[0] * d2, d2])


def noisy_GD(w0, alpha, sigma, kmax=1000, tolx=1e-6):
    w = np.zeros((kmax + 1, 2))
    w[0] = w0
    for k in range(kmax):
        w[k + 1] = w[k] - alpha * (grad_f(w[k]) + np.random.normal(0, sigma, 2))
        if np.linalg.norm(w[k + 1] - w[k]) < tolx:
            break
    return w[:k + 2]


xx, yy = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-0.5, 1.5, 100))
for alpha in [5e-3, 1e-2]:
    plt.figure()
    plt.clabel(plt.contour(xx, yy, f((xx, yy)), [0.2, 1, 3, 10, 25]))
    for sigma2 in [0.9, 0.3, 0.001]:
        w = noisy_GD([0, 1], alpha, np.sqrt(sigma2))
        plt.plot(w[:, 0], w[:, 1], label=f"sigma^2 = {sigma2}")
    plt.title(f"Curve di livello, alpha = {alpha}")
    plt.xlabel("w1")
    plt.ylabel("w2")
    plt.legend()
    plt.show()
