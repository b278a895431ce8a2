"""Exercise 4. Standardising narrows the eigenvalue spread. Adam, like normalised LMS, converges faster."""
import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import zscore

from engine import Adam, Descent, Probe, adapt, detector_line, lift

*channels, outcome = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1, unpack=True)
U = lift(zscore(np.array(channels), axis=1))
s = 2 * outcome.astype(int) - 1

fig, axes = plt.subplots(1, 2, figsize=(11, 4))
for name, stepper in {"SGD": Descent(1e-3), "Adam": Adam(1e-3)}.items():
    probe = Probe(U, s)
    h = adapt(U, s, stepper, block=32, epochs=200, hooks=[probe])
    print(f"{name:5s}", detector_line(h, U, s, 0.5))
    for ax, quantity in zip(axes, ("loss", "accuracy")):
        ax.plot(np.arange(200) + 1, getattr(probe, quantity), label=name)
        ax.set(xlabel="epoch", ylabel=quantity)
        ax.legend()
fig.savefig("diabetes.png")
