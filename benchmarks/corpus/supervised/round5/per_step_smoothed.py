# %% [markdown]
# **Part A - toy data**

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

rng = np.random.default_rng(11)
N = 200
y = rng.integers(0, 2, N)
centres = np.array([[-1.0, 0.5], [1.0, -1.0]])
X = np.c_[np.ones(N), centres[y] + 0.95 * rng.standard_normal((N, 2))]

def prob(th, X):
    return 0.5 * (1 + np.tanh(0.5 * (X @ th)))  # = sigmoid, never overflows

def loss(th, X, y):
    z = X @ th
    return np.mean(np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z))))

def grad(th, X, y):
    return X.T @ (prob(th, X) - y) / y.size

# finite-difference check
t = rng.standard_normal(3)
fd = np.array([(loss(t + h, X, y) - loss(t - h, X, y)) / 2e-6 for h in 1e-6 * np.eye(3)])
assert np.allclose(fd, grad(t, X, y), atol=1e-6)

path = [np.zeros(3)]
for _ in range(600):
    path.append(path[-1] - 0.5 * grad(path[-1], X, y))

plt.scatter(X[:, 1], X[:, 2], c=["tab:orange" if c else "tab:blue" for c in y], s=15)
xs = np.array([-3.5, 3.5])
for k, style in [(2, "k:"), (20, "k--"), (600, "r-")]:
    b, w1, w2 = path[k]
    plt.plot(xs, -(b + w1 * xs) / w2, style, label=f"boundary after {k} steps")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# **Part B - batch size.** I log after every update, so the noise inside an epoch is visible.

# %%
def run(X, y, B, epochs, update, every=1):
    th = np.zeros(X.shape[1])
    per_epoch = len(y) // B
    log = [(0, loss(th, X, y), np.mean((prob(th, X) >= 0.5) == y))]
    for step in range(1, epochs * per_epoch + 1):
        j = (step - 1) % per_epoch
        if j == 0:
            order = rng.permutation(len(y))
        rows = order[j * B:(j + 1) * B]
        th = th - update(grad(th, X[rows], y[rows]), step)
        if step % every == 0:
            log.append((step / per_epoch, loss(th, X, y), np.mean((prob(th, X) >= 0.5) == y)))
    return th, np.array(log).T

fig, (left, right) = plt.subplots(1, 2, figsize=(12, 4))
for B in (1, 10, N):
    _, (ep, L, A) = run(X, y, B, 25, lambda g, k: 0.1 * g)
    left.plot(ep, L, lw=0.8, label=f"B={B}")
    right.plot(ep, A, lw=0.8, label=f"B={B}")
left.set(xlabel="epoch", ylabel="loss", yscale="log"); right.set(xlabel="epoch", ylabel="accuracy")
left.legend(); right.legend(); plt.show()

# %% [markdown]
# **Part C - thresholds**, on fresh points

# %%
y_new = rng.integers(0, 2, 1000)
X_new = np.c_[np.ones(1000), centres[y_new] + 0.95 * rng.standard_normal((1000, 2))]
p_new = prob(path[-1], X_new)

def score(p, y, thr):
    tn, fp, fn, tp = np.bincount(2 * y + (p >= thr), minlength=4)
    return tp, fp, fn, tn, (tp + tn) / y.size, tp / (tp + fp), tp / (tp + fn), 2 * tp / (2 * tp + fp + fn)

HEAD = "   TP   FP   FN   TN    acc   prec    rec     F1"
ROW = "%5d%5d%5d%5d%7.3f%7.3f%7.3f%7.3f"
print("thr  " + HEAD)
for thr in (0.3, 0.5, 0.7):
    print(f"{thr:<5}" + ROW % score(p_new, y_new, thr))

grid = np.linspace(0.05, 0.95, 19)
sweep = np.array([score(p_new, y_new, t) for t in grid])
plt.figure()
plt.plot(grid, sweep[:, 5], label="precision"); plt.plot(grid, sweep[:, 6], label="recall")
plt.xlabel("threshold"); plt.legend(); plt.show()

# %% [markdown]
# **Part D - Pima**

# %%
D = pd.read_csv("diabetes.csv").to_numpy()
y = D[:, 8].astype(int)
X = np.c_[np.ones(len(D)), (D[:, :8] - D[:, :8].mean(0)) / D[:, :8].std(0)]

def make_adam(lr, b1=0.9, b2=0.999, eps=1e-8):
    m = v = 0.0
    def update(g, k):
        nonlocal m, v
        m = b1 * m + (1 - b1) * g
        v = b2 * v + (1 - b2) * g * g
        return lr * (m / (1 - b1 ** k)) / (np.sqrt(v / (1 - b2 ** k)) + eps)
    return update

fig, (left, right) = plt.subplots(1, 2, figsize=(12, 4))
print("opt  " + HEAD)
for name, upd, c in [("SGD", lambda g, k: 1e-3 * g, "C0"), ("Adam", make_adam(1e-3), "C3")]:
    th, (ep, L, A) = run(X, y, 32, 200, upd, every=6)
    left.plot(ep, L, c, label=name)
    right.plot(ep, A, c, alpha=0.3, label=name)
    right.plot(ep, pd.Series(A).rolling(20).mean(), c, label=name + " (moving average)")
    print(f"{name:<5}" + ROW % score(prob(th, X), y, 0.5))
left.set(xlabel="epoch", ylabel="loss"); right.set(xlabel="epoch", ylabel="accuracy", ylim=(0.6, 0.8))
left.legend(); right.legend(); plt.show()
