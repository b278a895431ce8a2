# %% [markdown]
# # Seeing the SVD
# I am a design student, so the plots do the talking: contact sheets, horizontal bars, and digits drawn as themselves.

# %%
import itertools as it

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.patches import Circle
from scipy.special import expit
from scipy.sparse.linalg import svds
from skimage import data, util

plt.style.use("ggplot")
chance = np.random.default_rng(314)
INK = "#264653", "#e9c46a"

# %% [markdown]
# ### I. A matrix taken apart

# %%
swatch = chance.beta(2, 2, (8, 14))
warp, weight, weft = np.linalg.svd(swatch, full_matrices=False)
woven = np.linalg.multi_dot([warp, np.diag(weight), weft])
print("singular values:", np.array2string(weight, precision=3))
_, (tile, bars) = plt.subplots(1, 2, figsize=(10, 3))
tile.pcolormesh(swatch)
tile.set_title(f"reconstruction error = {np.linalg.norm(swatch - woven):.1e}")
bars.barh(np.arange(1, 9), weight, color=INK[0])
bars.invert_yaxis()
bars.set(xlabel="singular value", ylabel="layer")
plt.show()

# %% [markdown]
# Heaviest layer first, by agreement. A light layer is a faint glaze. Rounding leaves a speck of error.
# ### II. Layer upon layer

# %%
def glazes(canvas):
    """Yield the approximations of rank 1, 2, 3, ..."""
    u, s, vt = np.linalg.svd(canvas, full_matrices=False)
    return it.accumulate(w * np.outer(col, row) for w, col, row in zip(s, u.T, vt))

distance = {k: np.linalg.norm(swatch - coat) for k, coat in enumerate(glazes(swatch), start=1)}
_, ax = plt.subplots()
ax.plot(distance.keys(), distance.values(), "o", ls="-", drawstyle="steps-post", color=INK[0])
ax.set(xlabel="rank k", ylabel="Frobenius error")
plt.show()

# %% [markdown]
# Layers are orthogonal: what is missing is the root sum of squares of the unused weights, and nothing of rank k misses less.
# ### III. Contact sheet

# %%
negative = util.img_as_float(data.camera())
stops = [5, 20, 50, 100, 200]
prints = [coat for k, coat in zip(range(1, 201), glazes(negative)) if k in stops]
_, ax = plt.subplots(figsize=(18, 4))
ax.imshow(np.hstack(prints), cmap="gray", vmin=0, vmax=1)
ax.set_xticks(256 + 512 * np.arange(5), [f"rank {k}" for k in stops])
ax.set_yticks([])
ax.grid(False)
plt.show()

blur = [100 * np.linalg.norm(negative - p) / np.linalg.norm(negative) for p in prints]
room = [100 * (1 - k * (sum(negative.shape) + 1) / negative.size) for k in stops]
_, duo = plt.subplots(1, 2, figsize=(10, 3))
for ax, heights, words in zip(duo, (blur, room), ("relative error, %", "storage saved, %")):
    ax.bar_label(ax.bar(list(map(str, stops)), heights, color=INK[0]), fmt="%.1f")
    ax.set(xlabel="rank k", ylabel=words)
plt.show()

# %% [markdown]
# From tartan to photograph. Broad tones carry the energy. I would print rank 100; it is the best image of that rank.
# ### V. Digits on a page

# %%
book = pd.read_csv("train.csv", index_col="label")

def layout(duet):
    pages = book.loc[list(duet)].sample(frac=1, random_state=8).head(1600) / 255
    study, exam = pages.iloc[len(pages) // 5:], pages.iloc[:len(pages) // 5]
    average = study.mean()
    _, s, vt = svds((study - average).to_numpy(), k=3, random_state=0)
    frame = vt[np.argsort(-s)].T   # svds does not sort
    return (study - average) @ frame, (exam - average) @ frame

spreads = {duet: layout(duet) for duet in [(3, 4), (1, 7), (5, 8), (2, 3)]}
for duet in [(3, 4), (5, 8)]:
    study, exam = spreads[duet]
    _, ax = plt.subplots(figsize=(7, 7))
    for d, ink in zip(duet, INK):
        ax.scatter(study.loc[d, 0], study.loc[d, 1], marker=f"${d}$", color=ink, alpha=0.4, label=f"train {d}")
        ax.scatter(exam.loc[d, 0], exam.loc[d, 1], marker=f"${d}$", color=ink, s=130, zorder=3, label=f"test {d}")
    ax.set(xlabel="component 1", ylabel="component 2", aspect="equal")
    ax.legend()
    plt.show()

study = spreads[5, 8][0]
stage = plt.figure(figsize=(12, 5))
for slot, turn in (1, 30), (2, 120):
    ax = stage.add_subplot(1, 2, slot, projection="3d", azim=turn)
    for d, ink in zip((5, 8), INK):
        ax.plot(*study.loc[d].to_numpy().T, ".", color=ink, ms=3, label=str(d))
    ax.set(xlabel="component 1", ylabel="component 2", zlabel="component 3")
    ax.legend()
plt.show()

# %% [markdown]
# Round 3 and angular 4 keep apart. 5 and 8 share a skeleton; turning the cube shows a little more air between them.
# ### VI. Drawing the line

# %%
def handfuls(n, size):
    while True:
        yield from np.array_split(chance.permutation(n), n // size)

for (first, second), (study, exam) in spreads.items():
    P, Q = study[[0, 1]].to_numpy(), exam[[0, 1]].to_numpy()
    known, truth = study.index.to_numpy() == second, exam.index.to_numpy() == second
    tilt, lift = np.zeros(2), 0.0
    for hand in it.islice(handfuls(len(P), 20), 1200):
        miss = expit(P[hand] @ tilt + lift) - known[hand]
        tilt, lift = tilt - 0.05 * miss @ P[hand] / len(hand), lift - 0.05 * miss.mean()
    heart0, heart1 = P[~known].mean(0), P[known].mean(0)
    calls = {"logistic": Q @ tilt + lift > 0,
             "nearest centroid": (Q - (heart0 + heart1) / 2) @ (heart1 - heart0) > 0}

    _, wall = plt.subplots(2, 2, figsize=(11, 9), layout="constrained")
    for (ax, box), (who, call) in zip(wall, calls.items()):
        gx, gy = np.mgrid[-7:7:80j, -7:7:80j]
        ax.contour(gx, gy, expit(tilt[0] * gx + tilt[1] * gy + lift), [0.5], colors="k")
        ax.scatter(*Q.T, c=np.where(call != truth, "red", np.where(truth, INK[1], INK[0])), s=14)
        for heart, d in (heart0, first), (heart1, second):
            ax.add_patch(Circle(heart, 0.3, fc="white", ec="k", zorder=4))
            ax.annotate(f"centroid {d}", heart, (8, 8), textcoords="offset points")
        ax.set(xlabel="component 1", ylabel="component 2", title=f"{first} / {second}, {who} (red = misclassified)")
        counts = np.array([[np.sum((truth == t) & (call == c)) for c in (False, True)] for t in (False, True)])
        box.imshow(counts, cmap="Greys", alpha=0.4)
        for (r, c), v in np.ndenumerate(counts):
            box.text(c, r, v, ha="center", size=18)
        box.set_xticks([0, 1], [first, second])
        box.set_yticks([0, 1], [first, second])
        box.set(xlabel="predicted", ylabel="true",
                title=f"accuracy {np.mean(call == truth):.3f}, precision {truth[call].mean():.3f}, recall {call[truth].mean():.3f}")
    plt.show()

# %% [markdown]
# The red dots sit on the seam for both rules. The more alike the digits, the closer the two white circles and the wider the seam.
