"""SVD and PCA homework, with the models written as small estimators."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import skimage.data
from scipy.linalg import hilbert, svd
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split


class Truncation:
    def __init__(self, matrix):
        self.matrix = matrix
        self.u, self.sigma, self.vh = svd(matrix, full_matrices=False)

    def rank(self, k):
        return self.u[:, :k] @ (self.sigma[:k, None] * self.vh[:k])

    def relative_error(self, k):
        return np.linalg.norm(self.matrix - self.rank(k)) / np.linalg.norm(self.matrix)


class Projector:
    def __init__(self, x, k):
        self.centre = x.mean(axis=0)
        self.axes = Truncation(x - self.centre).vh[:k]

    def __call__(self, x):
        return (x - self.centre) @ self.axes.T


class Logistic:
    def fit(self, z, y, lr=0.1, steps=300):
        rng = np.random.default_rng(1)
        self.w = np.zeros(2)
        for _ in range(steps):
            rows = rng.integers(len(y), size=16)
            p = 1 / (1 + np.exp(-z[rows] @ self.w))
            self.w -= lr * (p - y[rows]) @ z[rows] / 16
        return self

    def predict(self, z):
        return (z @ self.w > 0).astype(int)


class Centroids:
    def fit(self, z, y):
        self.means = np.stack([z[y == c].mean(axis=0) for c in (0, 1)])
        return self

    def predict(self, z):
        return np.argmin([((z - mean) ** 2).sum(axis=1) for mean in self.means], axis=0)


def reduced(frame, first, second, k=2):
    both = frame[frame.label.isin([first, second])]
    x, y = both.filter(like="pixel").to_numpy() / 255.0, (both.label == first).to_numpy(int)
    x_train, x_test, y_train, y_test = train_test_split(x, y, test_size=0.3, random_state=0, stratify=y)
    project = Projector(x_train, k)
    return project(x_train), project(x_test), y_train, y_test


def exercise_1(small):
    """Discussion: the order is a convention that puts the strongest directions first. The last directions are hardly
    stretched, so they matter little, and round-off keeps even the smallest values from being exactly zero.
    """
    print("largest reconstruction error:", np.abs(small.matrix - small.rank(5)).max())
    print("singular values:", small.sigma)
    _, ax = plt.subplots()
    ax.semilogy(small.sigma, "s-")
    ax.set(xlabel="index", ylabel="singular value")


def exercise_2(small):
    """Discussion: it is optimal by the Eckart-Young theorem."""
    _, ax = plt.subplots()
    ax.semilogy([1, 2, 3, 4], [small.relative_error(k) for k in (1, 2, 3, 4)], "s-")
    ax.set(xlabel="k", ylabel="relative Frobenius error")


def exercise_3():
    photo, ranks = Truncation(skimage.data.camera().astype(float)), (5, 20, 50, 100, 200)
    for k, ax in zip(ranks, plt.subplots(1, 5, figsize=(14, 3))[1]):
        ax.imshow(photo.rank(k).clip(0, 255), cmap="gray")
        ax.set_title(f"rank {k}")
    _, ax = plt.subplots()
    ax.plot(ranks, [photo.relative_error(k) for k in ranks], "s-", label="relative error")
    ax.plot(ranks, [1 - k * (sum(photo.matrix.shape) + 1) / photo.matrix.size for k in ranks], "o-", label="compression factor")
    ax.set_xlabel("k")
    ax.legend()


def exercise_5(frame):
    """Discussion: digits that share strokes overlap more, because the components follow the variance and not the
    label. A third component shows a little more of the variation within each digit.
    """
    for pair, k in (((3, 4), 2), ((5, 8), 2), ((3, 4), 3)):
        z_train, z_test, y_train, y_test = reduced(frame, *pair, k)
        ax = plt.figure().add_subplot(projection="3d" if k == 3 else None)
        for digit, c in zip(pair, (1, 0)):
            ax.scatter(*z_train[y_train == c].T, color=f"C{c}", marker=".", label=f"train {digit}")
            ax.scatter(*z_test[y_test == c].T, color=f"C{c}", marker="+", label=f"test {digit}")
        ax.legend()


def exercise_6(frame):
    for pair in ((3, 4), (1, 7), (5, 8), (2, 3)):
        z_train, z_test, y_train, y_test = reduced(frame, *pair)
        line, nearest = Logistic().fit(z_train, y_train), Centroids().fit(z_train, y_train)
        _, ax = plt.subplots()
        ax.scatter(*z_test.T, c=y_test, cmap="cividis")
        for model, marker in ((line, "x"), (nearest, "+")):
            name, guess = type(model).__name__, model.predict(z_test)
            print(
                f"{pair} {name}, positive digit {pair[0]}: accuracy {accuracy_score(y_test, guess):.3f}, "
                f"precision {precision_score(y_test, guess):.3f}, recall {recall_score(y_test, guess):.3f}"
            )
            print(confusion_matrix(y_test, guess))
            ax.scatter(*z_test[guess != y_test].T, c="r", marker=marker, s=80, label=f"{name} errors")
        ax.plot(*nearest.means.T, "g*", markersize=15, label="centroids")
        along = 5 * np.array([-line.w[1], line.w[0]]) / np.linalg.norm(line.w)
        ax.plot([-along[0], along[0]], [-along[1], along[1]], "k", label="boundary")
        ax.set_title(f"digits {pair}")
        ax.legend()


if __name__ == "__main__":
    tall = Truncation(hilbert(9)[:, :5])
    exercise_1(tall)
    exercise_2(tall)
    exercise_3()
    digits = pd.read_csv("train.csv")
    exercise_5(digits)
    exercise_6(digits)
    plt.show()
