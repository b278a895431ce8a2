# %% [markdown]
# # Perceptron vs. Logistic Regression
# ## Setup

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.metrics import accuracy_score, mean_squared_error
from sklearn.model_selection import train_test_split

DATA_PATH = "synthetic.txt"  # <-- update this path if needed
MAX_EPOCHS = 20
LEARNING_RATE = 0.8

raw = np.loadtxt(DATA_PATH)
X, y = raw[:, :-1], raw[:, -1].astype(int)
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, shuffle=False)
print(f"Train: {X_train.shape}, Test: {X_test.shape}")


def sigmoid(z):
    """Logistic function, clipped to prevent overflow."""
    return 1.0 / (1.0 + np.exp(-np.clip(z, -250, 250)))


def evaluate(weights, name):
    """Print and return both test metrics."""
    scores = X_test @ weights
    metrics = {
        "Raw accuracy": accuracy_score(y_test, np.where(scores > 0, 1, -1)),
        "Mean-square accuracy": 1 - mean_squared_error((y_test + 1) / 2, sigmoid(scores)),
    }
    print(f"\n📊 {name}")
    for key, value in metrics.items():
        print(f"   {key:<22}: {value:.2%}")
    return metrics


results = {}

# %% [markdown]
# ## Exercise 1: The Perceptron

# %%
def train_perceptron(X, y, max_epochs=MAX_EPOCHS):
    """Classic Rosenblatt perceptron without a bias term."""
    weights = np.zeros(X.shape[1])
    history = []
    for epoch in range(1, max_epochs + 1):
        n_errors = 0
        for x_i, y_i in zip(X, y):
            if y_i * np.dot(weights, x_i) <= 0:
                weights += y_i * x_i
                n_errors += 1
        history.append(weights.copy())
        print(f"Epoch {epoch:02d} | errors: {n_errors:2d} | w = [{weights[0]:+.4f}, {weights[1]:+.4f}]")
        if n_errors == 0:
            print(f"✅ Converged after {epoch} epochs.")
            break
    else:
        print("⚠️ Did not converge.")
    return weights, np.array(history)


w_perc, _ = train_perceptron(X_train, y_train)
results["Perceptron (clean)"] = evaluate(w_perc, "Perceptron (clean)")

# %%
plt.figure(figsize=(6, 6))
plt.scatter(*X_train[y_train == 1].T, c="royalblue", marker="o", label="Class +1")
plt.scatter(*X_train[y_train == -1].T, c="crimson", marker="x", label="Class -1")
g1, g2 = np.meshgrid(np.linspace(-1.2, 1.2, 100), np.linspace(-1.2, 1.2, 100))
plt.contour(g1, g2, w_perc[0] * g1 + w_perc[1] * g2, levels=[0], colors="black")
plt.axhline(0, color="gray", linewidth=0.5)
plt.axvline(0, color="gray", linewidth=0.5)
plt.xlabel("Feature 1")
plt.ylabel("Feature 2")
plt.title("Perceptron Decision Boundary")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 2: Logistic Regression by SGD

# %%
def train_logistic_sgd(X, y, lr=LEARNING_RATE, epochs=MAX_EPOCHS):
    """Logistic regression trained with stochastic gradient descent."""
    targets = (y + 1) / 2
    weights = np.zeros(X.shape[1])
    history = []
    for _ in range(epochs):
        for x_i, t_i in zip(X, targets):
            weights += lr * (t_i - sigmoid(np.dot(weights, x_i))) * x_i
        history.append(weights.copy())
    return weights, np.array(history)


w_log, _ = train_logistic_sgd(X_train, y_train)
results["Logistic (clean)"] = evaluate(w_log, "Logistic (clean)")

# %% [markdown]
# ## Exercise 3: Adding an Outlier

# %%
X_noisy = np.vstack([X_train, [1.0, -0.5]])
y_noisy = np.concatenate([y_train, [-1]])

w_perc_noisy, hist_perc = train_perceptron(X_noisy, y_noisy)
w_log_noisy, hist_log = train_logistic_sgd(X_noisy, y_noisy)
results["Perceptron (outlier)"] = evaluate(w_perc_noisy, "Perceptron (outlier)")
results["Logistic (outlier)"] = evaluate(w_log_noisy, "Logistic (outlier)")

fig, axes = plt.subplots(1, 2, figsize=(11, 4))
for ax, hist, title in zip(axes, [hist_perc, hist_log], ["Perceptron", "Logistic regression"]):
    ax.plot(np.arange(1, len(hist) + 1), hist, marker="o")
    ax.set(title=title, xlabel="Epoch", ylabel="Weight value")
    ax.legend(["$w_1$", "$w_2$"])
plt.show()

print(pd.DataFrame(results).T.round(4))

# %% [markdown]
# ### Key Takeaways
# - **Confidence:** logistic regression keeps enlarging its weights, which pushes probabilities towards 0 and 1.
# - **Robustness:** the perceptron needs a clean epoch to stop, and one contrary label makes that impossible.
