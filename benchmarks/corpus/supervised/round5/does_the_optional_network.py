# %% [markdown]
# # HW3
# ## 1) Logistic regression

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

np.random.seed(5)
X = np.vstack([np.random.normal((1, 3), 1, (100, 2)), np.random.normal((3, 1.5), 1, (100, 2))])
y = np.repeat([0., 1.], 100).reshape(-1, 1)

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def forward(P, X):
    if "W1" in P:
        X = np.maximum(0, X @ P["W1"] + P["b1"])
    return sigmoid(X @ P["W"] + P["b"]), X

def backward(P, X, y):
    p, H = forward(P, X)
    dz = (p - y) / len(y)
    G = {"W": H.T @ dz, "b": dz.sum(0)}
    if "W1" in P:
        dH = dz @ P["W"].T * (H > 0)
        G["W1"], G["b1"] = X.T @ dH, dH.sum(0)
    return G

def loss_acc(P, X, y):
    p = forward(P, X)[0].clip(1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), np.mean((p >= 0.5) == y)

def init(d):
    return {"W": 0.01 * np.random.randn(d, 1), "b": np.zeros(1)}

P = init(2)
for step in range(2000):
    G = backward(P, X, y)
    for key in P:
        P[key] -= 0.3 * G[key]
ref = LogisticRegression(C=1e6).fit(X, y.ravel())
print("mine   ", P["W"].ravel(), P["b"], "loss", loss_acc(P, X, y)[0])
print("sklearn", ref.coef_[0], ref.intercept_)

g1, g2 = np.meshgrid(np.linspace(-2, 6, 150), np.linspace(-2, 6, 150))
Z = (np.c_[g1.ravel(), g2.ravel()] @ P["W"] + P["b"]).reshape(g1.shape)
plt.contour(g1, g2, Z, [0], colors="k")
sc = plt.scatter(X[:, 0], X[:, 1], c=y.ravel(), cmap="coolwarm")
plt.legend(*sc.legend_elements(), title="class")
plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %% [markdown]
# ## 2) Batch sizes

# %%
def fit(P, X, y, lr, B, epochs, opt="SGD", val=None):
    M = {k: 0 for k in P}
    V = {k: 0 for k in P}
    t, hist, hist_val = 0, [], []
    for epoch in range(epochs):
        idx = np.random.permutation(len(X))
        for s in range(0, len(X), B):
            G = backward(P, X[idx[s:s + B]], y[idx[s:s + B]])
            t += 1
            for k, g in G.items():
                if opt == "Adam":
                    M[k] = 0.9 * M[k] + 0.1 * g
                    V[k] = 0.999 * V[k] + 0.001 * g**2
                    g = M[k] / (1 - 0.9**t) / (np.sqrt(V[k] / (1 - 0.999**t)) + 1e-8)
                P[k] -= lr * g
        hist.append(loss_acc(P, X, y))
        if val:
            hist_val.append(loss_acc(P, *val))
    return P, np.array(hist), np.array(hist_val)

runs = {B: fit(init(2), X, y, 0.05, B, 50) for B in (1, 10, len(X))}
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for j, what in enumerate(["BCE", "accuracy"]):
    for B, (_, h, _) in runs.items():
        ax[j].plot(h[:, j], label="full batch" if B == len(X) else f"batch {B}")
    ax[j].set(xlabel="epoch", ylabel=what); ax[j].legend()
plt.show()

# %% [markdown]
# ## 3) Thresholds

# %%
def show(ax, P, X, y, thr, name):
    pred = forward(P, X)[0] >= thr
    cm = np.array([[np.sum((y == a) & (pred == b)) for b in (1, 0)] for a in (1, 0)])
    ax.imshow(cm, cmap="Greens", alpha=0.6)
    for (i, j), n in np.ndenumerate(cm):
        ax.text(j, i, f"{[['TP', 'FN'], ['FP', 'TN']][i][j]}\n{n}", ha="center", va="center")
    ax.set_title(name); ax.axis("off")
    prec, rec = cm[0, 0] / cm[:, 0].sum(), cm[0, 0] / cm[0].sum()
    print(f"{name}: acc={cm.trace() / cm.sum():.3f} prec={prec:.3f} rec={rec:.3f} f1={2 * prec * rec / (prec + rec):.3f}")

fig, ax = plt.subplots(1, 3)
for a, thr in zip(ax, [0.5, 0.3, 0.7]):
    show(a, P, X, y, thr, f"τ = {thr}")
plt.show()

# %% [markdown]
# ## 4) Diabetes

# %%
df = pd.read_csv("diabetes.csv")
Xtr, Xte, ytr, yte = train_test_split(df.iloc[:, :-1].values, df[["Outcome"]].values, test_size=0.2, random_state=0)
sc = StandardScaler().fit(Xtr)
Xtr, Xte = sc.transform(Xtr), sc.transform(Xte)  # the bias is P["b"]
runs = {opt: fit(init(8), Xtr, ytr, 1e-3, 32, 200, opt, (Xte, yte)) for opt in ("SGD", "Adam")}

fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for j, what in enumerate(["BCE", "accuracy"]):
    for opt, (_, h, hv) in runs.items():
        line, = ax[j].plot(h[:, j], label=f"{opt} train")
        ax[j].plot(hv[:, j], "--", color=line.get_color(), label=f"{opt} test")
    ax[j].set(xlabel="epoch", ylabel=what); ax[j].legend()
plt.show()
fig, ax = plt.subplots(1, 2)
for a, opt in zip(ax, runs):
    show(a, runs[opt][0], Xte, yte, 0.5, f"{opt} (test)")
plt.show()

# %% [markdown]
# ### Optional: one hidden layer

# %%
net = {**init(16), "W1": 0.5 * np.random.randn(8, 16), "b1": np.zeros(16)}
net, h, hv = fit(net, Xtr, ytr, 1e-3, 32, 100, "Adam", (Xte, yte))
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
ax[0].plot(h[:, 0], label="MLP train"); ax[0].plot(hv[:, 0], label="MLP test")
ax[0].plot(runs["Adam"][1][:100, 0], label="logistic (Adam) train")
ax[0].set(xlabel="epoch", ylabel="BCE"); ax[0].legend()
show(ax[1], net, Xte, yte, 0.5, "MLP (test)")
plt.show()
