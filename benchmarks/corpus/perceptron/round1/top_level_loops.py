# %%
import numpy as np
import matplotlib.pyplot as plt

D = np.loadtxt('synthetic.txt')
x = D[:80, 0:2]
y = D[:80, 2]
xt = D[80:, 0:2]
yt = D[80:, 2]
tt = (yt + 1) / 2

# %% [markdown]
# **Exercise 1**

# %%
w = np.array([0., 0.])
for e in range(20):
    count = 0
    for i in range(len(x)):
        if y[i] * np.dot(w, x[i]) <= 0:
            w = w + y[i] * x[i]
            count = count + 1
    print(e, 'errors:', count, 'w:', w)
    if count == 0:
        break
print('raw', np.sum(np.sign(xt.dot(w)) == yt) / len(yt))
print('mean square', 1 - np.mean((tt - 1 / (1 + np.exp(-xt.dot(w)))) ** 2))

plt.scatter(x[:, 0], x[:, 1], c=y)
plt.plot([-0.6, 0.6], [0.6 * w[0] / w[1], -0.6 * w[0] / w[1]], 'r')
plt.xlabel('x1')
plt.ylabel('x2')
plt.title('perceptron (yellow = +1)')
plt.show()

# %% [markdown]
# **Exercise 2**

# %%
w = np.array([0., 0.])
for e in range(20):
    for i in range(len(x)):
        s = 1 / (1 + np.exp(-np.dot(w, x[i])))
        w = w + 0.8 * ((y[i] + 1) / 2 - s) * x[i]
print('w:', w)
print('raw', np.sum(np.sign(xt.dot(w)) == yt) / len(yt))
print('mean square', 1 - np.mean((tt - 1 / (1 + np.exp(-xt.dot(w)))) ** 2))

# %% [markdown]
# **Exercise 3**

# %%
np.append(x, [[1, -0.5]], axis=0)
np.append(y, -1)

w = np.array([0., 0.])
for e in range(20):
    count = 0
    for i in range(len(x)):
        if y[i] * np.dot(w, x[i]) <= 0:
            w = w + y[i] * x[i]
            count = count + 1
    print(e, 'errors:', count, 'w:', w)
    if count == 0:
        break
print('perceptron raw', np.sum(np.sign(xt.dot(w)) == yt) / len(yt))
print('perceptron mean square', 1 - np.mean((tt - 1 / (1 + np.exp(-xt.dot(w)))) ** 2))

# %%
w = np.array([0., 0.])
for e in range(20):
    for i in range(len(x)):
        s = 1 / (1 + np.exp(-np.dot(w, x[i])))
        w = w + 0.8 * ((y[i] + 1) / 2 - s) * x[i]
print('w:', w)
print('logistic raw', np.sum(np.sign(xt.dot(w)) == yt) / len(yt))
print('logistic mean square', 1 - np.mean((tt - 1 / (1 + np.exp(-xt.dot(w)))) ** 2))

# %% [markdown]
# One point out of 81 did not make much difference for me.
