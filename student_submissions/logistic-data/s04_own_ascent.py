import matplotlib.pyplot as plt
import numpy as np

generator = np.random.default_rng(30)

# Exercise 1
inputs = generator.uniform(0.0, 1.0, size=(200, 2))
scores = 4 * inputs[:, 0] - 2 * inputs[:, 1]
odds = np.exp(scores)
likelihoods = odds / (1 + odds)
classes = np.array([generator.choice([0, 1], p=[1 - q, q]) for q in likelihoods])

# Exercise 2
guess = np.zeros(2)
for step in range(100):
    predicted = 1 / (1 + np.exp(-inputs @ guess))
    guess += 0.1 * inputs.T @ (classes - predicted) / 200
print("fitted parameters", guess)
plt.figure()
plt.scatter(inputs[:, 0], inputs[:, 1], c=classes)
plt.plot([0, -guess[1] / guess[0]], [0, 1], "r")
plt.title("random labels")

# Exercise 3
plt.figure()
plt.scatter(inputs[:, 0], inputs[:, 1], c=np.where(scores >= 0.5, 1, 0))
plt.title("labels from the threshold")
plt.show()
