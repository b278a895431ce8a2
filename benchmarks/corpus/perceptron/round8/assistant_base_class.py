# %% [markdown]
# # The Perceptron and Logistic Regression
# ## Setup

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import accuracy_score, mean_squared_error
from sklearn.model_selection import train_test_split

dataset = np.loadtxt("synthetic.txt")
X_train, X_test, y_train, y_test = train_test_split(dataset[:, :-1], dataset[:, -1], train_size=0.8, shuffle=False)
print(f"Training rows: {len(X_train)}, test rows: {len(X_test)}")


class LinearClassifier:
    """Shared prediction and evaluation logic (no bias term)."""

    def __init__(self, n_epochs: int = 20):
        self.n_epochs = n_epochs
        self.weights = np.zeros(2)
        self.history = []

    def predict_proba(self, X):
        return 1.0 / (1.0 + np.exp(-X @ self.weights))

    def report(self, title, X, y):
        raw = accuracy_score(y, np.sign(X @ self.weights))
        mean_square = 1.0 - mean_squared_error((y + 1) / 2, self.predict_proba(X))
        print(f"=== {title} ===")
        print(f"  Raw accuracy:         {raw:.4f}")
        print(f"  Mean-square accuracy: {mean_square:.4f}")

# %% [markdown]
# ## Exercise 1: The Perceptron

# %%
class Perceptron(LinearClassifier):
    def fit(self, X, y):
        for epoch in range(1, self.n_epochs + 1):
            n_errors = 0
            for features, label in zip(X, y):
                if label * (features @ self.weights) <= 0:
                    self.weights += label * features
                    n_errors += 1
            self.history.append(self.weights.copy())
            print(f"Epoch {epoch:2d} | errors: {n_errors:2d} | weights: {np.round(self.weights, 4)}")
            if n_errors == 0:
                print("Converged.")
                break
        return self


perceptron = Perceptron().fit(X_train, y_train)
perceptron.report("Perceptron (clean data)", X_test, y_test)

xx, yy = np.meshgrid(np.linspace(-1.2, 1.2, 100), np.linspace(-1.2, 1.2, 100))
fig, ax = plt.subplots(figsize=(6, 6))
for label, colour in [(1, "tab:blue"), (-1, "tab:red")]:
    ax.scatter(X_train[y_train == label, 0], X_train[y_train == label, 1], color=colour, label=f"Class {label:+d}")
ax.contour(xx, yy, perceptron.weights[0] * xx + perceptron.weights[1] * yy, levels=[0], colors="black")
ax.set(xlabel="Feature 1", ylabel="Feature 2", title="Perceptron Decision Boundary")
ax.legend()
plt.show()

# %% [markdown]
# ## Exercise 2: Logistic Regression by SGD

# %%
class LogisticSGD(LinearClassifier):
    learning_rate = 0.8

    def fit(self, X, y):
        for _ in range(self.n_epochs):
            for features, target in zip(X, (y > 0).astype(float)):
                self.weights += self.learning_rate * (target - self.predict_proba(features)) * features
            self.history.append(self.weights.copy())
        return self


logistic = LogisticSGD().fit(X_train, y_train)
logistic.report("Logistic regression (clean data)", X_test, y_test)

# %% [markdown]
# ## Exercise 3: One Point That Does Not Fit

# %%
X_noisy = np.concatenate([X_train, [[1.0, -0.5]]])
y_noisy = np.concatenate([y_train, [-1.0]])
noisy_models = {"Perceptron": Perceptron(), "Logistic regression": LogisticSGD()}

fig, axes = plt.subplots(1, 2, figsize=(12, 4))
for ax, (name, model) in zip(axes, noisy_models.items()):
    model.fit(X_noisy, y_noisy).report(f"{name} (with the extra point)", X_test, y_test)
    ax.plot(model.history, marker="o", label=["w1", "w2"])
    ax.set(title=name, xlabel="Epoch", ylabel="Weight")
    ax.legend()
plt.show()

# %% [markdown]
# ### Discussion
# 1. **Confidence:** logistic regression optimises probabilities, whereas the perceptron stops at the first separator.
# 2. **Convergence:** no epoch can be error-free any more, while the smooth logistic updates balance out.
# 3. **Recommendation:** logistic regression, as it degrades gracefully under label noise.
