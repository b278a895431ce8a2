# %% [markdown]
# # logreg hw
# ## 1

# %%
import numpy as np, matplotlib.pyplot as plt
from sklearn.metrics import log_loss
from scipy.optimize import approx_fprime
X = np.array([[1.2, 2, 2.5, 3, 3.2, 4, 4.5, 5], [3.1, 2.7, 2.9, 3.2, 4, 4.5, 5, 5.2]]).T
y = np.repeat([0., 1.], 4)

def sig(z): return 1 / (1 + np.exp(-z))
def fwd(X, w, b): return sig(X @ w + b)
def bce(p, y): return np.mean(-y * np.log(p) - (1 - y) * np.log1p(-p))

np.random.seed(21)
w, b = np.random.randn(2) / 3, -.4
print("mine vs sklearn:", bce(fwd(X, w, b), y), log_loss(y, fwd(X, w, b)))

# %% [markdown]
# ## 2

# %%
def grads(X, y, w, b):
    r = fwd(X, w, b) - y
    return X.T @ r / len(y), r.mean()

print("analytic", np.r_[grads(X, y, w, b)], "numeric", approx_fprime(np.r_[w, b], lambda v: bce(fwd(X, v[:2], v[2]), y)))

def train(lr=.1, epochs=2000):
    w, b, hist = np.zeros(2), 0., []
    for _ in range(epochs):
        hist.append(bce(fwd(X, w, b), y))
        dw, db = grads(X, y, w, b)
        w -= lr * dw; b -= lr * db
    return w, b, hist

w, b, hist = train()
print("w", w, "b", b, "last loss", hist[-1])

# %% [markdown]
# ## 3

# %%
plt.plot(hist); plt.xlabel("epoch"); plt.ylabel("J"); plt.title("lr 0.1, 2000 epochs"); plt.show()
plt.scatter(*X.T, c=y, s=80, edgecolors="k")
for (a, c), p in zip(X, fwd(X, w, b)): plt.annotate(f"p={p:.2f}", (a + .08, c))
plt.axline((0, -b / w[1]), (-b / w[0], 0), color="r", label="p = 0.5")
plt.axis([.5, 6, 2, 6]); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# ### extra, for the discussion

# %%
for lr in (.01, .1, .3):
    plt.plot(train(lr)[2], label=f"lr={lr}")
plt.xlabel("epoch"); plt.ylabel("J"); plt.legend(); plt.show()
w_long, b_long, hist = train(epochs=20000)
print(f"after 20000 epochs: loss {hist[-1]:.4f}, |w| {np.linalg.norm(w_long):.2f} (was {np.linalg.norm(w):.2f})")
p = np.linspace(.01, .99)
plt.plot(p, -np.log(p), label="cross-entropy"); plt.plot(p, (1 - p) ** 2, label="squared error")
plt.xlabel("p given to the true class"); plt.ylabel("penalty"); plt.legend(); plt.show()

# %% [markdown]
# loss keeps falling and w keeps growing (separable). squared error hardly punishes confident mistakes. boundary is straight since only the score matters
