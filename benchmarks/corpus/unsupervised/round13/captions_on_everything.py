# %% [markdown]
# # Homework 4: unsupervised learning

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data

rng = np.random.default_rng(907)

# %% [markdown]
# ## Exercise 1: the SVD of a matrix

# %%
A = rng.normal(size=(12, 7))
U, sigma, Vt = np.linalg.svd(A, full_matrices=False)
print(f"A has {A.shape[0]} rows and {A.shape[1]} columns")
print(f"Reconstruction error (Frobenius norm): {np.linalg.norm(A - U @ np.diag(sigma) @ Vt):.2e}")
print("Singular values:", sigma.round(4))
print(f"Largest singular value {sigma[0]:.4f}, smallest singular value {sigma[-1]:.4f}")

plt.figure()
plt.plot(np.arange(1, 8), sigma, "o-")
plt.xlabel("index i")
plt.ylabel("singular value")
plt.title("Spectrum of a 12 x 7 Gaussian matrix")
plt.show()

# %% [markdown]
# 1. It is a convention: the layers can be summed in any order, and sorting them puts the most important first.
# 2. A stretches v_i by sigma_i, and dropping that layer changes A by just sigma_i in norm.
# 3. Floating-point numbers keep about 16 digits, and every operation rounds, so a true zero comes out near 1e-15.

# %% [markdown]
# ## Exercise 2: the best approximation of rank k

# %%
def truncate(left, values, right, k):
    return (left[:, :k] * values[:k]) @ right[:k]


small_ranks = list(range(1, 8))
small_errors = [np.linalg.norm(A - truncate(U, sigma, Vt, k), "fro") for k in small_ranks]
for k, error in zip(small_ranks, small_errors):
    print(f"rank {k}: Frobenius error {error:.4f}, predicted by Eckart-Young {np.sqrt(np.sum(sigma[k:] ** 2)):.4f}")

plt.figure()
plt.plot(small_ranks, small_errors, "o-")
plt.xlabel("rank k")
plt.ylabel("Frobenius error")
plt.title("Error of the truncated SVD")
plt.show()

# %% [markdown]
# The layers are orthogonal, and each holds sigma_i squared of the squared norm. No k-dimensional subspace captures
# more than the first k singular vectors do (Eckart-Young), so A_k is closest. Its error is the root of the sum of the
# squares of the dropped singular values, as the printed check shows.

# %% [markdown]
# ## Exercise 3: compressing a photograph

# %%
photo = data.camera().astype(float) / 255
m, n = photo.shape
photo_svd = np.linalg.svd(photo, full_matrices=False)
ranks = [5, 20, 50, 100, 200]
copies = [truncate(*photo_svd, k) for k in ranks]
relative_errors = [np.linalg.norm(photo - copy) / np.linalg.norm(photo) for copy in copies]
factors = [1 - k * (m + n + 1) / (m * n) for k in ranks]

fig, panels = plt.subplots(2, 3, figsize=(11, 7.5))
captions = ["original"] + [f"rank {k}" for k in ranks]
for panel, picture, caption in zip(panels.flat, [photo] + copies, captions):
    panel.imshow(picture, cmap="gray", vmin=0, vmax=1)
    panel.set_title(caption)
    panel.axis("off")
plt.show()

fig, (ax_error, ax_factor) = plt.subplots(1, 2, figsize=(11, 4))
ax_error.plot(ranks, relative_errors, "o-")
ax_error.set(xlabel="rank k", ylabel="relative Frobenius error", title="Fidelity")
ax_factor.plot(ranks, factors, "s-")
ax_factor.set(xlabel="rank k", ylabel="compression factor", title="Share of storage saved")
plt.show()

print(pd.DataFrame({"rank": ranks, "relative error": relative_errors, "compression factor": factors})
      .round(4).to_string(index=False))
print(f"At rank 50 we save {factors[2]:.1%} of the storage, with a relative error of {relative_errors[2]:.1%}")

# %% [markdown]
# 1. Rank 5 has only blocks of light and dark, at 20 the man is recognisable, at 50 the edges are sharp, and from 100
#    on it is mostly the grass that improves.
# 2. Neighbouring rows and columns are alike, so a few patterns describe the large areas of sky, coat and ground.
# 3. The saving falls linearly with k, while the error falls quickly and then slowly. I would choose rank 50.
# 4. No matrix of the same rank is closer in Frobenius or spectral norm. That is not optimality for the eye, nor among
#    all compression methods.

# %% [markdown]
# ## Exercise 5: principal components of handwritten digits

# %%
mnist = pd.read_csv("train.csv")
digits = mnist["label"].to_numpy()
pixels = mnist.drop(columns="label").to_numpy() / 255


def project_pair(a, b):
    """Split the two digits 75/25 and project both sets on the first three training components."""
    rows = rng.permutation(np.flatnonzero((digits == a) | (digits == b)))
    cut = int(0.75 * len(rows))
    train, test = rows[:cut], rows[cut:]
    mean_image = pixels[train].mean(axis=0)
    _, values, directions = np.linalg.svd(pixels[train] - mean_image, full_matrices=False)
    basis = directions[:3].T
    return {"train": (pixels[train] - mean_image) @ basis, "train digits": digits[train],
            "test": (pixels[test] - mean_image) @ basis, "test digits": digits[test],
            "shares": values ** 2 / np.sum(values ** 2)}


def show_pair(pair, title):
    view = views[pair]
    plt.figure(figsize=(7, 5.5))
    for digit, colour in zip(pair, ["tab:blue", "tab:green"]):
        seen = view["train"][view["train digits"] == digit]
        unseen = view["test"][view["test digits"] == digit]
        plt.scatter(seen[:, 0], seen[:, 1], s=10, color=colour, alpha=0.35, label=f"digit {digit}, training")
        plt.scatter(unseen[:, 0], unseen[:, 1], s=24, color=colour, marker="x", label=f"digit {digit}, test")
    plt.xlabel("first principal component")
    plt.ylabel("second principal component")
    plt.title(title)
    plt.legend()
    plt.show()
    print(f"Digits {pair[0]} and {pair[1]}: {len(view['train'])} training images, {len(view['test'])} test images; "
          f"two components explain {view['shares'][:2].sum():.1%} of the variance")


views = {pair: project_pair(*pair) for pair in [(3, 4), (5, 8)]}
show_pair((3, 4), "PCA of the digits 3 and 4")
show_pair((5, 8), "PCA of the digits 5 and 8")

space = plt.figure(figsize=(7, 6)).add_subplot(projection="3d")
for digit in (3, 4):
    cloud = views[3, 4]["train"][views[3, 4]["train digits"] == digit]
    space.scatter(cloud[:, 0], cloud[:, 1], cloud[:, 2], s=8, label=f"digit {digit}")
space.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3", title="Training images of 3 and 4 on three components")
space.legend()
plt.show()
print(f"The third component adds {views[3, 4]['shares'][2]:.1%} of the variance")

# %% [markdown]
# 1. 3 and 4 separate almost completely along the first component, because their strokes lie in different places. 5
#    and 8 share most of their strokes, so the largest variation is slant and style, and the clouds overlap. PCA looks
#    for variance and never sees the labels.
# 2. It adds a few per cent of the variance. For 3 and 4 it mostly describes style within a digit and adds little to
#    the separation.

# %% [markdown]
# ## Exercise 6: classifying digits in the plane

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def with_bias(Z):
    return np.column_stack([np.ones(len(Z)), Z])


def fit_logistic(Z, y, batch=16, rate=0.05, epochs=40):
    X = with_bias(Z)
    w = np.zeros(3)
    for _ in range(epochs):
        order = rng.permutation(len(y))
        for first in range(0, len(y), batch):
            rows = order[first:first + batch]
            w = w - rate * X[rows].T @ (sigmoid(X[rows] @ w) - y[rows]) / len(rows)
    return w


def report(name, said, real):
    tp, fp = int(np.sum(said & real)), int(np.sum(said & ~real))
    fn, tn = int(np.sum(~said & real)), int(np.sum(~said & ~real))
    acc, precision, recall = (tp + tn) / len(real), tp / (tp + fp), tp / (tp + fn)
    print(f"{name}: test accuracy {acc:.3f}, precision {precision:.3f}, recall {recall:.3f}")
    print(pd.DataFrame([[tn, fp], [fn, tp]], index=["true negative class", "true positive class"],
                       columns=["predicted negative", "predicted positive"]))
    return acc


overview = []
for a, b in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    if (a, b) not in views:
        views[a, b] = project_pair(a, b)
    view = views[a, b]
    Z_train, Z_test = view["train"][:, :2], view["test"][:, :2]
    y_train, y_test = view["train digits"] == b, view["test digits"] == b

    w = fit_logistic(Z_train, y_train.astype(float))
    by_logistic = sigmoid(with_bias(Z_test) @ w) >= 0.5
    centre_a, centre_b = Z_train[~y_train].mean(axis=0), Z_train[y_train].mean(axis=0)
    by_centroid = np.linalg.norm(Z_test - centre_b, axis=1) < np.linalg.norm(Z_test - centre_a, axis=1)

    print(f"\nDigits {a} and {b} (positive class: {b})")
    acc_logistic = report("Logistic regression", by_logistic, y_test)
    acc_centroid = report("Nearest centroid", by_centroid, y_test)
    overview.append([f"{a} vs {b}", acc_logistic, acc_centroid, np.linalg.norm(centre_a - centre_b)])

    plt.figure(figsize=(7.5, 6))
    plt.scatter(*Z_test[~y_test].T, s=14, color="tab:blue", label=f"digit {a}")
    plt.scatter(*Z_test[y_test].T, s=14, color="tab:green", label=f"digit {b}")
    plt.scatter(*Z_test[by_logistic != y_test].T, s=45, color="red", marker="x", label="missed by logistic regression")
    plt.scatter(*Z_test[by_centroid != y_test].T, s=90, facecolors="none", edgecolors="red",
                label="missed by nearest centroid")
    plt.scatter(*centre_a, s=200, color="navy", marker="P", label=f"centroid of {a}")
    plt.scatter(*centre_b, s=200, color="darkgreen", marker="P", label=f"centroid of {b}")
    across = np.array([Z_test[:, 0].min() - 0.5, Z_test[:, 0].max() + 0.5])
    plt.plot(across, -(w[0] + w[1] * across) / w[2], "k", label="logistic boundary")
    plt.ylim(Z_test[:, 1].min() - 0.5, Z_test[:, 1].max() + 0.5)
    plt.xlabel("PC 1")
    plt.ylabel("PC 2")
    plt.title(f"Test images of {a} and {b}")
    plt.legend(fontsize=8)
    plt.show()

print("\nSummary on the test sets")
print(pd.DataFrame(overview, columns=["pair", "logistic accuracy", "centroid accuracy", "centroid distance"])
      .round(3).to_string(index=False))

# %% [markdown]
# 1. Their accuracies are close, as both draw a straight line, and both go wrong where the clouds meet. The centroid
#    rule must use the perpendicular bisector, while logistic regression can shift and tilt its line, which matters
#    when one cloud is wider than the other.
# 2. Unlike digits, such as 1 and 7 or 3 and 4, give separate clouds, distant centroids and a boundary in a sparse gap.
#    Similar ones, such as 5 and 8, overlap: their centroids are close and the boundary cuts through many points.
