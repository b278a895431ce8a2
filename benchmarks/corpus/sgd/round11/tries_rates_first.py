# %% [markdown]
# # HW SGD
# ## 1)

# %%
import numpy as np, pandas as pd
import matplotlib.pyplot as plt
import warnings
warnings.filterwarnings('ignore')
np.random.seed(7)

N = 200
xs = np.arange(N) / N
ys = 2*xs + 1 + np.random.randn(N)*0.1
Phi = np.vander(xs, 2, increasing=True)

def loss(th, A, b): return np.linalg.norm(A@th - b)**2 / len(b)
def grad(th, A, b): return 2*A.T@(A@th - b) / len(b)

def sgd(A, b, bs, lr, epochs, th=None):
    th = np.zeros(A.shape[1]) if th is None else np.array(th, float)
    H = [th]
    for ep in range(epochs):
        p = np.random.permutation(len(b))
        for j in range(0, len(b), bs):
            th = th - lr*grad(th, A[p[j:j+bs]], b[p[j:j+bs]])
        H.append(th)
    return np.array(H)

# %%
# first: which lr can I use? (short trials)
for lr in [1.5, 0.9, 0.3, 0.05, 0.001]:
    out = [loss(sgd(Phi, ys, bs, lr, 5)[-1], Phi, ys) for bs in (1, N)]
    print('lr', lr, ' bs=1: %.3g   GD: %.3g' % tuple(out))
print('GD limit 2/lambda_max =', 2/np.linalg.eigvalsh(2*Phi.T@Phi/N).max())

# %% [markdown]
# 1.5 and 0.9 blow up for GD, 0.001 is too slow. I take 0.05.

# %%
lr = 0.05
H_gd = sgd(Phi, ys, N, lr, 80, [-1, -1])
H_50 = sgd(Phi, ys, 50, lr, 80, [-1, -1])
H_10 = sgd(Phi, ys, 10, lr, 80, [-1, -1])
H_1 = sgd(Phi, ys, 1, lr, 80, [-1, -1])
names = ['GD', 'bs=50', 'bs=10', 'bs=1']

plt.figure()
for H in (H_gd, H_50, H_10, H_1):
    plt.semilogy([loss(t, Phi, ys) for t in H])
plt.legend(names); plt.xlabel('epoch'); plt.ylabel('loss'); plt.show()
plt.figure()
for H in (H_gd, H_50, H_10, H_1):
    plt.plot(H[:, 0], H[:, 1], '-x', ms=3)
plt.legend(names); plt.xlabel('th0'); plt.ylabel('th1'); plt.show()
print('polyfit check', np.polyfit(xs, ys, 1)[::-1], 'mine (bs=10)', H_10[-1])

# %% [markdown]
# ## 2)

# %%
def V(th, bs):
    gs = []
    for _ in range(100):
        i = np.random.choice(N, bs, replace=False)
        gs.append(grad(th, Phi[i], ys[i]))
    gs = np.array(gs)
    return ((gs - gs.mean(0))**2).sum() / 100

Bs = [1, 5, 20, N]
plt.figure()
plt.plot(Bs, [V(np.zeros(2), b) for b in Bs], 'o-')
plt.xlabel('B'); plt.ylabel('V'); plt.title('theta = (0,0)'); plt.show()

# %%
# curious: is there still noise next to the optimum? more batch sizes too
for b in [1, 2, 5, 10, 20, 50, 100, N]:
    print(b, V(H_10[-1], b))

# %% [markdown]
# ## 3)

# %%
def F(p): return (p[0]**2-1)**2 + 10*(p[1]-p[0]**2)**2
def dF(p): return np.array([4*p[0]*(p[0]**2-1) - 40*p[0]*(p[1]-p[0]**2), 20*(p[1]-p[0]**2)])

def noisy(lr, s2, p=(0.5, -0.5), n=600):
    P = [np.array(p)]
    for _ in range(n):
        P.append(P[-1] - lr*(dF(P[-1]) + np.sqrt(s2)*np.random.randn(2)))
        if np.abs(P[-1]).max() > 1e3:
            print('diverged with lr', lr, 'after', len(P)-1, 'steps')
            break
    return np.array(P)

print(dF([1, 1]), dF([-1, 1]), dF([0, 0]))   # should all be 0
_ = noisy(0.2, 0.1)   # on purpose, to see that a big step is too much for the walls

# %%
G = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-1, 1.6, 100))
plt.figure(figsize=(13, 7))
k = 1
for lr in [0.001, 0.005, 0.015]:
    for s2 in [0.04, 0.64]:
        P = noisy(lr, s2)
        plt.subplot(3, 2, k); k += 1
        plt.contour(*G, F(G), [.05, .3, 1, 3, 10, 30], linewidths=.6)
        plt.plot(*P.T, 'r', lw=.8)
        plt.title('lr=%g var=%g' % (lr, s2), fontsize=9)
plt.show()

# %% [markdown]
# ## 4)

# %%
d = pd.read_csv('insurance.csv')[['age', 'bmi', 'children', 'charges']].values
# tried without standardising first, it explodes:
print(sgd(np.c_[np.ones(len(d)), d[:, :3]], d[:, 3], len(d), 0.01, 10)[-1])

# %%
d = (d - d.mean(0)) / d.std(0)
A, b = np.c_[np.ones(len(d)), d[:, :3]], d[:, 3]
f, ax = plt.subplots(1, 2, figsize=(12, 4))
for name, bs in zip(names, [len(b), 50, 10, 1]):
    H = sgd(A, b, bs, 0.01, 30)
    ax[0].plot([loss(t, A, b) for t in H], label=name)
    ax[1].semilogy([np.linalg.norm(grad(t, A, b)) for t in H], label=name)
    print(name, 'final theta', H[-1], 'loss', loss(H[-1], A, b))
ax[0].set_title('loss'); ax[1].set_title('||full grad||'); ax[0].legend()
ax[0].set_xlabel('epoch'); ax[1].set_xlabel('epoch')
plt.show()
