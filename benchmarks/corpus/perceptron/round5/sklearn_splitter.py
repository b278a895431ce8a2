# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.model_selection import train_test_split
raw = np.loadtxt("/content/synthetic.txt")
Xa, Xb, ya, yb = train_test_split(raw[:, :2], raw[:, 2], test_size=0.2, random_state=42)
def s(z):
    return 1 / (1 + np.exp(-z))
def metrics(w):
    return {"raw": float((np.sign(Xb @ w) == yb).mean()), "mean_square": float(1 - (((yb + 1) / 2 - s(Xb @ w)) ** 2).mean())}
# %% Exercise 1
def pla(X, y):
    w = np.zeros(2)
    for ep in range(20):
        n = 0
        for i in range(len(X)):
            if y[i] * X[i].dot(w) <= 0:
                w = w + y[i] * X[i]
                n += 1
        print(ep, n, w)
        if n == 0:
            break
    return w
w = pla(Xa, ya)
print(metrics(w))
plt.scatter(Xa[:, 0], Xa[:, 1], c=ya)
plt.plot([-1, 1], [w[0] / w[1], -w[0] / w[1]])
plt.show()
# %% Exercise 2
def sgd(X, y):
    w = np.zeros(2)
    for ep in range(20):
        for i in range(len(X)):
            w = w + 0.8 * ((y[i] + 1) / 2 - s(X[i].dot(w))) * X[i]
    return w
print(metrics(sgd(Xa, ya)))
# %% Exercise 3
Xc, yc = np.concatenate([Xa, [[1, -0.5]]]), np.concatenate([ya, [-1]])
print("perceptron", metrics(pla(Xc, yc)))
print("logistic", metrics(sgd(Xc, yc)))
