"""
Homework 3: Supervised Learning
===============================
Logistic regression from scratch, trained with GD, SGD and Adam.
scikit-learn is used only for preprocessing and evaluation.
"""
from typing import Dict, List, Tuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

SEED = 7
History = Dict[str, List[float]]


# ----------------------------------------------------------------------
# Core building blocks
# ----------------------------------------------------------------------
def add_bias(X: np.ndarray) -> np.ndarray:
    """Prepend a column of ones."""
    return np.column_stack([np.ones(len(X)), X])


def sigmoid(z: np.ndarray) -> np.ndarray:
    """Numerically safe logistic function."""
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))


def bce_loss(theta: np.ndarray, X: np.ndarray, y: np.ndarray, eps: float = 1e-12) -> float:
    """Mean binary cross-entropy."""
    p = sigmoid(X @ theta)
    return float(-np.mean(y * np.log(p + eps) + (1 - y) * np.log(1 - p + eps)))


def bce_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Gradient of the mean binary cross-entropy."""
    return X.T @ (sigmoid(X @ theta) - y) / len(y)


def compute_accuracy(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Share of correctly classified samples."""
    return float(np.mean((sigmoid(X @ theta) >= 0.5) == y))


def banner(text: str) -> None:
    print("\n" + "=" * 60 + f"\n{text}\n" + "=" * 60)


# ----------------------------------------------------------------------
# Optimizers
# ----------------------------------------------------------------------
def train_gd(X, y, lr=0.2, n_iters=1000) -> np.ndarray:
    """Full-batch gradient descent."""
    theta = np.zeros(X.shape[1])
    for it in range(1, n_iters + 1):
        theta -= lr * bce_gradient(theta, X, y)
        if it % 200 == 0:
            print(f"Iteration {it:4d} | loss = {bce_loss(theta, X, y):.5f}")
    return theta


def iterate_minibatches(X, y, batch_size, rng):
    """Yield the shuffled mini-batches of one epoch."""
    indices = rng.permutation(len(y))
    for start in range(0, len(y), batch_size):
        batch = indices[start:start + batch_size]
        yield X[batch], y[batch]


def train_sgd(X, y, lr, batch_size, epochs) -> Tuple[np.ndarray, History]:
    """Mini-batch stochastic gradient descent."""
    rng = np.random.default_rng(SEED)
    theta = np.zeros(X.shape[1])
    history = {"loss": [], "accuracy": []}
    for _ in range(epochs):
        for X_batch, y_batch in iterate_minibatches(X, y, batch_size, rng):
            theta -= lr * bce_gradient(theta, X_batch, y_batch)
        history["loss"].append(bce_loss(theta, X, y))
        history["accuracy"].append(compute_accuracy(theta, X, y))
    return theta, history


def train_adam(X, y, lr, batch_size, epochs, beta1=0.9, beta2=0.999, eps=1e-8) -> Tuple[np.ndarray, History]:
    """Adam with bias-corrected moment estimates."""
    rng = np.random.default_rng(SEED)
    theta = np.zeros(X.shape[1])
    first_moment = np.zeros(X.shape[1])
    second_moment = np.zeros(X.shape[1])
    step = 0
    losses, accuracies = [], []
    for _ in range(epochs):
        for X_batch, y_batch in iterate_minibatches(X, y, batch_size, rng):
            step += 1
            grad = bce_gradient(theta, X_batch, y_batch)
            first_moment = beta1 * first_moment + (1 - beta1) * grad
            second_moment = beta2 * second_moment + (1 - beta2) * grad ** 2
            m_corrected = first_moment / (1 - beta1 ** step)
            v_corrected = second_moment / (1 - beta2 ** step)
            theta -= lr * m_corrected / (np.sqrt(v_corrected) + eps)
        losses.append(bce_loss(theta, X, y))
        accuracies.append(compute_accuracy(theta, X, y))
    return theta, {"loss": losses, "accuracy": accuracies}


# ----------------------------------------------------------------------
# Evaluation and plotting helpers
# ----------------------------------------------------------------------
def evaluate(theta, X, y, threshold=0.5):
    """Return the confusion matrix and a dictionary of scores."""
    y_pred = (sigmoid(X @ theta) >= threshold).astype(int)
    cm = confusion_matrix(y, y_pred, labels=[0, 1])
    tn, fp, fn, tp = cm.ravel()
    precision = tp / max(tp + fp, 1)
    recall = tp / max(tp + fn, 1)
    return cm, {
        "Accuracy": (tp + tn) / cm.sum(),
        "Precision": precision,
        "Recall": recall,
        "F1-score": 2 * tp / max(2 * tp + fp + fn, 1),
    }


def draw_confusion(ax, cm, title):
    ax.imshow(cm, cmap="Blues")
    for (row, col), count in np.ndenumerate(cm):
        ax.text(col, row, str(count), ha="center", va="center", color="white" if count > cm.max() / 2 else "black")
    ax.set(xticks=[0, 1], yticks=[0, 1], title=title)
    ax.set(xlabel="Predicted label", ylabel="True label")


def draw_histories(histories: Dict[str, History], title: str):
    fig, axes = plt.subplots(1, 2, figsize=(12, 4.5))
    for ax, key in zip(axes, ["loss", "accuracy"]):
        for name, history in histories.items():
            ax.plot(range(1, len(history[key]) + 1), history[key], label=name)
        ax.set(xlabel="Epoch", ylabel=key.capitalize(), title=f"{key.capitalize()} vs epoch")
        ax.grid(alpha=0.3)
        ax.legend()
    fig.suptitle(title)
    plt.show()


def draw_points(X, y):
    plt.figure(figsize=(6, 6))
    for label, color in [(0, "royalblue"), (1, "darkorange")]:
        plt.scatter(X[y == label, 0], X[y == label, 1], color=color, alpha=0.6, label=f"Class {label}")
    plt.xlabel("Feature 1")
    plt.ylabel("Feature 2")


# ----------------------------------------------------------------------
# Exercises
# ----------------------------------------------------------------------
def exercise_1():
    banner("EXERCISE 1: Logistic regression on a toy dataset")
    rng = np.random.default_rng(SEED)
    n_per_class = 250
    # Class 0 around (-1, -1), class 1 around (1, 1): the overlap makes Exercise 3 more informative
    cluster_0 = rng.multivariate_normal([-1, -1], 1.0 * np.eye(2), n_per_class)
    cluster_1 = rng.multivariate_normal([1, 1], 0.5 * np.eye(2), n_per_class)
    X = np.vstack([cluster_0, cluster_1])
    y = np.repeat([0, 1], n_per_class)

    draw_points(X, y)
    plt.title("Synthetic dataset")
    plt.legend()
    plt.show()

    theta = train_gd(add_bias(X), y)
    print("Learned parameters:", np.round(theta, 4))

    draw_points(X, y)
    x_line = np.array([X[:, 0].min(), X[:, 0].max()])
    y_line = -(theta[0] + theta[1] * x_line) / theta[2]
    plt.plot(x_line, y_line, "k-", linewidth=2, label="Decision boundary")
    plt.title("Learned decision boundary")
    plt.legend()
    plt.show()
    # Key insight: p = 0.5 exactly where theta^T x = 0, and that set is a hyperplane.
    return add_bias(X), y, theta


def exercise_2(X, y):
    banner("EXERCISE 2: Effect of the batch size")
    settings = {"Batch size 1": 1, "Batch size 10": 10, "Full batch (N)": len(y)}
    histories = {}
    for name, batch_size in settings.items():
        _, histories[name] = train_sgd(X, y, lr=0.1, batch_size=batch_size, epochs=40)
        print(f"{name:<16} final loss = {histories[name]['loss'][-1]:.4f}")
    draw_histories(histories, "SGD on the synthetic dataset")
    # Key insight: small batches take many noisy steps per epoch. Large batches average
    # the noise away, which gives smooth but slower progress.


def exercise_3(X, y, theta):
    banner("EXERCISE 3: Evaluation metrics")
    fig, axes = plt.subplots(1, 3, figsize=(13, 4))
    for ax, threshold in zip(axes, [0.3, 0.5, 0.7]):
        cm, scores = evaluate(theta, X, y, threshold)
        draw_confusion(ax, cm, f"Threshold = {threshold}")
        print(f"\nThreshold = {threshold}")
        for name, value in scores.items():
            print(f"  {name:<10}: {value:.4f}")
    plt.show()
    # Key insight: raising the threshold trades recall for precision. The right balance
    # depends on what a false positive and a false negative cost in the application.


def exercise_4():
    banner("EXERCISE 4: Pima Indians Diabetes")
    data = pd.read_csv("diabetes.csv")
    features = data.iloc[:, :-1].to_numpy(dtype=float)
    labels = data["Outcome"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(
        features, labels, test_size=0.2, stratify=labels, random_state=SEED
    )
    # Standardization improves conditioning and keeps gradient components comparable
    scaler = StandardScaler().fit(X_train)
    X_train, X_test = add_bias(scaler.transform(X_train)), add_bias(scaler.transform(X_test))

    config = dict(lr=1e-3, batch_size=32, epochs=200)
    results = {"SGD": train_sgd(X_train, y_train, **config), "Adam": train_adam(X_train, y_train, **config)}
    draw_histories({name: history for name, (_, history) in results.items()}, "SGD vs Adam (training set)")

    fig, axes = plt.subplots(1, 2, figsize=(9, 4))
    for ax, (method, (theta, _)) in zip(axes, results.items()):
        cm, scores = evaluate(theta, X_test, y_test)
        draw_confusion(ax, cm, f"{method} (test set)")
        print(f"\n{method} (test set)")
        for name, value in scores.items():
            print(f"  {name:<10}: {value:.4f}")
    plt.show()
    # Key insight: Adam's per-parameter step sizes bring it to the minimum in far fewer epochs.


if __name__ == "__main__":
    X_toy, y_toy, theta_toy = exercise_1()
    exercise_2(X_toy, y_toy)
    exercise_3(X_toy, y_toy, theta_toy)
    exercise_4()
