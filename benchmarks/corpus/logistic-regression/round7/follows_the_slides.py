# %% [markdown]
# # Homework: logistic regression from scratch

# %%
import numpy as np
import matplotlib.pyplot as plt

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2],
              [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])
print(X.shape, y.shape)

# %% [markdown]
# ## Exercise 1

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def forward(X, w, b):
    return sigmoid(np.dot(X, w) + b)


def compute_cost(y, p):
    eps = 1e-12
    return -np.mean(y * np.log(p + eps) + (1 - y) * np.log(1 - p + eps))


print("cost at zero:", compute_cost(y, forward(X, np.zeros(2), 0)))

# %% [markdown]
# ## Exercise 2

# %%
def compute_gradients(X, y, p):
    m = X.shape[0]
    dw = np.dot(X.T, p - y) / m
    db = np.sum(p - y) / m
    return dw, db


def gradient_descent(X, y, alpha, num_iters):
    w = np.zeros(X.shape[1])
    b = 0.0
    J_history = []
    for i in range(num_iters):
        p = forward(X, w, b)
        J_history.append(compute_cost(y, p))
        dw, db = compute_gradients(X, y, p)
        w = w - alpha * dw
        b = b - alpha * db
        if i % 250 == 0:
            print(f"Epoch {i:4d}: cost {J_history[-1]:.5f}")
    return w, b, J_history


w, b, J_history = gradient_descent(X, y, 0.1, 2000)
print("w =", w)
print("b =", b)
print("last cost =", J_history[-1])

# %% [markdown]
# ## Exercise 3

# %%
plt.plot(J_history)
plt.xlabel("Epoch")
plt.ylabel("Cross-entropy")
plt.title("Learning curve")
plt.show()

# %%
neg = y == 0
pos = y == 1
plt.figure()
plt.scatter(X[neg, 0], X[neg, 1], c="b", marker="o", label="Class 0")
plt.scatter(X[pos, 0], X[pos, 1], c="r", marker="x", label="Class 1")
plot_x = np.array([1.0, 5.5])
plot_y = -(w[0] * plot_x + b) / w[1]
plt.plot(plot_x, plot_y, "g", label="Decision boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ### Discussion
# 1. The sigmoid is one half only when its input is zero, and the input is linear in x. w turns the line and b moves it.
# 2. Cross-entropy is convex for this model. With MSE the gradient is almost zero when the model is sure and wrong.
# 3. The points are separable so the loss goes slowly to zero and the weights grow forever.
