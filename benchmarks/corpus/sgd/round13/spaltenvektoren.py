# %% Aufgabe 1
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(1)
n = 200
x = (np.arange(n) / n).reshape(-1, 1)
Y = 2 * x + 1 + np.sqrt(0.01) * np.random.randn(n, 1)
X = np.hstack((np.ones((n, 1)), x))
def mse(X, Y, w): return ((X.dot(w) - Y) ** 2).mean()
def grad(X, Y, w): return 2 / X.shape[0] * X.T.dot(X.dot(w) - Y)
def train(X, Y, B, eta, E):
    w = np.zeros((X.shape[1], 1))
    h = {"w": [w.copy()], "L": [], "g": []}
    for _ in range(E):
        p = np.random.permutation(len(X))
        Xs, Ys = X[p], Y[p]
        for i in range(0, len(X), B):
            w -= eta * grad(Xs[i:i+B], Ys[i:i+B], w)
            h["w"].append(w.copy())
        h["L"].append(mse(X, Y, w))
        h["g"].append(np.linalg.norm(grad(X, Y, w)))
    return w, h
fig, ax = plt.subplots(1, 2)
for B in (1, 10, 50, n):
    w, h = train(X, Y, B, 0.03, 25)
    W = np.hstack(h["w"])
    ax[0].plot(range(1, 26), h["L"], label="B=%d" % B)
    ax[1].plot(W[0], W[1], label="B=%d" % B)
ax[0].set(xlabel="Epoche", ylabel="Verlust"); ax[1].set(xlabel="w0", ylabel="w1"); ax[0].legend()
plt.show()
# %% Aufgabe 2
w = np.ones((2, 1))
V = {}
for B in (1, 5, 20, n):
    gs = []
    for _ in range(100):
        p = np.random.permutation(n)[:B]
        gs.append(grad(X[p], Y[p], w))
    mittel = sum(gs) / 100
    V[B] = sum(((g - mittel) ** 2).sum() for g in gs) / 100
plt.figure(); plt.bar([str(B) for B in V], list(V.values())); plt.xlabel("Batchgröße"); plt.ylabel("Varianz"); plt.show()
# %% Aufgabe 3
def f(a, b): return (a*a - 1)**2 + 10*(b - a*a)**2
def grad_f(w):
    a, b = w[:, 0]
    return np.array([[44*a**3 - 4*a - 40*a*b], [20*(b - a*a)]])
a, b = np.meshgrid(np.arange(-2, 2, .05), np.arange(-1, 3, .05))
fig, ax = plt.subplots(1, 2)
for k, eta in enumerate((0.001, 0.01)):
    ax[k].contour(a, b, f(a, b), [.1, .5, 1, 2, 5, 10, 30])
    for s in (0.1, 0.9):
        W = [np.array([[-0.5], [2.0]])]
        for _ in range(400):
            W.append(W[-1] - eta * (grad_f(W[-1]) + np.sqrt(s) * np.random.randn(2, 1)))
        W = np.hstack(W)
        ax[k].plot(W[0], W[1], label=f"Varianz {s}")
    ax[k].set_title(f"Schrittweite {eta}"); ax[k].legend()
plt.show()
# %% Aufgabe 4
D = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]].to_numpy()
D = (D - D.mean(0)) / D.std(0)
X, Y = np.hstack((np.ones((len(D), 1)), D[:, :3])), D[:, 3:]
fig, ax = plt.subplots(1, 2)
for B in (1, 10, 50, len(X)):
    w, h = train(X, Y, B, 0.01, 10)
    ax[0].plot(h["L"], label=f"B={B}"); ax[1].plot(h["g"])
    print(f"B={B}: Parameter {w.ravel().round(3)}")
ax[0].set(xlabel="Epoche", ylabel="Verlust"); ax[1].set(xlabel="Epoche", ylabel="Gradientennorm"); ax[0].legend()
plt.show()
