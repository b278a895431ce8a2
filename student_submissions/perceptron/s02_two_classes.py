"""Perceptron against logistic regression, with a scikit-learn-like interface."""
import math

import matplotlib.pyplot as plt
import pandas as pd


class Linear:
    def __init__(self):
        self.w = [0.0, 0.0]

    def activation(self, a, b):
        return self.w[0] * a + self.w[1] * b

    def probability(self, a, b):
        return 1 / (1 + math.exp(-self.activation(a, b)))

    def score(self, samples):
        right = sum(y * self.activation(a, b) > 0 for a, b, y in samples)
        error = sum(((y + 1) / 2 - self.probability(a, b)) ** 2 for a, b, y in samples)
        return {"raw": right / len(samples), "mean square": 1 - error / len(samples)}


class Perceptron(Linear):
    def fit(self, samples):
        for epoch in range(1, 21):
            mistakes = 0
            for a, b, y in samples:
                if y * self.activation(a, b) <= 0:
                    self.w = [self.w[0] + y * a, self.w[1] + y * b]
                    mistakes += 1
            print("epoch", epoch, "errors", mistakes, "weights", self.w)
            if not mistakes:
                break
        return self


class Logistic(Linear):
    def fit(self, samples):
        for _ in range(20):
            for a, b, y in samples:
                push = 0.8 * ((y + 1) / 2 - self.probability(a, b))
                self.w = [self.w[0] + push * a, self.w[1] + push * b]
        return self


def main():
    samples = pd.read_csv("synthetic.txt", sep=r"\s+", header=None).values.tolist()
    cut = int(0.8 * len(samples))
    train, test = samples[:cut], samples[cut:]

    print("Exercise 1")
    model = Perceptron().fit(train)
    print(model.score(test))
    for label in (-1, 1):
        plt.scatter([a for a, _, y in train if y == label], [b for _, b, y in train if y == label], label=str(label))
    plt.axline((0, 0), slope=-model.w[0] / model.w[1], color="black")
    plt.legend()
    plt.show()

    print("Exercise 2")
    print(Logistic().fit(train).score(test))

    print("Exercise 3")
    for learner in (Perceptron, Logistic):
        print(learner.__name__, learner().fit(train + [[1.0, -0.5, -1.0]]).score(test))


if __name__ == "__main__":
    main()
