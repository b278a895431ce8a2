# homework SGD, run with python, close the windows to continue
import numpy as np
from matplotlib.pyplot import *
import pandas

np.random.seed(5)
print("---------- 1 ----------")
n = 200
x = np.linspace(0, 1, n)
y = 1 + 2*x + np.random.randn(n)/10
A = np.ones((n, 2))
A[:, 1] = x
sizes = [1, 10, 50, 200]
col = ['r', 'g', 'b', 'k']
L = np.zeros((51, 4))
P = np.zeros((51, 2, 4))
j = 0
while j < 4:
    t = np.array([3., -1.])
    L[0, j] = ((A@t - y)**2).mean()
    P[0, :, j] = t
    seen = 0
    while seen < 50*n:
        if sizes[j] == n:
            r = np.arange(n)
        else:
            r = np.random.randint(0, n, sizes[j])
        t -= 0.08 * 2*(A[r]@t - y[r])@A[r]/sizes[j]
        seen += sizes[j]
        if seen % n == 0:
            L[seen//n, j] = ((A@t - y)**2).mean()
            P[seen//n, :, j] = t
            # print(seen, t)
    j += 1
print(P[-1].T)
figure()
subplot(121)
semilogy(L)
legend(sizes, title='batch')
xlabel('epoch'); ylabel('mse')
subplot(122)
for j in range(4):
    plot(P[:, 0, j], P[:, 1, j], col[j] + '.-', label=sizes[j])
plot(1, 2, 'y*', ms=15)
xlabel('t0'); ylabel('t1'); legend()
show()
print("small batch: more steps per epoch, more noise. full batch: smooth but one step for n rows")

print("---------- 2 ----------")
# i keep the t where GD stopped
print("t =", t)
sizes = [1, 5, 20, 200]
L = np.zeros(4)
j = 0
while j < 4:
    P = np.zeros((100, 2))
    k = 0
    while k < 100:
        r = np.random.randint(0, n, sizes[j])
        P[k] = 2*(A[r]@t - y[r])@A[r]/sizes[j]
        k += 1
    L[j] = np.var(P[:, 0]) + np.var(P[:, 1])
    j += 1
print(L)
figure()
loglog(sizes, L, 'ks-')
xlabel('B'); ylabel('V')
show()
print("V goes like 1/B (not 0 at 200 since i draw with replacement)")

print("---------- 3 ----------")
u, v = np.mgrid[-2:2:120j, -1:3:120j]
figure()
contourf(u, v, np.log(1 + (u**2 - 1)**2 + 10*(v - u**2)**2), 20, cmap='Greys')
steps = [0.004, 0.004, 0.012, 0.012]
sd = [0.1, 0.8, 0.1, 0.8]
j = 0
while j < 4:
    P = np.zeros((600, 2))
    P[0] = -0.3, 2.2
    k = 0
    while k < 599:
        p, q = P[k]
        g = np.array([4*p*(p*p - 1) - 40*p*(q - p*p), 20*(q - p*p)])
        P[k+1] = P[k] - steps[j]*(g + sd[j]*np.random.randn(2))
        k += 1
    plot(P[:, 0], P[:, 1], 'rgbm'[j], lw=0.8, label='step %g, std %g' % (steps[j], sd[j]))
    print('step', steps[j], 'std', sd[j], 'end', P[-1])
    j += 1
legend(); xlabel('t1'); ylabel('t2')
show()
print("there is a saddle and no shallow minimum. big noise = a cloud around the minimum")

print("---------- 4 ----------")
d = pandas.read_csv('insurance.csv')
d = d[['age', 'bmi', 'children', 'charges']].values
d = (d - d.mean(0))/d.std(0)
y = d[:, 3].copy()
A = d
A[:, 3] = 1   # put the ones where the charges were
n = len(y)
sizes = [1, 10, 50, n]
L = np.zeros((30, 4))
G = np.zeros((30, 4))
j = 0
while j < 4:
    t = np.ones(4)*0.5
    e = 0
    while e < 30:
        r = np.random.permutation(n)
        while len(r) > 0:
            now = r[:sizes[j]]
            r = r[sizes[j]:]
            t -= 0.01 * 2*(A[now]@t - y[now])@A[now]/len(now)
        L[e, j] = ((A@t - y)**2).mean()
        G[e, j] = np.sqrt(((2*(A@t - y)@A/n)**2).sum())
        e += 1
    print('batch %d: age %.3f bmi %.3f children %.3f bias %.3f' % (sizes[j], t[0], t[1], t[2], t[3]))
    j += 1
figure()
subplot(211); plot(L); ylabel('mse'); legend(['1', '10', '50', 'GD'])
subplot(212); plot(G); ylabel('|grad|'); xlabel('epoch')
show()
print("GD would need many more epochs to reach the others")
