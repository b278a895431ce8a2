"""Builds hw4_report.pdf, the file I hand in. Every @page draws one page; tables are drawn too (and echoed)."""
import json

import numpy as np
import pandas as pd
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from scipy.linalg import svd, toeplitz
from scipy.special import expit
from skimage import data

CONFIG = json.loads("""{
  "seed": 808, "ranks": [5, 20, 50, 100, 200], "pairs": [[3, 4], [1, 7], [5, 8], [2, 3]],
  "train_per_digit": 350, "test_per_digit": 150, "sgd": {"steps": 1500, "batch": 20, "rate": 0.08}
}""")
rng = np.random.default_rng(CONFIG["seed"])
PAGES = []


def page(title, remark, size=(10, 5)):
    def register(draw):
        PAGES.append((title, remark, size, draw))
    return register


def table(ax, head, rows):
    cells = [[f"{v:.5g}" if isinstance(v, float) else str(v) for v in row] for row in rows]
    ax.axis("off")
    ax.table(cellText=cells, colLabels=head, loc="center")
    for row in [head] + cells:
        print("".join(f"{c:>14}" for c in row))


def rank(factors, k):
    u, s, vt = factors
    return np.einsum("ik,k,kj->ij", u[:, :k], s[:k], vt[:k], optimize=True)


A = toeplitz(0.8 ** np.arange(14), np.cos(np.arange(8)))


@page("Exercise 1", "Sorted by convention; the small values barely shape A; the residual is rounding.")
def _(fig):
    u, s, vt = svd(A, full_matrices=False)
    residual = np.linalg.norm(A - u @ np.diag(s) @ vt)
    print(f"reconstruction error {residual:.2e}")
    left, right = fig.subplots(1, 2)
    left.bar(np.arange(1, 9), s)
    left.set(xlabel="i", ylabel="singular value", title=f"reconstruction error {residual:.2e}")
    table(right, ["i", "sigma"], enumerate(s, 1))


@page("Exercise 2", "Dropping the smallest orthogonal terms loses least (Eckart-Young).")
def _(fig):
    parts, ks = svd(A, full_matrices=False), np.arange(1, 9)
    errors = np.linalg.norm(A - np.stack([rank(parts, k) for k in ks]), axis=(1, 2))
    left, right = fig.subplots(1, 2)
    left.plot(ks, errors, "o-")
    left.set(xlabel="k", ylabel="Frobenius error")
    table(right, ["k", "E(k)"], zip(ks, errors))


@page("Exercise 3", "Shapes come first and texture last; each extra rank costs the same and gives less.", (14, 7))
def _(fig):
    image, ks = data.camera().astype(float), CONFIG["ranks"]
    parts, grid = svd(image), fig.add_gridspec(2, 15, wspace=2)
    errors, factors = [], []
    for i, k in enumerate(ks):
        approx = rank(parts, k)
        errors.append(np.sqrt(np.sum((image - approx) ** 2)))
        factors.append(1 - k * (2 * len(image) + 1) / image.size)
        fig.add_subplot(grid[0, 3 * i:3 * i + 3], title=f"k = {k}", xticks=[], yticks=[]).imshow(approx, cmap="gray")
    fig.add_subplot(grid[1, :5], xlabel="k", title="reconstruction error").plot(ks, errors, "o-")
    fig.add_subplot(grid[1, 5:10], xlabel="k", title="compression factor").plot(ks, factors, "o-")
    table(fig.add_subplot(grid[1, 10:]), ["k", "error", "factor"], zip(ks, errors, factors))


# All four pairs live in one array with axes (pair, class, image, pixel), so no label vector is needed.
frame = pd.read_csv("train.csv")
PAIRS, N, M = CONFIG["pairs"], CONFIG["train_per_digit"], CONFIG["test_per_digit"]
cube = np.array([[rng.permutation(frame.values[frame.label == d, 1:])[:N + M] for d in p] for p in PAIRS]) / 255
cube = cube - cube[:, :, :N].mean(axis=(1, 2), keepdims=True)
basis = np.linalg.svd(cube[:, :, :N].reshape(len(PAIRS), 2 * N, 784), full_matrices=False)[2][:, :3]
coords = np.einsum("pcnd,pkd->pcnk", cube, basis)
TRAIN, TEST = coords[:, :, :N], coords[:, :, N:]
INK = np.array(["#2a6f97", "#90a955"])


@page("Exercise 5", "3/4 and 1/7 split cleanly, 5/8 overlap; the third component adds little.", (11, 10))
def _(fig):
    for slot, (p, k) in enumerate([(0, 2), (1, 2), (2, 2), (0, 3)], 1):
        ax = fig.add_subplot(2, 2, slot, projection="3d" if k == 3 else None)
        for c, digit in enumerate(PAIRS[p]):
            ax.scatter(*TRAIN[p, c, :, :k].T, s=5, color=INK[c], label=f"{digit} train")
            ax.scatter(*TEST[p, c, :, :k].T, s=18, marker="x", color=INK[c], label=f"{digit} test")
        ax.set_title(f"digits {PAIRS[p][0]} and {PAIRS[p][1]}, {k} components")
        ax.legend()


def fit_all(steps, batch, rate):
    """SGD for the four pairs side by side; a batch takes the same number of images from both classes."""
    z = np.concatenate([TRAIN[..., :2], np.ones(TRAIN.shape[:3] + (1,))], axis=-1)
    target, theta = np.array([0, 1])[:, None], np.zeros((len(PAIRS), 3))
    for step in range(steps):
        picked = z[:, :, rng.integers(N, size=batch // 2)]
        miss = expit(np.einsum("pcnk,pk->pcn", picked, theta)) - target
        theta -= rate * np.einsum("pcn,pcnk->pk", miss, picked) / batch
    return theta


THETA = fit_all(**CONFIG["sgd"])
MU = TRAIN[..., :2].mean(axis=2)
SAID = {
    "logistic": (np.einsum("pcnk,pk->pcn", TEST[..., :2], THETA[:, :2]) + THETA[:, 2, None, None] > 0).astype(int),
    "centroid": np.linalg.norm(TEST[:, :, :, None, :2] - MU[:, None, None], axis=-1).argmin(axis=-1),
}


@page("Exercise 6: test scores", "The second digit is the positive class. The pair matters more than the rule.", (12, 4))
def _(fig):
    rows = []
    for p, (a, b) in enumerate(PAIRS):
        for rule, said in SAID.items():
            fp, tp = said[p].sum(axis=1)
            tn, fn = M - fp, M - tp
            rows.append([f"{a} vs {b}", rule, (tp + tn) / (2 * M), tp / (tp + fp), tp / (tp + fn), tn, fp, fn, tp])
    table(fig.subplots(), ["pair", "classifier", "accuracy", "precision", "recall", "TN", "FP", "FN", "TP"], rows)


@page("Exercise 6: geometry", "Line: logistic boundary. Stars: centroids. Red: misclassified test images.", (12, 15))
def _(fig):
    xs = np.array([-7.0, 7.0])
    for p, row in enumerate(fig.subplots(len(PAIRS), 3)):
        name = "{} vs {}".format(*PAIRS[p])
        for c in (0, 1):
            row[0].scatter(*TRAIN[p, c, :, :2].T, s=5, color=INK[c])
        row[0].set_title(name + ", training set")
        for ax, (rule, said) in zip(row[1:], SAID.items()):
            points = TEST[p, ..., :2]
            for c in (0, 1):
                ax.scatter(*points[said[p] == c].T, s=8, color=INK[c])
            ax.scatter(*points[said[p] != [[0], [1]]].T, s=14, color="red")
            ax.set_title(f"{name}, {rule}")
        w1, w2, w0 = THETA[p]
        for ax in row:
            ax.plot(xs, -(w0 + w1 * xs) / w2, "k")
            ax.scatter(*MU[p].T, marker="*", s=180, color="k")
            ax.set(ylim=(-7, 7), xticks=[-5, 0, 5], yticks=[-5, 0, 5])


with PdfPages("hw4_report.pdf") as pdf:
    for title, remark, size, draw in PAGES:
        print("\n" + title)
        sheet = Figure(figsize=size)
        sheet.suptitle(f"{title}\n{remark}")
        draw(sheet)
        pdf.savefig(sheet)
