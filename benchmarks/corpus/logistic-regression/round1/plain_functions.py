# %% [markdown]
# # Logistic regression from scratch

# %%
import numpy as np
import matplotlib.pyplot as plt

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2],
              [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])

# %% [markdown]
# ## Exercise 1

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def forward(X, w, b):
    return sigmoid(X @ w + b)


def bce(y, p):
    eps = 1e-12
    return -np.mean(y * np.log(p + eps) + (1 - y) * np.log(1 - p + eps))


print("loss at zero:", bce(y, forward(X, np.zeros(2), 0.0)))

# %% [markdown]
# ## Exercise 2

# %%
def gradients(X, y, p):
    n = len(y)
    dw = X.T @ (p - y) / n
    db = np.sum(p - y) / n
    return dw, db


def train(X, y, lr=0.1, epochs=2000):
    w = np.zeros(X.shape[1])
    b = 0.0
    losses = []
    for epoch in range(epochs):
        p = forward(X, w, b)
        losses.append(bce(y, p))
        dw, db = gradients(X, y, p)
        w = w - lr * dw
        b = b - lr * db
        if epoch % 400 == 0:
            print(f"epoch {epoch:4d}  loss {losses[-1]:.6f}")
    return w, b, losses


w, b, losses = train(X, y)
print("w =", w)
print("b =", b)

# %% [markdown]
# ## Exercise 3

# %%
plt.plot(losses)
plt.xlabel("epoch")
plt.ylabel("binary cross-entropy")
plt.title("Training loss")
plt.show()

# %%
plt.figure()
plt.scatter(X[y == 0, 0], X[y == 0, 1], label="class 0")
plt.scatter(X[y == 1, 0], X[y == 1, 1], marker="^", label="class 1")
xs = np.linspace(1, 5.2, 50)
plt.plot(xs, -(w[0] * xs + b) / w[1], "k--", label="boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ### Discussion
# 1. p is 0.5 only when the argument of the sigmoid is 0, and that is a linear equation. w turns the line, b slides it.
# 2. With cross-entropy the problem is convex and a confident wrong answer still has a big gradient.
# 3. The points are separable, so the loss keeps creeping to 0 and the weights never stop growing.
