# %% [markdown]
# # HW4: SVD, PCA and classification

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data as skdata
from sklearn.metrics import ConfusionMatrixDisplay

rng = np.random.default_rng(2025)

# %% [markdown]
# ### 1) SVD decomposition

# %%
A = rng.normal(size=(10, 6)) * np.array([5, 3, 2, 1, 0.5, 0.1])
U, sigma, Vt = np.linalg.svd(A, full_matrices=False)

A_reconstructed = U @ np.diag(sigma) @ Vt
reconstruction_error = np.linalg.norm(A - A_reconstructed, ord="fro")

print("=" * 50)
print(f"Matrix shape         : {A.shape}")
print(f"Reconstruction error : {reconstruction_error:.3e}")
print(f"Machine epsilon      : {np.finfo(float).eps:.3e}")
print(f"Condition number     : {sigma[0] / sigma[-1]:.2f}")
print("=" * 50)
for i, value in enumerate(sigma, start=1):
    print(f"sigma_{i} = {value:.6f}")

fig, axes = plt.subplots(1, 2, figsize=(11, 4))
axes[0].stem(np.arange(1, 7), sigma)
axes[0].set(title="Singular values", xlabel="Index", ylabel="Singular value")
axes[1].plot(np.arange(1, 7), np.cumsum(sigma**2) / np.sum(sigma**2), "o-")
axes[1].set(title="Cumulative energy", xlabel="Index", ylabel="Share of energy")
plt.show()

# %% [markdown]
# - **Order:** each direction maximises the stretch among those orthogonal to the previous ones.
# - **Small values:** their layer contributes little to the matrix.
# - **Never exactly zero:** rounding errors are of the order of machine epsilon.
#
# ### 2) Rank-k approximation

# %%
def rank_k_approximation(M, k):
    """Return the best rank-k approximation of M (Eckart-Young)."""
    U, sigma, Vt = np.linalg.svd(M, full_matrices=False)
    return U[:, :k] @ np.diag(sigma[:k]) @ Vt[:k, :]


k_values = np.arange(1, 7)
errors = [np.linalg.norm(A - rank_k_approximation(A, k), ord="fro") for k in k_values]
theory = [np.sqrt(np.sum(sigma[k:] ** 2)) for k in k_values]
print(pd.DataFrame({"k": k_values, "Frobenius error": errors, "theory": theory}).to_string(index=False))

plt.figure(figsize=(6, 4))
plt.plot(k_values, errors, "o-", label=r"$\|A - A_k\|_F$")
plt.xlabel("Rank k")
plt.ylabel("Frobenius error")
plt.legend()
plt.grid(alpha=0.3)
plt.show()

# %% [markdown]
# The layers are orthogonal, so keeping the k largest leaves the smallest remainder, $\sqrt{\sum_{i>k}\sigma_i^2}$.
#
# ### 3) Cameraman

# %%
def compression_factor(k, shape):
    """Share of storage saved by keeping k singular triplets."""
    m, n = shape
    return 1 - k * (m + n + 1) / (m * n)


image = skdata.camera().astype(np.float64) / 255.0
U, sigma, Vt = np.linalg.svd(image, full_matrices=False)

k_values = [5, 20, 50, 100, 200]
approximations = {k: U[:, :k] @ np.diag(sigma[:k]) @ Vt[:k, :] for k in k_values}
errors = [np.linalg.norm(image - approximations[k]) / np.linalg.norm(image) for k in k_values]
factors = [compression_factor(k, image.shape) for k in k_values]

fig, axes = plt.subplots(2, 3, figsize=(12, 8))
axes = axes.ravel()
axes[0].imshow(image, cmap="gray")
axes[0].set_title("Original")
for ax, k, factor in zip(axes[1:], k_values, factors):
    ax.imshow(np.clip(approximations[k], 0, 1), cmap="gray")
    ax.set_title(f"Rank {k} ({factor:.1%} saved)")
plt.show()

# %%
fig, axes = plt.subplots(1, 2, figsize=(11, 4))
axes[0].plot(k_values, errors, "o-")
axes[0].set(xlabel="Rank k", ylabel="Relative Frobenius error")
axes[1].plot(k_values, factors, "s-", color="tab:green")
axes[1].set(xlabel="Rank k", ylabel="Compression factor")
plt.show()

# not requested, PSNR like in the image processing course
for k in k_values:
    mse = np.mean((image - approximations[k]) ** 2)
    print(f"k={k:3d}  PSNR={10 * np.log10(1 / mse):.1f} dB")

# %% [markdown]
# Quality improves quickly and then slowly, since smooth regions are nearly low rank, while the saving falls linearly.
# Rank 50 is a good compromise. No matrix of the same rank has a smaller Frobenius error.
#
# ### 5) PCA

# %%
mnist = pd.read_csv("train.csv")
labels = mnist["label"].to_numpy()
pixels = mnist.iloc[:, 1:].to_numpy(dtype=np.float32) / 255.0
print(pixels.shape, pixels.min(), pixels.max())


def prepare_pair(digit_a, digit_b, n_components=3, train_share=0.7):
    """Filter two digits, split, and project on the training components."""
    # Step 1: filter and split
    idx = rng.permutation(np.flatnonzero(np.isin(labels, [digit_a, digit_b])))
    n_train = int(train_share * len(idx))
    train_idx, test_idx = idx[:n_train], idx[n_train:]
    X_train, X_test = pixels[train_idx], pixels[test_idx]

    # Step 2: centre
    mean_image = X_train.mean(axis=0)
    X_train_c = X_train - mean_image
    X_test_c = X_test - mean_image

    # Step 3: reduced SVD and projection
    _, _, Vt = np.linalg.svd(X_train_c, full_matrices=False)
    W = Vt[:n_components].T
    return {"digits": (digit_a, digit_b), "Z_train": X_train_c @ W, "Z_test": X_test_c @ W,
            "y_train": labels[train_idx], "y_test": labels[test_idx]}


def plot_projection(res):
    plt.figure(figsize=(7, 5))
    for split, style in [("train", dict(s=10, alpha=0.3)), ("test", dict(s=25, marker="^", edgecolors="k"))]:
        Z, y = res[f"Z_{split}"], res[f"y_{split}"]
        for digit, color in zip(res["digits"], ["tab:blue", "tab:orange"]):
            plt.scatter(Z[y == digit, 0], Z[y == digit, 1], color=color, label=f"Digit {digit} ({split})", **style)
    plt.title("PCA projection: {} vs {}".format(*res["digits"]))
    plt.xlabel("First principal component")
    plt.ylabel("Second principal component")
    plt.legend()
    plt.show()


res_34 = prepare_pair(3, 4)
plot_projection(res_34)

# %%
res_58 = prepare_pair(5, 8)
plot_projection(res_58)

res_17 = prepare_pair(1, 7)
plot_projection(res_17)

# %%
Z, y = res_58["Z_train"], res_58["y_train"]
fig = plt.figure(figsize=(8, 6))
ax = fig.add_subplot(111, projection="3d")
for digit in np.unique(y):
    ax.scatter(Z[y == digit, 0], Z[y == digit, 1], Z[y == digit, 2], s=8, label=f"Digit {digit}")
ax.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3", title="Three components: 5 vs 8")
ax.legend()
plt.show()

# %% [markdown]
# PCA keeps variance, not class information. For 3/4 and 1/7 the largest variance is between the digits; for 5/8 it is
# mostly slant. The third component recovers part of what is lost.
#
# ### 6) Logistic regression vs centroids

# %%
def sigmoid(t):
    return 1.0 / (1.0 + np.exp(-np.clip(t, -50, 50)))


def train_logistic_sgd(Z, y, lr=0.1, batch_size=32, epochs=50):
    """Minimise the mean binary cross-entropy. The bias is the last entry of theta."""
    Zb = np.c_[Z, np.ones(len(Z))]
    theta = np.zeros(3)
    for epoch in range(1, epochs + 1):
        order = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            batch = order[start:start + batch_size]
            gradient = Zb[batch].T @ (sigmoid(Zb[batch] @ theta) - y[batch]) / len(batch)
            theta -= lr * gradient
        if epoch % 25 == 0:
            bce = np.mean(np.logaddexp(0, Zb @ theta) - y * (Zb @ theta))
            print(f"  epoch {epoch}: training loss {bce:.4f}")
    return theta


def evaluate(y_true, y_pred):
    cm = np.zeros((2, 2), dtype=int)
    for t, p in zip(y_true, y_pred):
        cm[t, p] += 1
    tn, fp, fn, tp = cm.ravel()
    return {"accuracy": (tp + tn) / cm.sum(), "precision": tp / (tp + fp), "recall": tp / (tp + fn)}, cm


def run_experiment(res):
    neg, pos = res["digits"]
    print(f"--- {neg} vs {pos} (positive: {pos}) ---")
    Z_train, Z_test = res["Z_train"][:, :2], res["Z_test"][:, :2]
    y_train, y_test = (res["y_train"] == pos).astype(int), (res["y_test"] == pos).astype(int)

    theta = train_logistic_sgd(Z_train, y_train)
    centroids = np.stack([Z_train[y_train == c].mean(axis=0) for c in (0, 1)])
    distances = np.linalg.norm(Z_test[:, None, :] - centroids[None, :, :], axis=2)
    predictions = {
        "Logistic": (sigmoid(Z_test @ theta[:2] + theta[2]) >= 0.5).astype(int),
        "Centroid": distances.argmin(axis=1),
    }

    xx, yy = np.meshgrid(np.linspace(-8, 8, 60), np.linspace(-8, 8, 60))
    fig, axes = plt.subplots(2, 2, figsize=(11, 9))
    rows = []
    for (ax, ax_cm), (name, y_pred) in zip(axes, predictions.items()):
        scores, cm = evaluate(y_test, y_pred)
        rows.append({"pair": f"{neg} vs {pos}", "classifier": name, **scores})
        ConfusionMatrixDisplay(cm, display_labels=[neg, pos]).plot(ax=ax_cm, colorbar=False)
        ax_cm.set_title(f"{name}, test set")

        wrong = y_pred != y_test
        for c, digit in enumerate((neg, pos)):
            ax.scatter(*Z_test[y_test == c].T, s=10, label=f"Digit {digit}")
        ax.scatter(*Z_test[wrong].T, color="red", s=22, label="Misclassified")
        ax.scatter(*centroids.T, color="black", marker="P", s=140, label="Centroids")
        ax.contour(xx, yy, theta[0] * xx + theta[1] * yy + theta[2], levels=[0], colors="k")
        ax.set(title=f"{name} errors, {neg} vs {pos} (line: logistic boundary)", xlabel="PC 1", ylabel="PC 2")
        ax.legend()
    plt.show()
    return rows


rows = run_experiment(res_34)
print(pd.DataFrame(rows).round(4))

# %%
res_23 = prepare_pair(2, 3)
for res in [res_17, res_58, res_23]:
    rows += run_experiment(res)

summary = pd.DataFrame(rows)
print("Test scores")
print(summary.round(4).to_string(index=False))

# %% [markdown]
# The two rules are close: the centroid rule is the bisector of the two means, while logistic regression can tilt the
# line to follow elongated clusters. The more alike the digits, the closer the centroids and the more red points.
