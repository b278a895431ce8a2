# %% [markdown]
# # Aufgabe 1
# %%
import numpy as np
import matplotlib.pyplot as plt
X = np.array([(1.2, 3.1), (2.0, 2.7), (2.5, 2.9), (3.0, 3.2), (3.2, 4.0), (4.0, 4.5), (4.5, 5.0), (5.0, 5.2)])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1]).reshape(-1, 1)
n = len(X)

def sigma(z):
    return np.exp(z) / (np.exp(z) + 1)

def vorwaerts(w, b):
    return sigma(X @ w + b)

def verlust(p):
    return (-(y.T @ np.log(p) + (1 - y).T @ np.log(1 - p)) / n).item()

print("Probe:", verlust(vorwaerts(np.zeros((2, 1)), 0)))
# %% [markdown]
# # Aufgabe 2
# %%
w, b, eta = np.zeros((2, 1)), 0.0, 0.1
verlauf = []
while len(verlauf) < 2000:
    p = vorwaerts(w, b)
    verlauf.append(verlust(p))
    w, b = w - eta / n * X.T @ (p - y), b - eta / n * (p - y).sum()
print("Gewichte:", w.flatten(), "Bias:", b)
# %% [markdown]
# # Aufgabe 3
# %%
fig, ax = plt.subplots(2, figsize=(6, 8))
ax[0].plot(range(1, 2001), verlauf)
ax[0].set_xlabel("Epoche"); ax[0].set_ylabel("Verlust")
steigung = -w[0, 0] / w[1, 0]
achsenabschnitt = -b
t = np.linspace(1, 5, 20)
ax[1].scatter(X[:, 0], X[:, 1], c=["tab:orange" if k else "tab:blue" for k in y[:, 0]])
ax[1].plot(t, steigung * t + achsenabschnitt, label="Trenngerade")
ax[1].set_xlabel("x1"); ax[1].set_ylabel("x2"); ax[1].legend()
plt.show()
