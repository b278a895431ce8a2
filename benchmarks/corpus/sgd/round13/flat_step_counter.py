import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

rs = np.random.RandomState(2027)

def grad(w, A, b):
    return 2 * A.T @ (A @ w - b) / b.size

def run(A, b, B, eta, epochs):
    per_epoch = round(b.size / B)
    W = np.zeros((epochs * per_epoch + 1, A.shape[1]))
    for k in range(len(W) - 1):
        i = rs.randint(b.size, size=B) if B < b.size else np.arange(b.size)
        W[k + 1] = W[k] - eta * grad(W[k], A[i], b[i])
    ends = W[::per_epoch]
    return W, ends, ((ends @ A.T - b) ** 2).mean(axis=1)

print("===== Exercise 1 =====")
x = np.linspace(0, 1, 200)
A, b = np.c_[np.ones(200), x], rs.normal(2 * x + 1, 0.1)
fig, ax = plt.subplots(1, 2)
for B in (1, 10, 50, 200):
    W, _, mse = run(A, b, B, 0.05, 25)
    ax[0].semilogy(mse, label=f"B={B} (final {mse[-1]:.3f})")
    ax[1].plot(*W.T, lw=0.7)
ax[0].set(xlabel="epoch", ylabel="MSE"); ax[1].set(xlabel="intercept", ylabel="slope"); ax[0].legend()

print("===== Exercise 2 =====")
Bs, V, w = [1, 2, 5, 10, 20, 50, 200], [], rs.randn(2)
for B in Bs:
    G = np.array([grad(w, A[i], b[i]) for i in rs.randint(200, size=(100, B))])
    V.append(G.var(0).sum())
    print(f"B={B:3d}  V={V[-1]:.4f}  B*V={B * V[-1]:.3f}")
plt.figure(); plt.loglog(Bs, V, "o-"); plt.xlabel("B"); plt.ylabel("V")

print("===== Exercise 3 =====")
F = lambda p: (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2
dF = lambda p: np.array([4 * p[0] * (11 * p[0] ** 2 - 1 - 10 * p[1]), 20 * (p[1] - p[0] ** 2)])
grid = np.meshgrid(np.linspace(-1.5, 1.5, 70), np.linspace(-0.5, 1.5, 70))
fig, ax = plt.subplots(1, 2)
for a, eta in zip(ax, (0.005, 0.02)):
    a.contour(*grid, F(grid), 2.0 ** np.arange(-3, 5), colors="lightgray")
    for s2 in (0, 0.05, 0.5):  # with no noise it stays on the saddle
        W = np.tile([0.0, 0.8], (501, 1))
        for k in range(500):
            W[k + 1] = W[k] - eta * (dF(W[k]) + np.sqrt(s2) * rs.randn(2))
        a.plot(*W.T, label=f"σ²={s2}")
    a.set_title(f"η={eta}"); a.legend()

print("===== Exercise 4 =====")
Z = pd.read_csv("insurance.csv").iloc[:, [0, 2, 3, 6]].to_numpy(float)
Z = (Z - Z.mean(0)) / Z.std(0)
A, b = np.c_[np.ones(len(Z)), Z[:, :-1]], Z[:, -1]
fig, ax = plt.subplots(1, 2)
for B in (1, 10, 50, b.size):
    W, ends, mse = run(A, b, B, 0.01, 10)
    ax[0].plot(mse, label=f"B={B}")
    ax[1].plot([np.linalg.norm(grad(w, A, b)) for w in ends])
    print(f"B={B}:", W[-1].round(4))
print("normal equations (check):", np.linalg.solve(A.T @ A, A.T @ b).round(4))
ax[0].set(xlabel="epoch", ylabel="MSE"); ax[1].set(xlabel="epoch", ylabel="full gradient norm"); ax[0].legend()
plt.show()
