# Exercise 2. A 2-vector is a complex number, and var() of complex numbers is mean |g - mean g|^2.
import matplotlib.pyplot as plt
import numpy as np

from toolbox import dice, line_channel

channel = line_channel()
probe = np.array([1.0, 0.0])  # slope, intercept


def phasors(block):
    for _ in range(100):
        taps = dice.choices(range(channel.n), k=block)
        yield complex(*channel.pull(probe, taps))


clouds = {block: np.fromiter(phasors(block), complex) for block in (1, 5, 20, channel.n)}
V = {block: cloud.var() for block, cloud in clouds.items()}

fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4.5))
for block, cloud in clouds.items():
    a.plot(cloud.real, cloud.imag, ".", label=f"B = {block}")
a.set(xlabel="dL/d slope", ylabel="dL/d intercept", title="the 100 gradients")
a.legend()
bars = b.bar([str(block) for block in V], list(V.values()), log=True, color="slategray")
b.bar_label(bars, fmt="%.3g")
b.set(xlabel="batch size B", ylabel="variance V")
plt.show()
