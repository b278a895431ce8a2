# %% [markdown]
# # 1. Line
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
rng = np.random.default_rng(0)
toy = pd.DataFrame({"one": 1.0, "x": np.arange(1, 201) / 200})
toy["y"] = 2 * toy.x + 1 + rng.normal(0, 0.1, 200)

def gradient(w, rows):  # the target is the last column
    return 2 * rows[:, :-1].T @ (rows[:, :-1] @ w - rows[:, -1]) / len(rows)

def experiment(frame, lr, epochs):
    log, everything = [], frame.to_numpy()
    for B in [1, 10, 50, len(frame)]:
        w = np.zeros(frame.shape[1] - 1)
        for epoch in range(1, epochs + 1):
            rows = frame.sample(frac=1, random_state=rng).to_numpy()
            for i in range(0, len(rows), B):
                w = w - lr * gradient(w, rows[i:i + B])
            loss = np.mean((everything[:, :-1] @ w - everything[:, -1]) ** 2)
            log.append([B, epoch, loss, np.linalg.norm(gradient(w, everything)), *w])
    return pd.DataFrame(log, columns=["B", "epoch", "loss", "grad_norm", *frame.columns[:-1]])

res = experiment(toy, 0.06, 25)
fig, ax = plt.subplots(1, 2)
res.pivot(index="epoch", columns="B", values="loss").plot(ax=ax[0], ylabel="loss")
for B, part in res.groupby("B"):
    ax[1].plot(part["one"], part["x"], ".-", label=f"B={B}")
ax[1].set(xlabel="theta0", ylabel="theta1"); ax[1].legend(); plt.show()
# %% [markdown]
# # 2. Variance
# %%
arr = toy.to_numpy()
draws = pd.DataFrame([[B, *gradient(np.ones(2), rng.choice(arr, B, replace=False))]
                      for B in [1, 5, 20, 200] for _ in range(100)], columns=["B", "g0", "g1"])
V = draws.groupby("B").var().sum(axis=1)
plt.figure(); V.plot.bar(ylabel="variance"); plt.show()
# %% [markdown]
# # 3. Noise
# %%
L = lambda a, b: (a**2 - 1)**2 + 10 * (b - a**2)**2
dL = lambda a, b: np.array([4*a*(a**2 - 1) - 40*a*(b - a**2), 20*(b - a**2)])
log = []
for eta in [0.004, 0.015]:
    for var in [0.03, 0.3]:
        w = np.array([0.5, -0.5])
        for k in range(400):
            log.append([eta, var, *w, L(*w)])
            w = w - eta * (dL(*w) + rng.normal(0, var ** 0.5, 2))
res = pd.DataFrame(log, columns=["eta", "variance", "t1", "t2", "L"])
a, b = np.meshgrid(np.linspace(-1.5, 1.5, 60), np.linspace(-0.8, 1.6, 60))
plt.figure(); plt.contour(a, b, L(a, b), [0.05, 0.3, 1, 2, 5, 12], colors="k", linewidths=0.4)
for (eta, var), part in res.groupby(["eta", "variance"]):
    plt.plot(part.t1, part.t2, label=f"eta {eta} / variance {var}")
plt.legend(); plt.show()
print("final L", res.groupby(["eta", "variance"]).L.last().unstack(), sep="\n")
# %% [markdown]
# # 4. Insurance
# %%
ins = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
ins = (ins - ins.mean()) / ins.std()
ins.insert(0, "bias", 1.0)
res = experiment(ins, 0.01, 8)
fig, ax = plt.subplots(1, 2)
for panel, col in zip(ax, ["loss", "grad_norm"]):
    res.pivot(index="epoch", columns="B", values=col).plot(ax=panel, ylabel=col)
plt.show()
print(res.groupby("B").last().round(4))
