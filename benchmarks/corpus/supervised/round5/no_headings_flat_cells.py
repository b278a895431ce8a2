# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn import metrics
from sklearn.utils import shuffle
np.random.seed(1)

# %%
a = np.random.randn(80, 2) * 1.5 + [2, 1]
b = np.random.randn(80, 2) * 1.5 + [-1, -2]
X = np.hstack([np.vstack([a, b]), np.ones((160, 1))])
y = np.hstack([np.ones(80), np.zeros(80)])
plt.scatter(a[:, 0], a[:, 1])
plt.scatter(b[:, 0], b[:, 1])
plt.show()
X.shape, y.shape

# %%
def sig(x):
    return 1/(1+np.exp(-x))
def bce(p, y):
    return -(y*np.log(p+1e-8)+(1-y)*np.log(1-p+1e-8)).mean()
print(sig(0), bce(np.array([.5]), np.array([1])))

# %%
w = np.random.rand(3)
L = []
for i in range(800):
    p = sig(X@w)
    L.append(bce(p, y))
    w = w - 0.1*X.T@(p-y)/160
plt.plot(L)
plt.show()

# %%
plt.scatter(a[:, 0], a[:, 1])
plt.scatter(b[:, 0], b[:, 1])
plt.plot([-5, 5], [(5*w[0]-w[2])/w[1], (-5*w[0]-w[2])/w[1]], 'r')
plt.show()

# %%
Ls = {}
As = {}
for bs in [160, 10, 1]:
    w = np.zeros(3)
    Ls[bs] = []
    As[bs] = []
    for ep in range(50):
        Xs, ys = shuffle(X, y)
        for i in range(0, 160, bs):
            xb = Xs[i:i+bs]
            w = w - 0.03*xb.T@(sig(xb@w)-ys[i:i+bs])/bs
        p = sig(X@w)
        Ls[bs].append(bce(p, y))
        As[bs].append(((p >= .5) == y).sum()/160)

# %%
for bs in Ls:
    plt.plot(Ls[bs], label=bs)
plt.legend()
plt.title('loss')
plt.show()
for bs in As:
    plt.plot(As[bs], label=bs)
plt.legend()
plt.title('acc')
plt.show()

# %%
for t in [.5, .3, .7]:
    pred = np.where(p >= t, 1, 0)
    print('t =', t)
    print('[[tn fp] [fn tp]]')
    print(metrics.confusion_matrix(y, pred))
    print(metrics.classification_report(y, pred, digits=3))

# %%
df = pd.read_csv('diabetes.csv')
df.head()

# %%
X = df.values[:, :-1]
y = df.values[:, -1]
X = (X-X.mean(0))/X.std(0)
X = np.hstack([X, np.ones((768, 1))])

# %%
w = np.zeros(9)
L = []
A = []
for ep in range(200):
    Xs, ys = shuffle(X, y)
    for i in range(0, 768, 32):
        xb = Xs[i:i+32]
        g = xb.T@(sig(xb@w)-ys[i:i+32])/32
        w = w - 0.001*g
    p = sig(X@w)
    L.append(bce(p, y))
    A.append(((p >= .5) == y).mean())

# %%
w = np.zeros(9)
m = np.zeros(9)
v = np.zeros(9)
L2 = []
A2 = []
for ep in range(200):
    Xs, ys = shuffle(X, y)
    for i in range(24):
        xb = Xs[32*i:32*i+32]
        g = xb.T@(sig(xb@w)-ys[32*i:32*i+32])/32
        k = ep*24+i+1
        m = .9*m+.1*g
        v = .999*v+.001*g**2
        mh = m/(1-.9**k)
        vh = v/(1-.999**k)
        w = w - 0.001*mh/(vh**.5+1e-8)
    p2 = sig(X@w)
    L2.append(bce(p2, y))
    A2.append(((p2 >= .5) == y).mean())

# %%
plt.plot(L, label='sgd')
plt.plot(L2, label='adam')
plt.title('loss')
plt.legend()
plt.show()
plt.plot(A, label='sgd')
plt.plot(A2, label='adam')
plt.title('acc')
plt.legend()
plt.show()

# %%
for name, q in [('sgd', p), ('adam', p2)]:
    pred = np.where(q >= .5, 1, 0)
    print(name)
    print('[[tn fp] [fn tp]]')
    print(metrics.confusion_matrix(y, pred))
    print(metrics.classification_report(y, pred, digits=3))
