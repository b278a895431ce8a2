# %%
import numpy as np
import matplotlib.pyplot as plt

x1 = [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0]
x2 = [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]
Y = np.array([0, 0, 0, 0, 1, 1, 1, 1])
X = np.array([x1, x2]).T
m = 8

# %% [markdown]
# ### Ex 1

# %%
W = np.zeros(2)
B = 0
Z = X.dot(W) + B
P = 1 / (1 + np.exp(-Z))
J = -(1 / m) * np.sum(Y * np.log(P) + (1 - Y) * np.log(1 - P))
print(J)

# %% [markdown]
# ### Ex 2

# %%
all_J = []
for it in range(2000):
    Z = X.dot(W) + B
    P = 1 / (1 + np.exp(-Z))
    J = -(1 / m) * np.sum(Y * np.log(P) + (1 - Y) * np.log(1 - P))
    all_J.append(J)
    dW = (1 / m) * X.T.dot(P - Y)
    dB = np.sum(P - Y)
    W = W - 0.1 * dW
    B = B - 0.1 * dB
print("W", W)
print("B", B)

# %% [markdown]
# ### Ex 3

# %%
plt.plot(range(2000), all_J, "r")
plt.xlabel("iteration")
plt.ylabel("J")
plt.show()

# %%
plt.figure()
plt.plot(x1[:4], x2[:4], "o", label="0")
plt.plot(x1[4:], x2[4:], "x", label="1")
line_x = np.linspace(1, 5, 10)
line_y = (W[0] * line_x + B) / W[1]
plt.plot(line_x, line_y, label="boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()
