"""Homework 3 - complete solution.

Runs the four exercises in order. Requires diabetes.csv in the working directory.
"""
from typing import Dict, List, Tuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from sklearn.datasets import make_blobs
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score, precision_score, recall_score
from sklearn.preprocessing import StandardScaler

SEED = 42
History = Dict[str, List[float]]


def banner(text: str) -> None:
    """Print a section header."""
    print("\n" + "=" * 60 + f"\n{text}\n" + "=" * 60)


def add_intercept(X: np.ndarray) -> np.ndarray:
    """Prepend a column of ones."""
    return np.hstack([np.ones((X.shape[0], 1)), X])


def predict_proba(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return P(y = 1 | x) for every row, with clipping for numerical safety."""
    return 1.0 / (1.0 + np.exp(-np.clip(X @ theta, -500, 500)))


def compute_loss(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Binary cross-entropy."""
    p = np.clip(predict_proba(theta, X), 1e-15, 1 - 1e-15)
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))


def compute_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Gradient of the binary cross-entropy."""
    return X.T @ (predict_proba(theta, X) - y) / X.shape[0]


def log_epoch(history: History, theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> None:
    """Append the loss and the accuracy to the history."""
    history["loss"].append(compute_loss(theta, X, y))
    history["accuracy"].append(float(np.mean((predict_proba(theta, X) >= 0.5) == y)))


def train_gd(X, y, learning_rate: float = 0.2, n_iterations: int = 800) -> Tuple[np.ndarray, List[float]]:
    """Full-batch gradient descent."""
    theta = np.zeros(X.shape[1])
    losses = []
    for _ in range(n_iterations):
        theta -= learning_rate * compute_gradient(theta, X, y)
        losses.append(compute_loss(theta, X, y))
    return theta, losses


def train_sgd(X, y, batch_size: int, learning_rate: float, n_epochs: int) -> Tuple[np.ndarray, History]:
    """Mini-batch stochastic gradient descent."""
    rng = np.random.default_rng(SEED)
    theta = np.zeros(X.shape[1])
    history: History = {"loss": [], "accuracy": []}
    for epoch in range(n_epochs):
        indices = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            batch = indices[start:start + batch_size]
            theta -= learning_rate * compute_gradient(theta, X[batch], y[batch])
        log_epoch(history, theta, X, y)
    return theta, history


def train_adam(X, y, batch_size: int, learning_rate: float, n_epochs: int,
               beta1: float = 0.9, beta2: float = 0.999, eps: float = 1e-8) -> Tuple[np.ndarray, History]:
    """Mini-batch Adam."""
    rng = np.random.default_rng(SEED)
    theta, m, v = (np.zeros(X.shape[1]) for _ in range(3))
    history: History = {"loss": [], "accuracy": []}
    step = 0
    for epoch in range(n_epochs):
        shuffled = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            rows = shuffled[start:start + batch_size]
            g = compute_gradient(theta, X[rows], y[rows])
            step += 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g * g
            m_hat, v_hat = m / (1 - beta1 ** step), v / (1 - beta2 ** step)
            theta -= learning_rate * m_hat / (np.sqrt(v_hat) + eps)
        log_epoch(history, theta, X, y)
    return theta, history


def evaluate(y_true: np.ndarray, proba: np.ndarray, threshold: float = 0.5) -> dict:
    """Confusion counts and the four standard metrics."""
    y_pred = (proba >= threshold).astype(int)
    tn, fp, fn, tp = confusion_matrix(y_true, y_pred).ravel()
    return {
        "TP": tp, "FP": fp, "FN": fn, "TN": tn,
        "Accuracy": accuracy_score(y_true, y_pred),
        "Precision": precision_score(y_true, y_pred),
        "Recall": recall_score(y_true, y_pred),
        "F1": f1_score(y_true, y_pred),
    }


def plot_histories(histories: Dict[str, History], title: str) -> None:
    """Loss and accuracy curves side by side."""
    fig, axes = plt.subplots(1, 2, figsize=(12, 4.5))
    for name, history in histories.items():
        epochs = range(1, len(history["loss"]) + 1)
        axes[0].plot(epochs, history["loss"], label=name)
        axes[1].plot(epochs, history["accuracy"], label=name)
    for ax, quantity in zip(axes, ["BCE loss", "Accuracy"]):
        ax.set_xlabel("Epoch")
        ax.set_ylabel(quantity)
        ax.legend()
    fig.suptitle(title)
    plt.show()


def main() -> None:
    banner("EXERCISE 1: Gradient descent")
    points, y = make_blobs(400, centers=[(-1.0, -0.5), (1.5, 2.5)], cluster_std=[1.4, 1.1], random_state=SEED)
    X = add_intercept(points)
    theta_gd, losses = train_gd(X, y)
    print(f"Learned parameters: {theta_gd.round(4)}")
    print(f"Final loss: {losses[-1]:.4f}")

    fig, axes = plt.subplots(1, 2, figsize=(12, 5))
    for ax in axes:
        for label in (0, 1):
            ax.scatter(*points[y == label].T, alpha=0.6, label=f"Class {label}")
    grid = np.linspace(points[:, 0].min(), points[:, 0].max(), 100)
    axes[1].plot(grid, -(theta_gd[0] + theta_gd[1] * grid) / theta_gd[2], "k--", label="Decision boundary")
    axes[0].set_title("Dataset")
    axes[1].set_title("Fitted model")
    axes[1].legend()
    plt.show()
    print("Key insight: the score is affine in x, so its zero set is a straight line.")

    banner("EXERCISE 2: Effect of the batch size")
    histories = {}
    for batch_size in (1, 10, len(y)):
        _, history = train_sgd(X, y, batch_size, learning_rate=0.05, n_epochs=50)
        histories[f"Batch size = {batch_size}"] = history
        print(f"Batch size {batch_size:>3}: loss {history['loss'][-1]:.4f}, accuracy {history['accuracy'][-1]:.4f}")
    plot_histories(histories, "SGD on the synthetic data")
    print("Key insight: small batches take more, but noisier, steps in each epoch.")

    banner("EXERCISE 3: Thresholds")
    proba = predict_proba(theta_gd, X)
    table = pd.DataFrame([{"Threshold": t, **evaluate(y, proba, t)} for t in (0.3, 0.5, 0.7)])
    print(table.round(4).to_string(index=False))
    print("Key insight: screening favours recall (low threshold), spam filters favour precision.")

    banner("EXERCISE 4: Diabetes")
    data = pd.read_csv("diabetes.csv")
    features = data.drop(columns="Outcome").to_numpy(dtype=float)
    y_real = data["Outcome"].to_numpy()
    X_real = add_intercept(StandardScaler().fit_transform(features))
    theta_sgd, history_sgd = train_sgd(X_real, y_real, batch_size=32, learning_rate=1e-3, n_epochs=200)
    theta_adam, history_adam = train_adam(X_real, y_real, batch_size=32, learning_rate=1e-3, n_epochs=200)
    plot_histories({"SGD": history_sgd, "Adam": history_adam}, "SGD vs Adam")

    fig, axes = plt.subplots(1, 2, figsize=(10, 4))
    for ax, (name, theta) in zip(axes, [("SGD", theta_sgd), ("Adam", theta_adam)]):
        result = evaluate(y_real, predict_proba(theta, X_real))
        print(f"\n{name} results")
        for key in ("Accuracy", "Precision", "Recall", "F1"):
            print(f"  {key:<10}: {result[key]:.4f}")
        matrix = [[result["TN"], result["FP"]], [result["FN"], result["TP"]]]
        sns.heatmap(matrix, annot=True, fmt="d", cmap="Blues", cbar=False, ax=ax)
        ax.set(xlabel="Predicted label", ylabel="True label", title=f"Confusion matrix - {name}")
    plt.show()
    print("\nKey insight: per-parameter step sizes let Adam reach the plateau much earlier.")


if __name__ == "__main__":
    main()
