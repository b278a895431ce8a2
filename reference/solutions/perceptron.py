# %% [markdown]
# # The perceptron and logistic regression: a worked solution

# %%
import matplotlib.pyplot as plt
import numpy as np

data = np.loadtxt("synthetic.txt")
split = int(0.8 * len(data))
X_train, y_train = data[:split, :2], data[:split, 2]
X_test, y_test = data[split:, :2], data[split:, 2]


def sigmoid(z: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -z))  # 1 / (1 + e^-z), without overflow for very negative z


def raw_accuracy(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return float(np.mean(np.sign(X @ w) == y))


def mean_square_accuracy(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return float(1 - np.mean(((y + 1) / 2 - sigmoid(X @ w)) ** 2))


def print_scores(name: str, w: np.ndarray) -> None:
    raw, mean_square = raw_accuracy(w, X_test, y_test), mean_square_accuracy(w, X_test, y_test)
    print(f"{name}: raw accuracy {raw:.4f}, mean-square accuracy {mean_square:.4f}")


def plot_boundaries(title: str, X: np.ndarray, y: np.ndarray, weights: dict[str, np.ndarray]) -> None:
    _, axes = plt.subplots(figsize=(7.5, 5))
    for label, marker in ((-1, "o"), (1, "^")):
        axes.scatter(X[y == label, 0], X[y == label, 1], marker=marker, label=f"label {label}")
    reach = 1.1 * np.abs(X).max()
    for (name, w), style in zip(weights.items(), ("k-", "k--"), strict=False):
        # The boundary runs at right angles to w. Unlike a slope, this also works for a vertical line.
        end = 2 * reach * np.array([-w[1], w[0]]) / np.linalg.norm(w)
        axes.plot([-end[0], end[0]], [-end[1], end[1]], style, label=name)
    axes.set(title=title, xlabel="x₁", ylabel="x₂", xlim=(-reach, reach), ylim=(-reach, reach))
    axes.set_aspect("equal", anchor="W")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    plt.show()


# %% [markdown]
# ## Exercise 1: The perceptron


# %%
def train_perceptron(X: np.ndarray, y: np.ndarray, max_epochs: int = 20) -> np.ndarray:
    """Return the weights after each epoch."""
    w = np.zeros(2)
    history = []
    for epoch in range(1, max_epochs + 1):
        errors = 0
        for row, label in zip(X, y, strict=True):
            if label * (w @ row) <= 0:  # a tie must count, or w would never leave zero
                w = w + label * row
                errors += 1
        history.append(w)
        print(f"epoch {epoch:2}: {errors:2} errors, w = {w}")
        if errors == 0:
            break
    return np.array(history)


perceptron = train_perceptron(X_train, y_train)[-1]
print_scores("perceptron", perceptron)
plot_boundaries("The perceptron on separable data", X_train, y_train, {"perceptron": perceptron})

# %% [markdown]
# ## Exercise 2: Logistic regression by SGD


# %%
def train_logistic(X: np.ndarray, y: np.ndarray, rate: float = 0.8, epochs: int = 20) -> np.ndarray:
    """Return the weights after each epoch."""
    targets = (y + 1) / 2  # a probability is compared with 0 or 1, not with -1 or 1
    w = np.zeros(2)
    history = []
    for _ in range(epochs):
        for row, target in zip(X, targets, strict=True):
            w = w + rate * (target - sigmoid(w @ row)) * row
        history.append(w)
    return np.array(history)


logistic = train_logistic(X_train, y_train)[-1]
print(f"w = {logistic}")
print_scores("logistic regression", logistic)

# %% [markdown]
# ## Exercise 3: One point that does not fit

# %%
X_extra, y_extra = np.vstack([X_train, [1, -0.5]]), np.append(y_train, -1)
histories = {"perceptron": train_perceptron(X_extra, y_extra), "logistic regression": train_logistic(X_extra, y_extra)}
for name, history in histories.items():
    print(f"{name}: w = {history[-1]}")
    print_scores(f"{name} with the extra point", history[-1])

# %%
plot_boundaries("With (1, -0.5) labelled -1", X_extra, y_extra, {name: ws[-1] for name, ws in histories.items()})

fig, panels = plt.subplots(1, 2, figsize=(11, 4))
for axes, (name, history) in zip(panels, histories.items(), strict=True):
    axes.plot(np.arange(1, len(history) + 1), history, marker=".", label=["w₁", "w₂"])
    axes.set(title=f"Weights with the extra point: {name}", xlabel="epoch", ylabel="weight", xticks=[1, 5, 10, 15, 20])
    axes.legend()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. Both learners put every test row on the right side, and raw accuracy sees nothing else. The perceptron stops as
#    soon as the training signs are right, so its weights stay short and $\sigma(w \cdot x)$ stays far from 0 and 1.
#    Logistic regression also learns from rows that are right but uncertain. Its weights keep growing and its
#    probabilities approach the labels. The gap is mostly one of confidence: the two boundaries are nearly the same.
# 2. The perceptron stops only after an epoch without errors, and no $w$ can give one now. Every error adds a whole
#    row to short weights, so the boundary keeps swinging, and the result depends on when training is cut off. Logistic
#    regression descends a smooth convex loss, which has a finite minimum once the classes overlap. The extra point
#    still pulls the weights back at the end of each epoch, but the other rows restore them by the same amount. With a
#    fixed order the weights approach a repeating cycle near the minimum, so their end-of-epoch values settle.
# 3. Logistic regression. A wrong label makes it less confident and hardly turns its boundary, while the same label
#    costs the perceptron its stopping rule and lowers both of its scores. Averaging the perceptron's weights, or
#    keeping the best ones seen, would repair some of that.
