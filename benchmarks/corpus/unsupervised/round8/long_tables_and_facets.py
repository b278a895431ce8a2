# %% [markdown]
# # Unsupervised learning, the tidy way
# I come from R, so every result is a long table and every figure is a facet grid.

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from scipy import linalg, special
from scipy.spatial.distance import cdist
from skimage.data import camera

gen = np.random.default_rng(2718)

# %% [markdown]
# ## 1. SVD of a marks table

# %%
marks = pd.DataFrame(gen.integers(18, 31, (11, 5)), columns=["alg", "geo", "phy", "prob", "prog"]).astype(float)
left, d, right = linalg.svd(marks.to_numpy())
rebuilt = left @ linalg.diagsvd(d, *marks.shape) @ right
print("largest absolute reconstruction error:", (marks - rebuilt).abs().max().max())
scree = pd.DataFrame({"layer": np.arange(1, d.size + 1), "singular value": d})
print(scree.to_string(index=False))
sns.relplot(scree, x="layer", y="singular value", kind="line", marker="o", height=3).set(yscale="log")
plt.show()

# %% [markdown]
# Sorting is a convention. The first layer is the average mark, the small ones are noise. Rounding keeps the error above zero.
# ## 2. Truncation

# %%
def head_svd(table, k):
    u, sv, vh = linalg.svd(np.asarray(table, float), full_matrices=False)
    return np.einsum("ir,r,rj->ij", u[:, :k], sv[:k], vh[:k], optimize=True)

trunc = pd.DataFrame({"k": range(1, 6)}).assign(
    frobenius_error=lambda t: t.k.map(lambda k: (marks - head_svd(marks, k)).pow(2).sum().sum() ** 0.5))
print(trunc)
trunc.plot(x="k", y="frobenius_error", marker="o", ylabel="Frobenius error")
plt.show()

# %% [markdown]
# Eckart-Young: what is left is the root sum of squares of the dropped values.
# ## 3. Cameraman

# %%
photo = camera().astype(float)
versions = {k: head_svd(photo, k) for k in (5, 20, 50, 100, 200)}
_, panels = plt.subplots(1, 5, figsize=(15, 3))
for panel, (k, pixels) in zip(panels, versions.items()):
    panel.matshow(pixels, cmap="gray", vmin=0, vmax=255)
    panel.set(title=f"k = {k}", xticks=[], yticks=[])
plt.show()

tradeoff = (pd.DataFrame({"k": list(versions)})
            .assign(relative_error=[linalg.norm(photo - v) / linalg.norm(photo) for v in versions.values()])
            .eval("compression_factor = 1 - k * (512 + 512 + 1) / (512 * 512)"))
print(tradeoff.round(4))
sns.relplot(tradeoff.melt("k"), x="k", y="value", col="variable", kind="line", marker="o", height=3, facet_kws={"sharey": False})
plt.show()

# %% [markdown]
# Edges sharpen first, texture last. Rows are correlated, hence the steep spectrum. I pick 50; no rank-50 image is closer.
# ## 5. Scores of the digits

# %%
mnist = pd.read_csv("train.csv")
mnist = pd.concat([mnist, pd.Series(np.where(gen.random(len(mnist)) < 0.75, "train", "test"), name="set")], axis=1)

def prcomp(pair):
    rows = mnist[mnist.label.isin(pair)]
    px = rows.filter(like="pixel") / 255
    fit = rows["set"] == "train"
    centred = px - px[fit].mean()
    rotation = linalg.svd(centred[fit].to_numpy(), full_matrices=False)[2][:3].T
    return (centred.dot(rotation).set_axis(["PC1", "PC2", "PC3"], axis=1)
            .assign(digit=rows.label.astype(str), set=rows["set"], pair="%d vs %d" % pair)
            .sort_values("set", ascending=False))

scores = pd.concat(map(prcomp, [(3, 4), (1, 7), (5, 8), (2, 3)]), ignore_index=True)
sns.relplot(scores, x="PC1", y="PC2", hue="digit", style="set", col="pair", col_wrap=2, s=14, height=4)
plt.show()

# %%
cube = plt.figure().add_subplot(projection="3d")
for digit, g in scores.query("pair == '2 vs 3' and set == 'train'").groupby("digit"):
    cube.scatter(g.PC1, g.PC2, g.PC3, s=5, label=digit)
cube.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="2 vs 3")
cube.legend()
plt.show()

# %% [markdown]
# 1/7 and 3/4 split cleanly, 5/8 does not: its largest variance is slant, not identity. PC3 pulls some of the overlap apart.
# ## 6. Two classifiers

# %%
PCS = ["PC1", "PC2"]

def glm_sgd(train, positive, rate=0.1, epochs=30, size=25):
    design = train[PCS].assign(intercept=1.0)
    M, hit = design.to_numpy(), train.digit.eq(positive).to_numpy()
    beta = np.zeros(3)
    for _ in range(epochs):
        for chunk in np.array_split(gen.permutation(len(M)), len(M) // size):
            beta += rate * np.mean((hit[chunk] - special.expit(M[chunk] @ beta))[:, None] * M[chunk], axis=0)
    return pd.Series(beta, design.columns)

summary = []
for pair, g in scores.groupby("pair", sort=False):
    negative, positive = pair.split(" vs ")
    train, test = g[g["set"] == "train"], g[g["set"] == "test"]
    beta = glm_sgd(train, positive)
    centres = train.groupby("digit")[PCS].mean()
    test = test.assign(logistic=np.where(test[PCS] @ beta[PCS] + beta.intercept > 0, positive, negative),
                       centroid=centres.index[cdist(test[PCS], centres).argmin(axis=1)])
    _, panels = plt.subplots(1, 2, figsize=(10, 4))
    for panel, rule in zip(panels, ["logistic", "centroid"]):
        right = test[rule] == test.digit
        print(f"\n{pair}, {rule}: confusion matrix")
        print(pd.crosstab(test.digit.rename("truth"), test[rule].rename("predicted")))
        summary.append((pair, rule, right.mean(), right[test[rule] == positive].mean(), right[test.digit == positive].mean()))
        sns.scatterplot(test, x="PC1", y="PC2", hue="digit", palette=["steelblue", "darkkhaki"], s=14, ax=panel)
        panel.scatter("PC1", "PC2", data=test[~right], color="red", label="misclassified")
        panel.scatter("PC1", "PC2", data=centres, color="black", marker="D", s=70, label="centroids")
        panel.axline((0, -beta.intercept / beta.PC2), slope=-beta.PC1 / beta.PC2, color="grey", label="logistic boundary")
        panel.set(title=f"{pair}: {rule}", ylim=(-7, 7))
        panel.legend()
    plt.show()

print(pd.DataFrame(summary, columns=["pair", "classifier", "accuracy", "precision", "recall"]).round(3).to_string(index=False))

# %% [markdown]
# The rules differ only near the boundary, where logistic regression can tilt. Like digits have near centroids and overlapping clouds.
