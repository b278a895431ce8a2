"""Exercise 1: logistic regression on two clusters."""
import matplotlib.pyplot as plt
import numpy as np

from logreg import clusters, cost, gradient


def fit(feats, target, rate=0.5, steps=600):
    w = np.zeros(3)
    for step in range(steps):
        w -= rate * gradient(w, feats, target)
    return w


def main():
    feats, target = clusters()
    w = fit(feats, target)
    print("weights:", w, "final loss:", cost(w, feats, target))

    fig, panels = plt.subplots(1, 2, figsize=(10, 4.5), sharex=True, sharey=True)
    for ax in panels:
        for k in (0, 1):
            ax.plot(feats[target == k, 1], feats[target == k, 2], ".", label=f"y = {k}")
        ax.set_xlabel("first feature")
        ax.set_ylabel("second feature")
    ends = np.array([feats[:, 1].min(), feats[:, 1].max()])
    panels[1].plot(ends, -(w[0] + w[1] * ends) / w[2], "k--", label="decision boundary")
    panels[0].legend()
    panels[1].legend()
    fig.savefig("ex1.png")


if __name__ == "__main__":
    main()
