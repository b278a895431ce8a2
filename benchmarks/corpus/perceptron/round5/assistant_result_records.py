# %% [markdown]
# # Setup
# %%
from dataclasses import dataclass, field
import numpy as np
import matplotlib.pyplot as plt

@dataclass
class Result:
    weights: np.ndarray
    history: list = field(default_factory=list)

def load_data(path="synthetic.txt", train_fraction=0.8):
    """Split the file without shuffling."""
    data = np.loadtxt(path)
    n = int(train_fraction * len(data))
    return data[:n, :2], data[:n, 2], data[n:, :2], data[n:, 2]

X_train, y_train, X_test, y_test = load_data()

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def evaluate(name, result):
    z = X_test @ result.weights
    print(f"📊 {name}")
    print(f"   Raw accuracy:         {np.mean(np.sign(z) == y_test):.2%}")
    print(f"   Mean-square accuracy: {1 - np.mean(((y_test + 1) / 2 - sigmoid(z)) ** 2):.4f}")
# %% [markdown]
# # Exercise 1: The Perceptron
# %%
def train_perceptron(X, y, max_epochs=20):
    result = Result(np.zeros(X.shape[1]))
    for epoch in range(max_epochs):
        errors = 0
        for xi, yi in zip(X, y):
            if yi * (result.weights @ xi) <= 0:
                result.weights += yi * xi
                errors += 1
        result.history.append(result.weights.copy())
        print(f"Epoch {epoch + 1:2d} | errors: {errors} | w = {result.weights}")
        if errors == 0:
            print("Converged!")
            break
    return result

perc = train_perceptron(X_train, y_train)
evaluate("Perceptron", perc)
for label, marker in ((1, "o"), (-1, "s")):
    plt.scatter(*X_train[y_train == label].T, marker=marker, label=f"y = {label:+d}")
xs = np.linspace(-1, 1, 100)
plt.plot(xs, -perc.weights[0] / perc.weights[1] * xs, "k--", label="Boundary")
plt.xlabel("Feature 1"); plt.ylabel("Feature 2"); plt.ylim(-1.1, 1.1); plt.legend(); plt.show()
# %% [markdown]
# # Exercise 2: Logistic Regression
# %%
def train_logistic(X, y, lr=0.8, epochs=20):
    result = Result(np.zeros(X.shape[1]))
    targets = (y + 1) / 2
    for _ in range(epochs):
        for xi, ti in zip(X, targets):
            result.weights += lr * (ti - sigmoid(result.weights @ xi)) * xi
        result.history.append(result.weights.copy())
    return result

evaluate("Logistic regression", train_logistic(X_train, y_train))
# %% [markdown]
# # Exercise 3: Adding an Outlier
# %%
X_aug = np.vstack([X_train, [1, -0.5]])
y_aug = np.append(y_train, -1)
fig, axes = plt.subplots(1, 2)
for ax, (name, trainer) in zip(axes, [("Perceptron", train_perceptron), ("Logistic", train_logistic)]):
    res = trainer(X_aug, y_aug)
    evaluate(name + " with outlier", res)
    ax.plot(res.history)
    ax.set(title=name, xlabel="Epoch", ylabel="Weight")
plt.show()
# %% [markdown]
# **Key takeaway:** the perceptron takes a full step on every error, while logistic steps balance out, so I would use the latter on noisy labels.
