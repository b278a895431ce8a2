# %%
import warnings
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import SGDClassifier
warnings.filterwarnings("ignore")

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])

# %% [markdown]
# # Exercise 1

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def forward(X, w, b):
    return sigmoid(X @ w + b)

def binary_cross_entropy(y, p):
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))

print("check:", binary_cross_entropy(y, forward(X, np.zeros(2), 0)))

# %% [markdown]
# # Exercise 2

# %%
clf = SGDClassifier(loss="log_loss", penalty=None, learning_rate="constant", eta0=0.1 / 8, shuffle=False)
track = []
for epoch in range(2000):
    clf.partial_fit(X, y, classes=[0, 1])
    track.append(binary_cross_entropy(y, forward(X, clf.coef_[0], clf.intercept_[0])))
w, b = clf.coef_[0], clf.intercept_[0]
print("Final weights:", w)
print("Final bias:", b)

# %% [markdown]
# # Exercise 3

# %%
fig, axs = plt.subplots(2, figsize=(5, 8))
axs[0].plot(track)
axs[0].set(xlabel="Epoch", ylabel="Loss")
axs[1].scatter(X[:, 0], X[:, 1], c=y, cmap="winter")
line = np.linspace(1, 5, 100)
axs[1].plot(line, -(w[0] * line + b) / w[1], "r")
axs[1].set(xlabel="x1", ylabel="x2")
plt.show()
