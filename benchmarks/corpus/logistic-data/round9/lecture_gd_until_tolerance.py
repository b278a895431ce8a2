# %% [markdown]
# # Generating data for logistic regression
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(10)

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

N = 200
theta_true = np.array([4, -2])
X = np.random.rand(N, 2)
p = sigmoid(X @ theta_true)
# y = X @ theta_true + 0.1 * np.random.randn(N)   # that was linear regression
y = np.random.binomial(1, p)
print(X[:3], p[:3], y[:3], sep="\n")

# %% [markdown]
# ## Exercise 2

# %%
def l(theta, X, y):
    q = sigmoid(X @ theta)
    return -np.mean(y * np.log(q) + (1 - y) * np.log(1 - q))

def grad_l(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)

def GD(l, grad_l, X, y, theta, eta, maxit, tolL=1e-7):
    losses = []
    for k in range(maxit):
        theta = theta - eta * grad_l(theta, X, y)
        losses.append(l(theta, X, y))
        if np.linalg.norm(grad_l(theta, X, y)) < tolL:
            break
    return theta, losses

theta, losses = GD(l, grad_l, X, y, np.zeros(2), 0.1, 100)
print("gradient norm after a short trial:", np.linalg.norm(grad_l(theta, X, y)), "-> not converged, run longer")

# %%
theta, losses = GD(l, grad_l, X, y, np.zeros(2), 2.0, 20000)
print("converged in", len(losses), "iterations")
print("estimated theta:", theta)
print("true theta:", theta_true)
plt.plot(losses); plt.xlabel("iteration"); plt.ylabel("loss"); plt.show()
xx = np.linspace(0, 1, 100)
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="bwr")
plt.plot(xx, -theta[0] / theta[1] * xx, "k", label="fitted boundary")
plt.ylim(0, 1); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# ## Exercise 3

# %%
y = (p >= 0.5).astype(int)
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="bwr"); plt.xlabel("x1"); plt.ylabel("x2"); plt.title("threshold 0.5"); plt.show()

# %% [markdown]
# The randomness is the Bernoulli draw, which mixes the colours. More points would give a closer fit. On separable labels the fit diverges.
