# %%
import numpy as np
import matplotlib.pyplot as plt
from numpy.linalg import svd, norm
# from google.colab import drive
# drive.mount('/content/drive')

# %% [markdown]
# ex 1

# %%
A = np.random.rand(4, 4)
A

# %%
# has to be non square!!
A = np.random.rand(12, 7)
u, s, vh = svd(A, full_matrices=False)
u.shape, s.shape, vh.shape

# %%
print("error", norm(A - (u * s) @ vh))
print("singular values", s)
plt.semilogy(s, '.-')
plt.title("singular values")
plt.show()

# %% [markdown]
# error is basically 0 (machine precision, floats are rounded so never exactly 0). sorted by convention,
# the small ones add almost nothing to A
#
# ex 2

# %%
def approx(k):
    return sum(s[i] * u[:, [i]] @ vh[[i], :] for i in range(k))

ks = [1, 2, 3, 5, 7]
errs = [norm(A - approx(k)) for k in ks]
print(errs)
plt.figure()
plt.plot(ks, errs, '.-')
plt.xlabel('k'); plt.ylabel('E(k)')
plt.show()

# %%
# check with the theorem (Eckart Young, this is the lowest possible error for rank 3)
print(errs[2], np.sqrt((s[3:] ** 2).sum()))

# %% [markdown]
# ex 3

# %%
import skimage
X = skimage.data.camera()
print(X.shape, X.dtype)
X = X / 255
u, s, vh = svd(X)

# %%
ks = [5, 20, 50, 100, 200]
errs = []
cs = []
fig, axs = plt.subplots(1, 5, figsize=(20, 4))
for i in range(5):
    k = ks[i]
    # Xk = approx(k)  slow
    Xk = u[:, :k] @ np.diag(s[:k]) @ vh[:k]
    axs[i].imshow(Xk, cmap='gray')
    axs[i].set_title('k=%d' % k)
    errs.append(norm(X - Xk))
    cs.append(k * (512 + 512 + 1) / (512 * 512))
plt.show()

# %%
plt.figure()
plt.plot(ks, errs, '.-'); plt.title('reconstruction error'); plt.xlabel('k')
plt.show()
plt.figure()
plt.plot(ks, cs, '.-'); plt.title('compression factor'); plt.xlabel('k')
plt.show()
print('compression factors', cs)

# %% [markdown]
# bigger k = sharper image but more numbers to store. first singular values have most of the energy
#
# ex 5

# %%
import pandas as pd
df = pd.read_csv('train.csv')
df.head()

# %%
plt.figure()
plt.imshow(df.iloc[3, 1:].values.reshape(28, 28))
plt.show()

# %%
def get(d1, d2):
    sub = df[(df.label == d1) | (df.label == d2)]
    tr = sub.sample(frac=0.7, random_state=1)
    te = sub.drop(tr.index)
    Xtr, Xte = tr.values[:, 1:] / 255, te.values[:, 1:] / 255
    c = Xtr.mean(0)
    u, s, vh = svd(Xtr - c, full_matrices=False)
    V = vh.T
    return (Xtr - c) @ V[:, :3], tr.label.values, (Xte - c) @ V[:, :3], te.label.values

def show(Ztr, ytr, Zte, yte, title):
    plt.figure()
    sc = plt.scatter(Ztr[:, 0], Ztr[:, 1], c=ytr, cmap='coolwarm', s=8, alpha=.5)
    plt.scatter(Zte[:, 0], Zte[:, 1], c=yte, cmap='coolwarm', marker='s', s=18, edgecolors='k')
    plt.legend(*sc.legend_elements())
    plt.title(title + ' (squares = test)')
    plt.show()

Ztr, ytr, Zte, yte = get(3, 4)
show(Ztr, ytr, Zte, yte, '3 vs 4')

# %%
show(*get(5, 8), '5 vs 8')
# show(*get(1, 7), '1 vs 7')

# %%
from mpl_toolkits.mplot3d import Axes3D
ax = plt.figure().add_subplot(111, projection='3d')
ax.scatter(Ztr[:, 0], Ztr[:, 1], Ztr[:, 2], c=ytr, cmap='coolwarm', s=8)
ax.set_title('3 vs 4, k=3')
plt.show()

# %% [markdown]
# 5 and 8 are much more mixed than 3 and 4
#
# ex 6

# %%
Z2, Z2te = Ztr[:, :2], Zte[:, :2]
t, tte = (ytr == 4) * 1, (yte == 4) * 1

def sig(x): return 1 / (1 + np.exp(-x))

w = np.zeros(2)
b = 0
lr = 0.01  # 0.5 jumps around
L = []
for ep in range(15):
    for i in np.random.permutation(len(t)):
        e = sig(Z2[i] @ w + b) - t[i]
        w = w - lr * e * Z2[i]
        b = b - lr * e
    p = sig(Z2 @ w + b)
    L.append(-np.mean(t * np.log(p + 1e-9) + (1 - t) * np.log(1 - p + 1e-9)))
print(w, b)
plt.figure()
plt.plot(L); plt.title('train loss'); plt.show()

# %%
yy = np.linspace(-6, 6, 10)
plt.figure()
plt.scatter(Z2[:, 0], Z2[:, 1], c=t, cmap='viridis', s=8)
plt.plot(-(w[1] * yy + b) / w[0], yy, 'k')
plt.title('train + boundary')
plt.show()

# %%
from sklearn.metrics import confusion_matrix, precision_score, recall_score
p1 = (Z2te @ w + b > 0) * 1
print('logistic')
print('acc', (p1 == tte).mean(), 'precision', precision_score(tte, p1), 'recall', recall_score(tte, p1))
print(confusion_matrix(tte, p1))

# %%
m3, m4 = Z2[ytr == 3].mean(0), Z2[ytr == 4].mean(0)
p2 = np.array([1 if norm(z - m4) < norm(z - m3) else 0 for z in Z2te])
print('centroid')
print('acc', (p2 == tte).mean(), 'precision', precision_score(tte, p2), 'recall', recall_score(tte, p2))
print(confusion_matrix(tte, p2))

# %%
for name, p in [('logistic', p1), ('centroid', p2)]:
    plt.figure()
    plt.scatter(Z2te[:, 0], Z2te[:, 1], c=p, cmap='viridis', s=12)
    plt.scatter(Z2te[p != tte, 0], Z2te[p != tte, 1], c='r', label='wrong')
    plt.plot(-(w[1] * yy + b) / w[0], yy, 'k', label='logistic boundary')
    plt.plot(*m3, 'b*', ms=18, label='mu3')
    plt.plot(*m4, 'g*', ms=18, label='mu4')
    plt.legend(); plt.title('test, ' + name)
    plt.show()

# %% [markdown]
# almost the same, the wrong ones are all near the line

# %%
# TODO (1,7) (5,8) (2,3)
