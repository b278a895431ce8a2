# Aufgabe 5
import numpy as np
import matplotlib.pyplot as plt

N = 3000


def L(a, b):
    return (1 - a)**2 + 100*(b - a**2)**2


def dL(a, b):
    return -2*(1 - a) - 400*a*(b - a**2), 200*(b - a**2)


def konstant(a, b, eta):
    weg = [(a, b)]
    for k in range(N):
        da, db = dL(a, b)
        a, b = a - eta*da, b - eta*db
        weg.append((a, b))
    return np.array(weg)


def mit_backtracking(a, b):
    weg = [(a, b)]
    for k in range(N):
        da, db = dL(a, b)
        s = 1
        while L(a - s*da, b - s*db) > L(a, b) - 0.1*s*(da**2 + db**2):
            s = 0.5*s
        a, b = a - s*da, b - s*db
        weg.append((a, b))
    return np.array(weg)


X, Y = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 3, 200))
for a0, b0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    wege = [konstant(a0, b0, 1e-3), konstant(a0, b0, 1e-4), konstant(a0, b0, 1e-5), mit_backtracking(a0, b0)]
    namen = ["eta = 1e-3", "eta = 1e-4", "eta = 1e-5", "Backtracking"]

    fig, ax = plt.subplots(1, 2, figsize=(12, 5))
    ax[0].contour(X, Y, L(X, Y), [0.3, 1, 3, 10, 30, 100, 300, 1000], colors="gray", linewidths=0.5)
    for w, name in zip(wege, namen):
        ax[0].plot(w[:, 0], w[:, 1], label=name)
        ax[1].semilogy(L(w[:, 0], w[:, 1]), label=name)
    ax[1].set_xlabel("Iteration")
    ax[1].set_ylabel("Verlust")
    ax[1].legend()
    fig.suptitle("Startpunkt (%g, %g)" % (a0, b0))
    plt.show()

# All go into the valley first. Only 1e-3 and backtracking (with zig-zag) get around the curve in 3000 steps.
