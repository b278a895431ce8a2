# %% [markdown]
# # Supervised learning
# I come from electrical engineering, so a point of the plane is a complex number and the weights are one phasor:
# $\theta^\top x = \mathrm{Re}(\bar w z) + b$. Labels are booleans. Results are kept as text in CSV buffers.

# %%
import io

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.stats import logistic
from tqdm import trange

rs = np.random.RandomState(50)

# %% [markdown]
# ## Part I: two constellation symbols in noise

# %%
N = 320
bit = np.arange(N) % 2 == 1
noise = rs.rayleigh(1.0, N) * np.exp(2j * np.pi * rs.rand(N))  # circular Gaussian, sd 1 on each axis
z = np.where(bit, 2.2 + 1.4j, -0.2 - 0.1j) + noise


def level(w, b, z):
    return (np.conj(w) * z).real + b


def cross_entropy(s, bit):
    return -np.where(bit, logistic.logcdf(s), logistic.logsf(s)).mean()


def step(w, b, z, bit, mu):
    e = 1 / (1 + np.exp(-level(w, b, z))) - bit
    return w - mu * (e * z).mean(), b - mu * e.mean()


def constellation():
    plt.figure(figsize=(5, 5))
    plt.plot(z[~bit].real, z[~bit].imag, "b.", label="class 0")
    plt.plot(z[bit].real, z[bit].imag, "r+", label="class 1")
    plt.xlabel("in phase (x1)")
    plt.ylabel("quadrature (x2)")


constellation()
plt.legend()
plt.show()

w, b = 0j, 0.0
for _ in range(700):
    w, b = step(w, b, z, bit, 0.3)
print(f"GD: w = {w:.3f}, b = {b:.3f}, loss = {cross_entropy(level(w, b, z), bit):.4f}")

edge = (-b / abs(w) + 1j * np.linspace(-4, 4, 9)) * w / abs(w)
constellation()
plt.plot(edge.real, edge.imag, "k", label="decision boundary")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is a memoryless monotone stage after a linear one, so it cannot bend the level lines.
#
# ## Part II: block length

# %%
tape = io.StringIO()
print("B,epoch,loss,accuracy", file=tape)
for B in (1, 10, N):
    wk, bk = 0j, 0.0
    for epoch in trange(1, 41, desc=f"B={B}", leave=False):
        for block in rs.rand(N).argsort().reshape(-1, B):
            wk, bk = step(wk, bk, z[block], bit[block], 0.1)
        s = level(wk, bk, z)
        print(B, epoch, cross_entropy(s, bit), 100 * np.mean((s >= 0) == bit), sep=",", file=tape)
runs = pd.read_csv(io.StringIO(tape.getvalue()))
runs.pivot(index="epoch", columns="B", values="loss").plot(ylabel="loss", logy=True)
runs.pivot(index="epoch", columns="B", values="accuracy").plot(ylabel="accuracy [%]")
plt.show()

# %% [markdown]
# A block is an averaging filter on the gradient: the noise power falls as 1/B, but there are fewer updates per epoch.
#
# ## Part III: detector thresholds

# %%
def detector(s, bit, threshold):
    said = s >= logistic.ppf(threshold)
    TP, FP, FN, TN = (int(x.sum()) for x in (said & bit, said & ~bit, ~said & bit, ~said & ~bit))
    precision = TP / (TP + FP)
    recall = TP / (TP + FN)
    return pd.Series(dict(TP=TP, FP=FP, FN=FN, TN=TN, accuracy=(TP + TN) / len(bit), precision=precision,
                          recall=recall, F1=2 / (1 / precision + 1 / recall)))


print(pd.DataFrame({f"threshold {t}": detector(level(w, b, z), bit, t) for t in (0.3, 0.5, 0.7)}).round(3))

# %% [markdown]
# As in radar: a low threshold detects more (recall) with more false alarms (less precision). Low for collision warning,
# high for firing an airbag.
#
# ## Part IV: diabetes (eight dimensions, so back to real vectors)

# %%
raw = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1)
ill = raw[:, 8] > 0
signal = raw[:, :8]
signal = (signal - signal.min(0)) / np.ptp(signal, axis=0)  # normalise every channel
U = np.c_[signal, np.ones(len(raw))]

tape = io.StringIO()
print("optimiser,epoch,loss,accuracy", file=tape)
final = {}
for name in ("SGD", "Adam"):
    h, m, v = np.zeros((3, 9))
    k = 0
    for epoch in trange(1, 201, desc=name, leave=False):
        for block in rs.rand(len(U)).argsort().reshape(-1, 32):
            g = (1 / (1 + np.exp(-U[block] @ h)) - ill[block]) @ U[block] / 32
            if name == "Adam":
                k += 1
                m += 0.1 * (g - m)  # two one-pole low-pass filters
                v += 0.001 * (g**2 - v)
                g = m / (1 - 0.9**k) / (np.sqrt(v / (1 - 0.999**k)) + 1e-8)
            h -= 1e-3 * g
        s = U @ h
        print(name, epoch, cross_entropy(s, ill), 100 * np.mean((s >= 0) == ill), sep=",", file=tape)
    final[name] = U @ h

runs = pd.read_csv(io.StringIO(tape.getvalue()))
runs.pivot(index="epoch", columns="optimiser", values="loss").plot(ylabel="loss")
runs.pivot(index="epoch", columns="optimiser", values="accuracy").plot(ylabel="accuracy [%]")
plt.show()

# %%
from sklearn.metrics import classification_report

for name, s in final.items():
    print(name)
    print(pd.crosstab(pd.Categorical(ill, [False, True]), pd.Categorical(s >= 0, [False, True]),
                      rownames=["actual"], colnames=["predicted"], dropna=False))
    print(classification_report(ill, s >= 0, target_names=["healthy", "diabetic"], digits=3, zero_division=0))

# %% [markdown]
# Channels of equal range give gradient entries of similar size and a stable descent. Adam is an automatic gain control
# on each of them and converges much faster; plain SGD is smooth but has hardly left the majority class.
