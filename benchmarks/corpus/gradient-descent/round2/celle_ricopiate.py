# %%
import numpy as np
import matplotlib.pyplot as plt
import math

# %% ESERCIZIO 1
def f(x):
    return (x-3)**2 + 1

def df(x):
    return 2*x - 6

def discesa(x, passo, n=30):
    storia = [x]
    for i in range(n):
        x = x - passo*df(x)
        storia.append(x)
    return np.array(storia)

lento = discesa(-1.0, 0.05)
giusto = discesa(-1.0, 0.2)
grande = discesa(-1.0, 1.0)

# %%
fig, ax = plt.subplots(3, 1, figsize=(8, 5), sharex=True)
ax[0].scatter(lento, 0*lento, c=range(len(lento)))
ax[0].set_title("passo 0.05")
ax[1].scatter(giusto, 0*giusto, c=range(len(giusto)))
ax[1].set_title("passo 0.2")
ax[2].scatter(grande, 0*grande, c=range(len(grande)))
ax[2].set_title("passo 1.0")
for a in ax:
    a.axhline(0, c="k", lw=0.5)
    a.set_yticks([])
ax[2].set_xlabel("theta")
plt.show()

plt.figure()
plt.plot(f(lento), label="passo 0.05")
plt.plot(f(giusto), label="passo 0.2")
plt.plot(f(grande), label="passo 1.0")
plt.xlabel("iterazione")
plt.ylabel("valore della funzione")
plt.legend()
plt.show()
# 0.05 converge piano, 0.2 converge in fretta, 1.0 rimbalza tra -1 e 7 e la loss resta 17.
# La funzione e' convessa, quindi se converge va per forza in 3.

# %% ESERCIZIO 2
def f(x):
    return x**4 - 3*x**2 + 2

def df(x):
    return 4*x**3 - 6*x

def armijo(x):
    t = 1.0
    while f(x - t*df(x)) > f(x) - 0.25*t*df(x)**2:
        t = t/2
    return t

def discesa_bt(x, n=60):
    storia = np.zeros(n+1)
    storia[0] = x
    for i in range(n):
        t = armijo(x)
        x = x - t*df(x)
        storia[i+1] = x
        if abs(df(x)) < 1e-5:
            break
    return storia[:i+2]

xx = np.linspace(-3, 3, 200)
plt.figure(figsize=(14, 4))
for j, x0 in enumerate([-2.0, 0.5, 2.0]):
    s = discesa_bt(x0)
    plt.subplot(1, 3, j+1)
    plt.plot(xx, f(xx))
    plt.plot(s, f(s), "o-", c="orange")
    plt.title("partenza " + str(x0))
    print("partenza", x0, "-> arrivo", s[-1], "iterazioni", len(s)-1)
plt.show()
# Due minimi simmetrici: il metodo e' locale, quindi conta da dove parto. Dove la curva e' ripida Armijo
# dimezza piu' volte; un passo fisso grande li' farebbe divergere tutto.

# %% ESERCIZIO 3
A = np.diag([1, 25])

def f(x):
    return 0.5*np.dot(x, A.dot(x))

def df(x):
    return A.dot(x)

def discesa2d(x, passo, n):
    storia = [x]
    for i in range(n):
        x = x - passo*df(x)
        storia.append(x)
    return np.array(storia)

X, Y = np.meshgrid(np.linspace(-5, 5, 120), np.linspace(-5, 5, 120))
Z = 0.5*(X**2 + 25*Y**2)

s = discesa2d(np.array([-4., 2.]), 0.02, 100)
plt.figure()
plt.contour(X, Y, Z, 20)
plt.plot(s[:,0], s[:,1], "r.-")
plt.title("curve di livello, passo 0.02")
plt.show()

# %%
s = discesa2d(np.array([-4., 2.]), 0.05, 100)
plt.figure()
plt.contour(X, Y, Z, 20)
plt.plot(s[:,0], s[:,1], "r.-")
plt.title("curve di livello, passo 0.05")
plt.show()

# %%
s = discesa2d(np.array([-4., 2.]), 0.1, 15)
plt.figure()
plt.contour(X, Y, Z, 20)
plt.plot(s[:,0], s[:,1], "r.-")
plt.xlim(-5, 5); plt.ylim(-5, 5)
plt.title("curve di livello, passo 0.1")
plt.show()
# print(s)
# Ellissi schiacciate (condizionamento 25): il gradiente, ortogonale alle curve, punta quasi in verticale.
# Da qui lo zig-zag e la lentezza lungo la valle. Con 0.1 esce dal grafico.

# %% ESERCIZIO 4
A = np.diag([5, 2])

def armijo(x):
    t = 1.0
    g = df(x)
    while f(x - t*g) > f(x) - 0.25*t*g.dot(g):
        t = t/2
    return t

x = np.array([3., 3.])
esatta = [x]
passi_e = []
for i in range(12):
    g = df(x)
    t = g.dot(g) / g.dot(A.dot(g))
    x = x - t*g
    esatta.append(x)
    passi_e.append(t)
esatta = np.array(esatta)

x = np.array([3., 3.])  # riparto
back = [x]
passi_b = []
for i in range(12):
    t = armijo(x)
    x = x - t*df(x)
    back.append(x)
    passi_b.append(t)
back = np.array(back)

fig, ax = plt.subplots(1, 3, figsize=(15, 4))
ax[0].contour(X, Y, 0.5*(5*X**2 + 2*Y**2), 20)
ax[0].plot(esatta[:,0], esatta[:,1], "o-", label="ricerca esatta")
ax[0].plot(back[:,0], back[:,1], "x-", label="backtracking")
ax[0].legend()
ax[1].semilogy([f(p) for p in esatta], label="ricerca esatta")
ax[1].semilogy([f(p) for p in back], label="backtracking")
ax[1].set_title("loss")
ax[1].legend()
ax[2].plot(passi_e, label="ricerca esatta")
ax[2].plot(passi_b, label="backtracking")
ax[2].set_title("passi")
ax[2].legend()
plt.show()
# Velocita' simile. I passi esatti si alternano tra due valori, gli altri sono potenze di 1/2.

# %% ESERCIZIO 5
def f(x):
    return (1-x[0])**2 + 100*(x[1]-x[0]**2)**2

def df(x):
    d0 = 2*(x[0]-1) - 400*x[0]*(x[1]-x[0]**2)
    d1 = 200*(x[1]-x[0]**2)
    return np.array([d0, d1])

def discesa2d_bt(x, n):
    storia = [x]
    for i in range(n):
        x = x - armijo(x)*df(x)
        storia.append(x)
    return np.array(storia)

punti = [[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]]
X, Y = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
Z = np.log10(1 + f([X, Y]))

for passo in [1e-3, 1e-4, 1e-5]:
    fig, ax = plt.subplots(1, 2, figsize=(12, 4))
    ax[0].contour(X, Y, Z, 20, linewidths=0.5)
    for p in punti:
        s = discesa2d(np.array(p, float), passo, 3000)
        ax[0].plot(s[:,0], s[:,1], lw=2)
        ax[1].semilogy(f(s.T), label="da " + str(p))
    ax[1].legend()
    ax[1].set_xlabel("iterazione")
    fig.suptitle("Rosenbrock, passo costante " + str(passo))
    plt.show()

# %%
fig, ax = plt.subplots(1, 2, figsize=(12, 4))
ax[0].contour(X, Y, Z, 20, linewidths=0.5)
for p in punti:
    sb = discesa2d_bt(np.array(p, float), 1000)
    ax[0].plot(sb[:,0], sb[:,1], lw=2)
    ax[1].semilogy(f(sb.T), label="da " + str(p))
    print(p, "backtracking, punto finale:", sb[-1])
ax[1].legend()
ax[1].set_xlabel("iterazione")
fig.suptitle("Rosenbrock, backtracking")
plt.show()
# Entrare nella valle e' facile, percorrerla no: con 1e-4 e 1e-5 non si fa in tempo a girare.
# Il backtracking va a zig-zag ma avanza di piu' a ogni iterazione.
