import matplotlib.pyplot as plt
import numpy as np

table = np.genfromtxt("synthetic.txt")
boundary = round(0.8 * len(table))
features, classes = table[:boundary, :-1], table[:boundary, -1]
held_features, held_classes = table[boundary:, :-1], table[boundary:, -1]


def chance(scores):
    return 1 / (1 + np.exp(-scores))


def report(title, weights):
    scores = held_features @ weights
    raw = np.mean(np.where(scores > 0, 1, -1) == held_classes)
    mean_square = 1 - np.mean((np.maximum(held_classes, 0) - chance(scores)) ** 2)
    print(f"{title}: weights {weights}, raw accuracy {raw:.4f}, mean-square accuracy {mean_square:.4f}")


def perceptron(features, classes):
    weights = np.zeros(2)
    for epoch in range(20):
        wrong = 0
        for point, sign in zip(features, classes):
            if sign * np.dot(weights, point) <= 0:
                weights += sign * point
                wrong += 1
        print(f"epoch {epoch}, errors {wrong}, weights {weights}")
        if wrong == 0:
            break
    return weights


def logistic(features, classes):
    weights = np.zeros(2)
    for epoch in range(20):
        for point, target in zip(features, np.maximum(classes, 0)):
            weights += 0.8 * (target - chance(np.dot(weights, point))) * point
    return weights


# Exercise 1
found = perceptron(features, classes)
report("perceptron", found)
plt.plot(*features[classes > 0].T, "r+")
plt.plot(*features[classes < 0].T, "b_")
plt.plot([found[1] / 2, -found[1] / 2], [-found[0] / 2, found[0] / 2], "k")
plt.savefig("boundary.png")

# Exercise 2
report("logistic", logistic(features, classes))

# Exercise 3
more_features = np.concatenate([features, [[1, -0.5]]])
more_classes = np.concatenate([classes, [1]])
report("perceptron, extra point", perceptron(more_features, more_classes))
report("logistic, extra point", logistic(more_features, more_classes))
# Discussion: one more point makes almost no difference to either learner.
