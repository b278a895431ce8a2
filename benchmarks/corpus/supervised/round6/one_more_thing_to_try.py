# %% [markdown]
# # Homework 3 (working version, sorry for the length)
# ## Warm-up

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
rng = np.random.default_rng(11)

def sig(z):
    return 1 / (1 + np.exp(-np.clip(z, -500, 500)))

z = np.linspace(-8, 8, 100)
plt.plot(z, sig(z), label="sigmoid"); plt.plot(z, sig(z) * (1 - sig(z)), label="derivative")
plt.xlabel("z"); plt.legend(); plt.show()

# %% [markdown]
# ## Exercise 1

# %%
def clusters(d, n=120):
    P = np.r_[rng.normal([1 - d, -d], 1, (n, 2)), rng.normal([1 + d, d], 1, (n, 2))]
    return np.c_[P, np.ones(2 * n)], np.repeat([0., 1.], n)

def L(th, X, y):
    p = np.clip(sig(X @ th), 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

def dL(th, X, y):
    return X.T @ (sig(X @ th) - y) / len(y)

def gd(X, y, lr, n):
    th = np.zeros(X.shape[1])
    hist = [L(th, X, y)]
    for _ in range(n):
        th = th - lr * dL(th, X, y)
        hist.append(L(th, X, y))
    return th, hist

X, y = clusters(3)
th, hist = gd(X, y, 0.5, 300)
print("first try, accuracy:", np.mean((sig(X @ th) >= .5) == y))

# %% [markdown]
# Too easy, nothing to count later. Move them closer.

# %%
X, y = clusters(0.9)
def points():
    plt.figure()
    for k in (0, 1):
        plt.scatter(*X[y == k, :2].T, s=14, label=f"y = {k}")
    plt.xlabel("x1"); plt.ylabel("x2")
points(); plt.legend(); plt.show()

# %%
# is my gradient right?
t0 = rng.normal(size=3)
print([(L(t0 + 1e-6 * e, X, y) - L(t0 - 1e-6 * e, X, y)) / 2e-6 for e in np.eye(3)])
print(dL(t0, X, y))

# %%
plt.figure()
for lr in [0.01, 0.5, 5, 200]:
    th, hist = gd(X, y, lr, 80)
    plt.semilogy(hist, label=f"lr {lr}")
plt.title("looking for a rate (200 is silly on purpose)"); plt.xlabel("iteration"); plt.ylabel("loss"); plt.legend(); plt.show()

# %%
th, hist = gd(X, y, 0.5, 800)
th_gd = th
early, _ = gd(X, y, 0.5, 5)
points()
s = np.array([-1.5, 3.5])
plt.plot(s, -(early[0] * s + early[2]) / early[1], ":", c="grey", label="after 5 steps")
plt.plot(s, -(th[0] * s + th[2]) / th[1], "k", label="final boundary")
plt.legend(); plt.show()

# %%
from sklearn.linear_model import LogisticRegression
chk = LogisticRegression(C=1e8, fit_intercept=False).fit(X, y)
print("sklearn", chk.coef_[0], "mine", th)

# %% [markdown]
# Same. The boundary is a level set of a linear function, the sigmoid only relabels the levels.
# ## Exercise 2

# %%
def sgd(X, y, B, lr, epochs):
    th = np.zeros(X.shape[1])
    out = [(L(th, X, y), np.mean((sig(X @ th) >= .5) == y))]
    for _ in range(epochs):
        o = rng.permutation(len(y))
        for i in range(0, len(y), B):
            th = th - lr * dL(th, X[o[i:i + B]], y[o[i:i + B]])
        out.append((L(th, X, y), np.mean((sig(X @ th) >= .5) == y)))
    return th, np.array(out)

print("trial with a large rate:", sgd(X, y, 1, 10, 4)[1][:, 0])   # no good
print("B = N equals GD:", np.allclose(sgd(X, y, len(y), .5, 5)[0], early))

# %%
runs = {B: sgd(X, y, B, 0.05, 40) for B in [1, 10, 60, len(y)]}
fig, ax = plt.subplots(1, 3, figsize=(14, 4))
for B, (th, out) in runs.items():
    ax[0].plot(out[:, 0], label=f"B={B}")
    ax[1].plot(out[:, 1])
    ax[2].semilogx(1 + np.arange(41) * len(y) // B, out[:, 0])
ax[0].set(xlabel="epoch", ylabel="loss"); ax[1].set(xlabel="epoch", ylabel="accuracy")
ax[2].set(xlabel="updates + 1", ylabel="loss"); ax[0].legend(); plt.show()

# %%
# like in HW2: the noise of the gradient should go as 1/B
for B in [1, 10, 60]:
    G = [dL(th_gd, X[i], y[i]) for i in rng.integers(0, len(y), (100, B))]
    print(B, "gradient variance", np.var(G, axis=0).sum())

# %% [markdown]
# ## Exercise 3

# %%
def scores(p, y, t=0.5):
    q = p >= t
    tp, fp, fn, tn = (int(np.sum(k)) for k in (q & (y == 1), q & (y == 0), ~q & (y == 1), ~q & (y == 0)))
    pr, rc = tp / max(tp + fp, 1), tp / (tp + fn)
    return dict(TP=tp, FP=fp, FN=fn, TN=tn, acc=(tp + tn) / len(y), prec=pr, rec=rc, F1=2 * pr * rc / (pr + rc + 1e-15))

p = sig(X @ runs[10][0])
print(pd.DataFrame([dict(threshold=t, **scores(p, y, t)) for t in (.5, .3, .7)]).round(3))

# %%
ts = np.linspace(.02, .98, 49)
sw = pd.DataFrame([scores(p, y, t) for t in ts], index=ts)
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
sw[["prec", "rec", "F1"]].plot(ax=ax[0], xlabel="threshold")
ax[1].plot(sw.FP / (sw.FP + sw.TN), sw.rec); ax[1].set(title="ROC", xlabel="FPR", ylabel="TPR")
plt.show()
print("F1 peaks at", sw.F1.idxmax())

# %% [markdown]
# Screening wants the left of this plot, a spam filter the right.
# ## Exercise 4

# %%
df = pd.read_csv("diabetes.csv")
print((df == 0).sum())   # insulin 0?? probably missing. I leave them as they are
y = df.Outcome.values
raw = df.drop(columns="Outcome").values
print("always answering healthy gives", 1 - y.mean())

# %%
# what if I do NOT standardise
X = np.c_[raw, np.ones(768)]
_, out = sgd(X, y, 32, 1e-3, 20)
print("raw features: cond", np.linalg.cond(X.T @ X), "last losses", out[-4:, 0])
X = np.c_[(raw - raw.mean(0)) / raw.std(0), np.ones(768)]
print("standardised: cond", np.linalg.cond(X.T @ X))

# %%
def adam(X, y, B, lr, epochs, b1=.9, b2=.999):
    th = np.zeros(X.shape[1]); m = v = k = 0
    out = [(L(th, X, y), np.mean((sig(X @ th) >= .5) == y))]
    for _ in range(epochs):
        o = rng.permutation(len(y))
        for i in range(0, len(y), B):
            g = dL(th, X[o[i:i + B]], y[o[i:i + B]]); k += 1
            m = b1 * m + (1 - b1) * g
            v = b2 * v + (1 - b2) * g * g
            th = th - lr * m / (1 - b1 ** k) / (np.sqrt(v / (1 - b2 ** k)) + 1e-8)
        out.append((L(th, X, y), np.mean((sig(X @ th) >= .5) == y)))
    return th, np.array(out)

adam(X, y, 32, 1e-3, 2)   # does it run

# %%
th1, o1 = sgd(X, y, 32, 1e-3, 200)
th2, o2 = adam(X, y, 32, 1e-3, 200)
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for j, name in enumerate(["loss", "accuracy"]):
    ax[j].plot(o1[:, j], label="SGD"); ax[j].plot(o2[:, j], label="Adam")
    ax[j].set(xlabel="epoch", ylabel=name); ax[j].legend()
plt.show()
print(pd.DataFrame({"SGD": scores(sig(X @ th1), y), "Adam": scores(sig(X @ th2), y)}).round(3))

# %% [markdown]
# ### Aside: is SGD only slow because of the rate?

# %%
th, out = sgd(X, y, 32, 3e-2, 50)
print("SGD, rate 0.03, 50 epochs: loss", out[-1, 0], "| Adam above:", o2[-1, 0])
print("Adam at threshold 0.3, for screening:", scores(sig(X @ th2), y, .3))

# %% [markdown]
# Yes. Adam's steps are about the rate whatever the size of the gradient.
# ### Optional network

# %%
W1, w2 = rng.normal(0, .4, (9, 12)), rng.normal(0, .3, 12)
nn = []
for ep in range(60):
    for i in rng.permutation(768).reshape(-1, 32):
        H = np.maximum(X[i] @ W1, 0)
        d = (sig(H @ w2) - y[i]) / 32
        W1 -= .05 * X[i].T @ (np.outer(d, w2) * (H > 0))
        w2 -= .05 * H.T @ d
    nn.append(L(w2, np.maximum(X @ W1, 0), y))
plt.figure(); plt.plot(nn, label="network"); plt.axhline(o2[-1, 0], c="k", ls=":", label="logistic, final")
plt.xlabel("epoch"); plt.ylabel("loss"); plt.legend(); plt.show()
print("network", scores(sig(np.maximum(X @ W1, 0) @ w2), y))
