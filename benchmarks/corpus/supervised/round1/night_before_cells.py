# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import time
from sklearn.datasets import make_blobs
from sklearn.metrics import confusion_matrix, accuracy_score, precision_score, recall_score, f1_score

# %% ex 1
# pts, y = make_blobs(200, centers=[(-2,-2),(2,2)], cluster_std=[1, 0.7])   too easy, everything 100%
pts, y = make_blobs(400, centers=[(-1,-1),(1,1)], cluster_std=[1.1, 0.8], random_state=3)
plt.scatter(pts[:,0], pts[:,1], c=y)
plt.show()
pts.shape

# %%
def sig(z): return 1/(1+np.exp(-z))

def loss(w, b, X, y):
    p = sig(X.dot(w)+b).clip(1e-9, 1-1e-9)
    return np.mean(-y*np.log(p) - (1-y)*np.log(1-p))

def grads(w, b, X, y):
    d = sig(X.dot(w)+b) - y
    return X.T.dot(d)/len(X), d.mean()

print(sig(0))  # 0.5 ok

# %%
w = np.zeros(2); b = 0
L = []
for it in range(400):
    dw, db = grads(w, b, pts, y)
    w = w - 0.5*dw
    b = b - 0.5*db
    L.append(loss(w, b, pts, y))
    # print(it, L[-1])
print(w, b, L[-1])

t = np.arange(-4, 4, 0.1)
plt.scatter(pts[:,0], pts[:,1], c=y)
plt.plot(t, (-b - w[0]*t)/w[1], 'r')
plt.title('boundary')
plt.show()
# linear because w.x+b is linear and the sigmoid is monotone

# %% ex 2
def sgd(X, y, bs, lr=0.05, ep=40):
    w = np.zeros(X.shape[1]); b = 0
    ls, ac = [], []
    for e in range(ep):
        for _ in range(len(X)//bs):
            i = np.random.choice(len(X), bs, replace=False)
            dw, db = grads(w, b, X[i], y[i])
            w = w - lr*dw
            b = b - lr*db
        ls.append(loss(w, b, X, y))
        out = X.dot(w)+b
        ac.append(((out > 0.5) == y).mean())
    return w, b, ls, ac

np.random.seed(1)
fig, ax = plt.subplots(1, 2, figsize=(12,4))
for bs in [1, 10, len(pts)]:
    t0 = time.time()
    _, _, ls, ac = sgd(pts, y, bs)
    ax[0].plot(ls, label='bs='+str(bs))
    ax[1].plot(ac, label='bs='+str(bs))
ax[0].set_title('loss'); ax[1].set_title('acc')
ax[0].set_xlabel('epoch'); ax[1].set_xlabel('epoch')
ax[0].legend(); ax[1].legend()
plt.show()
# bs=1 fast but noisy (one point = bad estimate of the gradient), full batch smooth but slow

# %% ex 3
def show(y, yp):
    print(confusion_matrix(y, yp))
    print('acc', accuracy_score(y, yp), 'prec', precision_score(y, yp), 'rec', recall_score(y, yp), 'f1', f1_score(y, yp))

p = sig(pts.dot(w)+b)
print('thr 0.5')
show(y, (p >= 0.5)*1)

# %%
print('thr 0.3')
show(y, (p >= 0.3)*1)
# recall up, precision down

# %%
# TODO the other one + comment

# %% ex 4
d = pd.read_csv('diabetes.csv')
d.describe()

# %%
y2 = d.Outcome.values
X2 = d.values[:, :8]
X2 = (X2 - X2.mean(0))/X2.std(0)   # same scale -> better conditioning
X2 = np.hstack([X2, np.ones((len(X2), 1))])

# new version, bias is inside X now
def train2(X, y, adam, bs=32, lr=0.001, ep=200):
    w = np.zeros(X.shape[1])
    m = 0; v = 0; k = 0
    ls, ac = [], []
    idx = np.arange(len(X))
    for e in range(ep):
        np.random.shuffle(idx)
        for i in idx.reshape(-1, bs):   # 768 = 24*32
            g, _ = grads(w, 0, X[i], y[i])
            if adam:
                k += 1
                m = .9*m + .1*g
                v = .999*v + .001*g*g
                g = (m/(1-.9**k)) / (np.sqrt(v/(1-.999**k)) + 1e-8)
            w = w - lr*g
        ls.append(loss(w, 0, X, y))
        ac.append(accuracy_score(y, sig(X.dot(w)) >= 0.5))
    return w, ls, ac

ws, ls_s, ac_s = train2(X2, y2, False)
wa, ls_a, ac_a = train2(X2, y2, True)

# %%
fig, ax = plt.subplots(1, 2, figsize=(12,4))
ax[0].plot(ls_s, label='sgd'); ax[0].plot(ls_a, label='adam')
ax[1].plot(ac_s, label='sgd'); ax[1].plot(ac_a, label='adam')
ax[0].set_title('loss'); ax[1].set_title('acc')
ax[0].set_xlabel('epoch'); ax[1].set_xlabel('epoch')
ax[0].legend(); ax[1].legend()
plt.show()

print('sgd')
show(y2, (sig(X2.dot(ws)) >= 0.5)*1)
print('adam')
show(y2, (sig(X2.dot(wa)) >= 0.5)*1)
# adam faster (adaptive lr), sgd not converged yet

# %%
# NN optional, skip
