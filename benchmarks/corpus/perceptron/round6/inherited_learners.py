# %% [markdown]
# # Exercise 1
# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.special import expit
from sklearn.metrics import accuracy_score, mean_squared_error
from sklearn.model_selection import train_test_split

raw = np.genfromtxt("./synthetic.txt")
X_tr, X_te, y_tr, y_te = train_test_split(raw[:, :-1], raw[:, -1].astype(int), test_size=0.2, shuffle=False)

class Online:
    stops = False

    def fit(self, X, y):
        self.w = np.zeros(X.shape[1])
        self.path = []
        for ep in range(20):
            errs = 0
            for i in range(len(X)):
                errs += int(y[i] * np.dot(self.w, X[i]) <= 0)
                self.w = self.w + self.delta(X[i], y[i])
            self.path.append(self.w)
            print(f"[{type(self).__name__}] epoch={ep} errors={errs} w={np.round(self.w, 4)}")
            if self.stops and errs == 0:
                break
        return self

    def score(self, X, y):
        z = X @ self.w
        print("Raw accuracy: {:.1%}".format(accuracy_score(y, np.where(z > 0, 1, -1))))
        print("Mean-square accuracy: {:.4f}".format(1 - mean_squared_error((y + 1) // 2, expit(z))))

class Perceptron(Online):
    stops = True

    def delta(self, x, y):
        return y * x if y * np.dot(self.w, x) <= 0 else 0

pc = Perceptron().fit(X_tr, y_tr)
pc.score(X_te, y_te)
g1, g2 = np.mgrid[-1:1:60j, -1:1:60j]
fig, ax = plt.subplots()
ax.scatter(X_tr[:, 0], X_tr[:, 1], c=y_tr, cmap="coolwarm")
ax.contour(g1, g2, pc.w[0] * g1 + pc.w[1] * g2, levels=[0])
ax.set(xlabel="x1", ylabel="x2", title="Perceptron")
plt.show()
# %% [markdown]
# # Exercise 2
# Using the signed form, since t - sigma(z) = y sigma(-yz).
# %%
class Logistic(Online):
    def delta(self, x, y):
        return 0.8 * y * expit(-y * np.dot(self.w, x)) * x

Logistic().fit(X_tr, y_tr).score(X_te, y_te)
# %% [markdown]
# # Exercise 3
# %%
X_bad, y_bad = np.r_[X_tr, [[1, -0.5]]], np.r_[y_tr, -1]
fig, axes = plt.subplots(1, 2)
for ax, cls in zip(axes, (Perceptron, Logistic)):
    m = cls().fit(X_bad, y_bad)
    m.score(X_te, y_te)
    ax.plot(m.path, label=["w1", "w2"])
    ax.set(title=cls.__name__, xlabel="epoch", ylabel="weight")
    ax.legend()
plt.show()
