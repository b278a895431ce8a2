# %% [markdown]
# # Homework 3
# One estimator with the usual fit / predict interface serves all the exercises.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


class MyLogisticRegression:
    def __init__(self, lr=0.1, epochs=100, batch_size=None, random_state=0):
        self.lr = lr
        self.epochs = epochs
        self.batch_size = batch_size
        self.random_state = random_state

    @staticmethod
    def _design(X):
        return np.c_[np.ones(len(X)), X]

    def predict_proba(self, X):
        return 1 / (1 + np.exp(-self._design(X) @ self.coef_))

    def predict(self, X, threshold=0.5):
        return (self.predict_proba(X) >= threshold).astype(int)

    def score(self, X, y):
        return (self.predict(X) == y).mean()

    def loss(self, X, y):
        p = self.predict_proba(X).clip(1e-12, 1 - 1e-12)
        return -(y * np.log(p) + (1 - y) * np.log(1 - p)).mean()

    def _step(self, grad):
        self.coef_ = self.coef_ - self.lr * grad

    def fit(self, X, y):
        rng = np.random.default_rng(self.random_state)
        size = self.batch_size or len(y)
        self.coef_ = np.zeros(X.shape[1] + 1)
        self.loss_curve_, self.accuracy_curve_ = [], []
        for _ in range(self.epochs):
            order = rng.permutation(len(y))
            for i in range(0, len(y), size):
                Xb, yb = X[order[i:i + size]], y[order[i:i + size]]
                self._step(self._design(Xb).T @ (self.predict_proba(Xb) - yb) / len(yb))
            self.loss_curve_.append(self.loss(X, y))
            self.accuracy_curve_.append(self.score(X, y))
        return self


def compare(models):
    fig, (left, right) = plt.subplots(1, 2, figsize=(12, 4))
    for name, model in models.items():
        left.plot(model.loss_curve_, label=name)
        right.plot(model.accuracy_curve_, label=name)
    left.set(xlabel="Epoch", ylabel="Loss")
    right.set(xlabel="Epoch", ylabel="Accuracy")
    left.legend()
    right.legend()
    plt.show()


# %% [markdown]
# ## Exercise 1

# %%
rng = np.random.default_rng(14)
X = np.vstack([rng.normal((-1, -1), 1.4, (100, 2)), rng.normal((1.5, 1.5), 1.1, (100, 2))])
y = np.repeat([0, 1], 100)
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="Set1")
plt.title("Dataset")
plt.show()

gd = MyLogisticRegression(lr=0.2, epochs=400).fit(X, y)
print("coefficients:", gd.coef_, "loss:", gd.loss_curve_[-1])

g1, g2 = np.meshgrid(np.linspace(-5, 5, 80), np.linspace(-5, 5, 80))
surface = gd.predict_proba(np.c_[g1.ravel(), g2.ravel()]).reshape(g1.shape)
plt.contour(g1, g2, surface, levels=[0.5], colors="k")
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="Set1")
plt.title("Decision boundary")
plt.show()

# %% [markdown]
# Probability one half means score zero, and the score is linear in the inputs.
# ## Exercise 2

# %%
compare({f"batch size {b}": MyLogisticRegression(0.05, 40, b).fit(X, y) for b in (1, 10, len(y))})

# %% [markdown]
# Small batches need fewer epochs but their gradient is a rough estimate; the full batch has no randomness at all.
# ## Exercise 3

# %%
for threshold in (0.5, 0.3, 0.7):
    pred = gd.predict(X, threshold)
    TN, FP, FN, TP = np.bincount(2 * y + pred, minlength=4)
    precision = TP / (TP + FN)
    recall = TP / (TP + FP)
    print(f"Threshold {threshold}: TP={TP}, FP={FP}, FN={FN}, TN={TN}")
    print(f"  accuracy={(TP + TN) / len(y):.3f}, precision={precision:.3f}, recall={recall:.3f}, "
          f"F1={2 * precision * recall / (precision + recall):.3f}")

# %% [markdown]
# The threshold trades one score for the other, and the right balance depends on the cost of each error.
# ## Exercise 4

# %%
from sklearn.metrics import accuracy_score, confusion_matrix, precision_recall_fscore_support


class MyAdamRegression(MyLogisticRegression):
    def fit(self, X, y):
        self.m_ = self.v_ = self.t_ = 0
        return super().fit(X, y)

    def _step(self, grad):
        self.t_ += 1
        self.m_ = 0.9 * self.m_ + 0.1 * grad
        self.v_ = 0.999 * self.v_ + 0.001 * grad ** 2
        m_hat, v_hat = self.m_ / (1 - 0.9 ** self.t_), self.v_ / (1 - 0.999 ** self.t_)
        self.coef_ = self.coef_ - self.lr * m_hat / (np.sqrt(v_hat) + 1e-8)


pima = pd.read_csv("diabetes.csv")
target = pima["Outcome"].values
inputs = pima.drop(columns="Outcome").values
inputs = (inputs - inputs.mean(0)) / inputs.std(0)

models = {"SGD": MyLogisticRegression(1e-3, 200, 32).fit(inputs, target),
          "Adam": MyAdamRegression(1e-3, 200, 32).fit(inputs, target)}
compare(models)
for name, model in models.items():
    guess = model.predict(inputs)
    p, r, f1, _ = precision_recall_fscore_support(target, guess, average="binary")
    print(f"\n{name}: accuracy={accuracy_score(target, guess):.3f}, precision={p:.3f}, recall={r:.3f}, F1={f1:.3f}")
    print("confusion matrix (rows = true class):")
    print(confusion_matrix(target, guess))

# %% [markdown]
# Standardised inputs give gradients of similar size. Adam converges first; SGD is smoother but not finished.
