import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from logbook import Armijo, Constant, stack

# Exercise 1
problem = (lambda t: t**2 - 6 * t + 10, lambda t: 2 * t - 6, ["theta"])  # (t - 3)^2 + 1, expanded

log = stack(Constant(*problem, eta=eta).table(-2, 35, eta=eta) for eta in (0.05, 0.2, 1.0))
print(log.groupby("eta").last())

fig, axes = plt.subplots(3, 2, figsize=(10, 8), sharex="col")
for (line, curve), (eta, run) in zip(axes, log.groupby("eta")):
    line.axhline(0, color="k", lw=0.5)
    line.scatter(run["theta"], 0 * run["theta"], c=run["iteration"])
    line.set(title=f"iterates, eta = {eta}", yticks=[], xlabel="theta")
    curve.plot("iteration", "loss", ".-", data=run)
    curve.set(title=f"eta = {eta}", xlabel="iteration", ylabel="loss")
fig.savefig("ex1.png", dpi=70)

# Too small is slow, 0.2 is about right, 1 mirrors the point around 3 forever. Convex, so no other minimum to fall into.


# Exercise 2
def quartic(t):
    return t**4 - 3 * t**2 + 2


solver = Armijo(quartic, lambda t: 4 * t**3 - 6 * t, ["theta"])
log = stack(solver.table(t0, 50, start=t0) for t0 in (-2, 0.5, 2))
print(log.groupby("start").last())

curve = pd.DataFrame({"theta": np.linspace(-3, 3, 200)}).assign(loss=lambda d: quartic(d.theta))
fig, axes = plt.subplots(1, 3, figsize=(13, 4), sharey=True)
for ax, (t0, run) in zip(axes, log.groupby("start")):
    curve.plot(x="theta", y="loss", ax=ax, color="gray", label="L")
    run.plot(x="theta", y="loss", ax=ax, style="o--", label="iterates", title=f"start = {t0}")
fig.savefig("ex2.png", dpi=70)

# Two equal minima; we get the one in whose basin the first step lands. The ladder gives short steps on the steep
# walls, where a large constant step would throw the point further out each time.
