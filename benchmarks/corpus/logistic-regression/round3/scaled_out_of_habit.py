# %%
import io
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import classification_report

df = pd.read_csv(io.StringIO("a,b,target\n1.2,3.1,0\n2.0,2.7,0\n2.5,2.9,0\n3.0,3.2,0\n3.2,4.0,1\n4.0,4.5,1\n4.5,5.0,1\n5.0,5.2,1"))
print(df.describe())
X, y = df[["a", "b"]].values, df.target.values

# %% [markdown]
# ## Exercise 1

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def predict_proba(X, w, b):
    return sigmoid(np.dot(X, w) + b)

def cost(y, p):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

print(cost(y, predict_proba(X, np.zeros(2), 0)))

# %% [markdown]
# ## Exercise 2

# %%
X_train = StandardScaler().fit_transform(X)
w, b, costs = np.zeros(2), 0, []
for i in range(2000):
    p = predict_proba(X_train, w, b)
    costs.append(cost(y, p))
    w = w - 0.1 * np.dot(X_train.T, p - y) / len(y)
    b = b - 0.1 * np.mean(p - y)
print("weights", w, "bias", b)
print(classification_report(y, (p > 0.5).astype(int)))

# %% [markdown]
# ## Exercise 3

# %%
pd.Series(costs).plot(xlabel="epoch", ylabel="cost", grid=True)
plt.show()
plt.figure()
plt.scatter(X_train[:, 0], X_train[:, 1], c=y)
xs = np.array([-1.5, 1.5])
plt.plot(xs, -(w[0] * xs + b) / w[1])
plt.xlabel("a")
plt.ylabel("b")
plt.show()
