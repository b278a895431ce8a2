# %% [markdown]
# # Perceptron homework
# ## Exercise 1

# %%
import numpy as np, matplotlib.pyplot as plt
from sklearn.linear_model import Perceptron
D = np.loadtxt("synthetic.txt")
tr, te = np.split(D, [round(len(D) * .8)])
print("class counts in train:", np.unique(tr[:, 2], return_counts=True))
s = lambda z: 1 / (1 + np.exp(-z))

def scores(w, rows=te):
    z = rows[:, :2] @ w
    return (z * rows[:, 2] > 0).mean(), 1 - (((rows[:, 2] > 0) - s(z)) ** 2).mean()

def pla(rows, quiet=False):
    w = np.zeros(2); log = []
    for ep in range(20):
        bad = 0
        for r in rows:
            if r[2] * r[:2].dot(w) > 0: continue
            w = w + r[2] * r[:2]; bad += 1
        log.append(bad)
        if not quiet: print(f"[{ep}] {bad} errors, w={w.round(4)}")
        if not bad: break
    return w, log

w, log = pla(tr)
print("test: raw acc %.3f, mean-square acc %.3f" % scores(w))
print("train: raw acc %.3f, mean-square acc %.3f" % scores(w, tr))
plt.scatter(tr[:, 0], tr[:, 1], c=tr[:, 2], cmap="Spectral"); plt.colorbar(label="label")
plt.axline((0, 0), (w[1], -w[0]), c="k"); plt.axis([-1.1, 1.1, -1.1, 1.1]); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %%
# sanity check against sklearn
ref = Perceptron(fit_intercept=False, shuffle=False, max_iter=20, tol=None).fit(tr[:, :2], tr[:, 2])
print("same as sklearn:", np.allclose(ref.coef_[0], w))
# side question: does the order matter?
rng = np.random.default_rng(6)
print("epochs needed on 8 shuffled copies:", [len(pla(rng.permutation(tr), True)[1]) for _ in range(8)])

# %% [markdown]
# ## Exercise 2

# %%
def logreg(rows, lr=.8):
    W = [np.zeros(2)]
    for ep in range(20):
        w = W[-1]
        for r in rows:
            w = w + lr * ((r[2] + 1) / 2 - s(r[:2].dot(w))) * r[:2]
        W.append(w)
    return np.array(W)

W = logreg(tr)
print("logistic, test: raw acc %.3f, mean-square acc %.3f" % scores(W[-1]))

# %%
# extra: other rates, and is it only the length of w?
rates = [.05, .2, .8, 3]
plt.semilogx(rates, [scores(logreg(tr, lr)[-1])[1] for lr in rates], "o-"); plt.xlabel("rate"); plt.ylabel("test mean-square accuracy"); plt.show()
print("perceptron w stretched to the logistic length: mean-square acc %.3f" % scores(w * np.linalg.norm(W[-1]) / np.linalg.norm(w))[1])

# %% [markdown]
# ## Exercise 3

# %%
tr2 = np.r_[tr, [[1, -.5, -1]]]
w, log = pla(tr2)
W = logreg(tr2)
print("perceptron + extra point, test: raw acc %.3f, mean-square acc %.3f" % scores(w))
print("logistic + extra point, test: raw acc %.3f, mean-square acc %.3f" % scores(W[-1]))
fig, (a, b) = plt.subplots(1, 2, figsize=(10, 3))
a.bar(range(len(log)), log); a.set(xlabel="epoch", ylabel="errors", title="perceptron")
b.plot(W, label=["w1", "w2"]); b.set(xlabel="epoch", ylabel="weight", title="logistic"); b.legend(); plt.show()

# %% [markdown]
# So the gap on clean data is mostly the length of w. The outlier makes a clean epoch impossible, but the logistic loss
# has a finite minimum, and I would trust that learner with bad labels.
