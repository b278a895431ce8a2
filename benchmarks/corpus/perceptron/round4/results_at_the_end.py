# %% [markdown]
# # Perceptron vs logistic regression
# All scores are collected in one table at the bottom.

# %%
from itertools import count
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from sklearn.linear_model import LogisticRegression

SETTINGS = {"share": 0.8, "epochs": 20, "rate": 0.8, "intruder": [1.0, -0.5, -1]}
frame = pd.DataFrame(np.loadtxt("synthetic.txt"), columns=["f1", "f2", "y"])
train = frame.head(int(SETTINGS["share"] * len(frame))).copy()
test = frame.drop(train.index)
shelf = {}

def stream(df):
    for f1, f2, y in df.to_numpy():
        yield np.array([f1, f2]), y

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

# %% [markdown]
# ## Exercise 1

# %%
def fit_perceptron(df):
    w = np.zeros(2)
    for epoch in count(1):
        n_err = 0
        for x, y in stream(df):
            if y * np.inner(w, x) <= 0:
                w, n_err = w + y * x, n_err + 1
        print({"epoch": epoch, "errors": n_err, "w": w.round(4).tolist()})
        if n_err == 0 or epoch == SETTINGS["epochs"]:
            return w

shelf["clean", "perceptron"] = w = fit_perceptron(train)
grid = sns.JointGrid(train, x="f1", y="f2", hue="y", palette="dark", height=4.5)
grid.plot(sns.scatterplot, sns.histplot)
xs = np.linspace(-0.5, 0.5, 11)
grid.ax_joint.plot(xs, -w[0] * xs / w[1], color="red")
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def fit_logistic(df):
    w = np.zeros(2)
    for _ in range(SETTINGS["epochs"]):
        for x, y in stream(df):
            w = w + SETTINGS["rate"] * (float(y == 1) - sigmoid(np.inner(w, x))) * x
    return w

shelf["clean", "logistic SGD"] = fit_logistic(train)
shelf["clean", "sklearn, for reference"] = LogisticRegression(fit_intercept=False).fit(train[["f1", "f2"]], train.y).coef_[0]

# %% [markdown]
# ## Exercise 3

# %%
train.loc[len(train)] = SETTINGS["intruder"]
shelf["extra point", "perceptron"] = fit_perceptron(train)
shelf["extra point", "logistic SGD"] = fit_logistic(train)

# %% [markdown]
# ## Scores of all exercises

# %%
def summarise(w):
    z = test[["f1", "f2"]] @ w
    return {"w1": w[0], "w2": w[1], "raw": np.sign(z).eq(test.y).mean(),
            "mean-square": 1 - ((test.y + 1) / 2).sub(sigmoid(z)).pow(2).mean()}

print(pd.DataFrame({key: summarise(w) for key, w in shelf.items()}).T.round(3).to_string())
