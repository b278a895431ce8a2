import matplotlib.pyplot as plt
import numpy as np

x1 = [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0]
x2 = [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]
inputs = np.array([x1, x2]).T
truth = np.array([0.0] * 4 + [1.0] * 4)


# Exercise 1
def logistic(score):
    return 1 / (1 + np.exp(-score))


def feed(coef, offset):
    return logistic(inputs @ coef + offset)


def log_loss(guess):
    return np.mean(-truth * np.log(guess) - (1 - truth) * np.log(1 - guess))


# Exercise 2
coef, offset, record = np.zeros(2), 0.0, []
for epoch in range(500):  # the curve looked flat enough by here
    guess = feed(coef, offset)
    record.append(log_loss(guess))
    coef = coef - 0.1 * inputs.T @ (guess - truth) / len(truth)
    offset = offset - 0.1 * (guess - truth).mean()
print("w:", coef, "b:", offset)

# Exercise 3: not done yet
