"""Exercise 6. Both rules draw a line and miss the same overlap, which is widest for the look-alikes 5 and 8."""
import matplotlib.pyplot as plt
import numpy as np

from common import clouds

rng = np.random.default_rng(8)
for no, yes in ((3, 4), (1, 7), (5, 8), (2, 3)):
    train, test = clouds((no, yes))
    Z = np.vstack([train[no], train[yes]])
    Z = np.c_[Z, np.ones(len(Z))]
    t = np.r_[np.zeros(len(train[no])), np.ones(len(train[yes]))]
    theta = np.zeros(3)
    for _ in range(35):
        for rows in rng.permutation(len(t))[: len(t) // 8 * 8].reshape(-1, 8):
            theta -= 0.015 * Z[rows].T @ (1 / (1 + np.exp(-Z[rows] @ theta)) - t[rows]) / 8
    centre = {d: points.mean(axis=0) for d, points in train.items()}
    rules = {
        "logistic regression": lambda P: P @ theta[:2] + theta[2] >= 0,
        "nearest centroid": lambda P: np.linalg.norm(P - centre[yes], axis=1) < np.linalg.norm(P - centre[no], axis=1),
    }
    for ax, (name, says_yes) in zip(plt.subplots(1, 2, figsize=(10, 4))[1], rules.items()):
        missed, false_alarms = test[yes][~says_yes(test[yes])], test[no][says_yes(test[no])]
        fn, fp = len(missed), len(false_alarms)
        tp, tn = len(test[yes]) - fn, len(test[no]) - fp
        print(f"{no} against {yes}, {name}, test set")
        print(f"          said {no}  said {yes}\n  true {no} {tn:7d} {fp:7d}\n  true {yes} {fn:7d} {tp:7d}")
        print(f"  accuracy {(tp + tn) / (tp + tn + fp + fn):.3f}  precision {tp / (tp + fp):.3f}  recall {tp / (tp + fn):.3f}")
        for d, colour in ((no, "c"), (yes, "y")):
            ax.scatter(*test[d].T, c=colour, s=10, label=str(d))
            ax.scatter(*centre[d], c=colour, edgecolors="k", marker="*", s=260, zorder=5, label=f"centroid {d}")
        ax.scatter(*np.vstack([missed, false_alarms]).T, c="r", s=14, label="misclassified")
        x = np.array([-7, 7])
        ax.plot(x, -(theta[0] * x + theta[2]) / theta[1], "k", label="logistic boundary")
        ax.set(ylim=(-7, 7), title=name, xlabel="component 1", ylabel="component 2")
    ax.legend(fontsize=7)
plt.show()
