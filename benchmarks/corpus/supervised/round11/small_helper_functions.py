# %% [markdown]
# # Homework 3: supervised learning

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(314)

# %% [markdown]
# ## Exercise 1: Logistic regression on two clusters

# %%
n_per_class = 150
blue = np.random.randn(n_per_class, 2) * 1.1 + np.array([-0.5, 0.0])
red = np.random.randn(n_per_class, 2) * 1.2 + np.array([2.0, 1.6])
points = np.vstack([blue, red])
y = np.concatenate([np.zeros(n_per_class), np.ones(n_per_class)])
X = np.column_stack([np.ones(len(points)), points])
N = len(y)


def plot_points():
    plt.scatter(points[y == 0, 0], points[y == 0, 1], s=14, c="tab:blue", label="class 0")
    plt.scatter(points[y == 1, 0], points[y == 1, 1], s=14, c="tab:red", label="class 1")
    plt.xlabel("$x_1$")
    plt.ylabel("$x_2$")


plot_points()
plt.title("The two clusters")
plt.legend()
plt.show()


# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def bce(theta, X, y):
    p = np.clip(sigmoid(X @ theta), 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def grad_bce(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)


def accuracy(theta, X, y):
    return np.mean((sigmoid(X @ theta) >= 0.5) == y)


def gd(X, y, lr, steps):
    theta = np.zeros(X.shape[1])
    for _ in range(steps):
        theta = theta - lr * grad_bce(theta, X, y)
    return theta


theta_gd = gd(X, y, lr=0.3, steps=800)
print("theta =", theta_gd, " loss =", round(bce(theta_gd, X, y), 4))

# %%
xs = np.linspace(-2, 3.5, 50)
plot_points()
plt.plot(xs, -(theta_gd[0] + theta_gd[1] * xs) / theta_gd[2], "k", label="decision boundary")
plt.title("Logistic regression trained by GD")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is increasing and equals 1/2 only at 0. So p >= 1/2 is the same as theta^T x >= 0, which is a half-plane.
# The curve of the sigmoid only decides how quickly the probability changes as we move away from the line.

# %% [markdown]
# ## Exercise 2: SGD on the same clusters


# %%
def sgd(X, y, batch_size, lr, epochs):
    theta = np.zeros(X.shape[1])
    losses, accs = [], []
    for epoch in range(epochs):
        order = np.random.permutation(len(y))
        for start in range(0, len(y), batch_size):
            idx = order[start:start + batch_size]
            theta = theta - lr * grad_bce(theta, X[idx], y[idx])
        losses.append(bce(theta, X, y))
        accs.append(accuracy(theta, X, y))
    return theta, losses, accs


fig, (ax_loss, ax_acc) = plt.subplots(1, 2, figsize=(11, 4))
for B in [1, 10, N]:
    theta_B, losses, accs = sgd(X, y, B, lr=0.08, epochs=50)
    ax_loss.plot(range(1, 51), losses, label=f"B = {B}")
    ax_acc.plot(range(1, 51), accs, label=f"B = {B}")
    print(f"B = {B:3d}: loss {losses[-1]:.4f}, accuracy {accs[-1]:.3f}")
ax_loss.set(xlabel="epoch", ylabel="loss")
ax_acc.set(xlabel="epoch", ylabel="accuracy")
ax_loss.legend()
ax_acc.legend()
plt.show()

# %% [markdown]
# 1. Per epoch B = 1 is the fastest, since it takes 300 steps, but it keeps jumping around the minimum. B = N takes one
#    step per epoch, so it is smooth and slow. B = 10 is nearly as fast as B = 1 and much steadier.
# 2. The batch gradient is a mean of B random terms, so its variance goes like 1/B. With all points nothing is random.

# %% [markdown]
# ## Exercise 3: Scores and thresholds


# %%
def report(title, probs, labels, threshold):
    pred = probs >= threshold
    tp = int(np.sum(pred & (labels == 1)))
    fp = int(np.sum(pred & (labels == 0)))
    fn = int(np.sum(~pred & (labels == 1)))
    tn = int(np.sum(~pred & (labels == 0)))
    precision = tp / (tp + fp)
    recall = tp / (tp + fn)
    f1 = 2 * precision * recall / (precision + recall)
    print(title)
    print(f"  TP = {tp:3d}   FP = {fp:3d}")
    print(f"  FN = {fn:3d}   TN = {tn:3d}")
    print(f"  accuracy {(tp + tn) / len(labels):.3f}, precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}")


p_train = sigmoid(X @ theta_gd)
for t in [0.5, 0.3, 0.7]:
    report(f"Threshold {t}", p_train, y, t)

# %% [markdown]
# 1. A lower threshold calls more points positive: fewer false negatives (recall rises), more false positives
#    (precision falls). A higher threshold does the opposite.
# 2. The two errors have different costs. Cancer screening wants a low threshold, as a missed case is the worst outcome.
#    A spam filter wants a high one, as losing a real message is worse than seeing some spam.

# %% [markdown]
# ## Exercise 4: Predicting diabetes with SGD and Adam

# %%
df = pd.read_csv("diabetes.csv")
yd = df["Outcome"].to_numpy()
F = df.drop(columns="Outcome").to_numpy(dtype=float)
F = (F - F.mean(axis=0)) / F.std(axis=0)
Xd = np.column_stack([np.ones(len(F)), F])
print(Xd.shape)


# %%
def adam(X, y, batch_size, lr, epochs, beta1=0.9, beta2=0.999, eps=1e-8):
    theta = np.zeros(X.shape[1])
    m, v, k = np.zeros_like(theta), np.zeros_like(theta), 0
    losses, accs = [], []
    for epoch in range(epochs):
        shuffled = np.random.permutation(len(y))
        for start in range(0, len(y), batch_size):
            idx = shuffled[start:start + batch_size]
            g = grad_bce(theta, X[idx], y[idx])
            k += 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g ** 2
            m_hat = m / (1 - beta1 ** k)
            v_hat = v / (1 - beta2 ** k)
            theta = theta - lr * m_hat / (np.sqrt(v_hat) + eps)
        losses.append(bce(theta, X, y))
        accs.append(accuracy(theta, X, y))
    return theta, losses, accs


theta_sgd, loss_sgd, acc_sgd = sgd(Xd, yd, 32, 1e-3, 200)
theta_adam, loss_adam, acc_adam = adam(Xd, yd, 32, 1e-3, 200)

# %%
ep = np.arange(1, 201)
fig, axes = plt.subplots(1, 2, figsize=(11, 4))
axes[0].plot(ep, loss_sgd, label="SGD")
axes[0].plot(ep, loss_adam, label="Adam")
axes[0].set(xlabel="epoch", ylabel="loss")
axes[1].plot(ep, acc_sgd, label="SGD")
axes[1].plot(ep, acc_adam, label="Adam")
axes[1].set(xlabel="epoch", ylabel="accuracy")
for ax in axes:
    ax.legend()
plt.show()

report("SGD, threshold 0.5", sigmoid(Xd @ theta_sgd), yd, 0.5)
report("Adam, threshold 0.5", sigmoid(Xd @ theta_adam), yd, 0.5)

# %% [markdown]
# 1. Insulin is in the hundreds and the pedigree function is below 3. On raw features the gradient's entries differ by
#    orders of magnitude, the Hessian is badly conditioned, and a rate that is stable for one weight freezes another.
# 2. Adam is faster: it flattens out around epoch 100 while SGD is still descending at 200. Both losses are smooth at
#    this rate. Adam's accuracy wiggles a little on the plateau, because its steps stay larger.
# 3. Adam divides each entry by its recent root mean square, so steps do not shrink along with the gradient. SGD moves
#    by 0.001 times a gradient that is already small.
