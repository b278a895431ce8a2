# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from numpy.linalg import svd, norm
from skimage import data
# %%
X = np.random.rand(10, 6)
u, s, v = svd(X, full_matrices=False)
print(np.allclose(X, u @ np.diag(s) @ v))
print(norm(X - u @ np.diag(s) @ v))
print(s)
plt.plot(s, '.-'); plt.title('singular values'); plt.show()
# %%
def f(k):
    return u[:, :k].dot(np.diag(s[:k])).dot(v[:k])
ks = [1, 2, 3, 4, 5]
e = [norm(X - f(k)) for k in ks]
plt.figure(); plt.plot(ks, e); plt.xlabel('k'); plt.show()
# %%
X = data.camera() * 1.0
u, s, v = svd(X)
ks = [5, 20, 50, 100, 200]
for k in ks:
    plt.figure(); plt.imshow(f(k), cmap='gray'); plt.title(k); plt.show()
# %%
e = [norm(X - f(k)) for k in ks]
plt.figure(); plt.plot(ks, e); plt.title('err'); plt.show()
e = [1 - k * 1025 / 512 / 512 for k in ks]
plt.figure(); plt.plot(ks, e); plt.title('ck'); plt.show()
# %%
df = pd.read_csv('train.csv')
print(df.shape)
plt.figure(); plt.imshow(df.values[0, 1:].reshape(28, 28)); plt.show()
# %%
X = df[(df.label == 3) | (df.label == 4)].values.copy()
np.random.shuffle(X)
y, X = X[:, 0], X[:, 1:] / 255
n = int(len(X) * .8)
X = X - X[:n].mean(0)
u, s, v = svd(X[:n], full_matrices=False)
Z = X @ v[:2].T
plt.figure()
plt.scatter(Z[:n, 0], Z[:n, 1], c=y[:n], s=5)
plt.scatter(Z[n:, 0], Z[n:, 1], c=y[n:], marker='x')
plt.title('3 4'); plt.show()
saved = Z, y, n
# %%
X = df[(df.label == 5) | (df.label == 8)].values.copy()
np.random.shuffle(X)
y, X = X[:, 0], X[:, 1:] / 255
n = int(len(X) * .8)
X = X - X[:n].mean(0)
u, s, v = svd(X[:n], full_matrices=False)
Z = X @ v[:3].T
plt.figure()
plt.scatter(Z[:n, 0], Z[:n, 1], c=y[:n], s=5)
plt.scatter(Z[n:, 0], Z[n:, 1], c=y[n:], marker='x')
plt.title('5 8'); plt.show()
plt.figure().add_subplot(projection='3d').scatter(Z[:n, 0], Z[:n, 1], Z[:n, 2], c=y[:n]); plt.show()
# %%
def f(Z, y, n):
    y = (y == y.max()).astype(int)
    w = np.zeros(2)  # no bias, data is centered
    for ep in range(5):
        for i in np.random.permutation(n):
            w += 0.01 * (y[i] - 1 / (1 + np.exp(-w @ Z[i]))) * Z[i]
    c = np.array([Z[:n][y[:n] == 0].mean(0), Z[:n][y[:n] == 1].mean(0)])
    Z, y = Z[n:], y[n:]
    plt.figure(figsize=(10, 4))
    for j, (t, p) in enumerate([('lr', Z @ w > 0), ('nc', norm(Z - c[1], axis=1) < norm(Z - c[0], axis=1))]):
        tp, fp, fn, tn = sum(p & (y == 1)), sum(p & (y == 0)), sum(~p & (y == 1)), sum(~p & (y == 0))
        print(t, 'acc', round(np.mean(p == y), 3), 'prec', round(tp / (tp + fp), 3), 'rec', round(tp / (tp + fn), 3))
        print(np.array([[tn, fp], [fn, tp]]))
        plt.subplot(1, 2, j + 1)
        plt.scatter(Z[:, 0], Z[:, 1], c=['r' if a != b else 'bg'[b] for a, b in zip(p, y)], s=10)
        plt.scatter(c[:, 0], c[:, 1], c='k', s=150, marker='*')
        plt.plot([-6, 6], [6 * w[0] / w[1], -6 * w[0] / w[1]], 'k')
        plt.ylim(-7, 7); plt.title(t)
    plt.show()

print(3, 4)
f(*saved)
# %%
for a, b in (1, 7), (5, 8), (2, 3):
    print(a, b)
    X = df[(df.label == a) | (df.label == b)].values.copy()
    np.random.shuffle(X)
    y, X = X[:, 0], X[:, 1:] / 255
    n = int(len(X) * .8)
    X = X - X[:n].mean(0)
    u, s, v = svd(X[:n], full_matrices=False)
    f(X @ v[:2].T, y, n)
