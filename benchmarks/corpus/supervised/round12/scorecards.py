# %% [markdown]
# # Homework 3: supervised learning

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

rng = np.random.default_rng(61)

# %% [markdown]
# ## Exercise 1: logistic regression on two clusters

# %%
n_neg, n_pos = 180, 140
negatives = rng.normal([-1.0, -0.5], 1.1, size=(n_neg, 2))
positives = rng.normal([1.5, 1.0], 1.1, size=(n_pos, 2))
X = np.column_stack([np.ones(n_neg + n_pos), np.vstack([negatives, positives])])
y = np.concatenate([np.zeros(n_neg), np.ones(n_pos)])
N = len(y)

plt.figure(figsize=(6, 5))
plt.scatter(*negatives.T, s=14, label=f"class 0 ({n_neg} points)")
plt.scatter(*positives.T, s=14, marker="^", label=f"class 1 ({n_pos} points)")
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("Two Gaussian clusters")
plt.legend()
plt.show()


# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def cross_entropy(w, X, y):
    p = np.clip(sigmoid(X @ w), 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def gradient(w, X, y):
    return X.T @ (sigmoid(X @ w) - y) / len(y)


def accuracy(w, X, y):
    return np.mean((sigmoid(X @ w) >= 0.5) == y)


GD_RATE, GD_STEPS = 0.3, 600
w_gd = np.zeros(3)
gd_losses = [cross_entropy(w_gd, X, y)]
for _ in range(GD_STEPS):
    w_gd = w_gd - GD_RATE * gradient(w_gd, X, y)
    gd_losses.append(cross_entropy(w_gd, X, y))

print(f"GD at rate {GD_RATE} for {GD_STEPS} steps")
print(f"initial loss {gd_losses[0]:.4f}, final loss {gd_losses[-1]:.4f}")
print(f"bias {w_gd[0]:.3f}, weights {w_gd[1:].round(3)}, training accuracy {accuracy(w_gd, X, y):.3f}")

span = np.array([-2.0, 2.5])
plt.figure(figsize=(6, 5))
plt.scatter(*X[y == 0, 1:].T, s=14, label="class 0")
plt.scatter(*X[y == 1, 1:].T, s=14, marker="^", label="class 1")
plt.plot(span, -(w_gd[0] + w_gd[1] * span) / w_gd[2], "k", label="decision boundary (p = 0.5)")
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("Logistic regression trained by GD")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is increasing and equals 1/2 only at 0, so p >= 1/2 exactly where theta . x >= 0. That is a half plane.
# The curve of the sigmoid only sets how fast the probability changes as we move away from the line.

# %% [markdown]
# ## Exercise 2: SGD on the same clusters

# %%
def batches(n, size):
    order = rng.permutation(n)
    return [order[i:i + size] for i in range(0, n, size)]


def fit_sgd(X, y, size, rate, epochs):
    w = np.zeros(X.shape[1])
    log = {"loss": [cross_entropy(w, X, y)], "accuracy": [accuracy(w, X, y)]}
    for _ in range(epochs):
        for rows in batches(len(y), size):
            w = w - rate * gradient(w, X[rows], y[rows])
        log["loss"].append(cross_entropy(w, X, y))
        log["accuracy"].append(accuracy(w, X, y))
    return w, log


SGD_RATE, SGD_EPOCHS = 0.08, 50
logs = {size: fit_sgd(X, y, size, SGD_RATE, SGD_EPOCHS)[1] for size in (1, 10, N)}

fig, (ax_loss, ax_acc) = plt.subplots(1, 2, figsize=(11, 4))
for size, log in logs.items():
    ax_loss.plot(log["loss"], label=f"batch size {size}")
    ax_acc.plot(log["accuracy"], label=f"batch size {size}")
ax_loss.set(xlabel="epoch", ylabel="cross-entropy", title="Loss on the clusters")
ax_acc.set(xlabel="epoch", ylabel="accuracy", title="Accuracy on the clusters")
ax_loss.legend()
ax_acc.legend()
fig.suptitle(f"SGD with learning rate {SGD_RATE}, {SGD_EPOCHS} epochs")
plt.show()

for size, log in logs.items():
    print(f"batch size {size:3d}: final loss {log['loss'][-1]:.4f}, final accuracy {log['accuracy'][-1]:.1%}")

# %% [markdown]
# 1. B = 1 is near the minimum after one epoch but keeps jumping about. B = 10 needs some more epochs and is much
#    calmer. The full batch is perfectly smooth, and still well above the minimum at the end: it made only 50 steps.
# 2. A batch gradient is a sample mean, with a variance that falls like 1/B. One point can pull in any direction, while
#    in a large batch these pulls cancel.

# %% [markdown]
# ## Exercise 3: scores and thresholds
# I score the GD model of exercise 1 on its training points.

# %%
def scorecard(w, X, y, threshold):
    said_yes = sigmoid(X @ w) >= threshold
    tp, fp = int(np.sum(said_yes & (y == 1))), int(np.sum(said_yes & (y == 0)))
    fn, tn = int(np.sum(~said_yes & (y == 1))), int(np.sum(~said_yes & (y == 0)))
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    return {"TP": tp, "FP": fp, "FN": fn, "TN": tn, "accuracy": (tp + tn) / len(y), "precision": precision,
            "recall": recall, "F1": 2 * precision * recall / (precision + recall)}


def show_confusion(card):
    counts = [[card["TN"], card["FP"]], [card["FN"], card["TP"]]]
    print(pd.DataFrame(counts, index=["actual 0", "actual 1"], columns=["predicted 0", "predicted 1"]))


cards = {}
for cut in (0.5, 0.3, 0.7):
    card = cards[cut] = scorecard(w_gd, X, y, cut)
    print(f"\nThreshold {cut}")
    show_confusion(card)
    print(f"accuracy {card['accuracy']:.3f}, precision {card['precision']:.3f}, "
          f"recall {card['recall']:.3f}, F1 {card['F1']:.3f}")

cuts = sorted(cards)
plt.figure(figsize=(6, 4))
plt.plot(cuts, [cards[c]["precision"] for c in cuts], "o-", label="precision")
plt.plot(cuts, [cards[c]["recall"] for c in cuts], "s-", label="recall")
plt.plot(cuts, [cards[c]["F1"] for c in cuts], "^-", label="F1")
plt.xlabel("threshold")
plt.ylabel("score")
plt.title("Scores against the threshold")
plt.legend()
plt.show()

print(f"\nMissed positives: {cards[0.3]['FN']} at threshold 0.3, {cards[0.7]['FN']} at threshold 0.7")

# %% [markdown]
# 1. A lower threshold calls more points positive: fewer positives are missed, so recall rises, and more negatives slip
#    in, so precision falls. A higher threshold does the opposite.
# 2. The two errors have different costs. In screening for a disease a miss is worst, so the threshold should be low.
#    A spam filter must not throw away real mail, so its threshold should be high.

# %% [markdown]
# ## Exercise 4: predicting diabetes with SGD and Adam

# %%
pima = pd.read_csv("diabetes.csv")
raw = pima.drop(columns="Outcome").to_numpy(dtype=float)
y_pima = pima["Outcome"].to_numpy()
X_pima = np.column_stack([np.ones(len(raw)), (raw - raw.mean(axis=0)) / raw.std(axis=0)])
print(f"{len(y_pima)} patients, {raw.shape[1]} features, {y_pima.sum()} with diabetes")


def fit_adam(X, y, size, rate, epochs, beta1=0.9, beta2=0.999, eps=1e-8):
    w, m, v = np.zeros(X.shape[1]), np.zeros(X.shape[1]), np.zeros(X.shape[1])
    log = {"loss": [cross_entropy(w, X, y)], "accuracy": [accuracy(w, X, y)]}
    k = 0
    for _ in range(epochs):
        for rows in batches(len(y), size):
            k += 1
            g = gradient(w, X[rows], y[rows])
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g**2
            w = w - rate * (m / (1 - beta1**k)) / (np.sqrt(v / (1 - beta2**k)) + eps)
        log["loss"].append(cross_entropy(w, X, y))
        log["accuracy"].append(accuracy(w, X, y))
    return w, log


w_sgd, sgd_log = fit_sgd(X_pima, y_pima, 32, 1e-3, 200)
w_adam, adam_log = fit_adam(X_pima, y_pima, 32, 1e-3, 200)

fig, axes = plt.subplots(1, 2, figsize=(11, 4))
for ax, quantity in zip(axes, ["loss", "accuracy"]):
    ax.plot(sgd_log[quantity], label="SGD")
    ax.plot(adam_log[quantity], label="Adam")
    ax.set(xlabel="epoch", ylabel=f"training {quantity}")
    ax.legend()
fig.suptitle("Diabetes: batch size 32, learning rate 0.001")
plt.show()

final = {"SGD": scorecard(w_sgd, X_pima, y_pima, 0.5), "Adam": scorecard(w_adam, X_pima, y_pima, 0.5)}
for name, card in final.items():
    print(f"\n{name}, confusion matrix at threshold 0.5")
    show_confusion(card)
print("\nSummary on the training rows")
print(pd.DataFrame(final).T[["accuracy", "precision", "recall", "F1"]].round(3))
print(f"Final loss with SGD: {sgd_log['loss'][-1]:.4f}")
print(f"Final loss with Adam: {adam_log['loss'][-1]:.4f}")

# %% [markdown]
# 1. Insulin runs into the hundreds and the pedigree function is mostly below 1. Left raw, the entries of the gradient
#    differ as much, the loss is badly conditioned, and a rate that is stable for one weight is useless for another.
# 2. Adam converges faster: it has levelled off while SGD is still falling. At this small rate both loss curves are
#    smooth, and only the accuracies wiggle, as single patients cross the threshold.
# 3. Adam divides each entry by its running size, so a weight can move by up to about eta a step even when its gradient
#    is small. The steps of SGD shrink with the gradient.
