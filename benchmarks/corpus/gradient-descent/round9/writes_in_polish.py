# %% [markdown]
# # Praca domowa 1
# ## Zadanie 1

# %%
import numpy as np
from matplotlib import pyplot as plt

def spadek(strata, gradient, start, krok, ile):
    """krok to liczba albo funkcja (strata, punkt, g) -> liczba"""
    wynik = {"punkty": [start], "straty": [strata(start)]}
    punkt = start
    for _ in range(ile):
        g = gradient(punkt)
        if np.sum(g * g) < 1e-13:
            break
        eta = krok(strata, punkt, g) if callable(krok) else krok
        punkt = punkt - eta * g
        wynik["punkty"].append(punkt)
        wynik["straty"].append(strata(punkt))
    return {klucz: np.array(lista) for klucz, lista in wynik.items()}

def L1(t):
    return (t - 3) ** 2 + 1

def dL1(t):
    return 2 * t - 6

wyniki1 = {eta: spadek(L1, dL1, 7.0, eta, 30) for eta in (0.05, 0.2, 1)}
for klucz, opis in (("punkty", "θ"), ("straty", "strata")):
    for eta, w in wyniki1.items():
        plt.plot(w[klucz], ".-", label=f"krok {eta}")
    plt.xlabel("iteracja")
    plt.ylabel(opis)
    plt.legend()
    plt.show()

# %% [markdown]
# Kroki 0,05 i 0,2 są zbieżne, krok 1 oscyluje. Najszybszy byłby krok 0,5.
#
# ## Zadanie 2

# %%
def nawroty(strata, punkt, g):
    eta = 1.0
    while True:
        spadek_straty = strata(punkt) - strata(punkt - eta * g)
        if spadek_straty >= 1e-3 * eta * np.sum(g * g):
            return eta
        eta = eta / 2

def L2(t):
    return t ** 4 - 3 * t ** 2 + 2

def dL2(t):
    return 4 * t ** 3 - 6 * t

os_t = np.linspace(-3, 3, 200)
for start in (-2.0, 0.5, 2.0):
    w = spadek(L2, dL2, start, nawroty, 30)
    plt.plot(os_t, L2(os_t), label="funkcja")
    plt.plot(w["punkty"], w["straty"], "o--", label="kolejne punkty")
    plt.title(f"punkt startowy {start}")
    plt.xlabel("θ")
    plt.ylabel("strata")
    plt.legend()
    plt.show()

# %% [markdown]
# Funkcja ma dwa minima. Długi krok może przeskoczyć górkę, więc nie zawsze trafiamy do najbliższego.
#
# ## Zadanie 3

# %%
def poziomice(strata, zakres_x, zakres_y, poziomy):
    siatka = np.array(np.meshgrid(np.linspace(*zakres_x, 100), np.linspace(*zakres_y, 100)))
    plt.contour(siatka[0], siatka[1], np.apply_along_axis(strata, 0, siatka), poziomy, alpha=0.5)
    plt.xlim(zakres_x)
    plt.ylim(zakres_y)
    plt.xlabel("θ1")
    plt.ylabel("θ2")

A = np.diag([1, 25])

def L3(t):
    return t @ A @ t / 2

def dL3(t):
    return A @ t

for eta in (0.02, 0.05, 0.1):
    w = spadek(L3, dL3, np.array([-3.0, 1.0]), eta, 50)
    poziomice(L3, (-4, 4), (-3, 3), 15)
    plt.plot(*w["punkty"].T, "r.-")
    plt.title(f"krok {eta}")
    plt.show()

# %% [markdown]
# Poziomice to wydłużone elipsy. Gradient jest do nich prostopadły, stąd zygzak. Krok 0,1 jest rozbieżny.
#
# ## Zadanie 4

# %%
A = np.diag([5, 2])  # L3 i dL3 korzystają teraz z nowej macierzy

def dokladny(strata, punkt, g):
    return (g @ g) / (g @ A @ g)

wyniki4 = {"krok dokładny": spadek(L3, dL3, np.array([3.0, 3.0]), dokladny, 20),
           "nawroty": spadek(L3, dL3, np.array([3.0, 3.0]), nawroty, 20)}

poziomice(L3, (-4, 4), (-4, 4), 15)
for nazwa, w in wyniki4.items():
    plt.plot(*w["punkty"].T, "o-", label=nazwa)
plt.legend()
plt.show()

for nazwa, w4 in wyniki4.items():
    plt.semilogy(w4["straty"], label=nazwa)
plt.xlabel("iteracja")
plt.ylabel("strata")
plt.legend()
plt.show()

# %% [markdown]
# Obie metody są podobnie szybkie. Krok dokładny przyjmuje na przemian dwie wartości.
#
# ## Zadanie 5

# %%
def L5(t):
    return (1 - t[0]) ** 2 + 100 * (t[1] - t[0] ** 2) ** 2

def dL5(t):
    reszta = t[1] - t[0] ** 2
    return np.array([-2 * (1 - t[0]) - 400 * t[0] * reszta, 200 * reszta])

metody = {"0.001": 0.001, "0.0001": 0.0001, "0.00001": 0.00001, "nawroty": nawroty}
for poczatek in ([-1.5, 2.0], [-1.0, 0.0], [0.0, 2.0], [1.5, 1.5]):
    wyniki5 = {nazwa: spadek(L5, dL5, np.array(poczatek), krok, 1500) for nazwa, krok in metody.items()}
    plt.figure(figsize=(11, 4))
    plt.subplot(1, 2, 1)
    poziomice(L5, (-2, 2), (-1, 3), np.logspace(-0.5, 3, 10))
    for nazwa in metody:
        plt.plot(*wyniki5[nazwa]["punkty"].T, label=nazwa)
    plt.title(f"start {poczatek}")
    plt.subplot(1, 2, 2)
    for nazwa in metody:
        plt.semilogy(wyniki5[nazwa]["straty"], label=nazwa)
    plt.xlabel("iteracja")
    plt.ylabel("strata")
    plt.legend(title="krok")
    plt.show()

# %% [markdown]
# Do doliny docieramy szybko, a potem postęp jest bardzo wolny. Najmniejszy krok jest bezużyteczny.
