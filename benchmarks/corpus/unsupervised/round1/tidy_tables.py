# %% [markdown]
# # HW4
# I come from R, so every result is a long table and the plots are made from the tables.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from skimage.data import camera

sns.set_theme(style="whitegrid")
pd.set_option("display.width", 160)
gen = np.random.default_rng(2025)

# %% [markdown]
# ## 1. SVD of a table of marks (15 students, 8 exams)

# %%
ability = gen.normal(25, 2.5, size=(15, 1))
marks = pd.DataFrame((ability + gen.normal(0, 2, size=(15, 8))).clip(18, 30).round()).add_prefix("exam_")


def decompose(frame):
    u, d, vt = np.linalg.svd(frame.to_numpy(float), full_matrices=False)
    comp = pd.RangeIndex(1, len(d) + 1, name="component")
    return pd.DataFrame(u, frame.index, comp), pd.Series(d, comp), pd.DataFrame(vt.T, frame.columns, comp)


def fro(frame):
    return frame.pow(2).sum().sum() ** 0.5


u, d, v = decompose(marks)
print("Frobenius norm of A - U D V':", fro(marks - u.mul(d).dot(v.T)))

spectrum = d.to_frame("singular value")
print(spectrum)
sns.relplot(spectrum.reset_index(), x="component", y="singular value", kind="line", marker="o", height=3.5).set(yscale="log")
plt.show()

# %% [markdown]
# The order is a convention. The first component (the general level of the marks) is almost the whole table; the
# others are small corrections. With rounding errors, even a dependent column would give 1e-15 and not 0.
#
# ## 2. Rank k

# %%
def low_rank(parts, k):
    u, d, v = parts
    return u.loc[:, :k].mul(d.loc[:k]).dot(v.loc[:, :k].T)  # .loc includes k, and components start at 1


curve = pd.DataFrame({"k": d.index}).assign(error=lambda t: [fro(marks - low_rank((u, d, v), k)) for k in t.k])
print(curve.to_string(index=False))
curve.plot(x="k", y="error", marker="o", legend=False, ylabel="Frobenius norm of A - A_k")
plt.show()

# %% [markdown]
# Eckart-Young: the squared error is the sum of the squared singular values left out, and we leave out the smallest.
#
# ## 3. Cameraman

# %%
photo = pd.DataFrame(camera())
parts = decompose(photo)
versions = {k: low_rank(parts, k) for k in (5, 20, 50, 100, 200)}

_, axes = plt.subplots(2, 3, figsize=(11, 7.5))
for ax in axes.flat:
    ax.axis("off")
for ax, (name, picture) in zip(axes.flat, [("original", photo), *((f"k = {k}", p) for k, p in versions.items())]):
    ax.imshow(picture, cmap="gray", vmin=0, vmax=255)
    ax.set_title(name)
plt.show()

m, n = photo.shape
tradeoff = pd.DataFrame([{"k": k, "error": fro(photo - p)} for k, p in versions.items()])
tradeoff["compression"] = tradeoff.eval("1 - k * (@m + @n + 1) / (@m * @n)")
print(tradeoff.to_string(index=False))
sns.relplot(tradeoff.melt("k"), x="k", y="value", col="variable", kind="line", marker="o", height=3.5,
            facet_kws={"sharey": False}).set_titles("{col_name}")
plt.show()

# %% [markdown]
# Outlines come first and texture last, since the large smooth areas hold the energy. Past k = 100 we pay a lot of
# storage for little gain, although every version is the best one of its rank.
#
# ## 5. PCA
# The right singular vectors of the centred data are the eigenvectors of its covariance, which is only 784 x 784.

# %%
PAIRS = [(3, 4), (1, 7), (5, 8), (2, 3)]
PCS = ["PC1", "PC2", "PC3"]
mnist = pd.read_csv("train.csv")


def scores_of(pair):
    rows = mnist[mnist["label"].isin(pair)]
    pixels = rows.filter(like="pixel").to_numpy() / 255
    is_train = gen.random(len(rows)) < 0.75
    centred = pixels - pixels[is_train].mean(axis=0)
    _, vectors = np.linalg.eigh(np.cov(centred[is_train], rowvar=False))
    loadings = vectors[:, ::-1][:, :3]
    return pd.DataFrame(centred @ loadings, columns=PCS).assign(
        pair="%d vs %d" % pair,
        digit=rows["label"].astype(str).to_numpy(),
        y=(rows["label"] == pair[1]).to_numpy(int),
        split=np.where(is_train, "train", "test"),
    )


scores = pd.concat(map(scores_of, PAIRS), ignore_index=True)
print(pd.crosstab(scores["pair"], scores["split"]))
palette = dict(zip("1234578", ["teal", "purple", "royalblue", "orange", "olive", "sienna", "grey"]))

sns.relplot(scores, x="PC1", y="PC2", hue="digit", style="split", style_order=["train", "test"], col="pair",
            col_wrap=2, palette=palette, s=20, height=4)
plt.show()

ax = plt.figure().add_subplot(projection="3d")
for (digit, split), g in scores.query("pair == '3 vs 4'").groupby(["digit", "split"]):
    ax.scatter(g.PC1, g.PC2, g.PC3, s=9, color=palette[digit], marker="o" if split == "train" else "x", label=f"{digit} {split}")
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="3 vs 4")
ax.legend()
plt.show()

# %% [markdown]
# 3 vs 4 and 1 vs 7 are nearly separable, 2 vs 3 less so, and 5 vs 8 overlaps most.
#
# ## 6. Classifiers on PC1 and PC2 (the larger digit is the positive class)

# %%
XY = ["PC1", "PC2"]


def fit_sgd(train, rate=0.05, epochs=40):
    table = train.assign(one=1.0)[["one", *XY, "y"]].to_numpy()
    beta = np.zeros(3)
    for _ in range(epochs):
        for chunk in np.array_split(gen.permutation(table), len(table) // 25):
            x, y = chunk[:, :-1], chunk[:, -1]
            p = 1 / (1 + np.exp(-x @ beta))
            beta += rate * ((y - p)[:, None] * x).mean(axis=0)  # minus the gradient of the cross-entropy
    return pd.Series(beta, ["intercept", *XY])


def summarise(g):
    return pd.Series({
        "accuracy": g["pred"].eq(g["y"]).mean(),
        "precision": g.loc[g["pred"] == 1, "y"].mean(),
        "recall": g.loc[g["y"] == 1, "pred"].mean(),
    })


predictions = []
for name, block in scores.groupby("pair", sort=False):
    train = block.query("split == 'train'")
    test = block.query("split == 'test'")
    digit_of = block.groupby("y")["digit"].first()

    beta = fit_sgd(train)
    centres = train.groupby("y")[XY].mean()
    distance = pd.DataFrame({c: test[XY].sub(mu).pow(2).sum(axis=1) ** 0.5 for c, mu in centres.iterrows()})
    long = (
        test.assign(logistic=(test[XY].dot(beta[XY]) + beta["intercept"]).gt(0).astype(int), centroid=distance.idxmin(axis=1))
        .melt(id_vars=["pair", "digit", "y", *XY], value_vars=["logistic", "centroid"], var_name="model", value_name="pred")
        .assign(predicted=lambda t: t["pred"].map(digit_of))
    )
    predictions.append(long)

    fig, axes = plt.subplots(1, 3, figsize=(15, 4.5), sharex=True, sharey=True)
    sns.scatterplot(train, x="PC1", y="PC2", hue="digit", palette=palette, s=14, ax=axes[0]).set_title(f"{name}: train")
    for ax, (model, g) in zip(axes[1:], long.groupby("model", sort=False)):
        sns.scatterplot(g, x="PC1", y="PC2", hue="predicted", palette=palette, s=18, ax=ax)
        ax.scatter("PC1", "PC2", data=g[g["pred"] != g["y"]], color="red", marker="x", label="misclassified")
        ax.set_title(f"{name}: test, {model}")
    ends = np.array([block.PC1.min(), block.PC1.max()])
    for ax in axes:
        ax.plot(ends, -(beta["intercept"] + beta["PC1"] * ends) / beta["PC2"], color="black", label="logistic boundary")
        ax.scatter(centres.PC1, centres.PC2, color="black", marker="D", s=80, label="centroids")
        ax.set_ylim(block.PC2.min() - 0.5, block.PC2.max() + 0.5)
        ax.legend(fontsize=7)
    plt.show()

predictions = pd.concat(predictions, ignore_index=True)

# %%
print("Test scores")
report = predictions.groupby(["pair", "model"], sort=False)[["y", "pred"]].apply(summarise)
print(report.round(4))

for (name, model), g in predictions.groupby(["pair", "model"], sort=False):
    print(f"\nConfusion matrix, {name}, {model}")
    print(pd.crosstab(g["digit"].rename("true"), g["predicted"]))

# %% [markdown]
# The choice of the pair matters much more than the choice of the classifier. Both draw a line, and the red
# crosses gather along it. Look-alike digits give overlapping clouds and close centroids.
