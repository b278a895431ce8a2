# %% HW4 -- ported from my .m files, so: matrices everywhere, * is the matrix product
from pylab import *
from numpy import asmatrix
from skimage.data import camera

close('all'); seed(17);


def fprintf(fmt, *args):
    print(fmt % args, end='')


def svd_econ(M):
    # [U,S,V] = svd(M,'econ'): S is a diagonal matrix and V is NOT transposed
    u, s, vh = svd(asarray(M), full_matrices=False)
    return asmatrix(u), asmatrix(diag(s)), asmatrix(vh).T


def col(M, j):
    return asarray(M)[:, j]


# %% Ex 1
A = asmatrix(1.0 / (arange(1, 12)[:, None] + arange(7))) + 0.05 * randn(11, 7);   # noisy Hilbert block
[U, S, V] = svd_econ(A);
fprintf('size(A) = %d x %d, norm(A-U*S*V'"'"',fro) = %.3e\n', *A.shape, norm(A - U*S*V.T, 'fro'));
sv = diag(S);
for i in range(len(sv)):
    fprintf('sigma(%d) = %.6f\n', i + 1, sv[i]);
figure(1); stem(r_[1:8], sv); xlabel('i'); ylabel('sigma_i'); title('Singular values'); grid(True);
# Descending by convention. The tail is only the noise I added. The residual is a few eps, never exactly 0.


# %% Ex 2
def lowrank(U, S, V, k):
    return U[:, :k] * S[:k, :k] * V[:, :k].T


E = zeros(7);
for k in range(1, 8):
    E[k-1] = norm(A - lowrank(U, S, V, k), 'fro');
    fprintf('E(%d) = %.6f\n', k, E[k-1]);
figure(2); plot(r_[1:8], E, 'b-o'); xlabel('k'); ylabel('||A-A_k||_F'); grid(True);
# E(k)^2 is the sum of the dropped sigma^2, which is the minimum over rank k (Eckart-Young-Mirsky).

# %% Ex 3
I = asmatrix(camera() / 255.0); [m, n] = I.shape;
[U, S, V] = svd_econ(I);
kk = array([5, 20, 50, 100, 200]); R = zeros((5, 2));
figure(3, figsize=(12, 8));
for j in range(5):
    Ik = lowrank(U, S, V, kk[j]);
    R[j, 0] = norm(I - Ik, 'fro');
    R[j, 1] = 1 - kk[j]*(m + n + 1)/(m*n);
    subplot(2, 3, j + 1); imshow(asarray(Ik), cmap='gray'); axis('off'); title('k = %d' % kk[j]);
fprintf('%6s %12s %12s\n', 'k', 'error', 'compression');
for j in range(5):
    fprintf('%6d %12.4f %12.4f\n', kk[j], R[j, 0], R[j, 1]);
figure(4);
subplot(211); plot(kk, R[:, 0], 'r-s'); ylabel('error');
subplot(212); plot(kk, R[:, 1], 'b-s'); ylabel('compression factor'); xlabel('k');
# Most of the energy is in the first 20 terms; beyond 100 we store a lot for invisible detail.

# %% Ex 5
D = loadtxt('train.csv', delimiter=',', skiprows=1);
pairs = [(3, 4), (5, 8), (1, 7), (2, 3)]; C = {};
for p in range(4):
    ix = flatnonzero((D[:, 0] == pairs[p][0]) | (D[:, 0] == pairs[p][1]));
    itr = ix[0::2]; ite = ix[1::2];                     # odd rows train, even rows test
    Xtr = asmatrix(D[itr, 1:]) / 255; Xte = asmatrix(D[ite, 1:]) / 255;
    c = mean(Xtr, 0);
    Xtr = Xtr - tile(c, (len(itr), 1));
    Xte = Xte - tile(c, (len(ite), 1));
    [U, S, V] = svd_econ(Xtr);
    C[p] = dict(Ztr=Xtr*V[:, :3], Zte=Xte*V[:, :3], ytr=D[itr, 0], yte=D[ite, 0]);

for p in range(3):
    s = C[p]; [a, b] = pairs[p];
    figure(5 + p);
    plot(col(s['Ztr'], 0)[s['ytr'] == a], col(s['Ztr'], 1)[s['ytr'] == a], 'b.');
    plot(col(s['Ztr'], 0)[s['ytr'] == b], col(s['Ztr'], 1)[s['ytr'] == b], 'g.');
    plot(col(s['Zte'], 0)[s['yte'] == a], col(s['Zte'], 1)[s['yte'] == a], 'c+');
    plot(col(s['Zte'], 0)[s['yte'] == b], col(s['Zte'], 1)[s['yte'] == b], 'y+');
    legend(['train %d' % a, 'train %d' % b, 'test %d' % a, 'test %d' % b]);
    xlabel('PC1'); ylabel('PC2'); title('PCA, digits %d and %d' % (a, b));

s = C[0]; h = figure(8).add_subplot(projection='3d');
h.scatter(col(s['Ztr'], 0), col(s['Ztr'], 1), col(s['Ztr'], 2), c=s['ytr'], cmap='winter', s=8);
title('PCA, digits 3 and 4, k = 3');
# 5 and 8 overlap, the other two pairs do not.

# %% Ex 6
names = ['logistic', 'centroid'];
for p in range(4):
    s = C[p]; [a, b] = pairs[p];
    Z = s['Ztr'][:, :2]; T = s['Zte'][:, :2]; N = Z.shape[0];
    y = asmatrix(1.0*(s['ytr'] == b)).T; t = s['yte'] == b;

    H = asmatrix(c_[ones(N), Z]); th = asmatrix(zeros((3, 1)));
    for ep in range(50):
        q = permutation(N);
        for i in range(0, N, 20):
            J = q[i:i+20];
            g = H[J, :].T * (1/(1 + exp(-H[J, :]*th)) - y[J]) / len(J);
            th = th - 0.1*g;
    w = col(th, 0);

    M = asarray(vstack([mean(Z[s['ytr'] == a, :], 0), mean(Z[s['ytr'] == b, :], 0)]));
    da = hypot(col(T, 0) - M[0, 0], col(T, 1) - M[0, 1]);
    db = hypot(col(T, 0) - M[1, 0], col(T, 1) - M[1, 1]);
    P = c_[col(T*th[1:], 0) + w[0] > 0, db < da];

    figure(9 + p, figsize=(15, 4.5));
    subplot(131); scatter(col(Z, 0), col(Z, 1), 8, col(y, 0), cmap='winter'); title('%d vs %d, train' % (a, b));
    for j in range(2):
        CM = c_[~t, t].T.astype(int) @ c_[~P[:, j], P[:, j]].astype(int);     # rows true, columns predicted
        fprintf('%d vs %d  %s (test): accuracy %.4f  precision %.4f  recall %.4f  confusion [%d %d; %d %d]\n',
                a, b, names[j], trace(CM)/CM.sum(), CM[1, 1]/CM[:, 1].sum(), CM[1, 1]/CM[1, :].sum(), *CM.ravel());
        bad = P[:, j] != t;
        subplot(1, 3, j + 2); scatter(col(T, 0), col(T, 1), 8, 1*P[:, j], cmap='winter');
        plot(col(T, 0)[bad], col(T, 1)[bad], 'ro', ms=4); title('test, %s (errors red)' % names[j]);
    [G1, G2] = meshgrid(linspace(-7, 7, 40), linspace(-7, 7, 40));
    for j in range(3):
        subplot(1, 3, j + 1);
        contour(G1, G2, w[0] + w[1]*G1 + w[2]*G2, [0], colors='k');
        plot(M[:, 0], M[:, 1], 'kp', ms=14);
# Both are straight lines and score about the same. Close centroids (5 vs 8) mean many errors.
show();
