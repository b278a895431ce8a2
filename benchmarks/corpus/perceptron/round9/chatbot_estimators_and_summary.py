# %% [markdown]
# # 🧠 Perceptron and Logistic Regression
# ## Setup

# %%
from abc import ABC, abstractmethod
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.metrics import accuracy_score, mean_squared_error
from sklearn.model_selection import train_test_split

data = np.loadtxt("synthetic.txt")
X_train, X_test, y_train, y_test = train_test_split(data[:, :2], data[:, 2].astype(int), train_size=0.8, shuffle=False)
print(f"Training samples: {len(X_train)} | Test samples: {len(X_test)}")

class OnlineLearner(ABC):
    """Base class for linear models without a bias."""

    def __init__(self, max_epochs: int = 20):
        self.max_epochs = max_epochs

    @abstractmethod
    def _run_epoch(self, X, y, epoch) -> bool:
        """Make one pass and return True to stop."""

    def fit(self, X, y):
        self.coef_ = np.zeros(X.shape[1])
        self.history_ = []
        for epoch in range(1, self.max_epochs + 1):
            stop = self._run_epoch(X, y, epoch)
            self.history_.append(self.coef_.copy())
            if stop:
                print(f"✅ Converged after {epoch} epochs")
                break
        return self

    def evaluate(self, X, y) -> dict:
        z = X @ self.coef_
        return {"Raw accuracy": accuracy_score(y, np.where(z > 0, 1, -1)),
                "Mean-square accuracy": 1 - mean_squared_error((y + 1) / 2, expit(z))}

def print_scores(name, model):
    print(f"\n📊 {name}")
    for metric, value in model.evaluate(X_test, y_test).items():
        print(f"   {metric:<22}: {value:.4f}")

# %% [markdown]
# ## Exercise 1: The Perceptron

# %%
class Perceptron(OnlineLearner):
    def _run_epoch(self, X, y, epoch):
        errors = 0
        for xi, yi in zip(X, y):
            if yi * np.dot(self.coef_, xi) <= 0:
                self.coef_ += yi * xi
                errors += 1
        print(f"Epoch {epoch:2d} | Errors: {errors:2d} | w = [{self.coef_[0]:.4f}, {self.coef_[1]:.4f}]")
        return errors == 0

perceptron = Perceptron().fit(X_train, y_train)
print_scores("Perceptron", perceptron)

xx, yy = np.meshgrid(np.linspace(-1.1, 1.1, 200), np.linspace(-1.1, 1.1, 200))
zz = perceptron.coef_[0] * xx + perceptron.coef_[1] * yy
plt.contourf(xx, yy, zz > 0, alpha=0.15, cmap="coolwarm")
plt.contour(xx, yy, zz, levels=[0], colors="k")
for label, color in ((-1, "blue"), (1, "red")):
    plt.scatter(*X_train[y_train == label].T, color=color, label=f"Class {label:+d}")
plt.xlabel("$x_1$"); plt.ylabel("$x_2$"); plt.title("Perceptron Decision Boundary"); plt.legend(); plt.show()

# %% [markdown]
# ## Exercise 2: Logistic Regression

# %%
class LogisticSGD(OnlineLearner):
    learning_rate = 0.8

    def _run_epoch(self, X, y, epoch):
        for xi, ti in zip(X, (y == 1).astype(float)):
            self.coef_ += self.learning_rate * (ti - expit(self.coef_ @ xi)) * xi
        return False

logistic = LogisticSGD().fit(X_train, y_train)
print_scores("Logistic regression", logistic)

# %% [markdown]
# ## Exercise 3: Adding an Outlier

# %%
X_noisy, y_noisy = np.vstack([X_train, [1.0, -0.5]]), np.append(y_train, -1)
models = {"Perceptron (clean)": perceptron, "Logistic (clean)": logistic,
          "Perceptron (outlier)": Perceptron().fit(X_noisy, y_noisy), "Logistic (outlier)": LogisticSGD().fit(X_noisy, y_noisy)}
print(pd.DataFrame({name: m.evaluate(X_test, y_test) for name, m in models.items()}).T.round(4))

fig, axes = plt.subplots(2, 2, figsize=(10, 7), sharex=True)
for ax, (name, m) in zip(axes.flat, models.items()):
    lines = ax.plot(range(1, len(m.history_) + 1), m.history_, "o-")
    ax.set(title=name, xlabel="Epoch", ylabel="Weight")
fig.legend(lines, ["$w_1$", "$w_2$"], loc="upper center", ncol=2); plt.show()

# %% [markdown]
# ### Key takeaways
# 1. **Confidence:** logistic regression keeps increasing the margin.
# 2. **Stability:** its updates shrink with the error, the perceptron's do not.
# 3. **Recommendation:** use logistic regression with noisy labels.
