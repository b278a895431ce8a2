"""Sorularda ortak kullanılan fonksiyonlar."""
import numpy as np


def dogru_verisi():
    uretec = np.random.default_rng(34)
    x = np.arange(200) / 200
    y = 1 + 2 * x + uretec.normal(0, 0.1, 200)
    return np.c_[np.ones(200), x], y


def kayip(w, X, y):
    hata = X @ w - y
    return hata @ hata / len(y)


def gradyan(w, X, y):
    return 2 * (X @ w - y) @ X / len(y)


def egit(X, y, yigin, adim, tur):
    """Her turun (epoch) sonundaki parametreleri döndürür."""
    uretec = np.random.default_rng(yigin)
    w = np.zeros(X.shape[1])
    yol = [w]
    for _ in range(tur):
        sira = uretec.permutation(len(y))
        for parca in np.array_split(sira, max(1, round(len(y) / yigin))):
            w = w - adim * gradyan(w, X[parca], y[parca])
        yol.append(w)
    return np.array(yol)
