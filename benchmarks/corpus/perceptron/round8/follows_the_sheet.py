# %% [markdown]
# # Perceptron and logistic regression

# %%
import numpy as np
import matplotlib.pyplot as plt

data = np.loadtxt("synthetic.txt")
X, y = data[:, :2], data[:, 2]
n_train = int(0.8 * len(y))
X_train, y_train = X[:n_train], y[:n_train]
X_test, y_test = X[n_train:], y[n_train:]

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def raw_accuracy(w):
    return np.mean(np.sign(X_test @ w) == y_test)

def ms_accuracy(w):
    t = (y_test + 1) / 2
    return 1 - np.mean((t - sigmoid(X_test @ w)) ** 2)

# %% [markdown]
# ## Exercise 1

# %%
def perceptron(X, y, max_epochs=20):
    w = np.zeros(2)
    for epoch in range(max_epochs):
        errors = 0
        for i in range(len(y)):
            if y[i] * np.dot(w, X[i]) <= 0:
                w = w + y[i] * X[i]
                errors += 1
        print("epoch", epoch + 1, "errors", errors, "w", w)
        if errors == 0:
            break
    return w

w_p = perceptron(X_train, y_train)
print("raw accuracy:", raw_accuracy(w_p))
print("mean-square accuracy:", ms_accuracy(w_p))

# %%
plt.scatter(*X_train[y_train == 1].T, marker="+", label="y = +1")
plt.scatter(*X_train[y_train == -1].T, marker="_", label="y = -1")
xs = np.array([-1, 1])
plt.plot(xs, -w_p[0] / w_p[1] * xs, "k", label="boundary")
plt.ylim(-1.2, 1.2)
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def logistic_sgd(X, y, eta=0.8, epochs=20):
    w = np.zeros(2)
    targets = (y + 1) / 2
    for epoch in range(epochs):
        for x_i, t_i in zip(X, targets):
            w = w + eta * (t_i - sigmoid(np.dot(w, x_i))) * x_i
        if epoch % 5 == 4:
            print("epoch", epoch + 1, "w", w)
    return w

w_l = logistic_sgd(X_train, y_train)
print("raw accuracy:", raw_accuracy(w_l))
print("mean-square accuracy:", ms_accuracy(w_l))

# %% [markdown]
# ## Exercise 3

# %%
X_new = np.vstack([X_train, [1, -0.5]])
y_new = np.append(y_train, -1)
w_p2 = perceptron(X_new, y_new)
w_l2 = logistic_sgd(X_new, y_new)
print("perceptron: raw", raw_accuracy(w_p2), "mean-square", ms_accuracy(w_p2))
print("logistic:   raw", raw_accuracy(w_l2), "mean-square", ms_accuracy(w_l2))

# %% [markdown]
# 1. Logistic regression keeps growing its weights after the classes are separated, so its probabilities get close to 0 and 1.
# 2. Some row is always an error, and the perceptron always makes a full step. The logistic loss now has a finite minimum.
# 3. Logistic regression, because one wrong label is outweighed by the others.
