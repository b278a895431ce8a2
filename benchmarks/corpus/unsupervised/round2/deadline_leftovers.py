# %%
import numpy as np, pandas as pd
import matplotlib.pyplot as plt
from skimage.data import camera
from sklearn.model_selection import train_test_split
# from sklearn.decomposition import PCA   # not allowed i think
np.random.seed(0)

# %% ex 1
# A = np.arange(60).reshape(10,6)   # only rank 2, boring
A = np.random.rand(8, 14)
u, s, vh = np.linalg.svd(A, full_matrices=False)
print(u.shape, s.shape, vh.shape)
print(np.allclose(A, u*s @ vh))
print('err', np.linalg.norm(A - u*s @ vh))
print('singular values', s)
plt.figure(); plt.bar(range(1, 9), s); plt.title('singular values'); plt.show()
# sorted by numpy, first one is big because all entries are positive. err not 0 because of rounding

# %% ex 2
def Ak(u, s, vh, k):
    return u[:, :k]*s[:k] @ vh[:k]

err = [np.linalg.norm(A - Ak(u, s, vh, k)) for k in range(9)]
plt.figure(); plt.plot(err, '.-'); plt.xlabel('k'); plt.ylabel('E(k)'); plt.show()
# optimal -> eckart young

# %% ex 3
im = camera().astype('float')
u, s, vh = np.linalg.svd(im)
# K = [1,2,3,10]
K = [5, 20, 50, 100, 200]
f, ax = plt.subplots(1, 5, figsize=(20, 4))
err = []; ck = []
for i in range(5):
    tmp = Ak(u, s, vh, K[i])
    ax[i].imshow(tmp, cmap='gray'); ax[i].set_title('k=%d' % K[i])
    err.append(np.linalg.norm(im - tmp))
    ck.append(1 - K[i]*1025/512**2)
plt.show()
plt.figure(); plt.plot(K, err, '.-'); plt.title('error vs k'); plt.show()
plt.figure(); plt.plot(K, ck, '.-'); plt.title('compression factor vs k'); plt.show()
print('energy in first 20:', (s[:20]**2).sum()/(s**2).sum())

# %% ex 5
df = pd.read_csv('train.csv')
df.head()

# %%
# just checking they are digits
plt.figure(); plt.imshow(df.iloc[7, 1:].values.reshape(28, 28)); plt.title(df.iloc[7, 0]); plt.show()

# %%
def prep(a, b, k=2):
    d = df[(df.label == a) | (df.label == b)]
    Xtr, Xte, ytr, yte = train_test_split(d.values[:, 1:]/255, d.label.values, test_size=.3, random_state=1)
    Xtr = Xtr - Xtr.mean(0)
    Xte = Xte - Xte.mean(0)
    V = np.linalg.svd(Xtr, full_matrices=False)[2].T
    return Xtr @ V[:, :k], Xte @ V[:, :k], ytr, yte

for a, b in (3, 4), (5, 8):
    Ztr, Zte, ytr, yte = prep(a, b)
    plt.figure()
    sc = plt.scatter(Ztr[:, 0], Ztr[:, 1], c=ytr, cmap='Paired', s=8)
    plt.scatter(Zte[:, 0], Zte[:, 1], c=yte, cmap='Paired', marker='s', edgecolors='k')
    plt.legend(*sc.legend_elements())
    plt.title(f'{a} vs {b} (squares = test)')
    plt.show()

# %%
Ztr, Zte, ytr, yte = prep(3, 4, 3)
ax = plt.figure().add_subplot(projection='3d')
ax.scatter(Ztr[:, 0], Ztr[:, 1], Ztr[:, 2], c=ytr, cmap='Paired')
plt.title('3 vs 4, k=3')
plt.show()
# 5 and 8 much more mixed than 3 and 4

# %% ex 6
sig = lambda x: 1/(1 + np.exp(-x))

def fit_old(Z, y):
    w = np.zeros(2)
    for _ in range(1000):
        w -= .1*Z.T @ (sig(Z @ w) - y)/len(y)
    return w

def fit(Z, y, lr=.01, ep=15):
    w = np.zeros(2)
    for _ in range(ep):
        for i in np.random.permutation(len(y)):
            w -= lr*(sig(Z[i] @ w) - y[i])*Z[i]
    return w

def scores(y, p):
    C = np.zeros((2, 2), int)
    for i, j in zip(y, p):
        C[i, j] += 1
    print('acc %.3f prec %.3f rec %.3f' % (np.trace(C)/C.sum(), C[1, 1]/C[:, 1].sum(), C[1, 1]/C[1].sum()))
    print(C)

for a, b in (3, 4), (1, 7), (5, 8), (2, 3):
    Ztr, Zte, ytr, yte = prep(a, b)
    ytr = 1*(ytr == b); yte = 1*(yte == b)
    w = fit(Ztr, ytr)
    p1 = 1*(Zte @ w > 0)
    mu = np.array([Ztr[ytr == 0].mean(0), Ztr[ytr == 1].mean(0)])
    p2 = np.argmin([((Zte - c)**2).sum(1) for c in mu], axis=0)
    print('\n', a, 'vs', b)
    print('logistic'); scores(yte, p1)
    print('centroid'); scores(yte, p2)

    f, ax = plt.subplots(1, 3, figsize=(15, 4))
    ax[0].scatter(*Ztr.T, c=ytr, cmap='Paired', s=8); ax[0].set_title(f'train {a} vs {b}')
    for q, p, t in (ax[1], p1, 'logistic'), (ax[2], p2, 'centroid'):
        q.scatter(*Zte.T, c=p, cmap='Paired', s=12)
        q.scatter(*Zte[p != yte].T, c='r', marker='x')
        q.set_title('test ' + t + ' (red = wrong)')
    for q in ax:
        xs = np.array([-6, 6])
        q.plot(xs, -w[0]*xs/w[1], 'k')
        q.scatter(*mu.T, c='k', marker='P', s=120)
        q.set_ylim(-6, 6)
    plt.show()
# basically the same results for the two. TODO write better comments
