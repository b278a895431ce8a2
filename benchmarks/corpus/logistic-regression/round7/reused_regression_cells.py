# %%
# ödev 3 - copied the cells from my linear regression homework and changed them
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

x1 = [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0]
x2 = [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]
X = np.array([x1, x2]).T
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])
n = 8

# %% [markdown]
# ## Exercise 1

# %%
def sigmoid(z):
    return 1/(1+np.exp(-z))

def tahmin(X, w, b):
    # return X@w + b
    return sigmoid(X@w + b)

def kayip(y, p):
    # return np.mean((y-p)**2)
    return -np.sum(y*np.log(p) + (1-y)*np.log(1-p))/n

print(kayip(y, tahmin(X, np.zeros(2), 0)))

# %% [markdown]
# ## Exercise 2

# %%
w = np.zeros(2)
b = 0
lr = 0.1
losses = []
for epoch in range(2000):
    p = tahmin(X, w, b)
    losses.append(kayip(y, p))
    dw = (1/n) * X.T @ (p-y)
    db = (1/n) * np.sum(p-y)
    w = w - lr*dw
    b = b - db

# %%
print(w, b)
print(losses[-1])

# %% [markdown]
# ## Exercise 3

# %%
plt.plot(losses, label="eğitim kaybı")
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.show()

# %%
plt.figure()
plt.scatter(X[:4, 0], X[:4, 1], label="sınıf 0")
plt.scatter(X[4:, 0], X[4:, 1], label="sınıf 1")
xx = np.linspace(1, 5, 50)
plt.plot(xx, -w[0]/w[1]*xx - b/w[1], "r", label="karar sınırı")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# 1. Because inside of the sigmoid is linear. w is slope and b is intercept.
# 2. MSE is for regression, here it learns slow.
# 3. Loss goes to 0 and weights become very big.
