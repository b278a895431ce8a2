# %% [markdown]
# # Supervised learning
# Training only stores the weights after each epoch. Losses and accuracies are computed afterwards, for all epochs in
# one matrix product. Tables are drawn as figures, so that I can paste them in my slides.

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.signal import lfilter
from scipy.stats import bernoulli, logistic

ω = np.random.default_rng(314)
σ = logistic.cdf


def grad(θ, Φ, y):
    return Φ.T @ (1 / (1 + np.exp(-Φ @ θ)) - y) / y.size


def schedule(N, B, E):
    """Row numbers, with shape (epoch, step, position in the batch)."""
    return ω.permuted(np.tile(np.arange(N), (E, 1)), axis=1).reshape(E, N // B, B)


def descend(Φ, y, η, plan, adam=False):
    θ, m, v = np.zeros((3, Φ.shape[1]))
    Θ = np.zeros((len(plan) + 1, θ.size))
    for k, (e, s) in enumerate(np.ndindex(plan.shape[:2]), start=1):
        δ = grad(θ, Φ[plan[e, s]], y[plan[e, s]])
        if adam:
            m, v = 0.9 * m + 0.1 * δ, 0.999 * v + 0.001 * δ ** 2
            δ = m / (1 - 0.9 ** k) / (np.sqrt(v / (1 - 0.999 ** k)) + 1e-8)
        Θ[e + 1] = θ = θ - η * δ
    return Θ


def curves(Θ, Φ, y):
    P = σ(Θ @ Φ.T)
    return -bernoulli.logpmf(y, P).mean(axis=1), ((P >= 0.5) == y).mean(axis=1)


def gallery(histories, Φ, y):
    fig = plt.figure(figsize=(4 * len(histories), 5.5), layout="constrained")
    for sub, (name, Θ) in zip(fig.subfigures(1, len(histories)), histories.items()):
        sub.suptitle(name)
        ℓ, a = curves(Θ, Φ, y)
        upper, lower = sub.subplots(2, sharex=True)
        upper.plot(ℓ, c="indigo")
        lower.plot(a, c="teal", lw=0.8)
        upper.set_ylabel("cross-entropy")
        lower.set(ylabel="accuracy", xlabel="epoch")
    plt.show()

# %% [markdown]
# ## A. The clusters and their boundary

# %%
y = np.arange(240) >= 150
pts = ω.normal(np.where(y[:, None], [1.0, 2.5], [-0.5, 0.5]), [1.2, 0.9])
y = y.astype(int)
Φ = np.pad(pts, ((0, 0), (1, 0)), constant_values=1)

θ_star = np.zeros(3)
while np.abs(step := 0.8 * grad(θ_star, Φ, y)).max() > 1e-5:
    θ_star = θ_star - step
print("θ* =", θ_star)

for with_line in (False, True):
    for c, colour in enumerate(["teal", "orange"]):
        plt.scatter(*pts[y == c].T, c=colour, s=14, label=f"y = {c}")
    if with_line:
        u = np.array([-4.0, 4.0])
        plt.plot(u, np.polyval(-θ_star[1::-1] / θ_star[2], u), "k", label="θᵀx = 0")
    plt.xlabel("x₁")
    plt.ylabel("x₂")
    plt.legend()
    plt.show()

# %% [markdown]
# σ bends the height of the surface, not its level lines: they are all parallel straight lines.
#
# ## B. Three batch sizes

# %%
runs = {f"B = {B}": descend(Φ, y, 0.07, schedule(y.size, B, 50)) for B in (1, 10, y.size)}
gallery(runs, Φ, y)

# extra: the trend under the noise of B = 1
print("smoothed final loss:", lfilter(np.ones(10) / 10, 1, curves(runs["B = 1"], Φ, y)[0])[-1])

# %% [markdown]
# B = 1 reaches the floor first and stays noisy. By the law of large numbers the noise fades as B grows.
#
# ## C. Scores

# %%
def scoreboard(Ŷ, y, names):
    """Ŷ has one row of predictions for each name."""
    TP, FP = Ŷ @ y, Ŷ @ (1 - y)
    FN, TN = y.sum() - TP, (1 - y).sum() - FP
    P, R = TP / (TP + FP), TP / (TP + FN)
    body = np.column_stack([TP, FP, FN, TN, (TP + TN) / y.size, P, R, 2 * P * R / (P + R)])
    fig, ax = plt.subplots(figsize=(10, 1.8))
    ax.axis("off")
    ax.table([[f"{c:.3g}" for c in row] for row in body], rowLabels=names, loc="center",
             colLabels=["TP", "FP", "FN", "TN", "accuracy", "precision", "recall", "F1"])
    plt.show()


τ = np.array([0.3, 0.5, 0.7])
scoreboard(np.less_equal.outer(τ, σ(Φ @ θ_star)), y, [f"threshold {t}" for t in τ])

# %% [markdown]
# Raising τ removes positives, the doubtful ones first: precision rises and recall falls. Low τ for flood warnings,
# high τ before surgery.
#
# ## D. Diabetes

# %%
table = np.genfromtxt("diabetes.csv", delimiter=",", names=True)
ill = table["Outcome"].astype(int)
Ψ = np.column_stack([np.ones(ill.size)] + [(table[n] - table[n].mean()) / table[n].std() for n in table.dtype.names[:-1]])

plan = schedule(ill.size, 32, 200)  # the same batches for both, for a fair race
race = {"SGD": descend(Ψ, ill, 1e-3, plan), "Adam": descend(Ψ, ill, 1e-3, plan, adam=True)}
gallery(race, Ψ, ill)
scoreboard(np.array([σ(Ψ @ Θ[-1]) >= 0.5 for Θ in race.values()]), ill, list(race))

# %% [markdown]
# Standardising equalises the curvature. Adam wins the race, as dividing by √v keeps its steps near η; its accuracy
# flickers a little more.
