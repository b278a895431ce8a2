"""Exercise 2. B = 1 arrives first and then rattles, since single gradients disagree; B = N is their mean: slow and smooth."""
import matplotlib.pyplot as plt

from learner import clusters, learn, logger

log = logger("ex2")
records = clusters()
fig, axes = plt.subplots(3, 1, figsize=(7, 9))
for left, size in zip(axes, (1, 10, len(records))):
    _, diary = learn(records, rate=0.15, batch=size, epochs=40)
    losses, accuracies = zip(*diary.values())
    log.info("B=%d ends with loss %.4f and accuracy %.3f", size, losses[-1], accuracies[-1])
    left.plot(list(diary), losses, color="crimson")
    left.set_ylabel("loss", color="crimson")
    right = left.twinx()
    right.plot(list(diary), accuracies, color="teal")
    right.set_ylabel("accuracy", color="teal")
    left.set(xlabel="epoch", title=f"B = {size}")
fig.tight_layout()
fig.savefig("ex2.png")
