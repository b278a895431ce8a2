# %% [markdown]
# # SVD with pandas and seaborn
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
import skimage

gen = np.random.default_rng(88)
M = pd.DataFrame(gen.poisson(6, (11, 5)), columns=list("abcde"))
u, s, vt = np.linalg.svd(M, full_matrices=False)
print("reconstruction error:", np.linalg.norm(M - u @ np.diag(s) @ vt))
spectrum = pd.Series(s, pd.RangeIndex(1, 6, name="i"), name="singular value")
print(spectrum)
spectrum.plot(style="o-", ylabel="singular value"); plt.show()

# %% [markdown]
# The first layer carries the common level of the counts. Rounding leaves a tiny error.
# ## Exercise 2

# %%
def keep(k, u, s, vt):
    return u @ np.diag(np.where(np.arange(s.size) < k, s, 0)) @ vt

errors = pd.DataFrame({"k": range(1, 6)}).assign(frobenius_error=lambda d: d.k.map(lambda k: np.linalg.norm(M - keep(k, u, s, vt))))
print(errors)
sns.lineplot(errors, x="k", y="frobenius_error", marker="o"); plt.show()

# %% [markdown]
# The layers are orthogonal, so dropping the smallest costs least.
# ## Exercise 3

# %%
photo = skimage.data.camera() / 255.0
parts = np.linalg.svd(photo)
shots = {k: keep(k, *parts) for k in (5, 20, 50, 100, 200)}
for ax, k in zip(plt.subplots(1, 5, figsize=(15, 3))[1], shots):
    ax.imshow(shots[k], cmap="gray"); ax.set(title=f"k = {k}", xticks=[], yticks=[])
trade = pd.DataFrame({"k": list(shots), "error": [np.linalg.norm(photo - x) for x in shots.values()]})
trade["compression factor"] = 1 - trade.k * (photo.shape[0] + photo.shape[1] + 1) / photo.size
sns.relplot(trade.melt("k", var_name="quantity"), x="k", y="value", col="quantity", kind="line", marker="o", height=3, facet_kws={"sharey": False})
plt.show()

# %% [markdown]
# The error falls fast and the saving only linearly, so a middling rank such as 50 is the bargain.
# ## Exercise 5

# %%
mnist = pd.read_csv("train.csv")

def components(a, b):
    both = mnist.query("label in (@a, @b)")
    train = both.groupby("label").sample(frac=0.75, random_state=a + b).index
    pixels = both.filter(like="pixel") / 255
    centred = pixels - pixels.loc[train].mean()
    V = np.linalg.svd(centred.loc[train], full_matrices=False)[2][:3].T
    return (centred @ V).set_axis(["pc1", "pc2", "pc3"], axis=1).assign(
        digit=both.label, positive=both.label == b, pair=f"{a} vs {b}", split=np.where(both.index.isin(train), "train", "test"))

pts = pd.concat([components(*p) for p in [(3, 4), (1, 7), (5, 8), (2, 3)]], ignore_index=True).sort_values("split", ascending=False, kind="stable")
sns.relplot(pts, x="pc1", y="pc2", hue="digit", style="split", col="pair", col_order=pts.pair.unique(), palette="tab10", s=14, height=3.5)
plt.show()
ax = plt.figure().add_subplot(projection="3d")
for digit, g in pts.query("pair == '3 vs 4' and split == 'train'").groupby("digit"):
    ax.scatter(g.pc1, g.pc2, g.pc3, s=6, label=str(digit))
ax.set(xlabel="pc1", ylabel="pc2", zlabel="pc3"); ax.legend(); plt.show()

# %% [markdown]
# Pairs separate when their difference is the largest source of variance. For 3 and 4, pc3 is mostly handwriting.
# ## Exercise 6

# %%
xy = ["pc1", "pc2"]
answers = []
for pair, g in pts.groupby("pair", sort=False):
    train, test = g[g.split == "train"], g[g.split == "test"]
    theta = np.zeros(3)
    for epoch in range(25):
        mixed = train.assign(one=1.0).sample(frac=1, random_state=gen)[xy + ["one", "positive"]].to_numpy(float)
        for chunk in np.array_split(mixed, len(mixed) // 15):
            z, t = chunk[:, :3], chunk[:, 3]
            theta += 0.04 * (t - 1 / (1 + np.exp(-z @ theta))) @ z / len(t)
    centres = train.groupby("positive")[xy].mean()
    gaps = pd.DataFrame({c: (test[xy] - row).pow(2).sum(axis=1) for c, row in centres.iterrows()})
    said = {"logistic": test[xy] @ theta[:2] + theta[2] >= 0, "centroid": gaps.idxmin(axis=1).astype(bool)}
    for ax, (rule, guess) in zip(plt.subplots(1, 2, figsize=(10, 4))[1], said.items()):
        answers.append(test.assign(rule=rule, guess=guess))
        sns.scatterplot(test, x="pc1", y="pc2", hue="digit", palette=["steelblue", "seagreen"], s=14, ax=ax)
        ax.scatter("pc1", "pc2", data=test[guess != test.positive], color="red", s=18, label="misclassified")
        ax.scatter("pc1", "pc2", data=centres, color="k", marker="X", s=120, label="centroids")
        ax.axline(-theta[2] * theta[:2] / np.sum(theta[:2] ** 2), slope=-theta[0] / theta[1], color="k", label="logistic boundary")
        ax.set_title(f"{pair}: {rule}"); ax.legend(fontsize=7)
    plt.show()

board = (pd.concat(answers).eval("TP = guess & positive\nFP = guess & ~positive\nFN = ~guess & positive\nTN = ~guess & ~positive")
         .groupby(["pair", "rule"], sort=False)[["TP", "FP", "FN", "TN"]].sum()
         .eval("accuracy = (TP + TN) / (TP + FP + FN + TN)\nprecision = TP / (TP + FP)\nrecall = TP / (TP + FN)"))
print("Test scores; the second digit of a pair is positive")
print(board.round(3).to_string())

# %% [markdown]
# The rules mostly agree. Alike digits give overlapping clouds with centroids close together.
