# Exercise 4
import matplotlib.pyplot as plt
import numpy as np

from toolbox import Channel, record

table = np.genfromtxt("insurance.csv", delimiter=",", names=True, dtype=None, encoding="utf-8")
INPUTS = ("age", "bmi", "children")


def whiten(signal):
    ac = signal - signal.mean()
    return ac / np.sqrt(np.mean(ac ** 2))


channel = Channel([whiten(table[name]) for name in INPUTS], whiten(table["charges"]))
blocks = {"GD": channel.n, "SGD B=50": 50, "SGD B=10": 10, "SGD B=1": 1}
tapes = {name: record(channel, block, mu=0.01, count=50) for name, block in blocks.items()}

fig, axes = plt.subplots(2, 4, figsize=(15, 6), sharex=True, sharey="row")
for (top, bottom), (name, tape) in zip(axes.T, tapes.items()):
    top.set_title(name)
    top.plot(tape.power, "C0")
    bottom.semilogy(np.hypot.reduce(tape.pull, axis=1), "C3")
    bottom.set_xlabel("epoch")
axes[0, 0].set_ylabel("MSE")
axes[1, 0].set_ylabel("norm of the full gradient")
plt.show()

for name, tape in tapes.items():
    terms = zip(INPUTS + ("bias",), tape.w[-1])
    print(f"{name:>9} final:", ", ".join(f"{what} = {value:.4f}" for what, value in terms))
