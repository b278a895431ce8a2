# Conventions from my linear algebra course: a data matrix is d x N (one image per COLUMN),
# classes are -1 / +1, and principal axes are eigenvectors of the covariance.
import numpy as np
from matplotlib import pyplot as plt
from scipy import linalg as la
from scipy.spatial.distance import cdist
from scipy.special import expit
from skimage.data import camera

gen = np.random.Generator(np.random.Philox(2718))
np.set_printoptions(precision=5, linewidth=120)

# ---- 1 ---- a Vandermonde matrix: its spectrum falls quickly
A = np.vander(np.linspace(-1, 1, 15), 8, increasing=True)
L, sigma, Rt = la.svd(A)
print("[1] A is %d x %d" % A.shape)
print("[1] Frobenius residual:", la.norm(A - L @ la.diagsvd(sigma, *A.shape) @ Rt))
print("[1] singular values:", sigma)

fig, P = plt.subplot_mosaic("se", figsize=(10, 4))
P["s"].semilogy(1 + np.arange(sigma.size), sigma, "kD-")
P["s"].set(xlabel="$i$", ylabel=r"$\sigma_i$", title="Ex. 1: singular values")
# Ordering is a choice of basis order. sigma_i is the gain along v_i, and rounding blurs anything below eps * sigma_1.


# ---- 2 ---- all the truncations at once, as running sums of dyads
def truncations(L, sigma, Rt):
    r = sigma.size
    dyads = np.einsum("i,mi,in->imn", sigma, L[:, :r], Rt[:r])
    return np.cumsum(dyads, axis=0)


E = np.sqrt(((A - truncations(L, sigma, Rt)) ** 2).sum(axis=(1, 2)))
orders = np.arange(1, E.size + 1)
print("[2] E(k) for k =", orders, ":", E)
P["e"].plot(orders, E, "ko-")
P["e"].set(xlabel="$k$", ylabel=r"$\|A-A_k\|_F$", title="Ex. 2: truncation error")
# The dyads are orthogonal in the Frobenius product, so the k heaviest give the closest rank-k matrix.

# ---- 3 ---- each picture is the previous one plus a block of dyads
photo = camera().astype(np.float32) / 255
L, sigma, Rt = la.svd(photo)
K = np.array([5, 20, 50, 100, 200])
saving = 1 - K * (sum(photo.shape) + 1) / photo.size
fig, P = plt.subplot_mosaic("01234;eee..;ccc..", figsize=(14, 9))
running, gap = np.zeros_like(photo), []
for slot, (lo, hi) in enumerate(zip([0, 5, 20, 50, 100], K)):
    running = running + (L[:, lo:hi] * sigma[lo:hi]) @ Rt[lo:hi]
    gap.append(la.norm(photo - running) / la.norm(photo))
    P[str(slot)].matshow(running, cmap="gray")
    P[str(slot)].set(title=f"rank {hi}", xticks=[], yticks=[])
P["e"].plot(K, gap, "ko-")
P["e"].set(ylabel="relative error")
P["c"].plot(K, saving, "ks-")
P["c"].set(xlabel="$k$", ylabel="compression factor")
print("[3] relative errors:", np.array(gap))
print("[3] compression factors:", saving)
# Outline first, texture last: the error is convex in k while the saving is linear, so k near 50 is the sweet spot.

# ---- 5 ----
table = np.loadtxt("train.csv", delimiter=",", skiprows=1, dtype=np.uint8).T
digit, ink = table[0], table[1:]


def embed(neg, pos):
    """3 x N coordinates and signs; every fourth image is held out."""
    cols = np.flatnonzero(np.isin(digit, (neg, pos)))
    held = np.arange(cols.size) % 4 == 3
    X, sign = ink[:, cols] / 255, np.where(digit[cols] == pos, 1, -1)
    centre = X[:, ~held].mean(axis=1, keepdims=True)
    D = X - centre
    C = D[:, ~held] @ D[:, ~held].T / (np.sum(~held) - 1)
    _, Q = la.eigh(C, subset_by_index=[781, 783])
    Q = Q[:, ::-1]
    Z = Q.T @ D
    return Z[:, ~held], sign[~held], Z[:, held], sign[held]


space = {pair: embed(*pair) for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]}
HUE = {-1: "teal", 1: "goldenrod"}

fig = plt.figure(figsize=(11, 10))
for slot, pair in enumerate([(3, 4), (1, 7), (5, 8)], 1):
    Z, y, T, t = space[pair]
    ax = fig.add_subplot(2, 2, slot, title="Ex. 5: %d against %d" % pair, xlabel="$z_1$", ylabel="$z_2$")
    for sgn, name in zip((-1, 1), pair):
        ax.plot(*Z[:2, y == sgn], ".", color=HUE[sgn], alpha=0.4, label=f"{name} (train)")
        ax.plot(*T[:2, t == sgn], "o", color=HUE[sgn], mfc="none", label=f"{name} (test)")
    ax.legend()
Z, y, T, t = space[3, 4]
ax = fig.add_subplot(2, 2, 4, projection="3d", title="Ex. 5: 3 against 4, three axes")
for sgn, name in ((-1, 3), (1, 4)):
    ax.plot(*Z[:, y == sgn], ".", color=HUE[sgn], label=str(name))
ax.legend()
# PCA ignores the classes: for 5 and 8 the largest variance is the slant, which both digits share.


# ---- 6 ---- with -1/+1 classes the cross-entropy is log(1 + exp(-y w.z))
def lift(Z):
    return np.vstack([Z[:2], np.ones(Z.shape[1])])


def descend(H, y, steps=2500, width=16):
    w = np.zeros(3)
    for n, J in enumerate(gen.integers(y.size, size=(steps, width))):
        pull = y[J] * expit(-y[J] * (w @ H[:, J]))
        w = w + 0.3 / np.sqrt(1 + n / 10) * (H[:, J] @ pull) / width
    return w


def tally(t, guess):
    M = np.array([[np.sum((t == a) & (guess == b)) for b in (1, -1)] for a in (1, -1)])
    (tp, fn), (fp, tn) = M
    return (f"accuracy {(tp + tn) / t.size:.4f}  precision {tp / (tp + fp):.4f}  recall {tp / (tp + fn):.4f}"
            f"  confusion [[TP FN] [FP TN]] = {M.tolist()}")


fig, grid = plt.subplots(4, 3, figsize=(14, 17))
for row, (pair, (Z, y, T, t)) in zip(grid, space.items()):
    w = descend(lift(Z), y)
    mu = np.column_stack([Z[:2, y == sgn].mean(axis=1) for sgn in (-1, 1)])
    guesses = {"logistic": np.where(w @ lift(T) > 0, 1, -1),
               "centroid": 2 * cdist(mu.T, T[:2].T).argmin(axis=0) - 1}
    print("[6] %d (-1) against %d (+1), test images" % pair)
    for rule, guess in guesses.items():
        print("   ", rule, tally(t, guess))

    foot = -w[2] * w[:2] / (w[:2] @ w[:2])
    views = [("train", Z, y, y)] + [("test, " + rule, T, g, t) for rule, g in guesses.items()]
    for ax, (caption, pts, shown, true) in zip(row, views):
        for sgn, name in zip((-1, 1), pair):
            ax.plot(*pts[:2, shown == sgn], ".", color=HUE[sgn], label=str(name))
        if pts is T:
            ax.plot(*pts[:2, shown != true], "rx", label="misclassified")
        ax.plot(*mu, "k*", ms=14, label="centroids")
        ax.axline(foot, foot + [-w[1], w[0]], color="k", label="logistic boundary")
        ax.set_title("%d against %d: " % pair + caption)
        ax.legend(fontsize=7)
# The centroid rule is the bisector of the two stars; the logistic line can tilt to follow the shape of the clouds.
plt.show()
