# Exercise 3, with z = theta_1 + i theta_2
from itertools import product

import matplotlib.pyplot as plt
import numpy as np

from toolbox import dice, stepper


def L(z):
    return (z.real ** 2 - 1) ** 2 + 10 * (z.imag - z.real ** 2) ** 2


def nabla(z):
    a, b = z.real, z.imag
    return complex(44 * a ** 3 - 4 * a - 40 * a * b, 20 * (b - a ** 2))


def wander(z0, mu, variance, steps=900):
    opt = stepper(z0, mu)
    z = next(opt)
    yield z
    sd = variance ** 0.5
    for k in range(steps):
        hiss = complex(dice.gauss(0, sd), dice.gauss(0, sd))
        z = opt.send(nabla(z) + hiss)
        yield z


plane = np.linspace(-1.6, 1.6, 200) + 1j * np.linspace(-0.7, 1.8, 200)[:, None]
fig, axes = plt.subplots(2, 3, figsize=(14, 8), sharex=True, sharey=True)
for ax, (mu, variance) in zip(axes.flat, product((0.005, 0.016), (0.01, 0.2, 0.9))):
    ax.contour(plane.real, plane.imag, np.sqrt(L(plane)), 18, cmap="Greys_r", linewidths=0.5)
    for z0 in (0.4 - 0.5j, -0.2 + 1.5j):
        trace = np.array(list(wander(z0, mu, variance)))
        ax.plot(trace.real, trace.imag, lw=0.8, label=f"from ({z0.real}, {z0.imag})")
    ax.set_title(rf"step $\eta$ = {mu}, variance $\sigma^2$ = {variance}")
axes[0, 0].legend()
fig.supxlabel(r"$\theta_1$")
fig.supylabel(r"$\theta_2$")
plt.show()
