# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

dane = pd.read_table("synthetic.txt", sep=r"\s+", header=None).values
Xu, yu, Xt, yt = dane[:80, :2], dane[:80, 2], dane[80:, :2], dane[80:, 2]
sigm = lambda z: 1 / (1 + np.exp(-z))
raw_acc = lambda w: np.count_nonzero(np.sign(Xt @ w) == yt) / len(yt)
ms_acc = lambda w: 1 - np.linalg.norm((yt + 1) / 2 - sigm(Xt @ w)) ** 2 / len(yt)

# %% [markdown]
# ## Zadanie 1

# %%
def ucz_perceptron(X, y):
    wagi = np.zeros(X.shape[1])
    kroki, bledy = [], []
    while len(bledy) < 20 and 0 not in bledy:
        bledy.append(0)
        for i in range(y.size):
            if y[i] * X[i].dot(wagi) <= 0:
                wagi = wagi + y[i] * X[i]
                kroki.append(wagi)
                bledy[-1] += 1
        print("epoka", len(bledy), "błędy:", bledy[-1], "wagi:", wagi)
    return wagi, bledy, kroki

w1, bledy1, _ = ucz_perceptron(Xu, yu)
print("raw:", raw_acc(w1), "mean-square:", ms_acc(w1))

# %%
fig, (lewy, prawy) = plt.subplots(ncols=2, figsize=(10, 4))
lewy.bar(range(1, len(bledy1) + 1), bledy1)
lewy.set(xlabel="epoka", ylabel="błędy")
prawy.scatter(Xu[:, 0], Xu[:, 1], c=yu)
os_x = np.linspace(-1, 1, 100)
prawy.plot(os_x, -w1[0] * os_x / w1[1], "k")
prawy.set(xlabel="x1", ylabel="x2", ylim=(-1.2, 1.2))
plt.show()

# %% [markdown]
# ## Zadanie 2

# %%
def ucz_logistyczna(X, y, krok):
    wagi = np.zeros(X.shape[1])
    for licznik in range(20 * len(y)):
        i = licznik % len(y)
        wagi = wagi + krok * ((1 + y[i]) / 2 - sigm(X[i].dot(wagi))) * X[i]
    return wagi

w2 = ucz_logistyczna(Xu, yu, 0.8)
print("raw:", raw_acc(w2), "mean-square:", ms_acc(w2))

# %%
# z ciekawości: inne kroki
inne = pd.Series({k: ms_acc(ucz_logistyczna(Xu, yu, k)) for k in [0.02, 0.2, 2, 5]})
plt.figure()
inne.plot(logx=True, marker="o", xlabel="krok", ylabel="mean-square accuracy")
plt.show()

# %% [markdown]
# ## Zadanie 3

# %%
Xu = np.vstack((Xu, [1, -0.5]))
yu = np.hstack((yu, -1))
w3, bledy3, kroki3 = ucz_perceptron(Xu, yu)
w4 = ucz_logistyczna(Xu, yu, krok=0.8)
print("perceptron  raw:", raw_acc(w3), "mean-square:", ms_acc(w3))
print("logistyczna raw:", raw_acc(w4), "mean-square:", ms_acc(w4))

# %%
# dodatkowo: algorytm kieszonkowy
kieszen = min(kroki3, key=lambda w: np.sum(yu * (Xu @ w) <= 0))
print("pocket:", kieszen, raw_acc(kieszen))

# %% [markdown]
# Przy błędnych etykietach wybieram regresję logistyczną: wynik perceptronu zależy od tego, kiedy go zatrzymamy.
