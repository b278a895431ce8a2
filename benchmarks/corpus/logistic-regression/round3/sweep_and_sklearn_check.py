# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss, confusion_matrix

X = np.array([[1.2, 2, 2.5, 3, 3.2, 4, 4.5, 5], [3.1, 2.7, 2.9, 3.2, 4, 4.5, 5, 5.2]]).T
y = np.repeat([0, 1], 4)
X.shape, y.shape

# %% [markdown]
# # Ex 1

# %%
def sig(z): return 1/(1+np.exp(-z))
def fwd(X, w, b): return sig(X@w + b)
def bce(y, p):
    p = np.clip(p, 1e-15, 1-1e-15)
    return -np.mean(y*np.log(p) + (1-y)*np.log(1-p))

# %%
# scratch
zz = np.linspace(-8, 8)
plt.plot(zz, sig(zz)); plt.title("sigmoid"); plt.show()
ptest = fwd(X, np.random.randn(2)*.3, -.5)
print(bce(y, ptest), log_loss(y, ptest))

# %% [markdown]
# # Ex 2
# I run a few rates, the one asked for is picked out below.

# %%
def gd(lr, E=2000):
    w, b, H = np.zeros(2), 0., np.empty(E)
    for e in range(E):
        p = fwd(X, w, b)
        H[e] = bce(y, p)
        w -= lr * X.T@(p-y)/8
        b -= lr * (p-y).sum()/8
    return dict(w=w, b=b, H=H)

runs = {lr: gd(lr) for lr in (0.01, 0.1, 0.3, 1.0)}
mine = runs[0.1]
print("FINAL w", mine["w"], "b", mine["b"])
print(confusion_matrix(y, fwd(X, mine["w"], mine["b"]) > .5))

# %%
sk = LogisticRegression().fit(X, y)
tab = pd.DataFrame({f"lr={k}": [*r["w"], r["b"]] for k, r in runs.items()}, index=["w1", "w2", "b"])
tab["sklearn (L2)"] = [*sk.coef_[0], sk.intercept_[0]]
print(tab.T.round(3))

# %% [markdown]
# # Ex 3

# %%
pd.DataFrame({f"lr={k}": r["H"] for k, r in runs.items()}).plot(logy=True, xlabel="epoch", ylabel="loss")
plt.show()

# %%
A, B = np.meshgrid(np.linspace(.5, 5.5, 80), np.linspace(2, 6, 80))
G = np.c_[A.ravel(), B.ravel()]
Z = fwd(G, mine["w"], mine["b"]).reshape(A.shape)
plt.contourf(A, B, Z, 20, cmap="RdBu_r", alpha=.4); plt.colorbar(label="p")
plt.contour(A, B, Z, levels=[.5], colors="k")
plt.contour(A, B, sk.decision_function(G).reshape(A.shape), levels=[0], colors="gray", linestyles="--")
plt.scatter(*X.T, c=y, cmap="RdBu_r", edgecolors="k")
plt.xlabel("x1"); plt.ylabel("x2"); plt.title("mine (solid), sklearn (dashed)")
plt.show()
