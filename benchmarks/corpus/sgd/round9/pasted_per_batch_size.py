# Lista SGD
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(10)

########## EXERCICIO 1 ##########
N = 200
x = np.array([i / N for i in range(1, N + 1)])
y = 2 * x + 1 + np.random.normal(0, 0.1, N)
lr = 0.1
epocas = 50

# batch 1
a = 0; b = 0
perda1 = []; a1 = [a]; b1 = [b]
for e in range(epocas):
    for i in np.random.permutation(N):
        erro = a + b * x[i] - y[i]
        a = a - lr * 2 * erro
        b = b - lr * 2 * erro * x[i]
    perda1.append(np.mean((a + b * x - y) ** 2))
    a1.append(a); b1.append(b)

# batch 10
a = 0; b = 0
perda10 = []; a10 = [a]; b10 = [b]
for e in range(epocas):
    ordem = np.random.permutation(N)
    for k in range(0, N, 10):
        i = ordem[k:k + 10]
        erro = a + b * x[i] - y[i]
        a = a - lr * 2 * np.mean(erro)
        b = b - lr * 2 * np.mean(erro * x[i])
    perda10.append(np.mean((a + b * x - y) ** 2))
    a10.append(a); b10.append(b)

# batch 50
a = 0; b = 0
perda50 = []; a50 = [a]; b50 = [b]
for e in range(epocas):
    ordem = np.random.permutation(N)
    for k in range(0, N, 50):
        i = ordem[k:k + 50]
        erro = a + b * x[i] - y[i]
        a = a - lr * 2 * np.mean(erro)
        b = b - lr * 2 * np.mean(erro * x[i])
    perda50.append(np.mean((a + b * x - y) ** 2))
    a50.append(a); b50.append(b)

# GD
a = 0; b = 0
perdaN = []; aN = [a]; bN = [b]
for e in range(epocas):
    erro = a + b * x - y
    a = a - lr * 2 * np.mean(erro)
    b = b - lr * 2 * np.mean(erro * x)
    perdaN.append(np.mean((a + b * x - y) ** 2))
    aN.append(a); bN.append(b)

eixo = range(1, epocas + 1)
plt.figure()
plt.plot(eixo, perda1, label="lote 1")
plt.plot(eixo, perda10, label="lote 10")
plt.plot(eixo, perda50, label="lote 50")
plt.plot(eixo, perdaN, label="GD")
plt.yscale("log")
plt.xlabel("época"); plt.ylabel("perda (MSE)"); plt.legend()
plt.show()

plt.figure()
plt.plot(a1, b1, ".-", label="lote 1")
plt.plot(a10, b10, ".-", label="lote 10")
plt.plot(a50, b50, ".-", label="lote 50")
plt.plot(aN, bN, ".-", label="GD")
plt.xlabel("theta0"); plt.ylabel("theta1"); plt.legend()
plt.show()
# O GD usa todos os pontos, por isso é suave mas lento. O SGD tem ruído mas dá muitos passos por época.
# Lote maior = menos ruído.

########## EXERCICIO 2 ##########
a = 0.5; b = 1
Vs = []
for B in [1, 5, 20, N]:
    ga = []; gb = []
    for k in range(100):
        i = np.random.choice(N, B)
        erro = a + b * x[i] - y[i]
        ga.append(2 * np.mean(erro))
        gb.append(2 * np.mean(erro * x[i]))
    Vs.append(np.var(ga) + np.var(gb))
print("variancias", Vs)
plt.figure()
plt.plot([1, 5, 20, N], Vs, "ro-")
plt.xlabel("tamanho do lote"); plt.ylabel("variância")
plt.show()
# A média de mais pontos varia menos, então os passos ficam mais estáveis, mas cada um custa mais. Eu usaria 20.

########## EXERCICIO 3 ##########
def f(u, v):
    return (u**2 - 1)**2 + 10 * (v - u**2)**2

def df(u, v):
    return 4 * u * (u**2 - 1) - 40 * u * (v - u**2), 20 * (v - u**2)

U, W = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 2, 200))
plt.figure(figsize=(9, 7))
plt.contour(U, W, f(U, W), levels=[0.1, 0.5, 1, 2, 5, 10, 20, 50], colors="gray")
for passo in [0.005, 0.015]:
    for variancia in [0.1, 0.5]:
        u = 0.2; v = -0.8
        us = [u]; vs = [v]
        for k in range(500):
            du, dv = df(u, v)
            u = u - passo * (du + np.random.normal(0, variancia))
            v = v - passo * (dv + np.random.normal(0, variancia))
            us.append(u); vs.append(v)
        plt.plot(us, vs, label="eta=" + str(passo) + " variância σ²=" + str(variancia))
plt.xlabel("theta1"); plt.ylabel("theta2"); plt.legend()
plt.show()
# O ruído ajuda a sair do ponto de sela (0,0). Com ruído demais fica pulando em volta do mínimo.

########## EXERCICIO 4 ##########
dados = pd.read_csv("insurance.csv")
X = dados[["age", "bmi", "children"]].values
Y = dados["charges"].values
X = (X - X.mean(axis=0)) / X.std(axis=0)
Y = (Y - Y.mean()) / Y.std()
X = np.c_[np.ones(len(X)), X]
n = len(Y)
lr = 0.01

fig, (g1, g2) = plt.subplots(1, 2, figsize=(12, 4))
for B in [n, 1, 10, 50]:
    w = np.zeros(4)
    perda = []; norma = []
    for e in range(epocas):
        ordem = np.random.permutation(n)
        for k in range(0, n, B):
            i = ordem[k:k + B]
            w = w - lr * 2 * X[i].T @ (X[i] @ w - Y[i]) / len(i)
        perda.append(np.mean((X @ w - Y) ** 2))
        norma.append(np.linalg.norm(2 * X.T @ (X @ w - Y) / n))
    nome = "GD" if B == n else "lote " + str(B)
    g1.plot(eixo, perda, label=nome)
    g2.plot(eixo, norma, label=nome)
    print(nome, "parametros finais:", w)
g1.set_xlabel("época"); g1.set_ylabel("perda (MSE)"); g1.legend()
g2.set_xlabel("época"); g2.set_ylabel("norma do gradiente"); g2.legend()
plt.show()
# O GD não sorteia nada. Lote maior faz a média de mais linhas. A perda é convexa, então o mínimo é o mesmo.
# Com muitos dados o SGD chega perto bem antes.
