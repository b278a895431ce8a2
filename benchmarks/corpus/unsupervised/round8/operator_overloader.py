# %% [markdown]
# # SVD as an object
# `Layers(M)[:k]` is the truncation, `~layers` multiplies it out, and `points @ lens` is a projection.

# %%
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
import csv

import numpy as np
from matplotlib import pyplot
from skimage import data as pictures

dice = np.random.Generator(np.random.Philox(11))


class Layers:
    def __init__(self, M=None, parts=None):
        self.u, self.σ, self.vh = parts or np.linalg.svd(np.asarray(M, dtype=float), full_matrices=False)

    def __getitem__(self, which):
        return Layers(parts=(self.u[:, which], self.σ[which], self.vh[which]))

    def __invert__(self):
        return self.u @ (self.σ[:, None] * self.vh)


def gap(P, Q):
    return float(np.linalg.norm(P - Q))

# %% [markdown]
# ## Exercise 1

# %%
wide = np.fromfunction(lambda i, j: np.cos(i * j / 2) + 1 / (1 + i + j), (6, 13))
whole = Layers(wide)
print(f"reconstruction error {gap(wide, ~whole):.2e}")
print("singular values:", *(f"{x:.4f}" for x in whole.σ))
pane = pyplot.figure().gca()
pane.vlines(range(1, 7), 0, whole.σ)
pane.plot(range(1, 7), whole.σ, "D")
pane.set(xlabel="layer", ylabel="singular value")
pyplot.show()

# %% [markdown]
# Any order would multiply out the same; descending makes slicing meaningful. Small layers move little. Doubles have 16 digits.
# ## Exercise 2

# %%
def best(M, k):
    return ~Layers(M)[:k]

loss_at = {k: gap(wide, best(wide, k)) for k in range(7)}
pane = pyplot.figure().gca()
pane.plot(*zip(*loss_at.items()), "o:")
pane.set(xlabel="rank k", ylabel="Frobenius error")
pyplot.show()

# %% [markdown]
# The layers are orthogonal, so the squared error is the sum of the dropped σ²; dropping the smallest is best.
# ## Exercise 3

# %%
man = pictures.camera() / 255
film = Layers(man)
wanted = 5, 20, 50, 100, 200
saved = [1 - Fraction(k * (sum(man.shape) + 1), man.size) for k in wanted]
board = pyplot.figure(figsize=(15, 7)).subplot_mosaic([[f"r{k}" for k in wanted], ["curves"] * 5])
missed = []
for k, c in zip(wanted, saved):
    shot = ~film[:k]
    missed.append(gap(man, shot))
    board[f"r{k}"].imshow(shot, cmap="gray")
    board[f"r{k}"].set_title(f"rank {k}, {float(c):.0%} saved")
board["curves"].plot(wanted, missed, "C0o-")
board["curves"].set_xlabel("k")
board["curves"].set_ylabel("Frobenius error", color="C0")
twin = board["curves"].twinx()
twin.plot(wanted, [float(c) for c in saved], "C1s--")
twin.set_ylabel("compression factor", color="C1")
pyplot.show()

# %% [markdown]
# Stripes, then a man, then grass. Smooth regions are nearly rank one. 50 is my choice, and it is optimal for its rank.
# ## Exercise 5

# %%
shelf = {}
with open("train.csv", newline="") as handle:
    for label, *pixels in islice(csv.reader(handle), 1, None):
        pile = shelf.setdefault(int(label), [])
        if len(pile) < 500:
            pile.append(np.array(pixels, dtype=np.float32) / 255)


@dataclass
class Cloud:
    at: np.ndarray
    digit: np.ndarray

    def __getitem__(self, keep):
        return Cloud(self.at[keep], self.digit[keep])

    def __matmul__(self, lens):
        return Cloud((self.at - lens.origin) @ lens.axes.T, self.digit)


class Lens:
    def __init__(self, cloud, dims):
        self.origin = cloud.at.mean(axis=0)
        self.axes = Layers(cloud.at - self.origin)[:dims].vh


def flatten(a, b, dims=2):
    both = Cloud(np.array(shelf[a] + shelf[b]), np.repeat([a, b], [len(shelf[a]), len(shelf[b])]))
    held = np.arange(len(both.digit)) % 4 == 0
    seen, unseen = both[~held], both[held]
    lens = Lens(seen, dims)
    return seen @ lens, unseen @ lens


planes = {duo: flatten(*duo) for duo in [(3, 4), (1, 7), (5, 8), (2, 3)]}
for pane, (duo, (seen, unseen)) in zip(pyplot.figure(figsize=(11, 9)).subplots(2, 2).flat, planes.items()):
    for cloud, role, look in (seen, "train", dict(s=6, alpha=0.4)), (unseen, "test", dict(marker="1", s=50)):
        for d, ink in zip(duo, ["teal", "purple"]):
            pane.scatter(*cloud[cloud.digit == d].at.T, color=ink, label=f"{role} {d}", **look)
    pane.set(xlabel="z1", ylabel="z2", title="%d and %d" % duo)
    pane.legend()
pyplot.show()

solid, _ = flatten(5, 8, dims=3)
pane = pyplot.figure().add_subplot(projection="3d")
for d in 5, 8:
    pane.scatter(*solid[solid.digit == d].at.T, s=6, label=d)
pane.set(xlabel="z1", ylabel="z2", zlabel="z3")
pane.legend()
pyplot.show()

# %% [markdown]
# PCA ignores labels: it separates a pair only when their difference is the largest variation. z3 helps with 5 and 8.
# ## Exercise 6

# %%
class Logistic:
    def __init__(self, cloud, duo, η=0.08):
        self.duo, self.θ = duo, np.zeros(3)
        rows = np.c_[cloud.at, np.ones(len(cloud.at))]
        sign = np.where(cloud.digit == duo[1], 1, -1)
        for _ in range(25):
            for pick in np.array_split(dice.permutation(len(rows)), 45):
                pull = sign[pick] / (1 + np.exp(sign[pick] * (rows[pick] @ self.θ)))
                self.θ += η * pull @ rows[pick] / len(pick)

    def __call__(self, z):
        return self.duo[int(z @ self.θ[:2] + self.θ[2] > 0)]


class Centroid(dict):
    def __init__(self, cloud, duo):
        super().__init__({d: cloud[cloud.digit == d].at.mean(axis=0) for d in duo})

    def __call__(self, z):
        return min(self, key=lambda d: gap(z, self[d]))


for (no, yes), (seen, unseen) in planes.items():
    line, centres = Logistic(seen, (no, yes)), Centroid(seen, (no, yes))
    for pane, judge in zip(pyplot.figure(figsize=(11, 4)).subplots(1, 2), (line, centres)):
        said = np.array([judge(z) for z in unseen.at])
        n = Counter(zip(unseen.digit.tolist(), said.tolist()))
        tp, fp, fn, tn = n[yes, yes], n[no, yes], n[yes, no], n[no, no]
        name = f"{type(judge).__name__} on {no}/{yes}"
        print(f"{name}: accuracy={(tp + tn) / len(said):.3f} precision={tp / (tp + fp):.3f} recall={tp / (tp + fn):.3f}")
        print(f"         said {no}  said {yes}\n  true {no} {tn:6d} {fp:7d}\n  true {yes} {fn:6d} {tp:7d}")
        pane.scatter(*unseen.at.T, c=np.where(unseen.digit == yes, "purple", "teal"), s=10)
        pane.scatter(*unseen[said != unseen.digit].at.T, c="red", label="misclassified")
        for d, z in centres.items():
            pane.plot(*z, "*", ms=16, mec="k", label=f"centroid {d}")
        up = np.array([-6.0, 6.0])
        pane.plot(-(line.θ[1] * up + line.θ[2]) / line.θ[0], up, "k", label="θᵀz = 0")
        pane.set(xlabel="z1", ylabel="z2", title=name, xlim=(-7, 7))
        pane.legend()
    pyplot.show()

# %% [markdown]
# The centroid rule is the perpendicular bisector, the logistic line may turn. With alike digits both cut through one big cloud.
