# %% [markdown]
# # Unsupervised learning: a worked solution

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage.data import camera

rng = np.random.default_rng(0)

# %% [markdown]
# ## Exercise 1: The SVD of a matrix
#
# The last column is made the sum of the first two, so that the rank is 5. NumPy returns $V^\top$, not $V$.

# %%
A = rng.normal(size=(10, 6))
A[:, -1] = A[:, 0] + A[:, 1]
U, s, Vt = np.linalg.svd(A, full_matrices=False)
print(f"reconstruction error: {np.linalg.norm(A - U @ np.diag(s) @ Vt):.3e}")

spectrum = s
print("singular values:", spectrum)
fig, axes = plt.subplots(figsize=(6, 4))
axes.plot(np.arange(1, len(spectrum) + 1), spectrum, marker="o")
axes.set(title="Singular values", xlabel="index", ylabel="singular value")
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. It is a convention: the terms $\sigma_i u_i v_i^\top$ can be added in any order, and the library sorts them. It is
#    a useful one. The first direction is then the one that $A$ stretches most, each later one is the most stretched of
#    those perpendicular to the earlier, and to keep the first $k$ is to keep the largest.
# 2. Since $A v_i = \sigma_i u_i$, the matrix all but ignores a direction with a small $\sigma_i$. Its term has norm
#    $\sigma_i$, so leaving it out changes $A$ by only that much.
# 3. Every operation rounds to about 16 digits, so the result is the exact SVD of a slightly different matrix, and
#    nearly every matrix has full rank. The sixth singular value is zero on paper, yet comes out near $10^{-16}$, and
#    the reconstruction error is not much larger. A numerical rank therefore counts the values above a tolerance.

# %% [markdown]
# ## Exercise 2: The best approximation of rank k


# %%
def approximation(U: np.ndarray, s: np.ndarray, Vt: np.ndarray, k: int) -> np.ndarray:
    kept = slice(0, k)
    return U[:, kept] @ np.diag(s[kept]) @ Vt[kept]


ranks = [1, 2, 3, 4, 5]
errors = [np.linalg.norm(A - approximation(U, s, Vt, k), "fro") for k in ranks]

fig, axes = plt.subplots(figsize=(6, 4))
axes.plot(ranks, errors, marker="o")
axes.set(title="Error of the approximation", xlabel="rank k", ylabel="Frobenius error", xticks=ranks)
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. This is the Eckart-Young theorem. The rows of a matrix of rank $k$ lie in a subspace of $k$ dimensions, and the
#    closest such matrix projects the rows of $A$ on it. By Pythagoras, the error is least when the projection keeps the
#    most. It keeps a share of each $\sigma_i^2$, and these shares are at most 1 and add up to at most $k$, so the best
#    choice is all of the $k$ largest. That is $A_k$, with error $\sqrt{\sigma_{k+1}^2 + \sigma_{k+2}^2 + \dots}$. The
#    curve thus falls at every rank, and reaches zero at the rank of $A$, here 5.

# %% [markdown]
# ## Exercise 3: Compressing a photograph

# %%
image = camera().astype(float)  # differences of 8-bit pixels would wrap around
m, n = image.shape
left, values, right = np.linalg.svd(image, full_matrices=False)
image_ranks = [5, 20, 50, 100, 200]
pictures = [approximation(left, values, right, k) for k in image_ranks]

fig, panels = plt.subplots(2, 3, figsize=(10, 7), layout="constrained")
titles = [f"rank {k}" for k in image_ranks]
for axes, title, picture in zip(panels.flat, [*titles, "original"], [*pictures, image], strict=True):
    axes.imshow(picture, cmap="gray", vmin=0, vmax=255)
    axes.set_title(title)
    axes.axis("off")
plt.show()

# %%
image_errors = [np.linalg.norm(image - picture) for picture in pictures]
factors = [1 - k * (m + n + 1) / (m * n) for k in image_ranks]

fig, (error_axes, factor_axes) = plt.subplots(1, 2, figsize=(11, 4.2))
error_axes.plot(image_ranks, image_errors, marker="o")
factor_axes.plot(image_ranks, factors, marker="o")
error_axes.set(title="Reconstruction error", xlabel="rank k", ylabel="Frobenius error")
factor_axes.set(title="Compression factor", xlabel="rank k", ylabel="compression factor")
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. Rank 5 shows only blocks of light and dark. The man and his tripod are plain at rank 20, and the edges are sharp at
#    50, with some grain in the sky. From 100 on, the gain is mostly fine texture, such as the grass.
# 2. The energy is the sum of the squared pixels, which equals the sum of the $\sigma_i^2$. Neighbouring rows of a
#    photograph are much alike, so a few patterns describe most of them. The first term, roughly the overall brightness,
#    holds 87% of the energy, and the first five hold 97%. Pure noise would spread it far more evenly.
# 3. Each term costs the same 1025 numbers but removes less error than the one before. Rank 50 is a fair choice: it
#    saves 80% of the numbers for an error of 6% of the image's norm. Rank 200 saves only 22%, and from rank 256 the
#    factors hold more numbers than the image.
# 4. By the Eckart-Young theorem, no matrix of the same rank has a smaller error, in the Frobenius or the spectral norm.
#    That does not make it the smallest file or the best-looking picture: JPEG does better on both.

# %% [markdown]
# ## Exercise 5: Principal components of handwritten digits

# %%
table = pd.read_csv("train.csv")
labels = table["label"].to_numpy()
pixels = table.drop(columns="label").to_numpy()


def project(pair: tuple[int, int]) -> tuple[np.ndarray, ...]:
    """Return the training points on three components and their labels, then the same of the test set."""
    rows = rng.permutation(np.flatnonzero(np.isin(labels, pair)))
    train, test = np.split(rows, [3 * len(rows) // 4])
    X_train, X_test = pixels[train] / 255, pixels[test] / 255
    mean = X_train.mean(axis=0)
    centred_train, centred_test = X_train - mean, X_test - mean
    directions = np.linalg.svd(centred_train, full_matrices=False)[2][:3].T
    return centred_train @ directions, labels[train], centred_test @ directions, labels[test]


projections = {pair: project(pair) for pair in [(3, 4), (5, 8)]}
COLOURS = ("tab:blue", "tab:green")

fig, panels = plt.subplots(1, 2, figsize=(11, 4.8))
for axes, (pair, (Z_train, y_train, Z_test, y_test)) in zip(panels, projections.items(), strict=True):
    for digit, colour in zip(pair, COLOURS, strict=True):
        seen, unseen = Z_train[y_train == digit], Z_test[y_test == digit]
        axes.scatter(seen[:, 0], seen[:, 1], s=10, color=colour, alpha=0.35, label=f"{digit}, training")
        axes.scatter(unseen[:, 0], unseen[:, 1], s=22, color=colour, marker="x", label=f"{digit}, test")
    axes.set(title=f"Digits {pair[0]} and {pair[1]}", xlabel="component 1", ylabel="component 2")
    axes.legend()
plt.show()

# %%
Z_train, y_train, _, _ = projections[3, 4]
axes = plt.figure(figsize=(6.5, 5.5)).add_subplot(projection="3d")
for digit, colour in zip((3, 4), COLOURS, strict=True):
    cloud = Z_train[y_train == digit]
    axes.scatter(cloud[:, 0], cloud[:, 1], cloud[:, 2], s=8, color=colour, label=f"{digit}, training")
axes.set(title="Digits 3 and 4", xlabel="component 1", ylabel="component 2", zlabel="component 3")
axes.legend()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. The components never see the labels. They follow the largest variance, and separate two digits only if the
#    difference between them is a large part of it. On MNIST, 3 and 4 put their ink in different places, so the first
#    component all but splits them, although two components keep only about a quarter of the variance. The digits 5 and
#    8 share most of their strokes, so slant and style vary more than the digit does, and the clouds overlap. The test
#    points fall where the training points do, so the directions hold for new images.
# 2. It adds the largest variance that is left, about 6% for MNIST's 3 and 4, and leaves the first two coordinates as
#    they were. For this pair it mostly spreads each cloud by handwriting style. It helps to separate a pair only when
#    their difference happens to lie along it.

# %% [markdown]
# ## Exercise 6: Classifying digits in the plane
#
# The larger digit of each pair is the positive class.


# %%
def sigmoid(z: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -z))  # 1 / (1 + e^-z), in a form that cannot overflow


def fit_logistic(Z: np.ndarray, positive: np.ndarray, batch_size: int = 32, rate: float = 0.05) -> np.ndarray:
    """Return the bias and the two weights, after 20 epochs of SGD."""
    X, t = np.column_stack([np.ones(len(Z)), Z]), positive.astype(float)
    theta = np.zeros(3)
    for _ in range(20):
        order = rng.permutation(len(t))
        for first in range(0, len(t), batch_size):
            batch = order[first : first + batch_size]
            residual = sigmoid(X[batch] @ theta) - t[batch]
            theta = theta - rate * X[batch].T @ residual / len(batch)
    return theta


def report(title: str, actual: np.ndarray, predicted: np.ndarray) -> None:
    tp, tn = np.sum(predicted & actual), np.sum(~predicted & ~actual)
    fp, fn = np.sum(predicted & ~actual), np.sum(~predicted & actual)
    accuracy, precision, recall = np.mean(predicted == actual), tp / (tp + fp), tp / (tp + fn)
    print(f"{title}: accuracy {accuracy:.4f}, precision {precision:.4f}, recall {recall:.4f}")
    print(f"    TP {tp}, FP {fp}, FN {fn}, TN {tn}")


def classify(pair: tuple[int, int], axes: plt.Axes) -> None:
    Z_train, y_train, Z_test, y_test = projections[pair]
    Z_train, Z_test, actual = Z_train[:, :2], Z_test[:, :2], y_test == pair[1]

    bias, w1, w2 = fit_logistic(Z_train, y_train == pair[1])
    by_logistic = sigmoid(bias + Z_test @ [w1, w2]) >= 0.5
    report(f"{pair[0]} and {pair[1]}, logistic regression", actual, by_logistic)

    centroids = np.array([Z_train[y_train == digit].mean(axis=0) for digit in pair])
    distances = np.linalg.norm(Z_test[:, None] - centroids, axis=2)
    by_centroid = distances.argmin(axis=1) == 1
    report(f"{pair[0]} and {pair[1]}, nearest centroid", actual, by_centroid)

    for digit, colour in zip(pair, COLOURS, strict=True):
        axes.scatter(*Z_test[y_test == digit].T, s=12, color=colour, alpha=0.6, label=f"{digit}, test")
    axes.scatter(*Z_test[by_logistic != actual].T, s=60, color="none", edgecolors="red", label="missed by logistic")
    axes.scatter(*Z_test[by_centroid != actual].T, s=18, color="red", marker="x", label="missed by centroid")
    axes.scatter(*centroids.T, s=160, color="black", marker="*", label="centroids")
    axes.set(xlim=axes.get_xlim(), ylim=axes.get_ylim())  # or a steep boundary would stretch the axes
    ends = np.array(axes.get_xlim())
    axes.plot(ends, -(bias + w1 * ends) / w2, "k", linewidth=1, label="logistic boundary")
    axes.set(title=f"Digits {pair[0]} and {pair[1]}", xlabel="component 1", ylabel="component 2")
    axes.legend(fontsize="small", ncols=3, loc="upper center", bbox_to_anchor=(0.5, -0.13))


# %%
projections |= {pair: project(pair) for pair in [(1, 7), (2, 3)]}

fig, panels = plt.subplots(2, 2, figsize=(11, 10), layout="constrained")
for pair, axes in zip(projections, panels.flat, strict=True):
    classify(pair, axes)
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. Both draw a straight line, and their accuracies are usually within a few points. The centroid rule's line is the
#    perpendicular bisector of the two centroids, which is best for round clouds of equal spread and size. Logistic
#    regression can tilt and shift its line to suit the points near it, and so tends to do a little better on long or
#    unequal clouds. They mostly miss the same images: those in the overlap, which no line in this plane gets right.
# 2. What counts is the distance between the centroids against the spread of the clouds. On MNIST, 3 and 4 lie far
#    apart and about 97% are right. So do 1 and 7, but the ones form a tight arc and the sevens a wide cloud, so the
#    bisector cuts into the sevens. The pairs 2 and 3, and above all 5 and 8, share more strokes. Their centroids are
#    closer, any boundary runs through a crowd, and the accuracy falls to about 89% and 80%. The remedy is more
#    components, not another line.
