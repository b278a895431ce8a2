# %% [markdown]
# # Perceptron vs logistic regression
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

data = np.loadtxt("synthetic.txt")
print(data.shape); print(data[:5])
N = len(data)
N_train = int(0.8 * N)
X, y = data[:N_train, :2], data[:N_train, 2]
X_test, y_test = data[N_train:, :2], data[N_train:, 2]
plt.scatter(data[:, 0], data[:, 1], c=data[:, 2]); plt.title("all the data"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def raw_accuracy(theta, X, y):
    return np.mean(np.sign(X @ theta) == y)

def ms_accuracy(theta, X, y):
    return 1 - np.mean(((y + 1) / 2 - sigmoid(X @ theta)) ** 2)

def perceptron(X, y, maxit=20):
    theta = np.zeros(2)
    for k in range(maxit):
        errors = 0
        for i in range(len(y)):
            if y[i] * (theta @ X[i]) <= 0:
                theta = theta + y[i] * X[i]
                errors += 1
        print("epoch", k + 1, "errors", errors, "theta", theta)
        if errors == 0:
            break
    return theta

theta = perceptron(X, y)
print("raw accuracy:", raw_accuracy(theta, X_test, y_test))
print("mean-square accuracy:", ms_accuracy(theta, X_test, y_test))

# %%
xx = np.linspace(-1, 1, 50)
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="bwr")
plt.plot(xx, -theta[0] / theta[1] * xx, "k")
plt.ylim(-1.2, 1.2); plt.grid(); plt.xlabel("x1"); plt.ylabel("x2"); plt.title("perceptron boundary"); plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def l(theta, X, t):
    p = sigmoid(X @ theta)
    return -np.mean(t * np.log(p + 1e-12) + (1 - t) * np.log(1 - p + 1e-12))

def grad_l(theta, X, t):
    return X.T @ (sigmoid(X @ theta) - t) / len(t)

def SGD(l, grad_l, X, t, theta0, lr, batch_size, epochs):
    theta, losses = theta0, []
    for epoch in range(epochs):
        # np.random.shuffle(idx)   <- from the lecture, but here we must keep the order
        for s in range(0, len(t), batch_size):
            theta = theta - lr * grad_l(theta, X[s:s + batch_size], t[s:s + batch_size])
        losses.append(l(theta, X, t))
    return theta, losses

theta, losses = SGD(l, grad_l, X, (y + 1) / 2, np.zeros(2), 0.8, 1, 20)
print("theta", theta)
print("raw accuracy:", raw_accuracy(theta, X_test, y_test))
print("mean-square accuracy:", ms_accuracy(theta, X_test, y_test))
plt.plot(losses); plt.xlabel("epoch"); plt.ylabel("training loss"); plt.show()

# %% [markdown]
# ## Exercise 3

# %%
X = np.concatenate((X, [[1, -0.5]]))
y = np.concatenate((y, [-1]))
theta = perceptron(X, y)
print("perceptron: raw accuracy", raw_accuracy(theta, X_test, y_test), "mean-square accuracy", ms_accuracy(theta, X_test, y_test))
theta, losses = SGD(l, grad_l, X, (y + 1) / 2, np.zeros(2), 0.8, 1, 20)
print("logistic: raw accuracy", raw_accuracy(theta, X_test, y_test), "mean-square accuracy", ms_accuracy(theta, X_test, y_test))
plt.plot(losses); plt.xlabel("epoch"); plt.ylabel("training loss"); plt.title("logistic, with the extra point"); plt.show()

# %% [markdown]
# Logistic weights keep growing, so the probabilities are sharper. With the extra point no epoch can be clean, while the
# logistic updates balance out. With noisy labels I would use logistic regression.
