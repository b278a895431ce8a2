# %% [markdown]
# # Homework 4: unsupervised learning

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage import data

rng = np.random.default_rng(1207)

# %% [markdown]
# ## Exercise 1: the SVD of a matrix

# %%
A = rng.normal(size=(12, 7))
U, s, Vt = np.linalg.svd(A, full_matrices=False)
print(f"A has {A.shape[0]} rows and {A.shape[1]} columns")
print(f"Reconstruction error (Frobenius norm): {np.linalg.norm(A - U @ np.diag(s) @ Vt):.2e}")
print("Singular values:", s.round(4))
print(f"Largest singular value {s[0]:.4f}, smallest {s[-1]:.4f}, condition number {s[0] / s[-1]:.2f}")

plt.figure(figsize=(6, 4))
plt.plot(np.arange(1, len(s) + 1), s, "o-")
plt.xlabel("index i")
plt.ylabel("singular value")
plt.title("Singular values of a 12 x 7 Gaussian matrix")
plt.show()

# %% [markdown]
# 1. It is a convention: the layers can be added in any order, and the library sorts them so that the first k are the
#    most important ones.
# 2. A stretches the direction v_i by sigma_i, and dropping that layer changes A by only sigma_i in norm.
# 3. Every floating-point operation rounds at about 1e-16, so a true zero comes out as a number of about that size.

# %% [markdown]
# ## Exercise 2: the best approximation of rank k

# %%
def truncate(U, s, Vt, k):
    return (U[:, :k] * s[:k]) @ Vt[:k]


small_ranks = list(range(1, 8))
small_errors = [np.linalg.norm(A - truncate(U, s, Vt, k), "fro") for k in small_ranks]
for k, err in zip(small_ranks, small_errors):
    print(f"rank {k}: error {err:.4f}, predicted by the dropped singular values {np.sqrt(np.sum(s[k:] ** 2)):.4f}")

plt.figure(figsize=(6, 4))
plt.plot(small_ranks, small_errors, "o-")
plt.xlabel("rank k")
plt.ylabel("Frobenius error")
plt.title("Error of the rank-k approximation of A")
plt.show()

# %% [markdown]
# The layers are orthogonal, so their squared norms sigma_i^2 add up, and no k-dimensional subspace captures more of A
# than that of the first k singular vectors (Eckart-Young). The error is the root of the sum of the dropped sigma_i^2,
# as the printed numbers confirm.

# %% [markdown]
# ## Exercise 3: compressing a photograph

# %%
photo = data.camera().astype(float) / 255
m, n = photo.shape
Up, sp, Vpt = np.linalg.svd(photo, full_matrices=False)
ranks = [5, 20, 50, 100, 200]
copies = [truncate(Up, sp, Vpt, k) for k in ranks]
errors = [np.linalg.norm(photo - copy) / np.linalg.norm(photo) for copy in copies]
factors = [1 - k * (m + n + 1) / (m * n) for k in ranks]

fig, axes = plt.subplots(2, 3, figsize=(11, 7.5))
captions = [f"rank {k}" for k in ranks] + ["original"]
for ax, picture, caption in zip(axes.flat, copies + [photo], captions):
    ax.imshow(picture, cmap="gray", vmin=0, vmax=1)
    ax.set_title(caption)
    ax.axis("off")
plt.show()

fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
left.plot(ranks, errors, "o-")
left.set(xlabel="rank k", ylabel="relative Frobenius error", title="Fidelity")
right.plot(ranks, factors, "s-")
right.set(xlabel="rank k", ylabel="compression factor", title="Share of storage saved")
plt.show()

print(pd.DataFrame({"rank": ranks, "relative error": errors, "compression factor": factors}).round(4).to_string(index=False))
print(f"At rank 50 the relative error is {errors[2]:.1%} and we save {factors[2]:.1%} of the storage")

# %% [markdown]
# 1. Rank 5 shows only blocks of light and dark, at 20 the man is clear, at 50 the tripod and the buildings are, and from
#    100 on it is mostly the grass that improves.
# 2. Neighbouring rows and columns are much alike, so a few patterns explain the large areas, such as the sky and coat.
# 3. The saving falls linearly in k while the error falls quickly at first and then slowly. I would choose rank 50.
# 4. No other matrix of the same rank is closer in the Frobenius or spectral norm. Other formats, such as JPEG, can do
#    better for the same storage.

# %% [markdown]
# ## Exercise 5: principal components of handwritten digits

# %%
mnist = pd.read_csv("train.csv")
digits = mnist["label"].to_numpy()
pixels = mnist.drop(columns="label").to_numpy() / 255


def embed(pair):
    """Split a pair of digits 75/25 and project both parts on three components of the training part."""
    rows = rng.permutation(np.flatnonzero(np.isin(digits, pair)))
    cut = int(0.75 * len(rows))
    train, test = rows[:cut], rows[cut:]
    mu = pixels[train].mean(axis=0)
    _, sing, Vt = np.linalg.svd(pixels[train] - mu, full_matrices=False)
    V = Vt[:3].T
    return {"Z_train": (pixels[train] - mu) @ V, "d_train": digits[train], "Z_test": (pixels[test] - mu) @ V,
            "d_test": digits[test], "share": sing[:3] ** 2 / np.sum(sing**2)}


pairs = [(3, 4), (1, 7), (5, 8), (2, 3)]
embedded = {pair: embed(pair) for pair in pairs}


def plot_components(e, heading):
    plt.figure(figsize=(6.5, 5))
    for d, colour in zip(np.unique(e["d_train"]), ["tab:blue", "tab:orange"]):
        plt.scatter(*e["Z_train"][e["d_train"] == d, :2].T, s=10, alpha=0.4, color=colour, label=f"digit {d}, train")
        plt.scatter(*e["Z_test"][e["d_test"] == d, :2].T, s=24, marker="x", color=colour, label=f"digit {d}, test")
    plt.xlabel("first principal component")
    plt.ylabel("second principal component")
    plt.title(heading)
    plt.legend()
    plt.show()
    print(f"{len(e['d_train'])} training and {len(e['d_test'])} test images, "
          f"two components explain {e['share'][:2].sum():.1%} of the variance")


plot_components(embedded[3, 4], "PCA of digits 3 and 4")
plot_components(embedded[5, 8], "PCA of digits 5 and 8")

e = embedded[3, 4]
ax = plt.figure(figsize=(7, 6)).add_subplot(projection="3d")
for d in (3, 4):
    ax.scatter(*e["Z_train"][e["d_train"] == d].T, s=8, label=f"digit {d}")
ax.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3", title="Training images of 3 and 4 on three components")
ax.legend()
plt.show()
print(f"The third component explains {e['share'][2]:.1%} of the variance")

# %% [markdown]
# 1. 3 and 4 form two nearly separate clouds, while 5 and 8 overlap heavily. PCA never sees the labels: it finds the
#    directions of most variance. For 3 and 4 that is the difference between the digits, but 5 and 8 share most of their
#    strokes, and slant and style vary more than the digit does.
# 2. It adds a few percent of variance, mostly handwriting style within each digit, and little separation for 3 and 4.

# %% [markdown]
# ## Exercise 6: classifying digits in the plane
# The larger digit of each pair is the positive class.

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def fit_logistic(Z, t, batch=25, rate=0.05, epochs=40):
    X = np.column_stack([np.ones(len(Z)), Z])
    w = np.zeros(3)
    for _ in range(epochs):
        order = rng.permutation(len(t))
        for i in range(0, len(t), batch):
            rows = order[i:i + batch]
            w = w - rate * X[rows].T @ (sigmoid(X[rows] @ w) - t[rows]) / len(rows)
    return w


def report(name, truth, guess):
    tp, fp = np.sum((guess == 1) & (truth == 1)), np.sum((guess == 1) & (truth == 0))
    fn, tn = np.sum((guess == 0) & (truth == 1)), np.sum((guess == 0) & (truth == 0))
    acc = (tp + tn) / len(truth)
    print(f"  {name}: test accuracy {acc:.3f}, precision {tp / (tp + fp):.3f}, recall {tp / (tp + fn):.3f}")
    print(f"    confusion matrix: TP = {tp}, FP = {fp}, FN = {fn}, TN = {tn}")
    return acc


overview = []
for low, high in pairs:
    e = embedded[low, high]
    Z_train, Z_test = e["Z_train"][:, :2], e["Z_test"][:, :2]
    t_train, t_test = (e["d_train"] == high).astype(int), (e["d_test"] == high).astype(int)

    w = fit_logistic(Z_train, t_train)
    by_logistic = (sigmoid(w[0] + Z_test @ w[1:]) >= 0.5).astype(int)
    centroids = np.array([Z_train[t_train == c].mean(axis=0) for c in (0, 1)])
    by_centroid = np.linalg.norm(Z_test[:, None] - centroids, axis=2).argmin(axis=1)

    print(f"Digits {low} and {high} (positive class: {high})")
    acc_logistic = report("logistic regression", t_test, by_logistic)
    acc_centroid = report("nearest centroid", t_test, by_centroid)
    overview.append((f"{low} vs {high}", acc_logistic, acc_centroid, np.linalg.norm(centroids[0] - centroids[1])))

    fig, axes = plt.subplots(1, 2, figsize=(11, 4.5))
    span = np.array([Z_test[:, 0].min(), Z_test[:, 0].max()])
    for ax, name, guess in zip(axes, ["Logistic regression", "Nearest centroid"], [by_logistic, by_centroid]):
        wrong = guess != t_test
        ax.scatter(*Z_test[t_test == 0].T, s=12, color="tab:blue", label=f"digit {low}")
        ax.scatter(*Z_test[t_test == 1].T, s=12, color="tab:green", label=f"digit {high}")
        ax.scatter(*Z_test[wrong].T, s=22, color="red", label=f"misclassified ({wrong.sum()})")
        ax.scatter(*centroids.T, s=140, marker="X", color="black", label="centroids")
        ax.plot(span, -(w[0] + w[1] * span) / w[2], "k--", label="logistic boundary")
        ax.set(xlabel="PC 1", ylabel="PC 2", ylim=(Z_test[:, 1].min() - 1, Z_test[:, 1].max() + 1),
               title=f"{name}: {low} vs {high}, test points")
        ax.legend(fontsize=8)
    plt.show()

headings = ["pair", "logistic accuracy", "centroid accuracy", "centroid distance"]
print(pd.DataFrame(overview, columns=headings).round(3).to_string(index=False))

# %% [markdown]
# 1. Their accuracies are close, and both go wrong in the strip where the clouds meet. Both boundaries are lines, but the
#    centroid rule must use the bisector of the centroids, while logistic regression can tilt and shift its line.
# 2. Digits that look alike, such as 5 and 8, give overlapping clouds and close centroids, and any line cuts through many
#    points. Unlike digits, such as 1 and 7 or 3 and 4, give distant centroids and a boundary in a nearly empty gap.
