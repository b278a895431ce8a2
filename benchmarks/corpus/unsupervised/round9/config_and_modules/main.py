import logging
import sys

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage.data import camera
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.metrics import classification_report, confusion_matrix
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import settings
from estimators import Centroids, Logistic, Truncation, rank_k
from settings import Pair

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
say = logging.getLogger("hw4").info


def line(values, xlabel, ylabel):
    pd.Series(values).plot(ax=plt.subplots()[1], marker="o", xlabel=xlabel, ylabel=ylabel)
    plt.show()


# Exercise 1
A = np.random.default_rng(settings.SEED).laplace(size=settings.SHAPE)
U, s, Vt = np.linalg.svd(A, full_matrices=False)
say("reconstruction error %.2e", np.linalg.norm(A - U @ np.diag(s) @ Vt))
say("singular values %s", s.round(3))
line(dict(enumerate(s, 1)), "index", "singular value")

# Exercise 2
line({k: np.linalg.norm(A - rank_k(A, k)) for k in range(1, 10)}, "k", "Frobenius error")

# Exercise 3
image = camera() / 255
small = {k: rank_k(image, k) for k in settings.IMAGE_RANKS}
for ax, k in zip(plt.subplots(1, 5, figsize=(15, 3))[1], small):
    ax.imshow(small[k], cmap="gray")
    ax.set_title(f"k = {k}")
plt.show()
line({k: np.linalg.norm(image - v) for k, v in small.items()}, "k", "Frobenius error")
line({k: 1 - k * (sum(image.shape) + 1) / image.size for k in small}, "k", "compression factor")

# Exercise 5
frame = pd.read_csv(settings.CSV)


def reduced(pair, k=2):
    part = frame[frame.label.isin(pair.value)]
    X, Xt, y, yt = train_test_split(part.to_numpy(float)[:, 1:], part.label.to_numpy(), random_state=settings.SEED)
    pipe = make_pipeline(Truncation(k), StandardScaler()).fit(X)
    return pipe.transform(X), pipe.transform(Xt), y, yt


for pair in Pair.REQUIRED, Pair.LOOPY:
    Z, Zt, y, yt = reduced(pair)
    ax = plt.subplots()[1]
    for d in pair.value:
        ax.scatter(*Z[y == d].T, s=6, label=f"train {d}")
    for d in pair.value:
        ax.scatter(*Zt[yt == d].T, marker="x", label=f"test {d}")
    ax.set(xlabel="PC1 (scaled)", ylabel="PC2 (scaled)", title=str(pair))
    ax.legend()
    plt.show()

Z, _, y, _ = reduced(Pair.LOOPY, 3)
plt.figure().add_subplot(projection="3d", xlabel="PC1", ylabel="PC2", zlabel="PC3").scatter(*Z.T, c=y, s=5)
plt.show()

# Exercise 6
for pair in Pair:
    Z, Zt, y, yt = reduced(pair)
    logistic, centroids = Logistic(**settings.SGD).fit(Z, y), Centroids().fit(Z, y)
    for ax, model in zip(plt.subplots(1, 2, figsize=(11, 4))[1], (logistic, centroids)):
        guess, title = model.predict(Zt), f"{pair}, {type(model).__name__}"
        say("%s\n%s%s", title, classification_report(yt, guess, digits=3), confusion_matrix(yt, guess))
        DecisionBoundaryDisplay.from_estimator(logistic, Zt, plot_method="contour", levels=[0], ax=ax)
        ax.scatter(*Zt.T, c=yt, cmap="winter", s=10)
        ax.scatter(*Zt[guess != yt].T, c="red", label="misclassified")
        ax.scatter(*centroids.means_.T, c="k", marker="X", s=120, label="centroids")
        ax.set(xlabel="PC1 (scaled)", ylabel="PC2 (scaled)", title=title)
        ax.legend()
    plt.show()
