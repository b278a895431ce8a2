import matplotlib.pyplot as plt
from sklearn.utils import shuffle
from junk_drawer import *

X, y = toy()
p = np.array([1.0, 1.0])
res = {}
for size in (1, 5, 20, 200):
    gs = np.array([derr(*shuffle(X, y, n_samples=size), p) for _ in range(100)])
    res[size] = np.mean(np.sum((gs - gs.mean(axis=0)) ** 2, axis=1))
print(res)
plt.barh([f"b{s}" for s in res], list(res.values()))
plt.xlabel("V")
plt.savefig("ex2.png")
