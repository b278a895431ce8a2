# %% [markdown]
# # Compito SGD
# ## Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.preprocessing import StandardScaler, MinMaxScaler

rng = np.random.default_rng(2024)

N = 200
x = np.array([i / N for i in range(N)])
rumore = rng.normal(0, np.sqrt(0.01), N)
y = 2 * x + 1 + rumore

plt.scatter(x, y, s=8)
plt.xlabel("x")
plt.ylabel("y")
plt.title("I dati")
plt.show()

# %%
def perdita(q, m):
    return np.sum((q + m * x - y) ** 2) / N

def gradiente(q, m, xb, yb):
    errore = q + m * xb - yb
    return 2 * np.mean(errore), 2 * np.mean(errore * xb)

def allena(B, eta=0.08, epoche=80):
    q, m = -1.0, 0.0     # q = theta0, m = theta1
    lista_q, lista_m, lista_L = [q], [m], [perdita(q, m)]
    for e in range(epoche):
        ordine = rng.permutation(N)
        for k in range(N // B):
            ind = ordine[k * B:(k + 1) * B]
            dq, dm = gradiente(q, m, x[ind], y[ind])
            q = q - eta * dq
            m = m - eta * dm
        lista_q.append(q)
        lista_m.append(m)
        lista_L.append(perdita(q, m))
    return lista_q, lista_m, lista_L

q1, m1, L1 = allena(1)
q10, m10, L10 = allena(10)
q50, m50, L50 = allena(50)
qGD, mGD, LGD = allena(N)
print("batch 1 :", q1[-1], m1[-1])
print("batch 10:", q10[-1], m10[-1])
print("batch 50:", q50[-1], m50[-1])
print("GD      :", qGD[-1], mGD[-1])

# %%
plt.figure()
plt.plot(L1, label="batch 1")
plt.plot(L10, label="batch 10")
plt.plot(L50, label="batch 50")
plt.plot(LGD, label="GD (batch 200)")
plt.yscale("log")
plt.xlabel("epoca")
plt.ylabel("perdita (MSE)")
plt.legend()
plt.show()

plt.figure()
plt.plot(q1, m1, ".-", label="batch 1")
plt.plot(q10, m10, ".-", label="batch 10")
plt.plot(q50, m50, ".-", label="batch 50")
plt.plot(qGD, mGD, ".-", label="GD (batch 200)")
plt.xlabel(r"$\theta_0$")
plt.ylabel(r"$\theta_1$")
plt.title("Traiettorie")
plt.legend()
plt.show()

# %% [markdown]
# Il GD è liscio perché usa il gradiente esatto, ma legge tutti i dati per fare un solo passo. SGD è rumoroso perché
# vede pochi punti, però fa N/B passi per epoca. Con batch più grandi le oscillazioni diminuiscono.

# %% [markdown]
# ## Esercizio 2

# %%
# punto fisso theta = (0, 1), estrazione con reinserimento
g1 = np.zeros((100, 2))
for k in range(100):
    ind = rng.integers(0, N, 1)
    g1[k] = gradiente(0, 1, x[ind], y[ind])
V1 = np.sum((g1 - g1.mean(axis=0)) ** 2) / 100

g5 = np.zeros((100, 2))
for k in range(100):
    ind = rng.integers(0, N, 5)
    g5[k] = gradiente(0, 1, x[ind], y[ind])
V5 = np.sum((g5 - g5.mean(axis=0)) ** 2) / 100

g20 = np.zeros((100, 2))
for k in range(100):
    ind = rng.integers(0, N, 20)
    g20[k] = gradiente(0, 1, x[ind], y[ind])
V20 = np.sum((g20 - g20.mean(axis=0)) ** 2) / 100

gN = np.zeros((100, 2))
for k in range(100):
    ind = rng.integers(0, N, N)
    gN[k] = gradiente(0, 1, x[ind], y[ind])
VN = np.sum((gN - gN.mean(axis=0)) ** 2) / 100

print("varianze per B = 1, 5, 20, 200:", V1, V5, V20, VN)
plt.figure()
plt.loglog([1, 5, 20, 200], [V1, V5, V20, VN], "s--")
plt.xlabel("dimensione del batch")
plt.ylabel("varianza del gradiente")
plt.show()

# %% [markdown]
# È la varianza di una media campionaria, come in statistica: scende come 1/B, quindi i passi sono più affidabili.
# Il costo però cresce come B (rendimenti decrescenti), quindi sceglierei un valore intermedio.

# %% [markdown]
# ## Esercizio 3

# %%
def f(a, b):
    return (a**2 - 1)**2 + 10 * (b - a**2)**2

def df(a, b):
    return np.array([4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)])

def discesa(eta, varianza):
    P = np.zeros((1501, 2))
    P[0] = [0.05, -0.8]
    for t in range(1500):
        eps = np.sqrt(varianza) * rng.standard_normal(2)
        P[t + 1] = P[t] - eta * (df(P[t, 0], P[t, 1]) + eps)
    return P

Pa = discesa(0.002, 0.1)
Pb = discesa(0.002, 0.7)
Pc = discesa(0.01, 0.1)
Pd = discesa(0.01, 0.7)

AA, BB = np.meshgrid(np.linspace(-1.7, 1.7, 150), np.linspace(-1, 2, 150))
plt.figure(figsize=(8, 6))
plt.contourf(AA, BB, np.log1p(f(AA, BB)), 20, cmap="Greys")
plt.colorbar(label="log(1 + L)")
plt.plot(Pd[:, 0], Pd[:, 1], lw=0.8, label="eta=0.01, varianza=0.7")
plt.plot(Pc[:, 0], Pc[:, 1], lw=0.8, label="eta=0.01, varianza=0.1")
plt.plot(Pb[:, 0], Pb[:, 1], lw=0.8, label="eta=0.002, varianza=0.7")
plt.plot(Pa[:, 0], Pa[:, 1], lw=0.8, label="eta=0.002, varianza=0.1")
plt.xlabel(r"$\theta_1$")
plt.ylabel(r"$\theta_2$")
plt.legend()
plt.show()

# %% [markdown]
# Il rumore sposta il punto anche dove il gradiente è quasi nullo, qui vicino alla sella (0,0); i due minimi sono
# entrambi globali. Se è troppo forte si continua a saltare attorno al minimo senza fermarsi.

# %% [markdown]
# ## Esercizio 4

# %%
dati = pd.read_csv("insurance.csv")
print(dati.head())
Z = StandardScaler().fit_transform(dati[["age", "bmi", "children", "charges"]])
n = len(Z)
XX = np.hstack([Z[:, :3], np.ones((n, 1))])   # il bias è l'ultima colonna
yy = Z[:, 3]

# copiata dall'es. 1, ma con le matrici
def allena2(B, eta=0.01, epoche=60):
    w = np.zeros(XX.shape[1])
    lista_L, lista_norme = [], []
    for e in range(epoche):
        ordine = rng.permutation(n)
        for k in range(n // B):
            ind = ordine[k * B:(k + 1) * B]
            w = w - eta * 2 / B * XX[ind].T @ (XX[ind] @ w - yy[ind])
        residui = XX @ w - yy
        lista_L.append(np.mean(residui ** 2))
        lista_norme.append(np.sqrt(np.sum((2 / n * XX.T @ residui) ** 2)))
    return w, lista_L, lista_norme

wGD, JGD, nGD = allena2(n)
w1, J1, n1 = allena2(1)
w10, J10, n10 = allena2(10)
w50, J50, n50 = allena2(50)

ep = range(1, 61)
plt.figure()
plt.plot(ep, JGD, label="GD")
plt.plot(ep, J1, label="SGD 1")
plt.plot(ep, J10, label="SGD 10")
plt.plot(ep, J50, label="SGD 50")
plt.xlabel("epoca")
plt.ylabel("perdita (MSE)")
plt.legend()
plt.show()

plt.figure()
plt.plot(ep, nGD, label="GD")
plt.plot(ep, n1, label="SGD 1")
plt.plot(ep, n10, label="SGD 10")
plt.plot(ep, n50, label="SGD 50")
plt.xlabel("epoca")
plt.ylabel("norma del gradiente completo")
plt.legend()
plt.show()

print("parametri finali (age, bmi, children, bias)")
print("GD    ", wGD)
print("SGD 1 ", w1)
print("SGD 10", w10)
print("SGD 50", w50)

# %% [markdown]
# Il GD non ha nulla di casuale, SGD sì. Un batch grande fa la media su più righe: meno rumore, più conti. Il problema
# è convesso, quindi tutti vanno verso la stima OLS (il GD dopo 60 passi non è ancora arrivato). Con tanti dati
# conviene SGD perché il costo del passo non dipende da N.
