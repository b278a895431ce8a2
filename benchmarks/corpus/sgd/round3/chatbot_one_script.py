#!/usr/bin/env python3
"""Complete solution for the Stochastic Gradient Descent assignment.

Usage: place insurance.csv in the same directory and run this file.
"""
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.utils import shuffle

warnings.filterwarnings("ignore")
np.random.seed(42)


def banner(text):
    print("\n" + "=" * 50 + f"\n{text}\n" + "=" * 50)


def cost_function(X, y, weights):
    """Mean squared error."""
    return np.sum((X @ weights - y) ** 2) / len(y)


def cost_gradient(X, y, weights):
    """Gradient of the mean squared error."""
    return 2 * X.T @ (X @ weights - y) / len(y)


def mini_batch_descent(X, y, batch_size, alpha, epochs):
    """Returns the weight, cost and gradient norm histories."""
    weights = np.random.randn(X.shape[1]) * 0.01
    weight_history, cost_history, norm_history = [weights.copy()], [], []
    for _ in range(epochs):
        X_s, y_s = shuffle(X, y)
        for i in range(0, len(y), batch_size):
            weights -= alpha * cost_gradient(X_s[i:i + batch_size], y_s[i:i + batch_size], weights)
        weight_history.append(weights.copy())
        cost_history.append(cost_function(X, y, weights))
        norm_history.append(np.linalg.norm(cost_gradient(X, y, weights)))
    return np.array(weight_history), cost_history, norm_history


# ---------------------------------------------------------------- Exercise 1
banner("EXERCISE 1: GD vs SGD")
N = 200
x = np.linspace(0, 1, N)
y = 2 * x + 1 + np.random.normal(0, 0.01, N)
X = np.column_stack((np.ones(N), x))

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 5))
for batch_size in [1, 10, 50, N]:
    W, costs, _ = mini_batch_descent(X, y, batch_size, alpha=0.02, epochs=60)
    label = "GD" if batch_size == N else f"SGD (B={batch_size})"
    ax1.semilogy(costs, label=label)
    ax2.plot(W[:, 0], W[:, 1], ".-", label=label)
ax1.set(xlabel="Epoch", ylabel="Cost")
ax2.set(xlabel="Intercept", ylabel="Slope")
ax1.legend()
plt.show()

# ---------------------------------------------------------------- Exercise 2
banner("EXERCISE 2: Gradient variance")
fixed_weights = np.array([0.5, 1.0])
batch_sizes = [1, 5, 20, N]
variances = []
for batch_size in batch_sizes:
    samples = np.array([cost_gradient(*shuffle(X, y, n_samples=batch_size), fixed_weights) for _ in range(100)])
    variances.append(np.mean([np.dot(d, d) for d in samples - samples.mean(axis=0)]))
plt.figure()
bars = plt.bar(range(4), variances, tick_label=batch_sizes, color="skyblue")
plt.bar_label(bars, fmt="%.4f")
plt.xlabel("Batch size")
plt.ylabel("Variance")
plt.show()

# ---------------------------------------------------------------- Exercise 3
banner("EXERCISE 3: Noisy descent")


def objective(p, q):
    return (p ** 2 - 1) ** 2 + 10 * (q - p ** 2) ** 2


def objective_gradient(p, q):
    return np.array([4 * p * (p ** 2 - 1) - 40 * p * (q - p ** 2), 20 * (q - p ** 2)])


P, Q = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
plt.figure(figsize=(8, 6))
plt.contour(P, Q, objective(P, Q), levels=np.logspace(-1, 2.3, 18), cmap="gray")
for experiment in [dict(eta=0.001, var=0.1), dict(eta=0.001, var=0.5), dict(eta=0.008, var=0.1), dict(eta=0.008, var=0.5)]:
    points = [np.array([-1.2, 2.2])]
    for _ in range(500):
        noisy_gradient = objective_gradient(*points[-1]) + np.sqrt(experiment["var"]) * np.random.randn(2)
        points.append(points[-1] - experiment["eta"] * noisy_gradient)
    plt.plot(*np.transpose(points), label="η={eta}, σ²={var}".format(**experiment))
plt.legend()
plt.show()

# ---------------------------------------------------------------- Exercise 4
banner("EXERCISE 4: Insurance charges")
df = pd.read_csv("insurance.csv")
scaler = StandardScaler()
X = np.column_stack((np.ones(len(df)), scaler.fit_transform(df[["age", "bmi", "children"]])))
y = df["charges"].to_numpy()

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 5))
for batch_size in [len(df), 1, 10, 50]:
    W, costs, norms = mini_batch_descent(X, y, batch_size, alpha=0.01, epochs=20)
    ax1.plot(costs, label=f"B={batch_size}")
    ax2.plot(norms, label=f"B={batch_size}")
    print(f"B={batch_size:<5} final weights: {np.round(W[-1], 3)}")
ax1.set(xlabel="Epoch", ylabel="Cost")
ax2.set(xlabel="Epoch", ylabel="Gradient norm")
ax1.legend()
plt.show()
print("\nAll experiments completed successfully!")
