import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.utils import shuffle
from utils import load, pca_pair


def sgd(Z, t, lr=0.1, bs=50, epochs=40):
    w, b = np.zeros(2), 0
    for epoch in range(epochs):
        Z, t = shuffle(Z, t, random_state=epoch)
        for i in range(0, len(t), bs):
            dz = 1 / (1 + np.exp(-Z[i:i + bs] @ w - b)) - t[i:i + bs]
            w = w - lr * dz @ Z[i:i + bs] / dz.size
            b = b - lr * dz.sum() / dz.size
    return w, b


X, y = load()
fig, axs = plt.subplots(2, 4, figsize=(18, 8))
for col, (neg, pos) in enumerate([(3, 4), (1, 7), (5, 8), (2, 3)]):
    Za, Zb, ya, yb = pca_pair(X, y, (neg, pos))
    w, b = sgd(Za, (ya == pos).astype(float))
    cent = {d: Za[ya == d].mean(axis=0) for d in (neg, pos)}
    pred = {"logreg": np.where(Zb @ w + b >= 0, pos, neg),
            "centroid": np.array([min(cent, key=lambda d: np.linalg.norm(z - cent[d])) for z in Zb])}
    print(f"\n### {neg} vs {pos}")
    print(pd.DataFrame({name: {"accuracy": metrics.accuracy_score(yb, p),
                               "precision": metrics.precision_score(yb, p, pos_label=pos),
                               "recall": metrics.recall_score(yb, p, pos_label=pos)} for name, p in pred.items()}))
    for ax, (name, p) in zip(axs[:, col], pred.items()):
        print(name)
        print(pd.DataFrame(metrics.confusion_matrix(yb, p), [f"true {neg}", f"true {pos}"], [f"pred {neg}", f"pred {pos}"]))
        for d, c in (neg, "C0"), (pos, "C2"):
            ax.scatter(*Zb[yb == d].T, c=c, s=10, label=d)
            ax.scatter(*cent[d], c=c, s=200, marker="X", edgecolors="k")
        ax.scatter(*Zb[p != yb].T, c="r", s=14, label="errors")
        xs = np.linspace(-7, 7, 2000)
        ys = -(w[0] * xs + b) / w[1]
        ax.plot(xs[abs(ys) < 7], ys[abs(ys) < 7], "k", label="logreg boundary")
        ax.set(title=f"{neg} vs {pos}: {name}", xlabel="PC 1", ylabel="PC 2")
        ax.legend()
plt.show()
