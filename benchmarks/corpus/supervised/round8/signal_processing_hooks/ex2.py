"""Exercise 2. Small blocks adapt faster but leave more misadjustment: the gradient noise power goes as 1/B."""
import matplotlib.pyplot as plt

from engine import Descent, Probe, adapt, clusters

U, s = clusters()
EPOCHS = 45
fig, axes = plt.subplots(1, 3, figsize=(14, 4), layout="constrained")
for ax, block in zip(axes, (1, 10, s.size)):
    probe = Probe(U, s)
    adapt(U, s, Descent(0.06), block, EPOCHS, hooks=[probe])
    ax.plot(range(1, EPOCHS + 1), probe.loss, "C0")
    ax.set(title=f"B = {block}", xlabel="epoch")
    ax.set_ylabel("loss", color="C0")
    twin = ax.twinx()
    twin.step(range(1, EPOCHS + 1), probe.accuracy, "C3", where="mid")
    twin.set_ylabel("accuracy [%]", color="C3")
fig.savefig("blocks.png")
