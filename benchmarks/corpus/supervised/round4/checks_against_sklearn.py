# %% [markdown]
# # HW3: Supervised learning for classification
# I reuse the SGD of the lecture. After each part I compare with scikit-learn to be sure.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import seaborn as sns
from sklearn.datasets import make_blobs
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from sklearn import metrics

rng = np.random.default_rng(7)

# %% [markdown]
# ### 1) Logistic regression with GD

# %%
X_raw, y = make_blobs(n_samples=[180, 120], centers=[(0, 0), (1.5, 3)], cluster_std=[1.3, 1.0], random_state=3)
print("class sizes:", np.bincount(y))

def plot_points():
    plt.figure(figsize=(6, 5))
    for c, col in [(0, "royalblue"), (1, "darkorange")]:
        plt.scatter(X_raw[y == c, 0], X_raw[y == c, 1], color=col, edgecolor="k", s=25, label=f"class {c}")
    plt.xlabel("feature 1")
    plt.ylabel("feature 2")

plot_points()
plt.legend()
plt.show()

# %%
def add_bias(X):
    return np.concatenate([np.ones((X.shape[0], 1)), X], axis=1)

def sigmoid(z):
    return 1.0 / (1.0 + np.exp(-z))

def loss(theta, X, y):
    p = np.clip(sigmoid(X @ theta), 1e-15, 1 - 1e-15)
    return np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p))

def grad_loss(theta, X, y):
    p = sigmoid(X @ theta)
    return (1 / len(y)) * X.T @ (p - y)

def predict(theta, X, threshold=0.5):
    return (sigmoid(X @ theta) >= threshold).astype(int)

# %%
X = add_bias(X_raw)
theta = 0.01 * rng.standard_normal(3)
eta = 0.5

for it in range(2001):
    theta -= eta * grad_loss(theta, X, y)
    if it % 400 == 0:
        print(f"it {it:4d}  loss {loss(theta, X, y):.5f}  |grad| {np.linalg.norm(grad_loss(theta, X, y)):.2e}")

clf = LogisticRegression(C=1e6).fit(X_raw, y)
print("mine:   ", theta)
print("sklearn:", np.r_[clf.intercept_, clf.coef_[0]])

# %%
x1 = np.array([X_raw[:, 0].min(), X_raw[:, 0].max()])
slope = -theta[1] / theta[2]
intercept = -theta[0] / theta[2]
plot_points()
plt.plot(x1, slope * x1 + intercept, "g", lw=2, label=r"$\theta^T x = 0$")
plt.title("Decision boundary (GD)")
plt.legend()
plt.show()

# %% [markdown]
# **Comment.** Same parameters as sklearn. The boundary is where p = 1/2, that is where the argument of the sigmoid is
# zero: a linear equation in x.

# %% [markdown]
# ### 2) Batch sizes

# %%
def SGD(loss, grad_loss, D, theta0, alpha, batch_size, n_epochs):
    X, y = D
    N = X.shape[0]
    n_batch_per_epoch = N // batch_size
    theta = theta0.copy()

    loss_val = np.zeros(n_epochs + 1)
    acc_val = np.zeros(n_epochs + 1)
    loss_val[0] = loss(theta, X, y)
    acc_val[0] = np.mean(predict(theta, X) == y)

    for epoch in range(1, n_epochs + 1):
        idx = rng.permutation(N)
        for k in range(n_batch_per_epoch):
            batch_idx = idx[k * batch_size:(k + 1) * batch_size]
            theta -= alpha * grad_loss(theta, X[batch_idx], y[batch_idx])
        loss_val[epoch] = loss(theta, X, y)
        acc_val[epoch] = np.mean(predict(theta, X) == y)
    return theta, loss_val, acc_val

# %%
theta0 = np.zeros(3)
n_epochs = 80
theta_1, loss_1, acc_1 = SGD(loss, grad_loss, (X, y), theta0, 0.2, 1, n_epochs)
theta_10, loss_10, acc_10 = SGD(loss, grad_loss, (X, y), theta0, 0.2, 10, n_epochs)
theta_N, loss_N, acc_N = SGD(loss, grad_loss, (X, y), theta0, 0.2, len(y), n_epochs)

print(theta_1, theta_10, theta_N, sep="\n")
print("check of the loss:", loss_10[-1], metrics.log_loss(y, sigmoid(X @ theta_10)))

# %%
plt.figure(figsize=(8, 4))
plt.semilogy(loss_1, label="B = 1")
plt.semilogy(loss_10, label="B = 10")
plt.semilogy(loss_N, label="B = N")
plt.xlabel("epoch")
plt.ylabel("cross-entropy")
plt.legend()
plt.show()

plt.figure(figsize=(8, 4))
plt.plot(acc_1, label="B = 1")
plt.plot(acc_10, label="B = 10")
plt.plot(acc_N, label="B = N")
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.legend()
plt.show()

# %%
# how noisy is the gradient really?
for B in [1, 10, 100]:
    G = []
    for _ in range(200):
        idx = rng.choice(len(y), B, replace=False)
        G.append(grad_loss(theta0, X[idx], y[idx]))
    print("B =", B, " total variance of the gradient:", np.var(G, axis=0).sum().round(4))

# %% [markdown]
# **Comment.** Smaller batches converge in fewer epochs but B = 1 never settles. The variance printed above decreases
# roughly as 1/B, and for B = N there is no randomness at all.

# %% [markdown]
# ### 3) Metrics

# %%
def evaluate(y_true, y_pred):
    cm = np.zeros((2, 2), dtype=int)
    for a, b in zip(y_true, y_pred):
        cm[a, b] += 1
    TN, FP, FN, TP = cm.ravel()
    precision = TP / (TP + FP)
    recall = TP / (TP + FN)
    return cm, {"accuracy": (TP + TN) / cm.sum(), "precision": precision, "recall": recall,
                "F1": 2 * precision * recall / (precision + recall)}

def plot_cm(cm, ax, title):
    sns.heatmap(cm, annot=True, fmt="d", cmap="Blues", cbar=False, ax=ax)
    ax.set_xlabel("Predicted label")
    ax.set_ylabel("True label")
    ax.set_title(title)

fig, axes = plt.subplots(1, 3, figsize=(12, 3.5))
table = {}
for ax, thr in zip(axes, [0.5, 0.3, 0.7]):
    y_pred = predict(theta, X, thr)
    cm, scores = evaluate(y, y_pred)
    table[f"threshold {thr}"] = scores
    plot_cm(cm, ax, f"threshold {thr}")
plt.tight_layout()
plt.show()
print(pd.DataFrame(table).round(4))

# %%
print("same matrix as sklearn:", np.array_equal(cm, metrics.confusion_matrix(y, y_pred)))
print("AUC:", metrics.roc_auc_score(y, sigmoid(X @ theta)))

# %% [markdown]
# **Comment.** At 0.3 we miss fewer positives (higher recall) and pay with false alarms (lower precision), at 0.7 it is
# the reverse. Cancer screening: low threshold. Deciding on a risky surgery: high threshold.

# %% [markdown]
# ### 4) Real data

# %%
df = pd.read_csv("./diabetes.csv")
print(df.corr()["Outcome"].sort_values(ascending=False))

features = [c for c in df.columns if c != "Outcome"]
X_raw = df[features].to_numpy(dtype=float)
y = df["Outcome"].to_numpy()
X = add_bias(StandardScaler().fit_transform(X_raw))

print("cond(X^T X) raw:          %.1f" % np.linalg.cond(add_bias(X_raw).T @ add_bias(X_raw)))
print("cond(X^T X) standardised: %.1f" % np.linalg.cond(X.T @ X))

# %%
def Adam(loss, grad_loss, D, theta0, alpha, batch_size, n_epochs, beta_1=0.9, beta_2=0.999, epsilon=1e-8):
    X, y = D
    N = X.shape[0]
    theta = theta0.copy()
    m, v = np.zeros(len(theta)), np.zeros(len(theta))
    step = 0

    loss_val = [loss(theta, X, y)]
    acc_val = [np.mean(predict(theta, X) == y)]

    for epoch in range(n_epochs):
        for rows in np.array_split(rng.permutation(N), N // batch_size):
            step += 1
            grad = grad_loss(theta, X[rows], y[rows])
            m = beta_1 * m + (1 - beta_1) * grad
            v = beta_2 * v + (1 - beta_2) * grad ** 2
            m_hat = m / (1 - beta_1 ** step)
            v_hat = v / (1 - beta_2 ** step)
            theta -= alpha * m_hat / (np.sqrt(v_hat) + epsilon)
        loss_val.append(loss(theta, X, y))
        acc_val.append(np.mean(predict(theta, X) == y))
    return theta, np.array(loss_val), np.array(acc_val)

# %%
theta0 = np.zeros(X.shape[1])
alpha, batch_size = 1e-3, 32
n_epochs = 200
theta_sgd, loss_sgd, acc_sgd = SGD(loss, grad_loss, (X, y), theta0, alpha, batch_size, n_epochs)
theta_adam, loss_adam, acc_adam = Adam(loss, grad_loss, (X, y), theta0, alpha, batch_size, n_epochs)

clf = LogisticRegression(C=1e6).fit(X[:, 1:], y)
best = metrics.log_loss(y, clf.predict_proba(X[:, 1:]))

fig, axes = plt.subplots(1, 2, figsize=(12, 4))
axes[0].plot(loss_sgd, label="SGD")
axes[0].plot(loss_adam, label="Adam")
axes[0].axhline(best, color="gray", ls=":", label="minimum (sklearn)")
axes[0].set(xlabel="epoch", ylabel="cross-entropy", title="Loss")
axes[1].plot(acc_sgd, label="SGD")
axes[1].plot(acc_adam, label="Adam")
axes[1].set(xlabel="epoch", ylabel="accuracy", title="Accuracy")
axes[0].legend()
axes[1].legend()
plt.show()

# %%
fig, axes = plt.subplots(1, 2, figsize=(8, 3.5))
table = {}
for ax, name, theta in zip(axes, ["SGD", "Adam"], [theta_sgd, theta_adam]):
    cm, table[name] = evaluate(y, predict(theta, X))
    plot_cm(cm, ax, name)
plt.tight_layout()
plt.show()
print(pd.DataFrame(table).round(4))

# %% [markdown]
# **Comment.** Standardising reduces the condition number by orders of magnitude, so one rate suits all the weights.
# Adam reaches the minimum found by sklearn, SGD is still descending. Adam rescales each coordinate by the root of its
# second moment, so its steps stay large when the gradient gets small, and it moves around the minimum slightly more.
