# %% [markdown]
# # Ödev 3
# ## Soru 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.preprocessing import MinMaxScaler

np.random.seed(34)
kume0 = np.random.normal([2, 2], 1, (150, 2))
kume1 = np.random.normal([4, 3.5], 1, (150, 2))
noktalar = np.vstack((kume0, kume1))
etiket = np.append(np.zeros(150), np.ones(150))
X = np.column_stack((np.ones(300), noktalar))

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def kayip(teta, X, y):
    p = np.clip(sigmoid(X @ teta), 1e-9, 1 - 1e-9)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

def gradyan(teta, X, y):
    return X.T @ (sigmoid(X @ teta) - y) / len(y)

def dogruluk(teta, X, y):
    return np.mean(np.round(sigmoid(X @ teta)) == y)

def kumeleri_ciz():
    plt.scatter(kume0[:, 0], kume0[:, 1], label="sınıf 0")
    plt.scatter(kume1[:, 0], kume1[:, 1], label="sınıf 1")
    plt.xlabel("x1")
    plt.ylabel("x2")
    plt.legend()

kumeleri_ciz()
plt.show()

teta = np.zeros(3)
for adim in range(5000):
    teta -= 0.2 * gradyan(teta, X, etiket)
print("teta:", teta)

x1 = np.linspace(0, 6, 50)
plt.plot(x1, -(teta[0] + teta[1] * x1) / teta[2], "k", label="karar sınırı")
kumeleri_ciz()
plt.show()

# %% [markdown]
# Olasılık yalnızca doğrusal skor sıfırken 0,5 olur, bu yüzden sınır bir doğrudur.
#
# ## Soru 2

# %%
def egit(X, y, yigin, oran, devir, yontem="sgd"):
    t = np.zeros(X.shape[1])
    m = v = k = 0
    kayiplar, dogruluklar = [], []
    for _ in range(devir):
        sira = np.random.permutation(len(y))
        for bas in range(0, len(y), yigin):
            secim = sira[bas:bas + yigin]
            g = gradyan(t, X[secim], y[secim])
            if yontem == "adam":
                k += 1
                m = 0.9 * m + 0.1 * g
                v = 0.999 * v + 0.001 * g ** 2
                g = m / (1 - 0.9 ** k) / (np.sqrt(v / (1 - 0.999 ** k)) + 1e-8)
            t = t - oran * g
        kayiplar.append(kayip(t, X, y))
        dogruluklar.append(dogruluk(t, X, y))
    return t, kayiplar, dogruluklar

def egrileri_ciz(sonuclar):
    for sutun, ad in ((1, "kayıp"), (2, "doğruluk")):
        for isim, sonuc in sonuclar.items():
            plt.plot(sonuc[sutun], label=isim)
        plt.xlabel("devir")
        plt.ylabel(ad)
        plt.legend()
        plt.show()

egrileri_ciz({f"yığın = {b}": egit(X, etiket, b, 0.05, 60) for b in (1, 10, 300)})

# %% [markdown]
# Küçük yığın hızlı ama gürültülü. Büyük yığında örneklerin hataları birbirini götürür.
#
# ## Soru 3

# %%
def olcutler(teta, X, y, esik):
    tahmin = sigmoid(X @ teta) >= esik
    matris = np.zeros((2, 2), int)
    for gercek, t in zip(y, tahmin):
        matris[int(gercek), int(t)] += 1
    (TN, FP), (FN, TP) = matris
    kesinlik = TP / (TP + FP)
    duyarlilik = TP / (TP + FN)
    print("[[TN FP]\n [FN TP]] =")
    print(matris)
    print(f"doğruluk={(TP + TN) / len(y):.3f} kesinlik={kesinlik:.3f} duyarlılık={duyarlilik:.3f} "
          f"F1={2 * kesinlik * duyarlilik / (kesinlik + duyarlilik):.3f}\n")

for esik in (0.5, 0.3, 0.7):
    print("eşik:", esik)
    olcutler(teta, X, etiket, esik)

# %% [markdown]
# Eşik düşünce duyarlılık artar, kesinlik azalır. Hastalık taramasında düşük, spam filtresinde yüksek eşik uygundur.
#
# ## Soru 4

# %%
veri = pd.read_csv("diabetes.csv")
hedef = veri["Outcome"].values
ozellikler = MinMaxScaler().fit_transform(veri.drop(columns=["Outcome"]))
ozellikler = np.column_stack((np.ones(len(hedef)), ozellikler))

sonuclar = {"SGD": egit(ozellikler, hedef, 32, 0.001, 200), "Adam": egit(ozellikler, hedef, 32, 0.001, 200, "adam")}
egrileri_ciz(sonuclar)

from sklearn.metrics import classification_report, confusion_matrix
for isim, sonuc in sonuclar.items():
    tahmin = (sigmoid(ozellikler @ sonuc[0]) >= 0.5).astype(int)
    print(isim, "(satır: gerçek, sütun: tahmin)")
    print(confusion_matrix(hedef, tahmin))
    print(classification_report(hedef, tahmin, zero_division=0))

# %% [markdown]
# Ölçekleme gradyanın bileşenlerini dengeler. Adam her parametreye ayrı adım verdiği için çok daha hızlı.
