# %% [markdown]
# # Homework 3
# Plan: the optimisers only store their iterates. Every curve is computed afterwards from the stored path.
# ## Shared tools

# %%
from functools import partial
from itertools import accumulate
from collections import Counter
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

R = np.random.Generator(np.random.Philox(9))
σ = lambda z: 1 / (1 + np.exp(-z))
risk = lambda Θ, X, y: np.log1p(np.exp(-(2 * y - 1) * (Θ @ X.T))).mean(-1)   # BCE, for one θ or a whole path
hits = lambda Θ, X, y: ((σ(Θ @ X.T) >= 0.5) == y).mean(-1)
slope = lambda θ, X, y: np.einsum("n,nd->d", σ(X @ θ) - y, X) / len(y)

def batches(n, B, epochs):
    return [rows for _ in range(epochs) for rows in R.permutation(n).reshape(-1, B)]

def sgd_path(X, y, *, B, η, epochs):
    steps = accumulate(batches(len(y), B, epochs), lambda θ, i: θ - η * slope(θ, X[i], y[i]), initial=np.zeros(X.shape[1]))
    return np.array(list(steps))[::len(y) // B]

def adam_path(X, y, *, B, η, epochs, β1=0.9, β2=0.999):
    def step(state, i):
        θ, m, v, k = state
        g = slope(θ, X[i], y[i])
        m, v = β1 * m + (1 - β1) * g, β2 * v + (1 - β2) * g ** 2
        return θ - η * (m / (1 - β1 ** k)) / (np.sqrt(v / (1 - β2 ** k)) + 1e-8), m, v, k + 1
    steps = accumulate(batches(len(y), B, epochs), step, initial=(np.zeros(X.shape[1]), 0, 0, 1))
    return np.array([s[0] for s in steps])[::len(y) // B]

def draw(paths, X, y):
    _, axs = plt.subplots(1, 2, figsize=(11, 4))
    pd.DataFrame({k: risk(p, X, y) for k, p in paths.items()}).plot(ax=axs[0], logy=True, xlabel="epoch", ylabel="cross-entropy")
    pd.DataFrame({k: hits(p, X, y) for k, p in paths.items()}).plot(ax=axs[1], legend=False, xlabel="epoch", ylabel="accuracy")
    plt.show()

def card(θ, X, y, τ=0.5):
    c = Counter(("T" if said == true else "F") + ("P" if said else "N") for said, true in zip(σ(X @ θ) >= τ, y == 1))
    P, Rc = c["TP"] / (c["TP"] + c["FP"]), c["TP"] / (c["TP"] + c["FN"])
    return {k: c[k] for k in ("TP", "FP", "FN", "TN")} | dict(accuracy=(c["TP"] + c["TN"]) / len(y), precision=P, recall=Rc, F1=2 * P * Rc / (P + Rc))

# %% [markdown]
# ## Exercise 1

# %%
y = np.repeat([1, 0], 110)
X = np.c_[np.ones(220), np.r_[R.normal([2, 2], 1, (110, 2)), R.normal([0.5, 0], 1, (110, 2))]]
dots = partial(plt.scatter, X[:, 1], X[:, 2], c=np.where(y, "tomato", "navy"), s=15)
dots(); plt.title("red: class 1, blue: class 0"); plt.xlabel("x₁"); plt.ylabel("x₂"); plt.show()
gd = sgd_path(X, y, B=220, η=0.5, epochs=800)
dots()
u = np.array([-2.0, 4.5])
for k, style in [(10, ":"), (50, "--"), (800, "-")]:
    plt.plot(u, -(gd[k, 0] + gd[k, 1] * u) / gd[k, 2], "k" + style, label=f"boundary after {k} steps")
plt.legend(); plt.xlabel("x₁"); plt.ylabel("x₂"); plt.show()

# %% [markdown]
# σ is invertible, so σ(θ·x) = ½ is the linear equation θ·x = 0.
# ## Exercise 2

# %%
draw({f"B = {B}": sgd_path(X, y, B=B, η=0.09, epochs=55) for B in (1, 10, 220)}, X, y)

# %% [markdown]
# A mean of B samples has variance ∝ 1/B: B = 1 is quick and rough, B = N slow and smooth.
# ## Exercise 3

# %%
print(pd.DataFrame({f"threshold {τ}": card(gd[-1], X, y, τ) for τ in (0.5, 0.3, 0.7)}).round(3))

# %% [markdown]
# Recall can only fall as τ grows, precision usually rises. Fire alarm: low τ. Risky surgery: high τ.
# ## Exercise 4

# %%
table = np.genfromtxt("diabetes.csv", delimiter=",", skip_header=1)
F, y = table[:, :-1], table[:, -1]
X = np.c_[np.ones(len(y)), (F - F.mean(0)) / F.std(0)]
print("condition number, raw and standardised:", np.linalg.cond(np.c_[np.ones(len(y)), F]), np.linalg.cond(X))
paths = {name: f(X, y, B=32, η=1e-3, epochs=200) for name, f in [("Adam", adam_path), ("SGD", sgd_path)]}
draw(paths, X, y)
print(pd.DataFrame({name: card(p[-1], X, y) for name, p in paths.items()}).round(3))

# %% [markdown]
# Standardising cuts the condition number. Adam's steps are about η in each entry, SGD's are η times a small gradient.
