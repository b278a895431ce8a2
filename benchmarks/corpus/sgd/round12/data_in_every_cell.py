# %% [markdown]
# Homework 2
# (every cell can be run alone, my kernel kept dying)

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(0)
N = 200
x = np.arange(1, N+1)/N
y = 2*x + 1 + np.random.normal(0, 0.1, N)
print(np.polyfit(x, y, 1))

# %% [markdown]
# **1) full batch**

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(0)
N = 200
x = np.arange(1, N+1)/N
y = 2*x + 1 + np.random.normal(0, 0.1, N)
X = np.c_[np.ones(N), x]

theta = np.zeros(2)
losses = []
thetas = [theta]
for epoch in range(300):
    error = X @ theta - y
    losses.append(np.mean(error**2))
    theta = theta - 0.1 * (2/N) * X.T @ error
    thetas.append(theta)
thetas = np.array(thetas)

fig, ax = plt.subplots(1, 2, figsize=(9, 3))
ax[0].plot(losses); ax[0].set_xlabel("epoch"); ax[0].set_ylabel("loss")
ax[1].plot(thetas[:, 0], thetas[:, 1], "."); ax[1].set_xlabel("theta 0"); ax[1].set_ylabel("theta 1")
fig.suptitle(f"GD, theta = {theta.round(3)}")
plt.show()

# %% [markdown]
# **1) mini batch**

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(0)
N = 200
x = np.arange(1, N+1)/N
y = 2*x + 1 + np.random.normal(0, 0.1, N)
X = np.c_[np.ones(N), x]

fig, ax = plt.subplots(1, 2, figsize=(9, 3))
for batch in [1, 10, 50]:
    theta = np.zeros(2)
    losses = []
    thetas = [theta]
    for epoch in range(30):
        idx = np.random.permutation(N)
        X = X[idx]
        y = y[idx]
        running = 0
        for i in range(0, N, batch):
            error = X[i:i+batch] @ theta - y[i:i+batch]
            running += np.mean(error**2)
            theta = theta - 0.1 * (2/batch) * X[i:i+batch].T @ error
            thetas.append(theta)
        losses.append(running / (N/batch))
    thetas = np.array(thetas)
    ax[0].plot(losses, label=f"batch={batch}")
    ax[1].plot(thetas[:, 0], thetas[:, 1], lw=0.6)
ax[0].legend(); ax[0].set_xlabel("epoch"); ax[0].set_ylabel("average loss")
ax[1].set_xlabel("theta 0"); ax[1].set_ylabel("theta 1")
plt.show()

# %% [markdown]
# GD needs hundreds of epochs, batch 1 needs about two but then it shakes.
#
# **2)**

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(0)
N = 200
x = np.arange(1, N+1)/N
y = 2*x + 1 + np.random.normal(0, 0.1, N)
X = np.c_[np.ones(N), x]

theta = np.array([1.0, 1.0])
result = {}
fig, ax = plt.subplots(1, 2, figsize=(9, 3))
for batch in [1, 5, 20, N]:
    grads = []
    for k in range(100):
        idx = np.random.choice(N, batch, replace=False)
        error = X[idx] @ theta - y[idx]
        grads.append((2/batch) * X[idx].T @ error)
    grads = np.array(grads)
    result[batch] = np.mean(np.linalg.norm(grads - grads.mean(axis=0), axis=1)**2)
    ax[0].scatter(grads[:, 0], grads[:, 1], s=6, label=f"batch={batch}")
ax[0].legend(); ax[0].set_title("the gradients")
ax[1].plot(list(result.keys()), list(result.values()), marker="o")
ax[1].set_xlabel("batch"); ax[1].set_ylabel("variance")
plt.show()
result

# %% [markdown]
# The cloud shrinks when more points are averaged. After 20 there is not much to gain.
#
# **3)**

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(0)
X, Y = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
plt.contour(X, Y, (X**2-1)**2 + 10*(Y-X**2)**2, levels=np.logspace(-1, 2, 10))
lr = 0.01
for sigma2 in [0.9, 0.1, 0]:
    theta = np.array([0.0, 1.5])
    thetas = [theta]
    for epoch in range(500):
        x, y = theta
        grad = np.array([4*x*(x**2-1) - 40*x*(y-x**2), 20*(y-x**2)])
        theta = theta - lr*(grad + np.random.normal(0, np.sqrt(sigma2), 2))
        thetas.append(theta)
    thetas = np.array(thetas)
    plt.plot(thetas[:, 0], thetas[:, 1], label=f"sigma2={sigma2}")
plt.title("lr = 0.01"); plt.legend(); plt.show()

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(0)
X, Y = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
plt.contour(X, Y, (X**2-1)**2 + 10*(Y-X**2)**2, levels=np.logspace(-1, 2, 10))
lr = 0.003
for sigma2 in [0.9, 0.1, 0]:
    theta = np.array([0.0, 1.5])
    thetas = [theta]
    for epoch in range(500):
        x, y = theta
        grad = np.array([4*x*(x**2-1) - 40*x*(y-x**2), 20*(y-x**2)])
        theta = theta - lr*(grad + np.random.normal(0, np.sqrt(sigma2), 2))
        thetas.append(theta)
    thetas = np.array(thetas)
    plt.plot(thetas[:, 0], thetas[:, 1], label=f"sigma2={sigma2}")
plt.title("lr = 0.003"); plt.legend(); plt.show()

# %% [markdown]
# With no noise it is stuck on the saddle. With a lot it gets out but never stands still.
#
# **4)**

# %%
import pandas as pd
data = pd.read_csv("insurance.csv")
data.describe()

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(0)
fig, ax = plt.subplots(1, 2, figsize=(9, 3))
for batch in [1338, 50, 10, 1]:
    data = pd.read_csv("insurance.csv")
    X = data[["age", "bmi", "children"]].to_numpy()
    y = data["charges"].to_numpy()
    X = (X - X.mean(axis=0))/X.std(axis=0)
    y = (y - y.mean())/y.std()
    N = len(y)
    X = np.c_[np.ones(N), X]

    theta = np.zeros(4)
    losses = []
    norms = []
    for epoch in range(30):
        idx = np.random.permutation(N)
        X = X[idx]
        y = y[idx]
        for i in range(0, N, batch):
            error = X[i:i+batch] @ theta - y[i:i+batch]
            theta = theta - 0.01 * (2/len(error)) * X[i:i+batch].T @ error
        error = X @ theta - y
        losses.append(np.mean(error**2))
        norms.append(np.linalg.norm((2/N) * X.T @ error))
    ax[0].plot(losses, label=f"batch={batch}")
    ax[1].plot(norms, label=f"batch={batch}")
    print(batch, theta)
ax[0].set_title("loss"); ax[1].set_title("gradient norm"); ax[0].set_xlabel("epoch"); ax[1].set_xlabel("epoch")
ax[0].legend()
plt.show()

# %% [markdown]
# 1338 is GD, it made only 30 steps so it is half way. The problem is convex so the target is the same for all.
