# %% [markdown]
# ## 1)

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.utils import shuffle
from sklearn.metrics import mean_squared_error

x = np.array([i / 200 for i in range(1, 201)])
y = 2 * x + 1 + np.random.normal(0, 0.01, 200)
Xb = np.c_[np.ones(200), x]

# %%
# first try (GD only), keeping it in case
th = np.zeros(2)
old = []
for i in range(30):
    th = th - 0.1 * (2 / 200) * Xb.T.dot(Xb.dot(th) - y)
    old.append(mean_squared_error(y, Xb.dot(th)))
plt.plot(old)
plt.show()
th

# %% [markdown]
# ok that works, now properly with batches

# %%
def gradd(X, y, th):
    return (2 / len(X)) * X.T.dot(X.dot(th) - y)

def sgd_new2(X, y, bsz, lr=0.1, ep=20):
    th = np.zeros(X.shape[1]) - 0.5
    lst, lst2, lst3 = [], [th], []
    for i in range(ep):
        X_, y_ = shuffle(X, y)
        for j in range(0, len(X), bsz):
            gg = gradd(X_[j:j + bsz], y_[j:j + bsz], th)
            th = th - lr * gg
        lst.append(np.mean((X.dot(th) - y) ** 2))
        lst2.append(th)
        lst3.append(np.linalg.norm(gg))
    return lst, np.array(lst2), lst3

a = sgd_new2(Xb, y, 1)
aa = sgd_new2(Xb, y, 10)
aaa = sgd_new2(Xb, y, 50)
gd = sgd_new2(Xb, y, 200)

# %%
plt.figure()
for r in (a, aa, aaa, gd):
    plt.plot(r[0])
plt.show()

# %%
# cant see anything, log
plt.figure()
for r in (a, aa, aaa, gd):
    plt.plot(r[0])
plt.yscale("log")
plt.legend(["sgd", "mini", "mini2", "normal"])
plt.title("loss FINAL")
plt.show()

# %%
plt.figure()
for r, col in zip((a, aa, aaa, gd), ("C0", "C1", "C2", "C3")):
    p = r[1]
    plt.quiver(p[:-1, 0], p[:-1, 1], np.diff(p[:, 0]), np.diff(p[:, 1]), angles="xy", scale_units="xy", scale=1, color=col, width=0.004)
plt.xlabel("theta0"); plt.ylabel("theta1")
plt.show()
print(np.linalg.inv(Xb.T.dot(Xb)).dot(Xb.T).dot(y), a[1][-1])

# %% [markdown]
# ## 2)

# %%
th_test = gd[1][2]
vv = []
for bsz in [1, 5, 20, 200]:
    allg = []
    for k in range(100):
        ii = np.random.choice(200, bsz, replace=False)
        allg.append(gradd(Xb[ii], y[ii], th_test))
    m = np.mean(allg, axis=0)
    vv.append(np.mean([np.dot(g - m, g - m) for g in allg]))
print(vv)
plt.figure()
plt.plot(["1", "5", "20", "N"], vv, "m*-")
plt.title("Variance")
plt.show()

# %% [markdown]
# ## 3)

# %%
def f(t1, t2):
    return (t1**2 - 1)**2 + 10 * (t2 - t1**2)**2

def f_grad(t):
    return np.array([4 * t[0] * (t[0]**2 - 1) - 20 * t[0] * (t[1] - t[0]**2), 20 * (t[1] - t[0]**2)])

f_grad([1, 1])   # 0 good

# %%
T1, T2 = np.meshgrid(np.linspace(-2, 2, 80), np.linspace(-1, 3, 80))
plt.figure(figsize=(8, 6))
plt.contour(T1, T2, f(T1, T2), levels=np.logspace(-1, 2, 12))
# for lr in [0.1, 0.01]:   nan
for lr in [0.01, 0.002]:
    for s2 in [0.05, 0.5]:
        t = np.array([-0.5, 2.0])
        pth = [t]
        for k in range(400):
            t = t - lr * (f_grad(t) + np.random.randn(2) * np.sqrt(s2))
            pth.append(t)
        pth = np.array(pth)
        plt.plot(pth[:, 0], pth[:, 1], label=str((lr, s2)))
plt.legend(title="(lr, variance)")
plt.show()

# %% [markdown]
# ## 4)

# %%
import pandas as pd
from sklearn import preprocessing
data = pd.read_csv("/content/drive/MyDrive/ml/insurance.csv")
data.info()

# %%
X2 = np.c_[np.ones(len(data)), preprocessing.scale(data[["age", "bmi", "children"]])]
y2 = preprocessing.scale(data["charges"])
res = {b: sgd_new2(X2, y2, b, 0.01, 15) for b in [1, 10, 50, len(X2)]}
for which, name in ((0, "loss"), (2, "gradient norm")):
    plt.figure()
    for b in res:
        plt.plot(res[b][which], label=str(b))
    plt.title(name); plt.legend(); plt.show()
for b in res:
    print(b, res[b][1][-1])

# %% [markdown]
# batch 1 is really noisy because one person can have very high charges. The full batch one is smooth but slow.
