# %% 1. Clusters
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from sklearn.datasets import make_blobs
from sklearn.metrics import confusion_matrix, classification_report
from sklearn.utils import shuffle
np.random.seed(1)
pts, y = make_blobs(150, centers=[(-1, 1), (1, -1)], cluster_std=1.3, random_state=1)
X = np.c_[pts, np.ones(150)]
prob = lambda X, th: 1 / (1 + np.exp(-X @ th))
grad = lambda X, y, th: X.T @ (prob(X, th) - y) / len(X)
def record(th, **keys):
    p = prob(X, th)
    return dict(keys, loss=-np.mean(y * np.log(p) + (1 - y) * np.log1p(-p)), accuracy=np.mean((p >= .5) == y))
def batches(B):
    order = shuffle(np.arange(len(y)))
    for i in range(0, len(y), B):
        yield X[order[i:i + B]], y[order[i:i + B]]
theta = np.zeros(3)
for _ in range(600):
    theta -= .2 * grad(X, y, theta)
sns.scatterplot(x=pts[:, 0], y=pts[:, 1], hue=y)
xs = np.array([-4, 4])
plt.plot(xs, -(theta[0] * xs + theta[2]) / theta[1], "k"); plt.show()
# %% 2. Batch sizes
rows = []
for B in 1, 10, 150:
    th = np.zeros(3)
    rows.append(record(th, run=f"B={B}", epoch=0))
    for e in range(1, 21):
        for xb, yb in batches(B):
            th -= .05 * grad(xb, yb, th)
        rows.append(record(th, run=f"B={B}", epoch=e))
def draw(rows):
    for ax, col in zip(plt.subplots(1, 2)[1], ["loss", "accuracy"]):
        sns.lineplot(pd.DataFrame(rows), x="epoch", y=col, hue="run", estimator=None, ax=ax)
    plt.show()
draw(rows)
# %% 3. Thresholds
def show(th, t):
    pred = (prob(X, th) >= t).astype(int)
    print(pd.DataFrame(confusion_matrix(y, pred), ["true 0", "true 1"], ["pred 0", "pred 1"]))
    print(classification_report(y, pred, digits=3))
for t in .3, .5, .7:
    print("threshold", t); show(theta, t)
# %% 4. Diabetes
df = pd.read_csv("diabetes.csv")
y = df.Outcome.values
F = df.iloc[:, :-1].values
X = np.c_[(F - F.mean(0)) / F.std(0), np.ones(len(F))]
rows = []
for run in "SGD", "Adam":
    th, m, v = np.zeros((3, 9)); k = 0
    for e in range(1, 201):
        for xb, yb in batches(32):
            g = grad(xb, yb, th)
            if run == "SGD":
                th = th - 1e-3 * g
                continue
            k += 1
            m, v = .9 * m + .1 * g, .999 * v + .001 * g ** 2
            th = th - 1e-3 * m / (1 - .9 ** k) / (np.sqrt(v / (1 - .999 ** k)) + 1e-8)
        rows.append(record(th, run=run, epoch=e))
    print(run); show(th, .5)
draw(rows)
