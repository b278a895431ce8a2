"""Perceptron vs. Logistic Regression: complete solution."""
import matplotlib.pyplot as plt
import numpy as np


def load_data(path="synthetic.txt", train_fraction=0.8):
    """Load the dataset and split it without shuffling."""
    data = np.loadtxt(path)
    cut = int(train_fraction * len(data))
    return data[:cut, :2], data[:cut, 2], data[cut:, :2], data[cut:, 2]


def sigmoid(z):
    """Numerically stable logistic function."""
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))


def print_scores(name, w, X, y):
    """Print both evaluation metrics."""
    scores = X @ w
    print(f"[{name}]")
    print(f"  Raw accuracy         : {np.mean(np.sign(scores) == y):.4f}")
    print(f"  Mean-square accuracy : {1 - np.mean(((y + 1) / 2 - sigmoid(scores)) ** 2):.4f}")


def fit_perceptron(X, y, max_epochs=20):
    """Classic perceptron algorithm with early stopping."""
    w = np.zeros(X.shape[1])
    for epoch in range(1, max_epochs + 1):
        n_errors = 0
        for x_i, y_i in zip(X, y):
            if y_i * (w @ x_i) <= 0:
                w += y_i * x_i
                n_errors += 1
        print(f"Epoch {epoch:2d} | errors: {n_errors:2d} | w = {np.round(w, 4)}")
        if n_errors == 0:
            print("Converged!")
            break
    return w


def fit_logistic(X, y, lr=0.8, epochs=20):
    """Logistic regression. The inner loop is vectorised for efficiency."""
    w = np.zeros(X.shape[1])
    targets = (y + 1) / 2
    for _ in range(epochs):
        w += lr * X.T @ (targets - sigmoid(X @ w))
    print(f"Final weights: {np.round(w, 4)}")
    return w


X_train, y_train, X_test, y_test = load_data()

print("=" * 20, "Exercise 1", "=" * 20)
w_perceptron = fit_perceptron(X_train, y_train)
print_scores("Perceptron", w_perceptron, X_test, y_test)

plt.figure(figsize=(6, 6))
plt.scatter(*X_train[y_train == 1].T, color="royalblue", label="Class +1")
plt.scatter(*X_train[y_train == -1].T, color="tomato", label="Class -1")
x_line = np.array([-1.0, 1.0])
plt.plot(x_line, -(w_perceptron[0] / w_perceptron[1]) * x_line, "k--", label="Decision boundary")
plt.xlabel("Feature 1")
plt.ylabel("Feature 2")
plt.ylim(-1.2, 1.2)
plt.legend()
plt.show()

print("=" * 20, "Exercise 2", "=" * 20)
w_logistic = fit_logistic(X_train, y_train)
print_scores("Logistic regression", w_logistic, X_test, y_test)

print("=" * 20, "Exercise 3", "=" * 20)
X_noisy = np.vstack([X_train, [1.0, -0.5]])
y_noisy = np.append(y_train, -1.0)
print_scores("Perceptron + outlier", fit_perceptron(X_noisy, y_noisy), X_test, y_test)
print_scores("Logistic regression + outlier", fit_logistic(X_noisy, y_noisy), X_test, y_test)

# Discussion
# 1. Logistic regression keeps increasing the margin, which yields more confident probabilities.
# 2. The perceptron only halts on separable data, whereas the logistic loss has a finite minimiser.
# 3. Logistic regression, as it degrades gracefully under label noise.
