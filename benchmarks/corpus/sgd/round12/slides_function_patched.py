# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

# from the lab
def SGD(l, grad_l, w0, D, batch_size, n_epochs, lr=1e-2, tolf=1e-6, tolx=1e-9):
    X, Y = D            # X is d x N !!
    d, N = X.shape
    w = w0
    w_val = [w0]
    f_val = [l(w0, X, Y)]
    err = [np.linalg.norm(grad_l(w0, X, Y), 2)]
    idx = np.arange(N)
    for epoch in range(n_epochs):
        np.random.shuffle(idx)
        w_old = w
        for k in range(int(np.ceil(N / batch_size))):
            Mx = X[:, idx[k*batch_size:(k+1)*batch_size]]
            My = Y[idx[k*batch_size:(k+1)*batch_size]]
            w = w - lr * grad_l(w, Mx, My)
        w_val.append(w)
        f_val.append(l(w, X, Y))
        err.append(np.linalg.norm(grad_l(w, X, Y), 2))
        if err[-1] < tolf * err[0] or np.linalg.norm(w - w_old) < tolx:
            print("stopped at epoch", epoch + 1)
            break
    return np.array(w_val), f_val, err

def l(w, X, Y):
    return np.mean(np.square(X.T @ w - Y))

def grad_l(w, X, Y):
    return 2 * np.mean(X * (X.T @ w - Y), axis=1)

# %% part A
np.random.seed(42)
N = 200
X = np.vstack((np.ones(N), np.linspace(0, 1, N)))
Y = 2*X[1] + 1 + np.random.normal(0, 0.1, N)
w0 = np.random.normal(0, 1, 2)

w1, f1, e1 = SGD(l, grad_l, w0, (X, Y), 1, 40)
w2, f2, e2 = SGD(l, grad_l, w0, (X, Y), 10, 40)
w3, f3, e3 = SGD(l, grad_l, w0, (X, Y), 50, 40)
w4, f4, e4 = SGD(l, grad_l, w0, (X, Y), N, 40)
print(w1[-1], w2[-1], w3[-1], w4[-1])

# %%
# too slow, again with bigger lr
w1, f1, e1 = SGD(l, grad_l, w0, (X, Y), 1, 40, 0.15)
w2, f2, e2 = SGD(l, grad_l, w0, (X, Y), 10, 40, 0.15)
w3, f3, e3 = SGD(l, grad_l, w0, (X, Y), 50, 40, 0.15)
w4, f4, e4 = SGD(l, grad_l, w0, (X, Y), N, 1000, 0.15, tolf=1e-3)
print(w1[-1], w2[-1], w3[-1], w4[-1])

plt.semilogy(f1, 'r', f2, 'g', f3, 'b', f4, 'k')
plt.legend(('M=1', 'M=10', 'M=50', 'M=N'))
plt.xlabel('epochs'); plt.grid()
plt.show()
plt.plot(w1[:,0], w1[:,1], 'r.-', w2[:,0], w2[:,1], 'g.-', w3[:,0], w3[:,1], 'b.-', w4[:,0], w4[:,1], 'k.-')
plt.legend(('M=1', 'M=10', 'M=50', 'M=N'))
plt.xlabel('w0'); plt.ylabel('w1'); plt.grid()
plt.show()
# only GD meets the tolerance, the others keep jumping because every batch has a different gradient

# %% part B
M = [1, 5, 20, N]
g = np.zeros((4, 100, 2))
for k in range(100):
    for j in range(4):
        idx = np.random.choice(N, M[j], False)
        g[j, k] = grad_l(w0, X[:, idx], Y[idx])
Var = []
for j in range(4):
    gbar = np.sum(g[j], 0) / 100
    Var.append(sum(np.dot(gk - gbar, gk - gbar) for gk in g[j]) / 100)
plt.plot(Var, 'o-')
plt.xticks(range(4), M)
for j in range(4):
    plt.text(j, Var[j], '%.3f' % Var[j])
plt.xlabel('M'); plt.ylabel('Var(g)'); plt.grid()
plt.show()
# more samples in the mean -> less variance -> more stable, but more work per step

# %% part C
def l(w):
    return (w[0]**2 - 1)**2 + 10*(w[1] - w[0]**2)**2

def grad_l(w):
    return np.array([4*w[0]*(w[0]**2 - 1) - 40*w[0]*(w[1] - w[0]**2), 20*(w[1] - w[0]**2)])

def noisy_GD(l, grad_l, w0, lr, sigma, kmax=1000, tolf=1e-2):
    w_val = [np.array(w0)]
    k = 0
    condition = True
    while condition:
        w = w_val[k] - lr*(grad_l(w_val[k]) + np.random.normal(0, sigma, (2,)))
        w_val.append(w)
        k += 1
        condition = k < kmax and np.linalg.norm(grad_l(w)) > tolf and np.abs(w).max() < 10
    return np.array(w_val), k

xx, yy = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
plt.figure(figsize=(13, 4))
for j, lr in enumerate([0.001, 0.01]):
    plt.subplot(1, 3, j+1)
    plt.contour(xx, yy, l((xx, yy)), 40, linewidths=0.4)
    for s2 in [0.001, 0.3]:
        w1, k = noisy_GD(l, grad_l, (-1.5, 0.5), lr, np.sqrt(s2))
        plt.plot(w1[:,0], w1[:,1], label=f'$\\sigma^2$={s2} ({k} it)')
    plt.title(f'lr={lr}'); plt.legend()
plt.subplot(1, 3, 3)
plt.contour(xx, yy, l((xx, yy)), 40, linewidths=0.4)
w1, k = noisy_GD(l, grad_l, (-1.5, 0.5), 0.05, np.sqrt(0.3))
plt.plot(w1[:,0], w1[:,1], 'r'); plt.axis([-2, 2, -1, 3]); plt.title('lr=0.05, $\\sigma^2$=0.3: too big on purpose')
plt.show()
# noise helps at the saddle, but near the minimum it keeps the gradient from getting small

# %% part D
def l(w, X, Y):
    return np.mean(np.square(X.T @ w - Y))

def grad_l(w, X, Y):
    return 2 * np.mean(X * (X.T @ w - Y), axis=1)

data = pd.read_csv('insurance.csv')
for c in ['age', 'bmi', 'children', 'charges']:
    data[c] = (data[c] - np.mean(data[c])) / np.std(data[c])
X = np.vstack((np.ones(len(data)), data.age, data.bmi, data.children))
Y = np.array(data.charges)
d, N = X.shape
w0 = np.ones(d)

w1, f1, e1 = SGD(l, grad_l, w0, (X, Y), 1, 20)
w2, f2, e2 = SGD(l, grad_l, w0, (X, Y), 10, 20)
w3, f3, e3 = SGD(l, grad_l, w0, (X, Y), 50, 20)
w4, f4, e4 = SGD(l, grad_l, w0, (X, Y), N, 1000, tolf=1e-2)

# %%
plt.figure(figsize=(10, 4))
plt.subplot(1, 2, 1); plt.plot(f1, 'r', f2, 'g', f3, 'b', f4, 'k'); plt.title('loss'); plt.xlabel('epochs')
plt.legend(('M=1', 'M=10', 'M=50', 'GD'))
plt.subplot(1, 2, 2); plt.semilogy(e1, 'r', e2, 'g', e3, 'b', e4, 'k'); plt.title('||grad||'); plt.xlabel('epochs')
plt.show()
# same minimum for all (convex), SGD needs far fewer epochs
w1[-1], w2[-1], w3[-1], w4[-1]

# %%
print('M=1 ', w1[-1]); print('M=10', w2[-1]); print('M=50', w3[-1]); print('GD  ', w4[-1])
