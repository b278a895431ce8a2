# HW4. First time with python, I used matlab before.
from numpy import *
from numpy.linalg import svd, norm
import matplotlib.pyplot as plt
from skimage import data

random.seed(12)

print('*********** 1 ***********')
A = array([[4, 1, 0, 2], [2, 7, 1, 1], [0, 3, 5, 2], [1, 1, 1, 9], [6, 8, 1, 3], [3, 0, 2, 2], [5, 5, 4, 1.]])
[U, s, V] = svd(A, 0)
V = V.T
S = diag(s)
print('norm(A-USV\') =', norm(A - U @ S @ V.T, 1))
print('s =', s)
plt.figure(1)
plt.stem(arange(1, 5), s); plt.xlabel('i'); plt.ylabel('s(i)'); plt.grid()

print('*********** 2 ***********')
def trunc_svd(U, S, V, k):
    Ak = 0
    i = 0
    while i < k:
        Ak = Ak + S[i, i] * U[:, [i]] @ V[:, [i]].T
        i = i + 1
    return Ak

E = zeros((4, 2))
for k in range(1, 5):
    E[k - 1, 0] = k
    E[k - 1, 1] = sqrt(trace((A - trunc_svd(U, S, V, k)).T @ (A - trunc_svd(U, S, V, k))))
print(E)
plt.figure(2)
plt.plot(E[:, 0], E[:, 1], '-*'); plt.xlabel('k'); plt.ylabel('||A-Ak||_F'); plt.grid()

print('*********** 3 ***********')
A = double(data.camera())
[m, n] = shape(A)
[U, s, V] = svd(A, 0)
V = V.T
K = [5, 20, 50, 100, 200]
E = zeros((5, 2))
plt.figure(3)
for i in range(5):
    k = K[i]
    Ak = U[:, 0:k] @ diag(s[0:k]) @ V[:, 0:k].T
    E[i, 0] = sqrt(mean((A - Ak) ** 2))
    E[i, 1] = 1 - k * (m + n + 1) / m / n
    plt.subplot(2, 3, i + 1); plt.imshow(uint8(clip(Ak, 0, 255)), 'gray'); plt.title('k=%d' % k)
plt.figure(4)
plt.subplot(211); plt.semilogy(K, E[:, 0], '-*'); plt.ylabel('rms error')
plt.subplot(212); plt.plot(K, E[:, 1], '-*'); plt.ylabel('ck'); plt.xlabel('k')

print('*********** 5 and 6 ***********')
D = loadtxt('train.csv', delimiter=',', skiprows=1, dtype=int)
P = [[3, 4], [1, 7], [5, 8], [2, 3]]
for q in range(4):
    a = P[q][0]
    b = P[q][1]
    Da = D[D[:, 0] == a, 1:785] / 255
    Db = D[D[:, 0] == b, 1:785] / 255
    # first 200 of each digit to train, next 100 to test
    X = vstack((Da[0:200], Db[0:200])).T
    T = vstack((Da[200:300], Db[200:300])).T
    y = hstack((zeros(200), ones(200)))
    yt = hstack((zeros(100), ones(100)))
    mu = mean(X, 1).reshape(784, 1)
    X = X - tile(mu, (1, 400))
    T = T - tile(mu, (1, 200))
    [U, s, V] = svd(X, 0)      # images are columns so the directions are in U
    Z = U[:, 0:2].T @ X
    Zt = U[:, 0:2].T @ T

    plt.figure(10 + q)
    plt.plot(Z[0, :200], Z[1, :200], 'b.', Z[0, 200:], Z[1, 200:], 'g.', Zt[0, :100], Zt[1, :100], 'cx', Zt[0, 100:], Zt[1, 100:], 'yx')
    plt.legend(['%d train' % a, '%d train' % b, '%d test' % a, '%d test' % b]); plt.xlabel('z1'); plt.ylabel('z2')
    if q == 0:
        z3 = U[:, 2] @ X
        ax = plt.figure(20).add_subplot(projection='3d')
        ax.plot3D(Z[0, :200], Z[1, :200], z3[:200], 'b.')
        ax.plot3D(Z[0, 200:], Z[1, 200:], z3[200:], 'g.')
        ax.legend(['3', '4']); ax.set_xlabel('z1'); ax.set_ylabel('z2'); ax.set_zlabel('z3')

    # logistic, no bias (data is centered)
    th = zeros((2, 1))
    ep = 0
    while ep < 15:
        r = random.permutation(400)
        for i in range(0, 400, 10):
            g = zeros((2, 1))
            for j in r[i:i + 10]:
                g = g + (1 / (1 + exp(-th.T @ Z[:, [j]])) - y[j]) * Z[:, [j]]
            th = th - 0.1 * g / 10
        ep = ep + 1
    ca = mean(Z[:, :200], 1)
    cb = mean(Z[:, 200:], 1)

    C1 = zeros((2, 2), int)
    C2 = zeros((2, 2), int)
    plt.figure(30 + q)
    plt.plot(Zt[0, :100], Zt[1, :100], 'b.', label=str(a))
    plt.plot(Zt[0, 100:], Zt[1, 100:], 'g.', label=str(b))
    for j in range(200):
        p1 = int(th[0, 0] * Zt[0, j] + th[1, 0] * Zt[1, j] > 0)
        p2 = int(norm(Zt[:, j] - cb) < norm(Zt[:, j] - ca))
        C1[int(yt[j]), p1] += 1
        C2[int(yt[j]), p2] += 1
        if p1 != yt[j]:
            plt.plot(Zt[0, j], Zt[1, j], 'r.')
        if p2 != yt[j]:
            plt.plot(Zt[0, j], Zt[1, j], 'rs', mfc='none')
    d = 6 * th[:, 0] / norm(th)
    plt.plot([-d[1], d[1]], [d[0], -d[0]], 'k', label='boundary')
    plt.plot([ca[0], cb[0]], [ca[1], cb[1]], 'kp', ms=12, label='centroids')
    plt.title('errors: red dot = logistic, red square = centroid'); plt.xlabel('z1'); plt.ylabel('z2'); plt.legend()

    print('digits', a, b, '(rows true, columns predicted)')
    print('LR'); print(C1)
    print('A=%.3f P=%.3f R=%.3f' % (trace(C1) / 200, C1[1, 1] / sum(C1[:, 1]), C1[1, 1] / sum(C1[1, :])))
    print('NC'); print(C2)
    print('A=%.3f P=%.3f R=%.3f' % (trace(C2) / 200, C2[1, 1] / sum(C2[:, 1]), C2[1, 1] / sum(C2[1, :])))
plt.show()
