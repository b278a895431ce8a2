"""Exercise 1. The boundary is straight because the sigmoid crosses 1/2 only where the weighted sum is 0."""
import matplotlib.pyplot as plt

from learner import clusters, learn, logger

log = logger("ex1")
records = clusters()
w, diary = learn(records, rate=0.5, batch=len(records), epochs=300)
log.info("weights %s", {name: round(value, 3) for name, value in w.items()})
log.info("loss went from %.4f to %.4f", diary[0][0], diary[300][0])

fig, (before, after) = plt.subplots(1, 2, figsize=(10, 4.5), sharex=True, sharey=True)
for ax in before, after:
    for wanted in 0, 1:
        mine = [features for features, label in records if label == wanted]
        ax.plot([f["u"] for f in mine], [f["v"] for f in mine], ".", label=f"label {wanted}")
    ax.set(xlabel="u", ylabel="v")
heights = [-4, 3]
after.plot([-(w["v"] * v + w["one"]) / w["u"] for v in heights], heights, "k", label="boundary")
before.legend()
after.legend()
fig.savefig("ex1.png")
