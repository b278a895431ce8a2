# %% [markdown]
# # HW 3: I am used to PyTorch, so I rebuilt the parts I need
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.metrics import precision_recall_fscore_support, confusion_matrix
rng = np.random.default_rng(1337)

class Parameter:
    def __init__(self, n):
        self.data = rng.uniform(-0.1, 0.1, n).astype(np.float32)
        self.grad = None

class Logistic:
    def __init__(self, n):
        self.weight = Parameter(n)
    def __call__(self, x):
        self.x, self.out = x, 1 / (1 + np.exp(-(x @ self.weight.data)))
        return self.out
    def backward(self, target):
        self.weight.grad = self.x.T @ (self.out - target) / len(target)

def criterion(p, t):
    p = np.clip(p, 1e-7, 1 - 1e-7)
    return -np.mean(t * np.log(p) + (1 - t) * np.log(1 - p)).item()

class DataLoader:
    def __init__(self, x, t, batch_size):
        self.x, self.t, self.batch_size = x.astype(np.float32), t.astype(np.float32), batch_size
    def __iter__(self):
        perm = rng.permutation(len(self.t))
        while len(perm):
            head, perm = perm[:self.batch_size], perm[self.batch_size:]
            yield self.x[head], self.t[head]

class SGD:
    def __init__(self, p, lr):
        self.p, self.lr = p, lr
    def step(self):
        self.p.data -= self.lr * self.p.grad

def fit(loader, Opt, lr, epochs, log_every=0):
    net = Logistic(loader.x.shape[1])
    opt = Opt(net.weight, lr)
    net.logs = []
    for epoch in range(epochs):
        for xb, tb in loader:
            net(xb); net.backward(tb); opt.step()
        p = net(loader.x)
        net.logs.append({"loss": criterion(p, loader.t), "acc": 100 * np.mean((p >= 0.5) == loader.t)})
        if log_every and (epoch + 1) % log_every == 0:
            print("Epoch [{}/{}] loss: {loss:.4f} acc: {acc:.1f}%".format(epoch + 1, epochs, **net.logs[-1]))
    return net

# %%
t = rng.permutation(np.repeat([0, 1], 300))
x = np.c_[rng.standard_normal((600, 2)) + np.where(t[:, None], [1.0, 0.9], [-0.6, -1.1]), np.ones(600)]
plt.scatter(x[:, 0], x[:, 1], c=t, s=9, cmap="PiYG"); plt.xlabel("x[0]"); plt.ylabel("x[1]"); plt.show()
net = fit(DataLoader(x, t, 600), SGD, 0.8, 300, log_every=100)
a, b, c = net.weight.data
g = np.linspace(-4, 4, 9)
plt.fill_between(g, -(a * g + c) / b, 6, alpha=0.1, color="g", label="predicted 1")
plt.plot(g, -(a * g + c) / b, "k", label="boundary")
plt.scatter(x[:, 0], x[:, 1], c=t, s=9, cmap="PiYG"); plt.xlabel("x[0]"); plt.ylabel("x[1]"); plt.legend(); plt.show()

# %% [markdown]
# One linear layer can only cut along a line; the sigmoid just rescales the score.
# ## Exercise 2

# %%
def dashboard(nets):
    fig, ax = plt.subplot_mosaic([["loss", "acc"]], figsize=(11, 4))
    for key, label in (("loss", "BCE loss"), ("acc", "accuracy [%]")):
        ax[key].plot(np.array([[row[key] for row in n.logs] for n in nets.values()]).T, label=list(nets))
        ax[key].set(xlabel="epoch", ylabel=label)
    fig.legend(*ax["acc"].get_legend_handles_labels(), loc="upper center", ncols=3)
    plt.show()

nets = {f"batch_size={b}": fit(DataLoader(x, t, b), SGD, 0.025, 20) for b in (1, 10, 600)}
dashboard(nets)

# %% [markdown]
# More steps per epoch means faster progress and more jitter.
# ## Exercise 3

# %%
def panel(ax, title, truth, pred):
    cm = confusion_matrix(truth, pred)
    pr, rc, f1, _ = precision_recall_fscore_support(truth, pred, average="binary")
    ax.imshow(cm, cmap="Oranges")
    for (i, j), n in np.ndenumerate(cm):
        ax.text(j, i, f"{[['TN', 'FP'], ['FN', 'TP']][i][j]}\n{n}", ha="center", va="center")
    ax.set(xticks=[0, 1], yticks=[0, 1], xlabel="predicted", ylabel="true",
           title=f"{title}\naccuracy={np.mean(truth == pred):.3f} precision={pr:.3f}\nrecall={rc:.3f} F1={f1:.3f}")

for ax, thr in zip(plt.subplots(1, 3, figsize=(13, 5))[1], (0.3, 0.5, 0.7)):
    panel(ax, f"threshold={thr}", t, (nets["batch_size=10"](x) >= thr).astype(int))
plt.show()

# %% [markdown]
# Low threshold: more recall (tumour detection). High threshold: more precision (auto-banning users).
# ## Exercise 4

# %%
class Adam(SGD):
    def __init__(self, p, lr, betas=(0.9, 0.999), eps=1e-8):
        super().__init__(p, lr)
        self.betas, self.eps, self.n = betas, eps, 0
        self.exp_avg, self.exp_avg_sq = np.zeros_like(p.data), np.zeros_like(p.data)
    def step(self):
        b1, b2 = self.betas
        self.n += 1
        self.exp_avg = b1 * self.exp_avg + (1 - b1) * self.p.grad
        self.exp_avg_sq = b2 * self.exp_avg_sq + (1 - b2) * self.p.grad ** 2
        denom = np.sqrt(self.exp_avg_sq) / (1 - b2 ** self.n) ** 0.5 + self.eps
        self.p.data -= self.lr / (1 - b1 ** self.n) * self.exp_avg / denom

frame = pd.read_csv("diabetes.csv")
t = frame.pop("Outcome").to_numpy()
x = np.c_[(frame - frame.mean()) / frame.std(ddof=0), np.ones(len(t))]
nets = {}
for Opt in (SGD, Adam):
    print(Opt.__name__)
    nets[Opt.__name__] = fit(DataLoader(x, t, 32), Opt, 1e-3, 200, log_every=50)
dashboard(nets)
for ax, (name, net) in zip(plt.subplots(1, 2, figsize=(9, 5))[1], nets.items()):
    panel(ax, name, t, (net(x) >= 0.5).astype(int))
plt.show()

# %% [markdown]
# Normalised inputs give comparable gradients. Adam reaches the plateau first thanks to its per-weight step sizes.
