# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

data = np.loadtxt("data/synthetic.txt")

def prepare(block):
    return np.hstack([np.ones((len(block), 1)), block[:, :2]]), block[:, 2]

X_tr, y_tr = prepare(data[:80])
X_te, y_te = prepare(data[80:])
results = pd.DataFrame(columns=["raw", "mean_square"], dtype=float)

def record(name, theta):
    s = X_te @ theta
    results.loc[name] = [np.mean(np.sign(s) == y_te), 1 - np.mean(((y_te + 1) / 2 - 1 / (1 + np.exp(-s))) ** 2)]
    print(results.loc[[name]])

# %% [markdown]
# ## Exercise 1

# %%
def pla(X, y):
    theta = np.zeros(X.shape[1])
    for e in range(20):
        wrong = 0
        for x, label in zip(X, y):
            if label * theta.dot(x) <= 0:
                theta += label * x
                wrong += 1
        print(f"[{e + 1:02d}] mistakes={wrong} theta={theta.round(3)}")
        if wrong == 0:
            break
    return theta

theta = pla(X_tr, y_tr)
record("PLA", theta)
plt.scatter(X_tr[:, 1], X_tr[:, 2], c=y_tr)
span = np.array([-0.6, 0.6])
plt.plot(span, -(theta[0] + theta[1] * span) / theta[2])
plt.xlabel("x1"); plt.ylabel("x2")
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def sgd(X, y):
    theta = np.zeros(X.shape[1])
    for e in range(20):
        for x, label in zip(X, y):
            theta += 0.8 * ((label + 1) / 2 - 1 / (1 + np.exp(-theta.dot(x)))) * x
    return theta

record("LR", sgd(X_tr, y_tr))

# %% [markdown]
# ## Exercise 3

# %%
X_new, y_new = prepare(np.vstack([data[:80], [1, -0.5, -1]]))
record("PLA + outlier", pla(X_new, y_new))
record("LR + outlier", sgd(X_new, y_new))
results.plot.bar(rot=0, ylabel="score")
plt.show()
