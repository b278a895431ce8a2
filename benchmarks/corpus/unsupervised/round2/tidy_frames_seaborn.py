# %% [markdown]
# # HW4 in tidy form
# Every result goes in a long DataFrame, and the plots are drawn from the frames.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from skimage import data, img_as_float

sns.set_theme(style="whitegrid")
pd.set_option("display.width", 160, "display.max_columns", 20)

# %% [markdown]
# ## 1. SVD

# %%
A = pd.DataFrame(np.random.RandomState(5).poisson(4, size=(20, 8)), columns=list("abcdefgh")).astype(float)
u, s, vt = np.linalg.svd(A, full_matrices=False)
print("Frobenius norm of A - USV^T:", (A - (u * s) @ vt).pow(2).sum().sum() ** 0.5)

spectrum = pd.Series(s, index=pd.RangeIndex(1, 9, name="i"), name="singular value")
print(spectrum.to_frame())
spectrum.plot.bar(ax=plt.figure().gca(), ylabel="singular value", title="Spectrum of A")
plt.show()

# %% [markdown]
# LAPACK sorts them. The first one is mostly the mean count; the last ones explain little. The residual is round-off.
# ## 2. Rank k

# %%
def truncate(svd, k):
    left, values, right = svd
    return left[:, :k] @ np.diag(values[:k]) @ right[:k]


curve = pd.DataFrame({"k": range(1, 9)}).assign(
    error=lambda d: d.k.map(lambda k: np.linalg.norm(A - truncate((u, s, vt), k))))
print(curve.to_string(index=False))
sns.lineplot(curve, x="k", y="error", marker="o", ax=plt.figure().gca()).set(title="Frobenius error of A_k")
plt.show()

# %% [markdown]
# What is left is the root of the sum of the dropped squares, the lower bound of Eckart and Young.
# ## 3. Cameraman

# %%
cam = img_as_float(data.camera())
cam_svd = np.linalg.svd(cam)
shots = {k: truncate(cam_svd, k) for k in (5, 20, 50, 100, 200)}

facets = sns.FacetGrid(pd.DataFrame({"k": list(shots)}), col="k", height=2.6)
for k, ax in facets.axes_dict.items():
    ax.imshow(shots[k], cmap="gray")
    ax.set(title=f"k = {k}", xticks=[], yticks=[])

quality = (pd.DataFrame({"k": list(shots), "m": cam.shape[0], "n": cam.shape[1]})
           .assign(error=[np.linalg.norm(cam - shot) for shot in shots.values()])
           .eval("compression = 1 - k * (m + n + 1) / (m * n)")
           .set_index("k")[["error", "compression"]])
print(quality)
quality.plot(subplots=True, marker="o", title=["reconstruction error", "compression factor"])
plt.show()

# %% [markdown]
# Sky and coat are nearly low rank, the grass is not. From k = 100 the gain is hard to see and the saving melts.
# ## 5. PCA

# %%
mnist = pd.read_csv("train.csv")
PCS = ["PC1", "PC2", "PC3"]


def scores_of(pair):
    rows = mnist[mnist.label.isin(pair)]
    px = rows.filter(like="pixel") / 255
    in_test = rows.index.isin(rows.groupby("label").sample(frac=0.25, random_state=8).index)
    centred = px - px[~in_test].mean()
    directions = np.linalg.svd(centred[~in_test], full_matrices=False).Vh
    loadings = pd.DataFrame(directions[:3].T, index=px.columns, columns=PCS)
    return centred.dot(loadings).assign(digit=rows.label, split=np.where(in_test, "test", "train"),
                                        pair="{} vs {}".format(*pair))


tidy = pd.concat(map(scores_of, [(3, 4), (1, 7), (5, 8), (2, 3)]), ignore_index=True)
colour = dict(zip([3, 4, 1, 7, 5, 8, 2], ["C0", "C1", "C2", "C4", "C5", "C9", "C8"]))

fig, axes = plt.subplots(1, 3, figsize=(16, 5))
for ax, name in zip(axes, ["3 vs 4", "1 vs 7", "5 vs 8"]):
    sns.scatterplot(tidy[tidy.pair == name], x="PC1", y="PC2", hue="digit", palette=colour,
                    style="split", style_order=["train", "test"], s=22, ax=ax).set_title(name)

ax3 = plt.figure().add_subplot(projection="3d")
for d, part in tidy.query("pair == '3 vs 4' and split == 'train'").groupby("digit"):
    ax3.scatter(part.PC1, part.PC2, part.PC3, s=8, color=colour[d], label=d)
ax3.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="3 vs 4, training images")
ax3.legend()
plt.show()

# %% [markdown]
# 3/4 and 1/7 form two islands, 5/8 one continent. Test images land on top of the training ones.
# ## 6. Classifiers (the larger digit is the positive one)

# %%
def design(frame):
    return frame[["PC1", "PC2"]].assign(bias=1.0)


def sgd_logistic(train, positive, rate=0.08, epochs=25):
    block = design(train).assign(target=train.digit.eq(positive).astype(float))
    theta = np.zeros(3)
    for epoch in range(epochs):
        for chunk in np.array_split(block.sample(frac=1, random_state=epoch).to_numpy(), 30):
            z, target = chunk[:, :3], chunk[:, 3]
            prob = 1 / (1 + np.exp(-z @ theta))
            theta -= rate * (prob - target) @ z / len(chunk)
    return pd.Series(theta, index=["PC1", "PC2", "bias"])


summary = []
for name, frame in tidy.groupby("pair", sort=False):
    train, test = frame.query("split == 'train'"), frame.query("split == 'test'")
    low, high = sorted(frame.digit.unique())
    theta = sgd_logistic(train, high)
    centres = train.groupby("digit")[["PC1", "PC2"]].mean()
    distance = pd.DataFrame({d: np.hypot(test.PC1 - c.PC1, test.PC2 - c.PC2) for d, c in centres.iterrows()})
    test = test.assign(logistic=np.where(design(test).dot(theta) > 0, high, low), centroid=distance.idxmin(axis=1))

    fig, axes = plt.subplots(1, 3, figsize=(15, 4.5))
    axes[0].scatter(train.PC1, train.PC2, c=train.digit.map(colour).tolist(), s=10)
    axes[0].set_title(f"{name}: training data")
    for ax, model in zip(axes[1:], ["logistic", "centroid"]):
        table = pd.crosstab(test.digit.rename("true"), test[model].rename("predicted"))
        table = table.reindex(index=[low, high], columns=[low, high], fill_value=0)
        print(f"\n{name}, {model}: confusion matrix on the test set\n{table}")
        hits = table.loc[high, high]
        summary.append((name, model, test[model].eq(test.digit).mean(),
                        hits / table[high].sum(), hits / table.loc[high].sum()))
        missed = test[test[model] != test.digit]
        ax.scatter(test.PC1, test.PC2, c=test[model].map(colour).tolist(), s=14)
        ax.scatter(missed.PC1, missed.PC2, color="red", marker="x", label="misclassified")
        ax.set_title(f"{name}: test, {model}")
    span = np.linspace(-6, 6, 50)
    for ax in axes:
        ax.plot(span, -(theta.bias + theta.PC1 * span) / theta.PC2, color="k", label="logistic boundary")
        ax.scatter(centres.PC1, centres.PC2, color="k", marker="D", s=70, label="centroids")
        ax.set_ylim(-6.5, 6.5)
        ax.legend()
    plt.show()

summary = pd.DataFrame(summary, columns=["pair", "model", "accuracy", "precision", "recall"])
print(summary.round(4).to_string(index=False))

# %% [markdown]
# The pair matters much more than the classifier: the closer the centroids, the more red crosses.
