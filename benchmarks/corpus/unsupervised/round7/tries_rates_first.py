# %% Part one - SVD
import numpy as np, pandas as pd, matplotlib.pyplot as plt
from skimage import data
np.random.seed(1)
M = np.random.rand(20, 8)
U, s, Vh = np.linalg.svd(M, full_matrices=False)
print("max abs reconstruction error", np.abs(M - U * s @ Vh).max())
print("sigma", s, "\ncheck with eig", np.sqrt(np.linalg.eigvalsh(M.T @ M))[::-1])
plt.figure()
plt.plot(s, ".-"); plt.ylabel("sigma"); plt.show()
# %% rank k
def cut(k):
    return U[:, :k] * s[:k] @ Vh[:k]
ks = [1, 2, 4, 6, 8]
plt.figure()
plt.plot(ks, [np.linalg.norm(M - cut(k)) for k in ks], ".-"); plt.xlabel("k"); plt.ylabel("||M - M_k||_F"); plt.show()
# %% cameraman (added k=1 for fun)
M = data.camera() * 1.0
U, s, Vh = np.linalg.svd(M)
ks = [1, 5, 20, 50, 100, 200]
for ax, k in zip(plt.subplots(2, 3)[1].ravel(), ks):
    ax.imshow(cut(k), cmap="gray"); ax.set_title(f"k={k}")
fig, ax = plt.subplots(1, 2)
ax[0].semilogy(ks, [np.linalg.norm(M - cut(k)) for k in ks]); ax[0].set_title("error")
ax[1].plot(ks, [1 - k * (sum(M.shape) + 1) / M.size for k in ks]); ax[1].set_title("c_k"); plt.show()
# %% digits
raw = pd.read_csv("train.csv")
store = {}
for pair in ["34", "58", "17", "23"]:
    sub = raw[raw.label.isin([int(c) for c in pair])].sample(420)
    X, y = sub.filter(like="pixel").values / 255, (sub.label.values == int(pair[1])) * 1.
    tr = np.random.rand(len(y)) < .75
    X = X - X[tr].mean(0)
    Z = X @ np.linalg.svd(X[tr], full_matrices=False)[2][:3].T
    store[pair] = Z[tr, :2], y[tr], Z[~tr, :2], y[~tr]
    if pair in ("34", "58"):
        plt.figure()
        plt.scatter(*Z[tr, :2].T, c=y[tr], s=6); plt.scatter(*Z[~tr, :2].T, c=y[~tr], marker="x"); plt.title(f"{pair[0]} vs {pair[1]}, x = test"); plt.show()
    if pair == "58":
        plt.figure()
        plt.axes(projection="3d").scatter(*Z[tr].T, c=y[tr]); plt.show()
# %% which lr?
def train(Z, y, lr):
    w, hist = np.random.randn(2) * .01, []
    for it in range(300):
        i = np.random.randint(len(y), size=25)
        w = w - lr * Z[i].T @ (.5 + .5 * np.tanh(Z[i] @ w / 2) - y[i]) / 25
        if it % 10 == 0:
            hist.append(np.mean(np.logaddexp(0, Z @ w) - y * (Z @ w)))
    return w, hist
plt.figure()
for lr in [.001, .1, 50]:
    plt.semilogy(range(0, 300, 10), train(*store["58"][:2], lr)[1], label=f"lr={lr}")
plt.title("trial on 5 vs 8"); plt.legend(); plt.show()
# %% 50 is way too big, keeping 0.1
for pair, (Z, y, Zt, yt) in store.items():
    w, _ = train(Z, y, .1)
    c0, c1 = Z[y == 0].mean(0), Z[y == 1].mean(0)
    p_log, p_cen = Zt @ w > 0, np.linalg.norm(Zt - c0, axis=1) > np.linalg.norm(Zt - c1, axis=1)
    for name, p in dict(logreg=p_log, centroid=p_cen).items():
        tp, fp, fn, tn = [int(np.sum((p == i) & (yt == j))) for i, j in [(1, 1), (1, 0), (0, 1), (0, 0)]]
        print(f"{pair[0]} vs {pair[1]} {name}: acc={(tp+tn)/len(p):.3f} prec={tp/(tp+fp):.3f} rec={tp/(tp+fn):.3f} {tp=} {fp=} {fn=} {tn=}")
    plt.figure()
    plt.scatter(*Zt.T, c=yt); plt.scatter(*Zt[p_log != yt].T, c="r", label="logreg wrong")
    plt.scatter(*np.c_[c0, c1], c="k", s=150, label="centroids"); plt.axline((0, 0), (-w[1], w[0])); plt.legend(); plt.show()
