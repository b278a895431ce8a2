"""hw4, written with streams: nothing is stored unless it has to be."""
from functools import partial, reduce
from itertools import accumulate, chain, islice

import matplotlib.pyplot as plt
import numpy as np
from skimage import data

rng = np.random.default_rng(99)
fro = partial(np.linalg.norm, ord="fro")


def layers(M):
    u, s, vt = np.linalg.svd(M, full_matrices=False)
    return (w * np.outer(a, b) for w, a, b in zip(s, u.T, vt))


def approximations(M):
    """(k, M_k) for k = 1, 2, ..."""
    return enumerate(accumulate(layers(M)), start=1)


def chart(points, title, x="k"):
    points = list(points)
    print(title, *(f"{a}: {b:.5g}" for a, b in points), sep=" | ")
    plt.figure(title)
    plt.plot(*zip(*points), marker="h")
    plt.gca().set(title=title, xlabel=x)


# 1 -- sorted by convention; light layers barely matter; rounding leaves dust instead of zeros
A = rng.uniform(-3, 3, (7, 11))
print("ex1 reconstruction error", fro(A - sum(layers(A))))
chart(enumerate(np.linalg.svd(A, compute_uv=False), start=1), "ex1 singular values", x="i")

# 2 -- the layers are orthogonal, so taking the heaviest first is optimal
chart(((k, fro(A - Ak)) for k, Ak in approximations(A)), "ex2 Frobenius error")

# 3 -- the first layers draw the scene, the later ones only sharpen it at the same price each
X = data.camera() / 255.0
kept = {k: Xk for k, Xk in islice(approximations(X), 200) if k in {5, 20, 50, 100, 200}}
plt.figure("ex3 images", figsize=(16, 4))
plt.imshow(np.hstack(list(kept.values())), cmap="gray", vmin=0, vmax=1)
plt.xticks(256 + 512 * np.arange(5), [f"k = {k}" for k in kept])
plt.yticks([])
chart(((k, fro(X - Xk)) for k, Xk in kept.items()), "ex3 reconstruction error")
chart(((k, 1 - k * (sum(X.shape) + 1) / X.size) for k in kept), "ex3 compression factor")


# 5 -- 3/4 fall apart along the first axis, 5/8 do not
def read(pair):
    with open("train.csv") as f:
        rows = np.loadtxt((line for line in f if line[0] in "%d%d" % pair), delimiter=",")
    coin = rng.random(len(rows)) < 0.8
    return [(part[:, 1:] / 255, part[:, 0].astype(int)) for part in (rows[coin], rows[~coin])]


def projector(X, k):
    centre = X.mean(0)
    V = np.linalg.svd(X - centre, full_matrices=False)[2][:k].T
    return lambda Y: (Y - centre) @ V


def reduced(pair, k=2):
    parts = read(pair)
    project = projector(parts[0][0], k)
    return [(project(X), y) for X, y in parts]


def dots(ax, Z, y, tag, **style):
    for d, c in zip(np.unique(y), ("slateblue", "olive")):
        ax.scatter(*Z[y == d].T, color=c, label=f"{d} {tag}", **style)
    ax.legend(fontsize=7)


for pair, k in (((3, 4), 2), ((5, 8), 2), ((3, 4), 3)):
    train, test = reduced(pair, k)
    ax = plt.figure().add_subplot(projection="3d" if k == 3 else None, title=f"ex5 digits {pair}, k = {k}")
    dots(ax, *train, "train", s=6, alpha=0.4)
    dots(ax, *test, "test", marker="x")


# 6 -- two straight cuts with nearly the same mistakes
def batches(n, size, epochs):
    stream = chain.from_iterable(rng.permutation(n) for _ in range(epochs))
    return iter(lambda: list(islice(stream, size)), [])


def logistic(Z, y):
    H, t = np.insert(Z, 0, 1, axis=1), y == y.max()

    def step(w, i):
        return w - 0.05 * H[i].T @ (0.5 + 0.5 * np.tanh(H[i] @ w / 2) - t[i]) / len(i)

    w = reduce(step, batches(len(y), 24, 40), np.zeros(3))
    return w, lambda Q: np.where(w[0] + Q @ w[1:] > 0, y.max(), y.min())


def centroid(Z, y):
    names = np.unique(y)
    mu = np.array([Z[y == d].mean(0) for d in names])
    return mu, lambda Q: names[np.linalg.norm(Q[:, None] - mu, axis=-1).argmin(1)]


def measures(said, true):
    pos = true.max()
    yield "accuracy", np.mean(said == true).round(4)
    yield "precision", np.mean(said[true == pos] == pos).round(4)
    yield "recall", np.mean(true[said == pos] == pos).round(4)
    yield "confusion (row = true)", np.bincount(2 * (true == pos) + (said == pos), minlength=4).reshape(2, 2).tolist()


for pair in ((3, 4), (1, 7), (5, 8), (2, 3)):
    (Z, y), (Q, true) = reduced(pair)
    (w, by_line), (mu, by_centre) = logistic(Z, y), centroid(Z, y)
    axes = plt.figure(figsize=(15, 4.5)).subplots(1, 3)
    dots(axes[0], Z, y, "train", s=6)
    axes[0].set_title(f"ex6 {pair} train")
    for ax, name, said in zip(axes[1:], ("logistic", "centroid"), (by_line(Q), by_centre(Q))):
        print("ex6", pair, name, f"(positive {pair[1]})", *(f"{a} = {b}" for a, b in measures(said, true)), sep="  ")
        dots(ax, Q, said, "predicted", s=12)
        ax.scatter(*Q[said != true].T, color="red")
        ax.set_title(f"ex6 {pair} {name}, errors in red")
    for ax in axes:
        ax.plot([-7, 7], [-(w[0] + w[1] * x) / w[2] for x in (-7, 7)], "k")
        ax.scatter(*mu.T, color="k", marker="*", s=200)
        ax.set_ylim(-7, 7)

plt.show()
