# %%
import numpy as np
import matplotlib.pyplot as plt

data = np.loadtxt("synthetic.txt")
cut = int(0.8 * len(data))
X_train, y_train = data[:cut, :2], data[:cut, 2]
X_test, y_test = data[cut:, :2], data[cut:, 2]


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def report(name, w):
    z = X_test @ w
    raw = np.mean(np.sign(z) == y_test)
    ms = 1 - np.mean(((y_test + 1) / 2 - sigmoid(z)) ** 2)
    print(f"{name}: raw accuracy {raw:.3f}, mean-square accuracy {ms:.4f}")

# %% [markdown]
# ## Exercise 1

# %%
def perceptron(X, y, max_epochs=20):
    w = np.zeros(2)
    for epoch in range(1, max_epochs + 1):
        errors = 0
        for xi, yi in zip(X, y):
            if yi * (w @ xi) <= 0:
                w = w + yi * xi
                errors += 1
        print(f"epoch {epoch}: {errors} errors, w = {w}")
        if errors == 0:
            break
    return w


w_p = perceptron(X_train, y_train)
report("perceptron", w_p)

# %%
plt.scatter(*X_train[y_train == 1].T, marker="+", label="y = +1")
plt.scatter(*X_train[y_train == -1].T, marker="_", label="y = -1")
xs = np.linspace(-1, 1, 100)
plt.plot(xs, -w_p[0] / w_p[1] * xs, "k", label="w.x = 0")
plt.ylim(-1.1, 1.1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def logistic_sgd(X, y, rate=0.8, epochs=20, verbose=False):
    t = (y + 1) / 2
    w = np.zeros(2)
    for epoch in range(epochs):
        for xi, ti in zip(X, t):
            w = w + rate * (ti - sigmoid(w @ xi)) * xi
        if verbose:
            print(f"epoch {epoch + 1}: w = {w}")
    return w


w_l = logistic_sgd(X_train, y_train)
print(w_l)
report("logistic", w_l)

# %% [markdown]
# ## Exercise 3

# %%
X_noisy = np.vstack([X_train, [1, -0.5]])
y_noisy = np.append(y_train, -1)
w_p2 = perceptron(X_noisy, y_noisy)
w_l2 = logistic_sgd(X_noisy, y_noisy, verbose=True)
report("perceptron + outlier", w_p2)
report("logistic + outlier", w_l2)

# %% [markdown]
# 1. The perceptron stops with small weights, so its sigmoid outputs stay near 0.5. Logistic regression keeps scaling w up.
# 2. Some row is always wrong and every perceptron step has full size. The logistic steps come to cancel over an epoch.
# 3. Logistic regression, because a bad label costs it a finite amount and it still has an optimum.
