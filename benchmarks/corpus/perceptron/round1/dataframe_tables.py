# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

df = pd.read_csv("/content/synthetic.txt", sep=r"\s+", header=None, names=["f1", "f2", "y"])
df["t"] = (df["y"] + 1) / 2
n_train = int(len(df) * 0.8)
train_df, test_df = df.iloc[:n_train], df.iloc[n_train:]
FEATS = ["f1", "f2"]
train_df.head()

# %%
def scores(weights):
    out = test_df.assign(z=test_df[FEATS].to_numpy() @ weights)
    out["prob"] = 1 / (1 + np.exp(-out["z"]))
    return pd.Series({
        "raw accuracy": (np.sign(out["z"]) == out["y"]).mean(),
        "mean-square accuracy": 1 - (out["t"] - out["prob"]).pow(2).mean(),
    })

# %% [markdown]
# # Exercise 1

# %%
def fit_perceptron(frame):
    wt = np.zeros(2)
    log = []
    for ep in range(20):
        n_err = 0
        for r in frame.itertuples():
            vec = np.array([r.f1, r.f2])
            if r.y * wt.dot(vec) <= 0:
                wt += r.y * vec
                n_err += 1
        log.append([ep + 1, n_err, wt[0], wt[1]])
        if n_err == 0:
            break
    return wt, pd.DataFrame(log, columns=["epoch", "errors", "w1", "w2"])


wt_perc, perc_log = fit_perceptron(train_df)
print(perc_log.to_string(index=False))
print(scores(wt_perc))

# %%
fig, ax = plt.subplots()
for label, part in train_df.groupby("y"):
    ax.scatter(part["f1"], part["f2"], label=f"y = {label}", alpha=0.7)
span = np.linspace(train_df["f1"].min(), train_df["f1"].max(), 30)
ax.plot(span, -span * wt_perc[0] / wt_perc[1], c="k", label="perceptron")
ax.set(xlabel="f1", ylabel="f2", ylim=(-1.2, 1.2))
ax.legend()
plt.show()

# %% [markdown]
# # Exercise 2

# %%
def fit_logistic(frame, lr=0.8):
    coef = np.zeros(2)
    log = {}
    for ep in range(20):
        for vec, t in zip(frame[FEATS].values, frame["t"]):
            prob = 1 / (1 + np.exp(-coef.dot(vec)))
            coef -= lr * (prob - t) * vec
        log[ep + 1] = coef.copy()
    return coef, pd.DataFrame.from_dict(log, orient="index", columns=["w1", "w2"])


wt_logi, logi_log = fit_logistic(train_df)
print(logi_log.tail(3))
print(scores(wt_logi))

# %% [markdown]
# # Exercise 3

# %%
odd_one = pd.DataFrame([{"f1": 1.0, "f2": -0.5, "y": -1, "t": 0.0}])
train_plus = pd.concat([train_df, odd_one], ignore_index=True)
wt_perc3, perc_log3 = fit_perceptron(train_plus)
wt_logi3, logi_log3 = fit_logistic(train_plus)
print(perc_log3.set_index("epoch").join(logi_log3, lsuffix="_perceptron", rsuffix="_logistic"))
print(pd.DataFrame({"perceptron": scores(wt_perc3), "logistic": scores(wt_logi3)}).T.round(4))

# %% [markdown]
# Raw accuracy looks only at the sign. The mean-square score also rewards confidence, which the larger logistic weights have.
