# %% [markdown]
# ### Q1
# %%
import numpy as np
import matplotlib.pyplot as plt
data = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
target = np.array([0, 0, 0, 0, 1, 1, 1, 1]).reshape(-1, 1)
print(data.shape, target.shape)
def sigmoid(x):
    return np.exp(x) / (1 + np.exp(x))
def fwd(data, W, B):
    return sigmoid(np.matmul(data, W) + B)
def ce(pred, target):
    return np.mean(-target * np.log(pred + 1e-9) - (1 - target) * np.log(1 - pred + 1e-9))
ce(fwd(data, np.zeros((2, 1)), 0), target)
# %% [markdown]
# ### Q2
# %%
W = np.zeros((2, 1))
B = 0
all_loss = []
for ep in range(2000):
    pred = fwd(data, W, B)
    all_loss += [ce(pred, target)]
    dW = 1 / 8 * np.matmul(data.T, pred - target)
    dB = np.sum(pred - target)
    # print(dW.shape)
    W = W - 0.1 * dW
    B = B - 0.1 * dB
print(W, B)
# %% [markdown]
# ### Q3
# %%
plt.plot(all_loss)
plt.title("loss vs epoch")
plt.show()
plt.scatter(data[:, 0], data[:, 1], c=target[:, 0])
plt.plot(data[:, 0], -(W[0] * data[:, 0] + B) / W[1])
plt.title("decision boundary")
plt.show()
