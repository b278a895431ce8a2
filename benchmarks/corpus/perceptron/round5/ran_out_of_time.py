# %%
import numpy as np
import matplotlib.pyplot as plt
data = np.loadtxt('synthetic.txt')
x = data[:, 0:2]
y = data[:, 2]
x[:5]
# %% [markdown]
# Exercise 1
# %%
w = np.array([0.0, 0.0])
w0 = 0
for epoch in range(20):
    mistakes = 0
    for i in range(80):
        if y[i] * (np.dot(w, x[i]) + w0) <= 0:
            w = w + y[i] * x[i]
            w0 = w0 + y[i]
            mistakes = mistakes + 1
    print('mistakes', mistakes, 'w', w, w0)
    if mistakes == 0:
        break
out = np.dot(x[80:], w) + w0
t = (y + 1) / 2
print('raw accuracy', sum(np.sign(out) == y[80:]) / 20)
print('mean square accuracy', 1 - np.mean((t[80:] - 1 / (1 + np.exp(-out))) ** 2))
plt.scatter(x[:80, 0], x[:80, 1], c=y[:80])
plt.plot(x[:80, 0], -(w[0] * x[:80, 0] + w0) / w[1])
plt.show()
# %% [markdown]
# Exercise 2
# %%
w = np.array([0.0, 0.0])
for epoch in range(20):
    for i in range(80):
        w = w + 0.8 * (t[i] - 1 / (1 + np.exp(-np.dot(w, x[i])))) * x[i]
out = np.dot(x[80:], w)
print('raw accuracy', sum(np.sign(out) == y[80:]) / 20)
print('mean square accuracy', 1 - np.mean((t[80:] - 1 / (1 + np.exp(-out))) ** 2))
# %% [markdown]
# Exercise 3
#
# I think the perceptron would keep going because there is always a mistake.
