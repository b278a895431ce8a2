# %% [markdown]
# # Perceptron and logistic regression in dual form
# From a zero start, $w = \sum_i \alpha_i x_i$ always holds, so I store one coefficient per row and work with the Gram matrix.
# The iterates are the same, and the coefficients show which rows did the work.

# %%
from types import SimpleNamespace as Bag

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit
from sklearn.metrics import brier_score_loss

*coords, sign = np.loadtxt("synthetic.txt", unpack=True)
cut = [sign.size * 8 // 10]
(P, P_out), (s, s_out) = np.hsplit(np.array(coords), cut), np.split(sign, cut)


def judge(w):
    z = w @ P_out
    return {"raw": float((np.sign(z) == s_out).mean()), "mean-square": float(1 - brier_score_loss(s_out > 0, expit(z)))}

# %% [markdown]
# ## First exercise

# %%
def dual_perceptron(P, s):
    K, α, log = P.T @ P, np.zeros(s.size), []
    while len(log) < 20 and (not log or log[-1].errors):
        before = np.abs(α).sum()
        for i in np.arange(s.size):
            α[i] += s[i] * (s[i] * (K[i] @ α) <= 0)
        log.append(Bag(errors=int(np.abs(α).sum() - before), w=P @ α))
    return log


log1 = dual_perceptron(P, s)
print(*(f"epoch {k}: {e.errors} errors, w = {e.w}" for k, e in enumerate(log1, 1)), sep="\n")
print(judge(log1[-1].w))

u = np.linspace(-1.1, 1.1, 2)
v = -log1[-1].w[0] * u / log1[-1].w[1]
fig, ax = plt.subplots(subplot_kw=dict(xlim=(-1.1, 1.1), ylim=(-1.1, 1.1), xlabel="first feature", ylabel="second feature"))
ax.fill_between(u, v, -5, color="0.92")
ax.plot(u, v, "k")
ax.legend(*ax.scatter(*P, c=s, cmap="PiYG").legend_elements(), title="label")
plt.show()

# %% [markdown]
# ## Second exercise

# %%
def dual_logistic(P, s):
    K, α, t = P.T @ P, np.zeros(s.size), s.clip(0)
    ws = np.zeros((20, 2))
    for epoch, i in np.ndindex(20, s.size):
        α[i] += 0.8 * (t[i] - expit(K[i] @ α))
        ws[epoch] = P @ α
    return ws


print(judge(dual_logistic(P, s)[-1]))

# %% [markdown]
# ## Third exercise

# %%
P3, s3 = np.c_[P, [1, -0.5]], np.r_[s, -1]
trails = {"perceptron": np.array([e.w for e in dual_perceptron(P3, s3)]), "logistic": dual_logistic(P3, s3)}
fig, ax = plt.subplots()
for name, ws in trails.items():
    print(name, judge(ws[-1]))
    ax.plot(*ws.T, ".:", label=name)
ax.set(xlabel="w1", ylabel="w2", title="weights at the end of each epoch")
ax.legend()
plt.show()

# %% [markdown]
# Every row contributes to the logistic weights, so they are longer and the probabilities sharper. The contrary row's perceptron coefficient grows by
# whole steps for ever; the logistic increments come to cancel over an epoch. For doubtful labels I prefer logistic regression.
