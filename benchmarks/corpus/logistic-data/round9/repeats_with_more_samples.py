# %% [markdown]
# # logistic data
# ## ex 1

# %%
import numpy as np, matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
rng = np.random.default_rng(58)
TH = np.array([4., -2.])

def make(n):
    X = rng.random((n, 2)); p = 1 / (1 + np.exp(-X @ TH))
    return X, p, (rng.random(n) < p).astype(int)

X, p, y = make(200)
for lo in (0, .25, .5, .75):   # do the labels follow p?
    m = (p >= lo) & (p < lo + .25)
    print(f"p in [{lo}, {lo + .25}): {m.sum()} points, share of ones {y[m].mean():.2f}")

# %% [markdown]
# ## ex 2

# %%
mle = lambda X, y: LogisticRegression(C=np.inf, fit_intercept=False, tol=1e-7, max_iter=500).fit(X, y).coef_[0]
th = mle(X, y)
print("MLE:", th)
print("just to compare, with the default L2 penalty:", LogisticRegression(fit_intercept=False).fit(X, y).coef_[0])
plt.scatter(*X.T, c=y, cmap="coolwarm"); plt.axline((0, 0), slope=-th[0] / th[1], c="k", label="MLE boundary")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# ## ex 3

# %%
hard = p >= .5
plt.scatter(*X.T, c=hard, cmap="coolwarm"); plt.title("thresholded"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %% [markdown]
# ## discussion experiments

# %%
for n in (100, 1000, 10000):
    est = np.array([mle(*make(n)[::2]) for _ in range(15)])
    plt.scatter(*est.T, s=12, label=f"n={n}")
    print(f"n={n}: rms error {np.sqrt(((est - TH) ** 2).sum(1).mean()):.3f}")
plt.plot(*TH, "k*", ms=14, label="truth"); plt.xlabel("theta1"); plt.ylabel("theta2"); plt.legend(); plt.show()
print("same fit on the thresholded labels (blows up):", mle(X, hard))

# %% [markdown]
# noise = the coin flips. error shrinks like 1/sqrt(n). without flips the likelihood has no maximum
