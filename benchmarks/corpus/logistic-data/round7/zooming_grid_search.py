"""Physics-lab style: a Monte Carlo 'detector', then a likelihood scan that zooms in on its maximum."""
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np

gen = np.random.Generator(np.random.MT19937(1821))
banner = lambda text: print("\n" + f" {text} ".center(50, "~"))
fermi = lambda energy: 1 / (1 + np.exp(-energy))

banner("Exercise 1 / Άσκηση 1")
events = np.rec.fromarrays(gen.uniform(-1, 1, (2, 200)), names="a,b")
run = SimpleNamespace(theta=(4, -2))
run.p = fermi(run.theta[0] * events.a + run.theta[1] * events.b)
run.hit = np.array([gen.multinomial(1, [1 - q, q]).argmax() for q in run.p])
print("counts of 0 and 1:", np.bincount(run.hit))

banner("Exercise 2 / Άσκηση 2")
centre, width = np.zeros(2), 16.0
while width > 1e-6:
    T1, T2 = np.meshgrid(*(c + np.linspace(-width, width, 41) for c in centre))
    Z = T1[..., None] * events.a + T2[..., None] * events.b
    logL = (run.hit * Z - np.logaddexp(0, Z)).sum(axis=-1)
    best = logL.argmax()
    centre, width = np.array([T1.flat[best], T2.flat[best]]), width / 4
print(f"theta_hat = ({centre[0]:.4f}, {centre[1]:.4f}), log-likelihood = {logL.max():.3f}")

with plt.style.context("ggplot"):
    fig, ax = plt.subplots()
    cloud = ax.scatter(events.a, events.b, c=run.hit, cmap=plt.get_cmap("PiYG", 2), edgecolors="k")
    fig.colorbar(cloud, ticks=[0, 1], label="label")
    direction = np.array([-centre[1], centre[0]]) / np.abs(centre).max()
    ax.plot(*np.outer(direction, [-1, 1]), "k", label="fitted boundary")
    ax.set(xlabel="$x_1$", ylabel="$x_2$")
    ax.legend()
    plt.show()

banner("Exercise 3 / Άσκηση 3")
run.cut = np.heaviside(run.p - 0.5, 1).astype(int)
print("counts of 0 and 1 after the cut:", np.bincount(run.cut))
print("labels that changed:", np.count_nonzero(run.cut - run.hit))

# Discussion
# 1. Each event fires with its own probability, like a detector efficiency. The cut is the zero-temperature limit.
# 2. Statistical uncertainty of 200 events. More statistics.
# 3. The maximum would escape to the edge of every scan window.
