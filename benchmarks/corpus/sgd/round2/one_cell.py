# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt
np.random.seed(10)
J = lambda t, X, y: ((X.dot(t) - y)**2).mean()
dJ = lambda t, X, y: 2*X.T.dot(X.dot(t) - y)/len(y)
def go(X, y, b, a, E):
    t = np.zeros(X.shape[1]); out = [t]
    for e in range(E):
        for i in range(0, len(y), b):
            t = t - a*dJ(t, X[i:i+b], y[i:i+b])
        out.append(t)
    return np.array(out)
fig, ax = plt.subplots(2, 3, figsize=(16, 9)); ax = ax.ravel()
n = 200; x = np.arange(1, n+1)/n; y = 2*x + 1 + np.random.randn(n)*.1; X = np.array([x*0 + 1, x]).T
for b in (1, 10, 50, n):
    o = go(X, y, b, .05, 50)
    ax[0].semilogy([J(t, X, y) for t in o], label='b=%d' % b); ax[1].plot(o[:, 0], o[:, 1], '.-')
ax[0].legend(); ax[0].set_title('loss vs epoch'); ax[1].set_title('theta0 vs theta1')
t = np.array([1., 0.]); vs = []
for b in (1, 5, 20, n):
    g = np.array([dJ(t, X[i], y[i]) for i in (np.random.choice(n, b, False) for _ in range(100))])
    vs.append(((g - g.mean(0))**2).sum(1).mean())
ax[2].plot((1, 5, 20, n), vs, 'o-'); ax[2].set_title('variance vs batch size')
F = lambda u, v: (u**2 - 1)**2 + 10*(v - u**2)**2
dF = lambda u, v: np.array([4*u*(u**2 - 1) - 40*u*(v - u**2), 20*(v - u**2)])
U, W = np.meshgrid(*[np.linspace(-1.6, 1.6, 80)]*2); ax[3].contour(U, W, F(U, W), 30, linewidths=.5)
for s2 in (.01, .2, .9):
    o = [np.array([.1, -1.])]
    for k in range(500): o.append(o[-1] - .01*(dF(*o[-1]) + s2**.5*np.random.randn(2)))
    ax[3].plot(*np.array(o).T, label='sigma^2=%g' % s2)
ax[3].legend(); ax[3].set_title('noisy descent, eta=0.01')
d = pd.read_csv("insurance.csv")[['age', 'bmi', 'children', 'charges']].values; d = (d - d.mean(0))/d.std(0)
X = np.c_[np.ones(len(d)), d[:, :3]]; y = d[:, 3]
for b in (1, 10, 50, len(y)):
    o = go(X, y, b, .01, 20); print('b =', b, 'theta =', o[-1])
    ax[4].plot([J(t, X, y) for t in o], label='b=%d' % b); ax[5].plot([np.linalg.norm(dJ(t, X, y)) for t in o])
ax[4].legend(); ax[4].set_title('insurance loss'); ax[5].set_title('insurance grad norm')
plt.show()
# small batches = more updates per epoch so faster; the variance goes like 1/b
