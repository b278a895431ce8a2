# %% [markdown]
# # Perceptron vs logistic regression

# %%
import numpy as np
import matplotlib.pyplot as plt

data = np.loadtxt("synthetic.txt")
split = int(0.8 * len(data))
X_train, y_train = data[:split, :2], data[:split, 2]
X_test, y_test = data[split:, :2], data[split:, 2]


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def evaluate(w):
    z = X_test @ w
    raw = np.mean(np.sign(z) == y_test)
    t_test = (y_test + 1) / 2
    msa = 1 - np.mean((t_test - sigmoid(z)) ** 2)
    return raw, msa

# %% [markdown]
# ## Exercise 1

# %%
def perceptron(X, y, max_epochs=20):
    w = np.zeros(2)
    for epoch in range(max_epochs):
        errors = 0
        for i in range(len(X)):
            if y[i] * np.dot(w, X[i]) <= 0:
                w = w + y[i] * X[i]
                errors += 1
        print("epoch", epoch + 1, "errors:", errors, "w:", w)
        if errors == 0:
            break
    return w


w_p = perceptron(X_train, y_train)
raw, msa = evaluate(w_p)
print("Perceptron raw accuracy:", raw)
print("Perceptron mean-square accuracy:", msa)

# %%
plt.scatter(X_train[y_train == 1, 0], X_train[y_train == 1, 1], marker="+", label="y = +1")
plt.scatter(X_train[y_train == -1, 0], X_train[y_train == -1, 1], marker="_", label="y = -1")
xs = np.linspace(-1, 1, 100)
plt.plot(xs, -w_p[0] / w_p[1] * xs, "k", label="boundary")
plt.ylim(-1.1, 1.1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def logistic_sgd(X, y, lr=0.8, epochs=20):
    w = np.zeros(2)
    t = (y + 1) / 2
    for epoch in range(epochs):
        for i in range(len(X)):
            w = w + lr * (t[i] - sigmoid(np.dot(w, X[i]))) * X[i]
        print("epoch", epoch + 1, "w:", w)
    return w


w_l = logistic_sgd(X_train, y_train)
raw, msa = evaluate(w_l)
print("Logistic raw accuracy:", raw)
print("Logistic mean-square accuracy:", msa)

# %% [markdown]
# ## Exercise 3

# %%
X_new = np.vstack([X_train, [1, -0.5]])
y_new = np.append(y_train, -1)

w_p2 = perceptron(X_new, y_new)
print("Perceptron with extra point: raw %.3f, mean-square %.4f" % evaluate(w_p2))

# %%
w_l2 = logistic_sgd(X_new, y_new)
print("Logistic with extra point: raw %.3f, mean-square %.4f" % evaluate(w_l2))

# %% [markdown]
# ### Discussion
# 1. The perceptron stops when the signs are right, with small weights. Logistic regression keeps growing them, so
#    its probabilities are nearer to 0 and 1.
# 2. Some row is always wrong and the perceptron always makes a full step for it. The logistic steps are smooth and
#    cancel out over one epoch.
# 3. Logistic regression, since one bad label does not throw it around.
