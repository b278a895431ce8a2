# %% [markdown]
# # Supervised learning: a worked solution

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

rng = np.random.default_rng(0)

# %% [markdown]
# ## Exercise 1: Logistic regression on two clusters
#
# With a column of ones in $X$ and $p = \sigma(X\theta)$, the gradient of the loss is $X^\top(p - y)/N$. The same
# functions serve a batch and the whole data set.

# %%
N = 300
points = np.vstack([rng.normal([0, 0], 1, (N // 2, 2)), rng.normal([2.5, 1.2], 1, (N // 2, 2))])
y = np.repeat([0.0, 1.0], N // 2)
X = np.column_stack([np.ones(N), points])


def sigmoid(z: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -z))  # 1 / (1 + e^-z), in a form that cannot overflow


def cross_entropy(y: np.ndarray, p: np.ndarray) -> float:
    p = np.clip(p, 1e-12, 1 - 1e-12)  # a probability can round to 0 or 1
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))


def gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    residual = sigmoid(X @ theta) - y
    return X.T @ residual / len(y)


fitted = np.zeros(3)
for _ in range(500):
    fitted = fitted - 0.5 * gradient(fitted, X, y)
print("bias and weights:", fitted.round(3))

# %%
bias, w1, w2 = fitted
ends = np.array([points[:, 0].min(), points[:, 0].max()])

fig, axes = plt.subplots(figsize=(6.5, 5))
for label in (0, 1):
    axes.scatter(points[y == label, 0], points[y == label, 1], s=14, label=f"class {label}")
axes.plot(ends, -(bias + w1 * ends) / w2, "k", label="decision boundary")
axes.set(title="Logistic regression by GD", xlabel="x₁", ylabel="x₂", ylim=(-4, 5))
axes.legend()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. The sigmoid is increasing and equals 0.5 at zero, so $p \ge 0.5$ exactly where $\theta^\top x \ge 0$. The boundary
#    is the solution of a linear equation, a line perpendicular to the weights. The sigmoid's curve only sets how the
#    probability changes with the distance from that line. A curved boundary would need non-linear features, such as
#    squares, or a hidden layer.

# %% [markdown]
# ## Exercise 2: SGD on the same clusters


# %%
def shuffled_batches(count: int, size: int) -> list[np.ndarray]:
    """Return the row numbers of each batch of one epoch."""
    order = rng.permutation(count)
    return [order[first : first + size] for first in range(0, count, size)]


def sgd(X: np.ndarray, y: np.ndarray, batch_size: int, rate: float, epochs: int) -> np.ndarray:
    """Return the zero start and the parameters after each epoch. One batch of every row is GD."""
    theta = np.zeros(X.shape[1])
    path = [theta]
    for _ in range(epochs):
        for rows in shuffled_batches(len(y), batch_size):
            theta = theta - rate * gradient(theta, X[rows], y[rows])
        path.append(theta)
    return np.array(path)


def plot_training(paths: dict[str, np.ndarray], X: np.ndarray, y: np.ndarray) -> None:
    _, (loss_axes, accuracy_axes) = plt.subplots(1, 2, figsize=(11, 4.2))
    for name, path in paths.items():
        loss_axes.plot([cross_entropy(y, sigmoid(X @ theta)) for theta in path], label=name)
        accuracy_axes.plot([np.mean((sigmoid(X @ theta) >= 0.5) == y) for theta in path], label=name)
    loss_axes.set(title="Loss", xlabel="epoch", ylabel="cross-entropy")
    accuracy_axes.set(title="Accuracy", xlabel="epoch", ylabel="accuracy")
    loss_axes.legend()
    accuracy_axes.legend()
    plt.show()


# %%
cluster_paths = {f"batch {size}": sgd(X, y, size, rate=0.1, epochs=30) for size in (1, 10, N)}
plot_training(cluster_paths, X, y)

# %% [markdown]
# ### Discussion
#
# 1. An epoch makes 300 updates at batch 1, 30 at batch 10 and one at batch $N$. Batch 1 is near the lowest loss within
#    a few epochs, and then keeps jumping about. Batch 10 arrives later and stays closer. GD falls at every step, but
#    after 30 steps it is still far off. The accuracy levels off before the loss does, since it depends only on where
#    the boundary lies, while the loss also rewards the right confidence. Neither becomes perfect: the clusters overlap.
# 2. A batch gradient is the mean of $B$ single-row gradients. It is right on average, and its variance falls about as
#    $1/B$. One point on the wrong side pulls the boundary hard towards itself, and in a batch of one nothing offsets
#    it. In a large batch such pulls mostly cancel, and at $B = N$ nothing random is left.

# %% [markdown]
# ## Exercise 3: Scores and thresholds
#
# The model is that of exercise 1, on its training points.


# %%
def evaluate(y: np.ndarray, p: np.ndarray, threshold: float) -> dict[str, float]:
    predicted, actual = p >= threshold, y == 1
    tp, tn = np.sum(predicted & actual), np.sum(~predicted & ~actual)
    fp, fn = np.sum(predicted & ~actual), np.sum(~predicted & actual)
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    f1 = 2 * precision * recall / (precision + recall)
    counts = {"TP": tp, "FP": fp, "FN": fn, "TN": tn}
    return counts | {"accuracy": (tp + tn) / len(y), "precision": precision, "recall": recall, "F1": f1}


def report(title: str, figures: dict[str, float]) -> None:
    print(f"{title}:", ", ".join(f"{name} {value:.4g}" for name, value in figures.items()))


probabilities = sigmoid(X @ fitted)
for threshold in (0.5, 0.3, 0.7):
    report(f"threshold {threshold}", evaluate(y, probabilities, threshold))

# %% [markdown]
# ### Discussion
#
# 1. A lower threshold slides the boundary into class 0, so more points are called positive. Fewer positives are missed,
#    so recall can only rise. The points gained are the doubtful ones, many of them false positives, so precision
#    usually falls. A higher threshold does the opposite: it keeps the surest positives, for more precision and less
#    recall. Accuracy and $F_1$ change less, since one kind of error is traded for the other.
# 2. The two errors seldom cost the same. In screening for a disease, a missed case is far worse than a second test, so
#    recall matters and the threshold should be low. A spam filter must not lose real mail, so precision matters and the
#    threshold should be high. Accuracy can hide both: if 1% of cases are positive, always saying no scores 99%.

# %% [markdown]
# ## Exercise 4: Predicting diabetes with SGD and Adam

# %%
table = pd.read_csv("diabetes.csv")
outcome = table["Outcome"].to_numpy(dtype=float)
measurements = table.drop(columns="Outcome").to_numpy(dtype=float)
standard = (measurements - measurements.mean(axis=0)) / measurements.std(axis=0)
features = np.column_stack([np.ones(len(standard)), standard])


def adam(X: np.ndarray, y: np.ndarray, batch_size: int, rate: float, epochs: int) -> np.ndarray:
    beta1, beta2, epsilon = 0.9, 0.999, 1e-8
    weights, m, v = np.zeros((3, X.shape[1]))
    history = [weights]
    step = 0  # like m and v, it carries over from one epoch to the next
    for _ in range(epochs):
        for batch in shuffled_batches(len(y), batch_size):
            step += 1
            g = gradient(weights, X[batch], y[batch])
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g**2
            m_hat, v_hat = m / (1 - beta1**step), v / (1 - beta2**step)
            weights = weights - rate * m_hat / (np.sqrt(v_hat) + epsilon)
        history.append(weights)
    return np.array(history)


# %%
BATCH_SIZE, RATE, EPOCHS = 32, 1e-3, 200
sgd_path = sgd(features, outcome, BATCH_SIZE, RATE, EPOCHS)
adam_path = adam(features, outcome, BATCH_SIZE, RATE, EPOCHS)

diabetes_paths = {"SGD": sgd_path, "Adam": adam_path}
plot_training(diabetes_paths, features, outcome)
for name, path in diabetes_paths.items():
    report(name, evaluate(outcome, sigmoid(features @ path[-1]), 0.5))

# %% [markdown]
# ### Discussion
#
# 1. A feature's scale enters the gradient once and the curvature twice. Raw insulin runs into the hundreds while the
#    pedigree function stays below 3, so the loss would be a very narrow valley: a rate that is stable for one weight
#    would leave the other unmoved, and large logits would saturate the sigmoid. After standardising, the curvatures are
#    alike, one rate suits all the weights, and the gradient's entries can be compared.
# 2. Adam is faster. On the Kaggle file it takes about 30 epochs to reach the loss of 0.509 at which SGD ends, and it
#    finishes at the minimum, 0.471. The accuracies differ less, about 0.78 against 0.76. At so small a rate, both loss
#    curves look smooth. Adam's steps are longer, so it jitters more around the minimum, while SGD is still on its way.
#    The accuracy curves are rougher because they move by whole patients.
# 3. An SGD step is the rate times the gradient, whose entries here are about 0.1 and shrink as the fit improves. Adam
#    divides each entry by its own recent size, so its steps are several times as long at the same rate, whatever the
#    scale of the gradient, and its running mean damps the noise of the batches. Much of the gap is thus a matter of
#    step length: SGD at ten times the rate closes it.
