# %% [markdown]
# # Logistic regression from scratch
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])
X = np.concatenate((np.ones((8, 1)), X), axis=1)   # theta = (b, w1, w2)

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(theta, X):
    return sigmoid(X @ theta)

def l(theta, X, y):
    return -np.mean(y * np.log(f(theta, X)) + (1 - y) * np.log(1 - f(theta, X)))

print(l(np.zeros(3), X, y), np.log(2))
z = np.linspace(-8, 8, 100)
plt.plot(z, sigmoid(z)); plt.xlabel("z"); plt.ylabel("sigmoid(z)"); plt.grid(); plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def grad_l(theta, X, y):
    return X.T @ (f(theta, X) - y) / X.shape[0]

def GD(l, grad_l, X, y, theta0, eta, maxit, tol=1e-8):
    theta, loss_val, grad_val = theta0, [], []
    for k in range(maxit):
        g = grad_l(theta, X, y)
        theta = theta - eta * g
        loss_val.append(l(theta, X, y)); grad_val.append(np.linalg.norm(g))
        if grad_val[-1] < tol:
            break
    return theta, loss_val, grad_val

theta, loss_val, grad_val = GD(l, grad_l, X, y, np.zeros(3), 0.1, 5)   # quick test
print(loss_val)

# %%
theta, loss_val, grad_val = GD(l, grad_l, X, y, np.zeros(3), 0.1, 2000)
print("epochs done:", len(loss_val))
print("w =", theta[1:], "b =", theta[0])

# %% [markdown]
# ## Exercise 3

# %%
plt.figure(figsize=(10, 3))
plt.subplot(1, 2, 1); plt.plot(loss_val); plt.xlabel("epoch"); plt.ylabel("loss")
plt.subplot(1, 2, 2); plt.semilogy(grad_val); plt.xlabel("epoch"); plt.ylabel("gradient norm")
plt.show()
xx = np.linspace(0.5, 5.5, 50)
plt.scatter(X[:, 1], X[:, 2], c=y, cmap="bwr"); plt.plot(xx, -(theta[0] + theta[1] * xx) / theta[2], "k--")
plt.xlabel("$x_1$"); plt.ylabel("$x_2$"); plt.title("decision boundary"); plt.show()

# %% [markdown]
# p = 0.5 is a linear equation: w turns the line, b shifts it. Cross-entropy is convex here. The data are separable, so the weights would grow for ever.
