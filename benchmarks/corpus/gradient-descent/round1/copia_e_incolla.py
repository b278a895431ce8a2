# %%
# HOMEWORK 1 - discesa del gradiente
import numpy as np
import matplotlib.pyplot as plt
import math

# %% Esercizio 1
def f(x):
    return (x-3)**2 + 1

def df(x):
    return 2*x - 6

passi = [0.05, 0.2, 1.0]
n_iter = 30

fig, ax = plt.subplots(2, len(passi), figsize=(13, 6))
for j, eta in enumerate(passi):
    x = -1.0
    lista_x = [x]
    lista_f = [f(x)]
    for k in range(n_iter):
        x = x - eta*df(x)
        lista_x.append(x)
        lista_f.append(f(x))
        #print(k, x)
    ax[0, j].hlines(0, -2, 8, color='k', lw=0.7)
    ax[0, j].scatter(lista_x, [0]*len(lista_x), c=range(len(lista_x)), cmap='plasma')
    ax[0, j].set_title('iterate sulla retta, eta = ' + str(eta))
    ax[0, j].set_yticks([])
    ax[1, j].plot(lista_f, 'o-', ms=3)
    ax[1, j].set_xlabel('iterazione')
    ax[1, j].set_ylabel('valore della funzione')
    print('eta =', eta, ' x finale =', round(x, 4), ' f finale =', round(f(x), 4))
plt.show()

# passo piccolo: converge ma piano. Passo 0.2: pochi passi. Con passo 1 rimbalza tra -1 e 7 e f resta costante.
# La funzione e' strettamente convessa quindi il minimo e' unico.

# %% Esercizio 2
def f(x):
    return x**4 - 3*x**2 + 2

def df(x):
    return 4*x**3 - 6*x

def backtracking(f, df, x):
    alpha = 1.0
    rho = 0.5
    c = 1e-4
    d = df(x)
    while f(x - alpha*d) > f(x) - c*alpha*np.dot(d, d):
        alpha = alpha*rho
    return alpha

eta = 0.01  # serviva per la prova a passo fisso
asse = np.linspace(-3, 3, 500)
for x0 in [-2, 0.5, 2]:
    x = x0
    lista_x = [x]
    while abs(df(x)) > 1e-5 and len(lista_x) < 100:
        alpha = backtracking(f, df, x)
        x = x - alpha*df(x)
        lista_x.append(x)
    lista_x = np.array(lista_x)
    plt.figure()
    plt.plot(asse, f(asse))
    plt.plot(lista_x, f(lista_x), 'o-', color='orange')
    plt.title('Backtracking, punto iniziale ' + str(x0))
    plt.grid()
    plt.show()
    print('parto da', x0, 'e arrivo in', x, 'dopo', len(lista_x)-1, 'iterazioni')

# Non e' convessa: il minimo trovato dipende da dove cade il primo passo. Armijo dimezza finche' f scende abbastanza,
# un passo fisso grande invece esploderebbe perche' la derivata cresce come x^3.

# %% Esercizio 3
A = np.array([[1, 0], [0, 25]])

def f(w):
    return 0.5*np.dot(w, np.dot(A, w))

def df(w):
    return np.dot(A, w)

xx, yy = np.meshgrid(np.linspace(-5, 5, 150), np.linspace(-5, 5, 150))
zz = 0.5*(xx**2 + 25*yy**2)

for eta, n_iter in [(0.02, 100), (0.05, 100), (0.1, 6)]:   # l'ultimo lo fermo presto se no non si vede niente
    w = np.array([-4.0, 0.5])
    storia = [w.copy()]
    for k in range(n_iter):
        w -= eta*df(w)
        storia.append(w.copy())
    storia = np.array(storia)
    plt.figure()
    plt.contour(xx, yy, zz, 20)
    plt.plot(storia[:, 0], storia[:, 1], 'r.-')
    plt.title('curve di livello, eta = ' + str(eta))
    plt.xlabel('theta1')
    plt.ylabel('theta2')
    plt.show()

# Ellissi schiacciate (condizionamento 25), il gradiente e' ortogonale alle curve e non punta al minimo: zig-zag.

# %% Esercizio 4
A = np.array([[5, 0], [0, 2]])   # f e df sono quelle di prima, cambia solo A

w = np.array([3.0, 3.0])
storia_es = [w]
for k in range(15):
    g = df(w)
    passo = np.dot(g, g)/np.dot(g, np.dot(A, g))
    w = w - passo*g
    storia_es.append(w)
storia_es = np.array(storia_es)

w = np.array([3.0, 3.0])
storia_bt = [w]
for k in range(15):
    passo = backtracking(f, df, w)
    w = w - passo*df(w)
    storia_bt.append(w)
storia_bt = np.array(storia_bt)

zz = 0.5*(5*xx**2 + 2*yy**2)
plt.figure()
plt.contour(xx, yy, zz, 20)
plt.plot(storia_es[:, 0], storia_es[:, 1], 'o-', label='ricerca esatta')
plt.plot(storia_bt[:, 0], storia_bt[:, 1], 'x-', label='backtracking')
plt.legend()
plt.show()

plt.figure()
plt.plot([f(p) for p in storia_es])
plt.plot([f(p) for p in storia_bt])
plt.yscale('log')
plt.legend(['ricerca esatta', 'backtracking'])
plt.xlabel('iterazione')
plt.ylabel('loss')
plt.show()

# Velocita' simile. Con la ricerca esatta la discesa e' regolare, col backtracking il passo cambia a scatti.

# %% Esercizio 5
def f(w):
    return (1-w[0])**2 + 100*(w[1]-w[0]**2)**2

def df(w):
    return np.array([2*(w[0]-1) - 400*w[0]*(w[1]-w[0]**2),
                     200*(w[1]-w[0]**2)])

punti = [[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]]
xx, yy = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
zz = f([xx, yy])

# passo costante
for eta in [0.001, 0.0001, 0.00001]:
    fig, ax = plt.subplots(1, 2, figsize=(12, 5))
    ax[0].contour(xx, yy, np.log(1+zz), 20, linewidths=0.5)
    for p0 in punti:
        w = np.array(p0, dtype=float)
        storia = [w]
        for k in range(3000):
            w = w - eta*df(w)
            storia.append(w)
        storia = np.array(storia)
        ax[0].plot(storia[:, 0], storia[:, 1], lw=2, label='da ' + str(p0))
        ax[1].semilogy(f(storia.T), label='da ' + str(p0))
    ax[1].set_xlabel('iterazione')
    ax[1].set_ylabel('loss')
    ax[1].legend()
    fig.suptitle('Rosenbrock, passo costante ' + str(eta))
    plt.show()

# %%
# backtracking (copiato da sopra)
fig, ax = plt.subplots(1, 2, figsize=(12, 5))
ax[0].contour(xx, yy, np.log(1+zz), 20, linewidths=0.5)
for p0 in punti:
    w = np.array(p0, dtype=float)
    storia = [w]
    for k in range(1000):
        w = w - backtracking(f, df, w)*df(w)
        storia.append(w)
    storia = np.array(storia)
    ax[0].plot(storia[:, 0], storia[:, 1], lw=1, label='da ' + str(p0))
    ax[1].semilogy(f(storia.T), label='da ' + str(p0))
    print(p0, '->', w)
ax[1].set_xlabel('iterazione')
ax[1].set_ylabel('loss')
ax[1].legend()
fig.suptitle('Rosenbrock, backtracking')
plt.show()

# Nella valle si entra subito ma poi si avanza pianissimo, con 1e-5 quasi per niente. Il backtracking fa zig-zag.
