# %% [markdown]
# # Part A

# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt
from sklearn import metrics, preprocessing, model_selection

def get_data():
    r = np.random.RandomState(9)
    X = np.r_[r.randn(150, 2) * 2 + (5, 5), r.randn(150, 2) * 2 + (9, 8)]
    return preprocessing.scale(X), (np.arange(300) >= 150) * 1

class Model:
    def __init__(self, n):
        self.w = np.random.uniform(-.2, .2, n + 1)
        self.log = []
    def ones(self, X):
        return np.column_stack([X, np.ones(len(X))])
    def proba(self, X):
        return 1 / (1 + np.exp(-self.ones(X) @ self.w))
    def loss(self, X, y):
        p = self.proba(X)
        return -np.log(np.where(y == 1, p, 1 - p)).mean()
    def grad(self, X, y):
        return (self.proba(X) - y) @ self.ones(X) / len(y)
    def fit(self, X, y, lr, n):
        for i in range(n):
            self.w -= lr * self.grad(X, y)

np.random.seed(3)
X, y = get_data()
model = Model(2)
model.fit(X, y, .3, 20)
model.loss(X, y)

# %%
model.fit(X, y, .3, 500)   # not enough, keep going
print(model.loss(X, y), model.w)
sc = plt.scatter(X[:, 0], X[:, 1], c=y, cmap="Paired")
plt.legend(*sc.legend_elements())
a = np.array(plt.xlim())
plt.plot(a, (-model.w[2] - model.w[0] * a) / model.w[1], "k")
plt.xlabel("feature 1"); plt.ylabel("feature 2")
plt.show()

# %% [markdown]
# # Part B

# %%
def update(self, g, lr):
    self.w -= lr * g

def fit(self, X, y, lr, n, bs):
    for i in range(n):
        s = np.random.permutation(len(y))
        for j in range(0, len(y), bs):
            self.update(self.grad(X[s[j:j + bs]], y[s[j:j + bs]]), lr)
        self.log.append({"loss": self.loss(X, y), "acc": np.mean((self.proba(X) >= .5) == y)})
    return self

Model.update = update
Model.fit = fit

X, y = get_data()
X, X_val, y, y_val = model_selection.train_test_split(X, y, test_size=100, random_state=1)
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for bs, lr, col in [(len(y), .5, "C0"), (1, .05, "C1"), (10, .1, "C2")]:
    model = Model(2).fit(X, y, lr, 30, bs)
    h = pd.DataFrame(model.log)
    for a, k in zip(ax, h):
        a.plot(h[k], col, alpha=.35)
        a.plot(h[k].rolling(3, min_periods=1).mean(), col, label=f"bs={bs} lr={lr}")
        a.set_xlabel("epoch"); a.set_ylabel(k)
plt.legend(); plt.suptitle("faint = raw, solid = moving average")
plt.show()

# %% [markdown]
# # Part C

# %%
def ev(model, X, y, t=.5):
    q = (model.proba(X) >= t) * 1
    s = dict(zip(["tn", "fp", "fn", "tp"], metrics.confusion_matrix(y, q).ravel()))
    s["accuracy"] = metrics.accuracy_score(y, q)
    s["precision"], s["recall"], s["f1"], _ = metrics.precision_recall_fscore_support(y, q, average="binary")
    return pd.Series(s)

res = pd.DataFrame()
for t in np.arange(1, 10) / 10:   # did all of them while at it
    res[t] = ev(model, X_val, y_val, t)
res.columns.name = "threshold"
print(res.round(2).to_string())
print("auc", metrics.roc_auc_score(y_val, model.proba(X_val)))

# %% [markdown]
# # Part D

# %%
def get_data():
    d = pd.read_csv("diabetes.csv")
    return preprocessing.scale(d.loc[:, :"Age"]), d.Outcome.values

X, y = get_data()
model = Model(8).fit(X, y, .001, 100, 32)
print("half way", model.log[-1])

# %%
model.fit(X, y, .001, 100, 32)   # the other 100
len(model.log)

# %%
class Model2(Model):
    m = v = t = 0
    def update(self, g, lr):
        self.t += 1
        self.m = .9 * self.m + .1 * g
        self.v = .999 * self.v + .001 * g ** 2
        mh = self.m / (1 - .9 ** self.t)
        vh = self.v / (1 - .999 ** self.t)
        self.w -= lr * mh / (np.sqrt(vh) + 1e-8)

X, y = get_data()
model2 = Model2(8).fit(X, y, .001, 200, 32)
h = pd.concat({"sgd": pd.DataFrame(model.log), "adam": pd.DataFrame(model2.log)}, axis=1).swaplevel(axis=1)
h["loss"].plot(xlabel="epoch", ylabel="loss")
h["acc"].plot(xlabel="epoch", ylabel="acc")
plt.show()
print(pd.DataFrame([ev(model, X, y), ev(model2, X, y)], index=["sgd", "adam"]).round(3))
