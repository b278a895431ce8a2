# %%
# HOMEWORK 3 - esercizio 1
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(0)
N = 300
classe0 = np.random.normal(-2, 1, (N // 2, 2))
classe1 = np.random.normal(2, np.sqrt(0.5), (N // 2, 2))
dati = np.concatenate((classe0, classe1))
y = np.array([0] * (N // 2) + [1] * (N // 2))

plt.scatter(dati[:, 0], dati[:, 1], c=y, cmap="bwr")
plt.title("Dataset (blu = classe 0, rosso = classe 1)")
plt.show()

# %%
X = np.concatenate((np.ones((N, 1)), dati), axis=1)

def sigmoide(z):
    return 1 / (1 + np.exp(-z))

def perdita(theta, X, y):
    p = sigmoide(X @ theta)
    return -np.mean(y * np.log(p + 1e-10) + (1 - y) * np.log(1 - p + 1e-10))

def gradiente(theta, X, y):
    return (1 / len(y)) * X.T @ (sigmoide(X @ theta) - y)

eta = 0.05
theta = np.zeros(3)
for k in range(1000):
    theta = theta - eta * gradiente(theta, X, y)
print("theta finale:", theta, "loss:", perdita(theta, X, y))

x1 = np.linspace(-4, 4, 50)
plt.scatter(dati[:, 0], dati[:, 1], c=y, cmap="bwr")
plt.plot(x1, -theta[1] / theta[2] * x1 - theta[0] / theta[2], "g", label="frontiera di decisione")
plt.legend()
plt.show()
# la frontiera e' una retta perche' theta^T x = 0 e' un'equazione di primo grado

# %%
# esercizio 2
epoche = 30

# batch 1
th1 = np.zeros(3)
loss1 = []
acc1 = []
for e in range(epoche):
    ind = np.random.permutation(N)
    for i in range(0, N, 1):
        b = ind[i:i + 1]
        th1 = th1 - eta * gradiente(th1, X[b], y[b])
    loss1.append(perdita(th1, X, y))
    acc1.append(np.mean((sigmoide(X @ th1) > 0.5) == y))

# batch 10
th2 = np.zeros(3)
loss2 = []
acc2 = []
for e in range(epoche):
    ind = np.random.permutation(N)
    for i in range(0, N, 10):
        b = ind[i:i + 10]
        th2 = th2 - eta * gradiente(th2, X[b], y[b])
    loss2.append(perdita(th2, X, y))
    acc2.append(np.mean((sigmoide(X @ th2) > 0.5) == y))

# batch N
th3 = np.zeros(3)
loss3 = []
acc3 = []
for e in range(epoche):
    ind = np.random.permutation(N)
    for i in range(0, N, N):
        b = ind[i:i + N]
        th3 = th3 - eta * gradiente(th3, X[b], y[b])
    loss3.append(perdita(th3, X, y))
    acc3.append(np.mean((sigmoide(X @ th3) > 0.5) == y))

plt.semilogy(loss1, label="batch 1")
plt.semilogy(loss2, label="batch 10")
plt.semilogy(loss3, label="batch N")
plt.xlabel("epoche")
plt.ylabel("loss")
plt.legend()
plt.show()

plt.plot(acc1, label="batch 1")
plt.plot(acc2, "--", label="batch 10")
plt.plot(acc3, ":", label="batch N")
plt.xlabel("epoche")
plt.ylabel("accuratezza")
plt.legend()
plt.show()
# batch piccoli: piu' aggiornamenti per epoca, ma gradiente stimato con pochi punti e quindi rumoroso

# %%
# esercizio 3 (uso il modello con batch N)
prob = sigmoide(X @ th3)
for soglia in [0.5, 0.3, 0.7]:
    pred = np.where(prob > soglia, 1, 0)
    TP = np.sum(pred * y)
    FP = np.sum(pred * (1 - y))
    FN = np.sum((1 - pred) * y)
    TN = np.sum((1 - pred) * (1 - y))
    precisione = TP / (TP + FP)
    richiamo = TP / (TP + FN)
    print("SOGLIA", soglia)
    print("TP", TP, "FP", FP, "FN", FN, "TN", TN)
    print("accuratezza", (TP + TN) / N)
    print("precisione", precisione)
    print("recall", richiamo)
    print("F1", 2 * precisione * richiamo / (precisione + richiamo))
    print()
# soglia bassa -> piu' falsi positivi, soglia alta -> piu' falsi negativi. In medicina conta di piu' la recall

# %%
# esercizio 4
import pandas as pd

df = pd.read_csv("diabetes.csv")
print(df.head())
y = df["Outcome"].to_numpy()
X = df.drop("Outcome", axis=1).to_numpy()
X = (X - np.mean(X, axis=0)) / np.std(X, axis=0)  # altrimenti il problema e' mal condizionato
N = len(y)
X = np.concatenate((np.ones((N, 1)), X), axis=1)

lr = 1e-3
epoche = 200

# SGD
th_sgd = np.zeros(9)
loss_sgd = []
acc_sgd = []
for e in range(epoche):
    ind = np.random.permutation(N)
    for i in range(0, N, 32):
        b = ind[i:i + 32]
        th_sgd = th_sgd - eta * gradiente(th_sgd, X[b], y[b])
    loss_sgd.append(perdita(th_sgd, X, y))
    acc_sgd.append(np.mean((sigmoide(X @ th_sgd) > 0.5) == y))

# ADAM
th_adam = np.zeros(9)
m = np.zeros(9)
v = np.zeros(9)
t = 0
loss_adam = []
acc_adam = []
for e in range(epoche):
    ind = np.random.permutation(N)
    for i in range(0, N, 32):
        b = ind[i:i + 32]
        g = gradiente(th_adam, X[b], y[b])
        t = t + 1
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g**2
        th_adam = th_adam - lr * (m / (1 - 0.9**t)) / (np.sqrt(v / (1 - 0.999**t)) + 1e-8)
    loss_adam.append(perdita(th_adam, X, y))
    acc_adam.append(np.mean((sigmoide(X @ th_adam) > 0.5) == y))

plt.plot(loss_sgd, label="SGD")
plt.plot(loss_adam, label="Adam")
plt.xlabel("epoche")
plt.ylabel("loss")
plt.legend()
plt.show()

plt.plot(acc_sgd, label="SGD")
plt.plot(acc_adam, label="Adam")
plt.xlabel("epoche")
plt.ylabel("accuratezza")
plt.legend()
plt.show()

# %%
for nome, th in [("SGD", th_sgd), ("ADAM", th_adam)]:
    pred = np.where(sigmoide(X @ th) > 0.5, 1, 0)
    TP = np.sum(pred * y)
    FP = np.sum(pred * (1 - y))
    FN = np.sum((1 - pred) * y)
    TN = np.sum((1 - pred) * (1 - y))
    precisione = TP / (TP + FP)
    richiamo = TP / (TP + FN)
    print(nome)
    print("TP", TP, "FP", FP, "FN", FN, "TN", TN)
    print("accuratezza", (TP + TN) / N)
    print("precisione", precisione)
    print("recall", richiamo)
    print("F1", 2 * precisione * richiamo / (precisione + richiamo))
    print()
# qui SGD scende prima di Adam ma oscilla di piu', alla fine i risultati sono quasi uguali
