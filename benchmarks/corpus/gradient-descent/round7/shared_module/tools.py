import numpy as np
import matplotlib.pyplot as plt

def search(f, x, g):
    a = 1.0
    while f(x - a * g) > f(x) - 1e-4 * a * np.dot(g, g) and a > 1e-12:
        a *= 0.5
    return a

def run(f, df, x0, step, n):
    xs = np.zeros((n + 1,) + np.shape(x0))
    xs[0] = x0
    for k in range(n):
        g = df(xs[k])
        xs[k + 1] = xs[k] - (step(f, xs[k], g) if callable(step) else step) * g
    return xs

def picture(f, runs, xr, yr, title):
    grid = np.meshgrid(np.linspace(*xr, 80), np.linspace(*yr, 80))
    fig, ax = plt.subplots(2, figsize=(6, 9))
    ax[0].contour(*grid, np.log(1 + f(grid)), 12)
    for name, xs in runs:
        thin = xs[::10] if len(xs) > 500 else xs
        ax[0].plot(thin[:, 0], thin[:, 1], ".-")
        ax[1].semilogy(f(xs.T), label=name)
    ax[0].set(title=title, xlabel="x", ylabel="y")
    ax[1].set(xlabel="iteration", ylabel="loss")
    ax[1].legend()
