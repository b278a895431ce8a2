# %% [markdown]
# # Homework 3: supervised learning

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

gen = np.random.default_rng(58)

# %% [markdown]
# ## Exercise 1: logistic regression on two clusters

# %%
def make_clusters(n_zero, n_one):
    cloud = np.vstack([gen.normal([-1.0, -0.5], 1.1, (n_zero, 2)), gen.normal([1.5, 1.0], 1.1, (n_one, 2))])
    return np.column_stack([np.ones(len(cloud)), cloud]), np.r_[np.zeros(n_zero), np.ones(n_one)]


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def cross_entropy(w, X, y):
    p = np.clip(sigmoid(X @ w), 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def cross_entropy_grad(w, X, y):
    return X.T @ (sigmoid(X @ w) - y) / len(y)


def accuracy(w, X, y):
    return np.mean((sigmoid(X @ w) >= 0.5) == y)


points, classes = make_clusters(170, 130)


def draw_points():
    plt.scatter(points[classes == 0, 1], points[classes == 0, 2], s=14, label="class 0")
    plt.scatter(points[classes == 1, 1], points[classes == 1, 2], s=14, marker="^", label="class 1")
    plt.xlabel("x_1")
    plt.ylabel("x_2")


plt.figure()
draw_points()
plt.title("Two Gaussian clusters, 300 points")
plt.legend()
plt.show()

w_gd = np.zeros(3)
for _ in range(600):
    w_gd = w_gd - 0.3 * cross_entropy_grad(w_gd, points, classes)
print(f"bias {w_gd[0]:.3f}, weight of x_1 {w_gd[1]:.3f}, weight of x_2 {w_gd[2]:.3f}")
print(f"training loss {cross_entropy(w_gd, points, classes):.4f}, training accuracy {accuracy(w_gd, points, classes):.3f}")

plt.figure()
draw_points()
ends = np.array([-2.0, 2.5])
plt.plot(ends, -(w_gd[0] + w_gd[1] * ends) / w_gd[2], "k", label="decision boundary")
plt.title("Boundary after 600 GD steps at rate 0.3")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is increasing and equals one half only at 0. So p >= 0.5 is the same as theta . x >= 0, which is linear
# in x. The curve only decides how quickly the probability changes as we leave that line.

# %% [markdown]
# ## Exercise 2: SGD on the same clusters

# %%
def run_sgd(X, y, batch, rate, epochs):
    w = np.zeros(X.shape[1])
    log = {"loss": [cross_entropy(w, X, y)], "accuracy": [accuracy(w, X, y)]}
    for _ in range(epochs):
        order = gen.permutation(len(y))
        for first in range(0, len(y), batch):
            rows = order[first:first + batch]
            w = w - rate * cross_entropy_grad(w, X[rows], y[rows])
        log["loss"].append(cross_entropy(w, X, y))
        log["accuracy"].append(accuracy(w, X, y))
    return w, log


w_single, log_single = run_sgd(points, classes, 1, 0.08, 40)
w_ten, log_ten = run_sgd(points, classes, 10, 0.08, 40)
w_full, log_full = run_sgd(points, classes, len(classes), 0.08, 40)
cluster_logs = [log_single, log_ten, log_full]
cluster_names = ["batch size 1", "batch size 10", "full batch (GD)"]

fig, (ax_loss, ax_acc) = plt.subplots(1, 2, figsize=(11, 4))
for name, log in zip(cluster_names, cluster_logs):
    ax_loss.plot(log["loss"], label=name)
    ax_acc.plot(log["accuracy"], label=name)
ax_loss.set(xlabel="epoch", ylabel="cross-entropy", title="Training loss")
ax_acc.set(xlabel="epoch", ylabel="accuracy", title="Training accuracy")
ax_loss.legend()
ax_acc.legend()
fig.suptitle("Three batch sizes at learning rate 0.08")
plt.show()

print(pd.DataFrame({"loss after 1 epoch": [log["loss"][1] for log in cluster_logs],
                    "final loss": [log["loss"][-1] for log in cluster_logs],
                    "final accuracy": [log["accuracy"][-1] for log in cluster_logs]}, index=cluster_names).round(4))

# %% [markdown]
# 1. Batch size 1 is near the minimum after one epoch but keeps jumping. Batch size 10 takes a few epochs and is much
#    steadier. The full batch is perfectly smooth but still falling at the end, having made only 40 updates.
# 2. A batch gradient is a sample mean, with a variance that falls as 1/B. A single point can pull the wrong way; in a
#    large batch such pulls cancel.

# %% [markdown]
# ## Exercise 3: scores and thresholds
# I score the GD model of exercise 1 on new points from the same clusters.

# %%
def count_outcomes(w, X, y, threshold):
    said = sigmoid(X @ w) >= threshold
    real = y == 1
    return int(np.sum(said & real)), int(np.sum(said & ~real)), int(np.sum(~said & real)), int(np.sum(~said & ~real))


def four_scores(tp, fp, fn, tn):
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    return {"accuracy": (tp + tn) / (tp + fp + fn + tn), "precision": precision, "recall": recall,
            "F1": 2 * precision * recall / (precision + recall)}


new_points, new_classes = make_clusters(280, 220)
by_threshold = {}
for threshold in (0.5, 0.3, 0.7):
    tp, fp, fn, tn = count_outcomes(w_gd, new_points, new_classes, threshold)
    by_threshold[threshold] = four_scores(tp, fp, fn, tn)
    print(f"Threshold {threshold}: TP = {tp}, FP = {fp}, FN = {fn}, TN = {tn}")

threshold_table = pd.DataFrame(by_threshold).T.rename_axis("threshold").sort_index()
print("Scores on 500 new points")
print(threshold_table.round(3))

plt.figure()
plt.plot(threshold_table.index, threshold_table["precision"], "o-")
plt.plot(threshold_table.index, threshold_table["recall"], "s-")
plt.legend(["precision", "recall"])
plt.xlabel("threshold")
plt.ylabel("score")
plt.title("The trade-off on new points")
plt.show()

# %% [markdown]
# 1. A lower threshold calls more points positive: fewer positives are missed, so recall rises, but there are more
#    false alarms, so precision falls. Raising it does the opposite.
# 2. The two errors have different costs. Screening for a disease wants a low threshold, because a missed case is the
#    worst outcome. A spam filter wants a high one, because losing real mail is worse than seeing some spam.

# %% [markdown]
# ## Exercise 4: predicting diabetes with SGD and Adam

# %%
records = pd.read_csv("diabetes.csv")
outcome = records["Outcome"].to_numpy(dtype=float)
raw = records.drop(columns="Outcome").to_numpy(dtype=float)
patients = np.column_stack([np.ones(len(raw)), (raw - raw.mean(axis=0)) / raw.std(axis=0)])
print(f"{len(outcome)} patients, {int(outcome.sum())} with diabetes")


def run_adam(X, y, batch, rate, epochs, beta1=0.9, beta2=0.999, eps=1e-8):
    w, m, v = np.zeros(X.shape[1]), np.zeros(X.shape[1]), np.zeros(X.shape[1])
    k = 0
    log = {"loss": [cross_entropy(w, X, y)], "accuracy": [accuracy(w, X, y)]}
    for _ in range(epochs):
        order = gen.permutation(len(y))
        for first in range(0, len(y), batch):
            rows = order[first:first + batch]
            g = cross_entropy_grad(w, X[rows], y[rows])
            k += 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g ** 2
            w = w - rate * (m / (1 - beta1 ** k)) / (np.sqrt(v / (1 - beta2 ** k)) + eps)
        log["loss"].append(cross_entropy(w, X, y))
        log["accuracy"].append(accuracy(w, X, y))
    return w, log


w_sgd, log_sgd = run_sgd(patients, outcome, 32, 1e-3, 200)
w_adam, log_adam = run_adam(patients, outcome, 32, 1e-3, 200)

fig, panels = plt.subplots(1, 2, figsize=(11, 4))
for panel, quantity in zip(panels, ["loss", "accuracy"]):
    panel.plot(log_sgd[quantity], label="SGD")
    panel.plot(log_adam[quantity], label="Adam")
    panel.set(xlabel="epoch", ylabel=f"training {quantity}")
    panel.legend()
fig.suptitle("Diabetes: batch size 32, learning rate 0.001")
plt.show()

fig, panels = plt.subplots(1, 2, figsize=(9, 4))
by_optimiser = {}
for panel, name, w in zip(panels, ["SGD", "Adam"], [w_sgd, w_adam]):
    tp, fp, fn, tn = count_outcomes(w, patients, outcome, 0.5)
    by_optimiser[name] = four_scores(tp, fp, fn, tn)
    matrix = np.array([[tn, fp], [fn, tp]])
    panel.imshow(matrix, cmap="Blues", vmin=0, vmax=700)
    for (r, c), count in np.ndenumerate(matrix):
        panel.text(c, r, count, ha="center", va="center")
    panel.set_xticks([0, 1], ["healthy", "diabetic"])
    panel.set_yticks([0, 1], ["healthy", "diabetic"])
    panel.set(xlabel="predicted class", ylabel="true class", title=f"{name}, threshold 0.5")
plt.tight_layout()
plt.show()

print("Scores of the final models on the training rows")
print(pd.DataFrame(by_optimiser).round(3))
print(f"Final loss: SGD {log_sgd['loss'][-1]:.4f}, Adam {log_adam['loss'][-1]:.4f}")

# %% [markdown]
# 1. Insulin runs into the hundreds while the pedigree function is mostly below 1. Raw, the gradient's entries would
#    differ as much, the loss would be badly conditioned and the sigmoid would saturate, so no one rate would suit all.
# 2. Adam converges faster: it has levelled off while SGD is still falling. Both losses are smooth at this small rate.
#    Adam's steps are larger, so its accuracy flickers slightly more around its final level.
# 3. Adam divides each entry by its recent root mean square, so its steps do not shrink with the scale of the
#    gradient, and momentum averages the batch noise. The steps of SGD are the rate times an already small gradient.
