# %% [markdown]
# ### Задание 1
# %%
import numpy as np
import matplotlib.pyplot as plt
D = np.loadtxt('data/synthetic.txt')
m = int(.8 * len(D))
X, y, Xt, yt = D[:m, :2], D[:m, 2], D[m:, :2], D[m:, 2]
sigm = lambda z: 1 / (1 + np.exp(-z))

def metrics(w):
    return dict(raw=float(np.mean(np.sign(Xt @ w) == yt)), msa=float(1 - np.mean(((yt + 1) / 2 - sigm(Xt @ w)) ** 2)))

w = np.zeros(2)
for ep in range(20):
    err = 0
    for z in X * y[:, None]:  # сразу умножаем на метку
        if w @ z <= 0:
            w += z
            err += 1
    print(f'{ep=} {err=} {w=}')
    if not err:
        break
print(metrics(w))
# %%
plt.scatter(*X[y > 0].T, label='+1')
plt.scatter(*X[y < 0].T, label='-1')
plt.axline((0, 0), slope=-w[0] / w[1], color='gray')
plt.xlabel('$x_1$'); plt.ylabel('$x_2$'); plt.grid(); plt.legend(); plt.show()
# %% [markdown]
# ### Задание 2
# %%
v = np.zeros(2)
for ep in range(20):
    v += .8 * ((y + 1) / 2 - sigm(X @ v)) @ X
print(v, metrics(v))
# %% [markdown]
# ### Задание 3
# не успел
