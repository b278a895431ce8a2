# %% [markdown]
# # Logistic regression from scratch

# %%
import numpy as np
import matplotlib.pyplot as plt

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2],
              [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])
n, d = X.shape

# %% [markdown]
# ## Exercise 1

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def forward(X, w, b):
    return sigmoid(X @ w + b)

def bce(y, p):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

print("J at zero:", bce(y, forward(X, np.zeros(d), 0)))

# %% [markdown]
# ## Exercise 2

# %%
def gradients(X, y, p):
    dw = X.T @ (p - y) / n
    db = np.sum(p - y) / n
    return dw, db

w = np.zeros(d)
b = 0.0
eta = 0.1
J = []
for epoch in range(2000):
    p = forward(X, w, b)
    J.append(bce(y, p))
    dw, db = gradients(X, y, p)
    w = w - eta * dw
    b = b - eta * db

print("w =", w)
print("b =", b)
print("last loss =", J[-1])

# %% [markdown]
# ## Exercise 3

# %%
plt.plot(J)
plt.xlabel("epoch")
plt.ylabel("cross-entropy")
plt.grid()
plt.show()

# %%
plt.scatter(X[y == 0, 0], X[y == 0, 1], c="b", label="class 0")
plt.scatter(X[y == 1, 0], X[y == 1, 1], c="r", label="class 1")
x1 = np.linspace(1, 5.2, 50)
plt.plot(x1, -(w[0] * x1 + b) / w[1], "k--", label="boundary")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.show()

# %% [markdown]
# 1. p = 0.5 exactly when the logit is 0, which is a linear equation. w turns the line and b shifts it.
# 2. With the sigmoid it is convex, and its gradient does not vanish on confident errors.
# 3. The data is separable, so the loss goes to 0 and the weights grow for ever.
