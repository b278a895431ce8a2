# %% [markdown]
# # Homework 4
# Each exercise is a task that stores what it finds in `board`. One dashboard per digit pair shows exercises 5 and 6 together.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy.linalg import svd
from scipy.special import expit
from skimage import data
from sklearn.metrics import ConfusionMatrixDisplay, accuracy_score, precision_score, recall_score
from sklearn.model_selection import StratifiedShuffleSplit

board, rng = {}, np.random.default_rng(12321)

def task(f):
    print(f"\n*** {f.__doc__}")
    board[f.__name__] = f()

class Factored:
    """F[:k] is the approximation of rank k."""
    def __init__(self, matrix):
        self.matrix = np.asarray(matrix, float)
        self.U, self.s, self.Vt = svd(self.matrix, full_matrices=False)

    def __getitem__(self, which):
        return self.U[:, which] * self.s[which] @ self.Vt[which]

    def error(self, k):
        return np.linalg.norm(self.matrix - self[:k], "fro")

# %% [markdown]
# ## Exercise 1
# The values are sorted by convention, and measure each direction's share. The error is round-off.

# %%
@task
def small():
    "SVD of a 16 x 9 matrix"
    F = Factored(rng.normal(size=(16, 9)) * np.linspace(3, 0.3, 9))
    print("reconstruction error:", np.linalg.norm(F.matrix - F[:]), "\nsingular values:", F.s.round(4).tolist())
    plt.plot(range(1, 10), F.s, "h-"); plt.xlabel("index"); plt.ylabel("singular value"); plt.show()
    return F

# %% [markdown]
# ## Exercise 2
# Eckart-Young: the squared error is the sum of the squares of the values left out.

# %%
@task
def ranks():
    "Error against rank"
    ks = range(1, 10)
    plt.step(ks, [board["small"].error(k) for k in ks], "o-", where="mid"); plt.xlabel("k"); plt.ylabel("Frobenius error"); plt.show()

# %% [markdown]
# ## Exercise 3
# Optimal among matrices of that rank, not among all codes. Rank 100 is hard to tell from the original.

# %%
@task
def photograph():
    "Cameraman"
    F, ks = Factored(data.camera()), [200, 100, 50, 20, 5]
    m, n = F.matrix.shape
    top, bottom = plt.figure(figsize=(14, 7)).subfigures(2)
    for ax, k in zip(top.subplots(1, 5), ks):
        ax.imshow(F[:k], cmap="gray", vmin=0, vmax=255); ax.set_title(f"rank {k}")
    errors, saved = [F.error(k) for k in ks], [1 - k * (m + n + 1) / (m * n) for k in ks]
    a, b, c = bottom.subplots(1, 3)
    a.plot(ks, errors, "o-"); a.set(xlabel="k", ylabel="error")
    b.plot(ks, saved, "o-"); b.set(xlabel="k", ylabel="compression factor")
    c.plot(saved, errors, "o-"); c.set(xlabel="compression factor", ylabel="error")
    plt.show()

# %% [markdown]
# ## Exercises 5 and 6

# %%
mnist = pd.read_csv("train.csv", dtype=np.uint8)

def dashboard(a, b):
    rows = mnist[mnist.label.isin([a, b])]
    X, y = rows.iloc[:, 1:].to_numpy() / 255, rows.label.to_numpy()
    tr, te = next(StratifiedShuffleSplit(1, test_size=0.4, random_state=7).split(X, y))
    mu = X[tr].mean(0)
    Z3 = (X - mu) @ Factored(X[tr] - mu).Vt[:3].T
    Z = Z3[:, :2]

    fig = plt.figure(figsize=(15, 8), layout="constrained"); fig.suptitle(f"Digits {a} and {b}")
    ax = fig.add_subplot(231, xlabel="PC1", ylabel="PC2", title="training (dots) and test (squares)")
    ax.legend(*ax.scatter(*Z[tr].T, c=y[tr], s=6).legend_elements()); ax.scatter(*Z[te].T, c=y[te], marker="s", s=14, edgecolors="k", linewidths=0.4)
    ax = fig.add_subplot(234, projection="3d"); ax.scatter(*Z3[tr].T, c=y[tr], s=5); ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3")

    w, bias = rng.normal(0, 0.1, 2), 0.0
    for _ in range(45):
        for i in np.array_split(rng.permutation(tr), len(tr) // 30):
            r = expit(Z[i] @ w + bias) - (y[i] == b)
            w, bias = w - 0.06 * r @ Z[i] / len(i), bias - 0.06 * r.mean()
    means = {d: Z[tr][y[tr] == d].mean(0) for d in (a, b)}
    guesses = {"logistic": np.where(expit(Z[te] @ w + bias) >= 0.5, b, a),
               "nearest centroid": np.array([min(means, key=lambda d: np.linalg.norm(z - means[d])) for z in Z[te]])}

    scores = {}
    for col, (name, guess) in enumerate(guesses.items(), start=2):
        ax = fig.add_subplot(2, 3, col, xlabel="PC1", ylabel="PC2", title=f"{name}: test errors in red")
        ax.scatter(*Z[te].T, c=y[te], s=8); ax.scatter(*Z[te][guess != y[te]].T, c="#ff0000", s=16)
        ax.scatter(*np.array(list(means.values())).T, c="w", edgecolors="k", s=170, marker="X", label="centroids")
        ax.axline(-bias * w / (w @ w), slope=-w[0] / w[1], c="k", label="logistic boundary"); ax.legend()
        ConfusionMatrixDisplay.from_predictions(y[te], guess, ax=fig.add_subplot(2, 3, col + 3, title=name), colorbar=False)
        scores[name] = dict(accuracy=accuracy_score(y[te], guess), precision=precision_score(y[te], guess, pos_label=b),
                            recall=recall_score(y[te], guess, pos_label=b))
    plt.show()
    print(f"\n{a} and {b}, test scores with {b} as positive\n", pd.DataFrame(scores).T.round(3))
    return scores

@task
def digits():
    "PCA and classifiers"
    return {pair: dashboard(*pair) for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]}

# %% [markdown]
# Two components suffice for 3/4 and 1/7 but not for 5/8, whose centroids nearly meet; the third shows more of the shape
# of each cloud. The classifiers differ only in the thin wedge between their lines.
