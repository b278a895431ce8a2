"""
Logistic Regression from Scratch
================================
A clean, scikit-learn-style implementation with best-practice defaults.
"""
import matplotlib.pyplot as plt
import numpy as np


class LogisticRegressionScratch:
    """Binary classifier trained with batch gradient descent."""

    def __init__(self, learning_rate=0.1, n_epochs=2000, tol=1e-4):
        self.learning_rate = learning_rate
        self.n_epochs = n_epochs
        self.tol = tol

    # ---------------- Exercise 1: model and loss ----------------
    @staticmethod
    def _sigmoid(z):
        return np.where(z >= 0, 1 / (1 + np.exp(-z)), np.exp(z) / (1 + np.exp(z)))

    def predict_proba(self, X):
        return self._sigmoid(X @ self.coef_ + self.intercept_)

    @staticmethod
    def _loss(y, p):
        p = np.clip(p, 1e-12, 1 - 1e-12)
        return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

    # ---------------- Exercise 2: training ----------------
    def fit(self, X, y):
        n_samples, n_features = X.shape
        self.coef_ = np.zeros(n_features)
        self.intercept_ = 0.0
        self.loss_history_ = []

        for _ in range(self.n_epochs):
            p = self.predict_proba(X)
            self.loss_history_.append(self._loss(y, p))

            self.coef_ -= self.learning_rate * (X.T @ (p - y)) / n_samples
            self.intercept_ -= self.learning_rate * np.mean(p - y)

            if len(self.loss_history_) > 1 and abs(self.loss_history_[-2] - self.loss_history_[-1]) < self.tol:
                break
        return self


# ---------------- Exercise 3: plots ----------------
def plot_results(model, X, y):
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 5))
    ax1.plot(model.loss_history_, label="Training loss")
    ax1.set_xlabel("Epoch")
    ax1.set_ylabel("Loss")
    ax1.legend()

    for label, color in [(0, "tab:blue"), (1, "tab:red")]:
        ax2.scatter(X[y == label, 0], X[y == label, 1], color=color, label=f"Class {label}")
    x_vals = np.array([X[:, 0].min() - 0.5, X[:, 0].max() + 0.5])
    ax2.plot(x_vals, -(model.coef_[0] * x_vals + model.intercept_) / model.coef_[1], "k--", label="Decision boundary")
    ax2.set_xlabel("Feature 1")
    ax2.set_ylabel("Feature 2")
    ax2.legend()
    plt.show()


if __name__ == "__main__":
    X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
    y = np.array([0] * 4 + [1] * 4)

    model = LogisticRegressionScratch().fit(X, y)
    print(f"Learned weights: {model.coef_}")
    print(f"Learned bias:    {model.intercept_:.4f}")
    print(f"Final loss:      {model.loss_history_[-1]:.4f}")
    plot_results(model, X, y)
