# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

df = pd.DataFrame({"x1": [1.2, 2, 2.5, 3, 3.2, 4, 4.5, 5],
                   "x2": [3.1, 2.7, 2.9, 3.2, 4, 4.5, 5, 5.2],
                   "y": [0, 0, 0, 0, 1, 1, 1, 1]})
X = df[["x1", "x2"]].values
y = df[["y"]].values
df

# %% [markdown]
# ### Ex 1

# %%
def sigmoid(x):
    return 1 / (1 + np.exp(-x))

def model(X, w, b):
    return sigmoid(X.dot(w) + b)

def cost(y, p):
    return -(y * np.log(p) + (1 - y) * np.log(1 - p)).mean()

cost(y, model(X, np.zeros(2), 0))

# %% [markdown]
# ### Ex 2

# %%
w = np.zeros(2)
b = 0
costs = []
for it in range(2000):
    p = model(X, w, b)
    costs.append(cost(y, p))
    diff = p - y.flatten()
    w = w - 0.1 * X.T.dot(diff) / len(X)
    b = b - 0.1 * diff.mean()
print(w, b)

# %% [markdown]
# ### Ex 3

# %%
plt.plot(costs)
plt.xlabel("iteration")
plt.ylabel("cost")
plt.show()

# %%
plt.scatter(df.x1, df.x2, c=df.y, cmap="coolwarm")
plt.plot(df.x1, -(w[0] * df.x1 + b) / w[1])
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# The line divides the two groups correctly. The cost is high because the model becomes overconfident.
