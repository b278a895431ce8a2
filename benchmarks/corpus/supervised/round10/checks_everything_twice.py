# %% [markdown]
# # HW3 (final version, really)
# ### Ex 1

# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report, confusion_matrix, roc_auc_score
rs = np.random.RandomState(5)

def blobs(n, gap):
    lab = np.repeat([0, 1], n)
    return rs.randn(2 * n, 2) + np.outer(2 * lab - 1, [gap, gap / 2]), lab

P, y = blobs(100, 5)
plt.scatter(*P.T, c=y); plt.title("first try: too far apart"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %%
P, y = blobs(180, 1.1)
plt.scatter(*P.T, c=y); plt.title("the data I use"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()
X = np.column_stack([P, np.ones(len(P))])

def loss(th, X, y):
    z = X @ th
    return np.mean(np.logaddexp(0, z) - y * z)

def grad(th, X, y):
    return (expit(X @ th) - y) @ X / len(y)

th = rs.randn(3)
num = np.array([(loss(th + e, X, y) - loss(th - e, X, y)) / 2e-6 for e in 1e-6 * np.eye(3)])
print("gradient check:", np.abs(num - grad(th, X, y)).max())
assert np.isclose(loss(np.zeros(3), X, y), np.log(2))

# %%
for lr in (0.01, 0.1, 1.0):
    th = np.zeros(3); h = []
    for i in range(400):
        th = th - lr * grad(th, X, y); h.append(loss(th, X, y))
    plt.plot(h, label=f"GD lr={lr}")
plt.legend(); plt.xlabel("iteration"); plt.ylabel("BCE"); plt.show()
best = th.copy()
sk = LogisticRegression(C=1e9).fit(P, y)
print("mine   ", best, "\nsklearn", sk.coef_[0], sk.intercept_)

plt.scatter(*P.T, c=y)
plt.axline((-best[2] / best[0], 0), slope=-best[0] / best[1], color="r", label="my boundary")
plt.legend(); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %% [markdown]
# It is straight as the curved sigmoid is only applied after a linear score.
# ### Ex 2

# %%
def sgd(X, y, B, lr, E):
    th = np.zeros(X.shape[1]); L, A = np.empty(E), np.empty(E)
    for e in range(E):
        for _ in range(len(y) // B):
            i = rs.choice(len(y), B, replace=False)
            th = th - lr * grad(th, X[i], y[i])
        L[e], A[e] = loss(th, X, y), np.mean((expit(X @ th) >= .5) == y)
    return th, L, A

out = {B: sgd(X, y, B, 0.08, 30) for B in (1, 10, 60, len(y))}  # 60 is extra
for j, name in ((1, "loss"), (2, "accuracy")):
    for B in out:
        plt.plot(np.arange(30) + 1, out[B][j], ".-", label="full batch" if B == len(y) else f"B={B}")
    plt.xlabel("epoch"); plt.ylabel(name); plt.legend(); plt.show()

# %%
# how noisy is the gradient at the optimum?
for B in (1, 10, 60):
    G = [grad(best, X[i], y[i]) for i in rs.randint(len(y), size=(100, B))]
    print(f"B={B}: total variance of the gradient {np.var(G, axis=0).sum():.4f}")

# %% [markdown]
# The variance falls like 1/B, hence the smooth full-batch curve; it is also the slowest per epoch.
# ### Ex 3

# %%
def report(p, y, t):
    pred = (p >= t) * 1
    tn, fp, fn, tp = confusion_matrix(y, pred).ravel()
    assert tn + fp + fn + tp == len(y)
    print("TN", tn, "FP", fp, "FN", fn, "TP", tp)
    print(classification_report(y, pred, digits=3))

p = expit(X @ best)
for t in (.5, .3, .7):
    print("threshold =", t); report(p, y, t)
ts = np.linspace(.05, .95, 19)
plt.plot(ts, [y[p >= t].mean() for t in ts], label="precision")
plt.plot(ts, [(p[y == 1] >= t).mean() for t in ts], label="recall")
plt.xlabel("threshold"); plt.legend(); plt.show()
print("AUC", roc_auc_score(y, p))

# %% [markdown]
# Recall falls with the threshold and precision tends to rise. Screening wants recall, a court wants precision.
# ### Ex 4

# %%
df = pd.read_csv("diabetes.csv")
print(df.describe().T[["mean", "std"]])
y = df.pop("Outcome").values
X = np.column_stack([(df.values - df.values.mean(0)) / df.values.std(0), np.ones(len(y))])
print("always-0 baseline accuracy:", 1 - y.mean())

def adam(X, y, B, lr, E, b1=.9, b2=.999):
    th, m, v = np.zeros((3, X.shape[1])); L, A = np.empty(E), np.empty(E)
    S = len(y) // B
    for e in range(E):
        for s in range(S):
            i = rs.choice(len(y), B, replace=False)
            g = grad(th, X[i], y[i]); k = e * S + s + 1
            m = b1 * m + (1 - b1) * g; v = b2 * v + (1 - b2) * g ** 2
            th = th - lr * m / (1 - b1 ** k) / (np.sqrt(v / (1 - b2 ** k)) + 1e-8)
        L[e], A[e] = loss(th, X, y), np.mean((expit(X @ th) >= .5) == y)
    return th, L, A

fig, ax = plt.subplots(2, sharex=True)
for name, opt in (("SGD", sgd), ("Adam", adam)):
    th, L, A = opt(X, y, 32, 1e-3, 200)
    ax[0].plot(L, label=name); ax[1].plot(A, label=name)
    print(name); report(expit(X @ th), y, .5)
ax[0].set_ylabel("loss"); ax[1].set_ylabel("accuracy"); ax[1].set_xlabel("epoch"); ax[0].legend(); plt.show()

# %%
# extra: is SGD just short of step size?
th, L, A = sgd(X, y, 32, 2e-2, 60)
print(f"SGD with lr 0.02 after 60 epochs: loss {L[-1]:.4f}")

# %% [markdown]
# Yes. Adam divides by the size of the gradient so its steps stay near 1e-3. Standardising puts all entries on one scale.
