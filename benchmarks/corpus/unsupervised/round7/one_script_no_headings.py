import numpy as np
import matplotlib.pyplot as plt
from skimage import data

def layers(A, ranks):
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    return [U[:, :r] @ np.diag(s[:r]) @ Vt[:r] for r in ranks]

def line(x, y, title):
    plt.figure(); plt.plot(x, y, "-o"); plt.title(title)

rs = np.random.RandomState(5)
B = rs.rand(7, 11)
U, s, Vt = np.linalg.svd(B)
print("||B - USV^T|| =", np.linalg.norm(B - U @ np.diag(s) @ Vt[:7]))
print("s =", s)
line(range(1, 8), s, "singular values")
line(range(1, 8), [np.linalg.norm(B - Bk) for Bk in layers(B, range(1, 8))], "Frobenius error vs k")

cam = data.camera().astype(float)
ranks = [5, 20, 50, 100, 200]
pics = layers(cam, ranks)
plt.figure()
for j in range(5):
    plt.subplot(2, 3, j + 1); plt.imshow(pics[j], cmap="gray"); plt.title("k=%d" % ranks[j])
line(ranks, [np.sqrt(np.mean((cam - p) ** 2)) for p in pics], "RMSE vs k")
line(ranks, [1 - k * 1025 / 262144 for k in ranks], "compression factor vs k")

raw = np.loadtxt("train.csv", delimiter=",", skiprows=1, dtype=int)
for neg, pos in ((3, 4), (1, 7), (5, 8), (2, 3)):
    first, second = raw[raw[:, 0] == neg], raw[raw[:, 0] == pos]
    tr, te = np.vstack([first[:150], second[:150]]), np.vstack([first[150:220], second[150:220]])
    y, yt = tr[:, 0] == pos, te[:, 0] == pos
    mu = tr[:, 1:].mean(0)
    V = np.linalg.svd(tr[:, 1:] - mu, full_matrices=False)[2].T
    Z, T = (tr[:, 1:] - mu) @ V[:, :2] / 255, (te[:, 1:] - mu) @ V[:, :2] / 255
    if neg == 3:
        plt.figure().add_subplot(projection="3d").scatter(*((tr[:, 1:] - mu) @ V[:, :3]).T, c=y)
    fig, (left, right) = plt.subplots(1, 2); fig.suptitle("%d vs %d" % (neg, pos))
    left.scatter(*Z.T, c=y, s=5, label="train"); left.scatter(*T.T, c=yt, marker="x", label="test"); left.legend()
    w, b = np.zeros(2), 0.
    for ep in range(20):
        for i in np.split(rs.permutation(300), 30):
            e = 1 / (1 + np.exp(-(Z[i] @ w + b))) - y[i]
            w, b = w - .05 * e @ Z[i] / 10, b - .05 * e.mean()
    m0, m1 = Z[~y].mean(0), Z[y].mean(0)
    right.scatter(*T.T, c=yt, s=10)
    # closer to m1 <=> on its side of the perpendicular bisector
    for name, p, mark in (("logistic", T @ w + b > 0, "rx"), ("centroid", (T - (m0 + m1) / 2) @ (m1 - m0) > 0, "r+")):
        print("%d vs %d %s accuracy %.3f precision %.3f recall %.3f" % (neg, pos, name, (p == yt).mean(), yt[p].mean(), p[yt].mean()))
        print(np.array([[sum(~yt & ~p), sum(~yt & p)], [sum(yt & ~p), sum(yt & p)]]))
        right.plot(*T[p != yt].T, mark, label=name + " wrong")
    right.plot(*np.array([m0, m1]).T, "ks", label="centroids")
    right.axline((-b / w[0], 0), slope=-w[0] / w[1]); right.legend()
plt.show()
