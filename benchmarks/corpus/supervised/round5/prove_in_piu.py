# %% [markdown]
# # Es. 1 - Logistic regression

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta, D):
    X, y = D
    p = np.clip(sigmoid(X @ theta), 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))

def grad_loss(theta, D):
    X, y = D
    return X.T @ (sigmoid(X @ theta) - y) / len(y)

def acc(theta, D):
    return np.mean((sigmoid(D[0] @ theta) >= 0.5) == D[1])

def GD(loss, grad_loss, D, theta0, eta, kmax=500, tolf=1e-3, tolx=1e-6):
    thetas = [theta0]
    g0 = np.linalg.norm(grad_loss(theta0, D))
    for k in range(kmax):
        g = grad_loss(thetas[-1], D)
        thetas.append(thetas[-1] - eta * g)
        if np.linalg.norm(g) < tolf * g0 or np.linalg.norm(thetas[-1] - thetas[-2]) < tolx:
            break
    return thetas

def genera(dist, n=100):
    X = np.vstack([np.random.randn(n, 2) - dist / 2, np.random.randn(n, 2) + dist / 2])
    return np.hstack([np.ones((2 * n, 1)), X]), np.r_[np.zeros(n), np.ones(n)]

def disegna(ax, theta, D, titolo):
    ax.scatter(D[0][:, 1], D[0][:, 2], c=D[1], cmap="Paired", s=12)
    x = np.linspace(-3, 3, 10)
    ax.plot(x, -(theta[0] + theta[1] * x) / theta[2], "k")
    ax.set(title=titolo, xlabel="x1", ylabel="x2")

np.random.seed(8)
D = genera(1.8)
theta_star = GD(loss, grad_loss, D, np.zeros(3), 0.5)[-1]
disegna(plt.gca(), theta_star, D, f"GD, loss finale {loss(theta_star, D):.3f}")
plt.show()

# %% per curiosità: cluster più vicini e più lontani
fig, axs = plt.subplots(1, 2, figsize=(9, 4))
for ax, dist in zip(axs, [0.7, 5]):
    D_prova = genera(dist)
    disegna(ax, GD(loss, grad_loss, D_prova, np.zeros(3), 0.5)[-1], D_prova, f"prova: distanza {dist}")
plt.show()

# %% [markdown]
# # Es. 2 - SGD

# %%
def SGD(grad_loss, D, theta0, eta, batch_size, n_epochs):
    X, y = D
    theta = theta0.copy()
    thetas = [theta.copy()]
    idx = np.arange(len(y))
    for epoch in range(n_epochs):
        np.random.shuffle(idx)
        for i in range(0, len(y), batch_size):
            b = idx[i:i + batch_size]
            theta -= eta * grad_loss(theta, (X[b], y[b]))
        thetas.append(theta.copy())
    return thetas

def confronta(risultati, D):
    plt.figure(figsize=(10, 4))
    for pos, fun, nome in [(121, loss, "Loss"), (122, acc, "Accuracy")]:
        plt.subplot(pos)
        for etichetta, thetas in risultati.items():
            plt.plot([fun(t, D) for t in thetas], label=etichetta)
        plt.title(nome + " per epoca")
        plt.xlabel("epoca")
        plt.legend()
    plt.show()

theta0 = np.array([1.0, -1.0, 0.5])
confronta({f"N_batch = {b}": SGD(grad_loss, D, theta0, 0.05, b, 60) for b in [1, 10, 200]}, D)

# %% [markdown]
# # Es. 3 - Metriche

# %%
def metriche(theta, D, soglia=0.5):
    y_hat, y = sigmoid(D[0] @ theta) >= soglia, D[1] == 1
    r = {"TP": int(sum(y_hat & y)), "TN": int(sum(~y_hat & ~y)), "FP": int(sum(y_hat & ~y)), "FN": int(sum(~y_hat & y))}
    P, R = r["TP"] / (r["TP"] + r["FP"]), r["TP"] / (r["TP"] + r["FN"])
    r.update(accuracy=(r["TP"] + r["TN"]) / len(y), precision=round(P, 3), recall=round(R, 3), f1=round(2 * P * R / (P + R), 3))
    return r

for soglia in [0.1, 0.3, 0.5, 0.7, 0.9]:
    print(f"{soglia=}", metriche(theta_star, D, soglia))

# %% [markdown]
# # Es. 4 - Diabete

# %%
df = pd.read_csv("diabetes.csv")
X_raw, y = df.drop(columns=["Outcome"]).to_numpy(), df["Outcome"].to_numpy()
uni = np.ones((len(y), 1))
D = (np.hstack([uni, (X_raw - X_raw.mean(0)) / X_raw.std(0)]), y)

def ADAM(grad_loss, D, theta0, eta, batch_size, n_epochs, beta1=0.9, beta2=0.999, eps=1e-8):
    X, y = D
    theta, m, v, k = theta0.copy(), np.zeros_like(theta0), np.zeros_like(theta0), 0
    thetas = [theta.copy()]
    idx = np.arange(len(y))
    for epoch in range(n_epochs):
        np.random.shuffle(idx)
        for i in range(0, len(y), batch_size):
            b = idx[i:i + batch_size]
            g = grad_loss(theta, (X[b], y[b]))
            k += 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g ** 2
            theta -= eta * (m / (1 - beta1 ** k)) / (np.sqrt(v / (1 - beta2 ** k)) + eps)
        thetas.append(theta.copy())
    return thetas

theta0 = np.zeros(9)
risultati = {"SGD": SGD(grad_loss, D, theta0, 1e-3, 32, 200), "Adam": ADAM(grad_loss, D, theta0, 1e-3, 32, 200)}
confronta(risultati, D)
for nome in risultati:
    print(nome, metriche(risultati[nome][-1], D))

# %% [markdown]
# Extra per la discussione: senza standardizzare SGD non converge; con eta più grande raggiunge Adam.

# %%
D_raw = (np.hstack([uni, X_raw]), y)
print("condizionamento:", np.linalg.cond(D_raw[0]), "->", np.linalg.cond(D[0]))
confronta({"SGD senza standardizzazione (prova)": SGD(grad_loss, D_raw, theta0, 1e-3, 32, 30)}, D_raw)
confronta({f"SGD eta={e} (prova)": SGD(grad_loss, D, theta0, e, 32, 30) for e in [1e-2, 1e-1]}, D)
