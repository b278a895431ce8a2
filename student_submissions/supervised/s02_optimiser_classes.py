"""Logistic regression with interchangeable optimisers."""

from collections import Counter

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

RNG = np.random.default_rng(5)


class Plain:
    def __init__(self, lr):
        self.lr = lr

    def step(self, gradient):
        return -self.lr * gradient


class Adam(Plain):
    first = second = t = 0

    def step(self, gradient):
        self.t += 1
        self.first += 0.1 * (gradient - self.first)
        self.second += 0.001 * (gradient**2 - self.second)
        return -self.lr * self.first / (1 - 0.9**self.t) / np.sqrt(self.second / (1 - 0.999**self.t) + 1e-8)


class Classifier:
    def __init__(self, inputs):
        self.w = RNG.normal(0, 0.01, inputs + 1)
        self.losses, self.accuracies = [], []

    def logits(self, x):
        return self.w[0] + x @ self.w[1:]

    def fit(self, x, y, optimiser, batch, epochs):
        for _ in range(epochs):
            order = RNG.permutation(len(y))
            for chunk in np.split(order, range(batch, len(y), batch)):
                error = expit(self.logits(x[chunk])) - y[chunk]
                self.w = self.w + optimiser.step(np.r_[error.mean(), error @ x[chunk] / len(chunk)])
            z = self.logits(x)
            self.losses.append(np.mean(np.logaddexp(0, z) - y * z))
            self.accuracies.append(np.mean((z > 0) == y))
        return self

    def summary(self, x, y, cut=0.5):
        count = Counter(zip(y == 1, expit(self.logits(x)) > cut))
        tp, fn, fp, tn = count[True, True], count[True, False], count[False, True], count[False, False]
        return (
            f"TP={tp} FP={fp} FN={fn} TN={tn} accuracy={(tp + tn) / len(y):.1%} precision={tp / (tp + fp):.1%} "
            f"recall={tp / (tp + fn):.1%} F1={2 * tp / (2 * tp + fp + fn):.1%}"
        )


def clusters(size):
    y = RNG.integers(2, size=size)
    return RNG.normal(np.array([[1.0, 3.0], [3.0, 1.5]])[y], 1.0), y


def compare(models):
    _, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
    for name, model in models.items():
        left.plot(model.losses, label=name)
        right.plot(model.accuracies, label=name)
    left.set(xlabel="epoch", ylabel="BCE loss")
    right.set(xlabel="epoch", ylabel="accuracy")
    left.legend()


def exercise_1(x, y):
    """Discussion: the probability is a monotone function of a linear score, so each of its level sets is a line."""
    model = Classifier(2).fit(x, y, Plain(0.4), len(y), 250)
    u, v = np.meshgrid(np.linspace(-2, 6, 50), np.linspace(-2, 6, 50))
    _, ax = plt.subplots()
    for label in (0, 1):
        ax.scatter(*x[y == label].T, label=f"class {label}")
    ax.contour(u, v, expit(model.logits(np.dstack([u, v]))), levels=[0.5], colors="k")
    ax.legend()
    return model


def exercise_2(x, y):
    """Discussion: small batches make more updates in an epoch and so converge sooner, but each gradient is estimated
    from few points and is noisy. The variance falls as one over the batch size.
    """
    compare({f"batch={batch}": Classifier(2).fit(x, y, Plain(0.05), batch, 15) for batch in (1, 10, len(y))})


def exercise_3(model):
    x, y = clusters(400)
    for cut in (0.5, 0.3, 0.7):
        print(f"threshold {cut}: {model.summary(x, y, cut)}")


def exercise_4():
    """Discussion: Adam is faster because it rescales the step of each weight."""
    data = RNG.permutation(np.loadtxt("diabetes.csv", delimiter=",", skiprows=1))
    train, test = data[:640], data[640:]
    centre, scale = train[:, :8].mean(axis=0), train[:, :8].std(axis=0)
    x, x_test = (train[:, :8] - centre) / scale, (test[:, :8] - centre) / scale
    optimisers = {"SGD": Plain(0.001), "Adam": Adam(0.001)}
    models = {name: Classifier(8).fit(x, train[:, 8], each, 32, 200) for name, each in optimisers.items()}
    compare(models)
    for name, model in models.items():
        print(f"{name} on the test set: {model.summary(x_test, test[:, 8])}")


if __name__ == "__main__":
    points, classes = clusters(160)
    trained = exercise_1(points, classes)
    exercise_2(points, classes)
    exercise_3(trained)
    exercise_4()
    plt.show()
