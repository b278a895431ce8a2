# %% [markdown]
# Training only stores snapshots of theta, one column per epoch. All curves are computed afterwards with
# one matrix product. The batches of a whole run are drawn beforehand as an (epoch, step, sample) array.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit, log_expit, ndtri

rng = np.random.default_rng(606)


def timetable(n, size, epochs):
    return rng.random((epochs, n)).argsort(axis=1).reshape(epochs, n // size, size)


def g(theta, A, t):
    return (expit(A @ theta) - t) @ A / t.size


def film(A, t, plan, eta, precondition=lambda d, k: d):
    frames = np.zeros((A.shape[1], len(plan) + 1))
    theta = frames[:, 0].copy()
    for k, (e, j) in enumerate(np.ndindex(plan.shape[:2]), start=1):
        rows = plan[e, j]
        theta -= eta * precondition(g(theta, A[rows], t[rows]), k)
        frames[:, e + 1] = theta
    return frames


def losses(frames, A, t):
    S = A @ frames
    return -(t @ log_expit(S) + (1 - t) @ log_expit(-S)) / t.size


def accuracies(frames, A, t):
    return ((A @ frames > 0) == t[:, None]).mean(axis=0)


def chart(films, A, t):
    _, axes = plt.subplots(2, 1, figsize=(8, 7), sharex=True)
    for ax, measure, word in zip(axes, (losses, accuracies), ("loss", "accuracy")):
        for name, frames in films.items():
            curve = measure(frames, A, t)
            line, = ax.plot(curve, label=name)
            ax.annotate(name, (curve.size - 1, curve[-1]), color=line.get_color())
        ax.set_ylabel(word)
    axes[1].set_xlabel("epoch")
    plt.show()


# %% Exercise 1: Gaussian points by the inverse CDF
N = 320
t = np.tile([0.0, 1.0], N // 2)
centre = np.array([[-2.0, 0.0], [1.0, 2.0]])[t.astype(int)]
spread = np.array([1.5, 1.0])[t.astype(int), None]
P = centre + spread * ndtri(rng.random((N, 2)))
A = np.c_[P, np.ones(N)]

gd = film(A, t, np.broadcast_to(np.arange(N), (500, 1, N)), 0.25)
best = gd[:, -1]
print("theta (x1, x2, bias):", best.round(4), "| final loss:", losses(gd, A, t)[-1].round(4))

_, (before, after) = plt.subplots(1, 2, figsize=(11, 4.5))
u = np.array([-4.0, 3.0])
edge = np.polyval(-best[[0, 2]] / best[1], u)
after.plot(u, edge, "k", label="decision boundary")
for ax in (before, after):
    for c, colour in enumerate(["teal", "orange"]):
        ax.scatter(*P[t == c].T, s=12, color=colour, label=f"class {c}")
    ax.legend()
plt.show()
# A polynomial of degree one describes the boundary, because the score is of degree one.

# %% Exercise 2
films = {f"batch {size}": film(A, t, timetable(N, size, 60), 0.06) for size in (1, 10, N)}
chart(films, A, t)
# Per epoch, batch 1 is the quickest and the roughest. A mean of more samples has less variance.

# %% Exercise 3: sort the probabilities of each class once; a threshold is then a binary search
def tally(p, t, level):
    healthy, ill = np.sort(p[t == 0]), np.sort(p[t == 1])
    TN, FN = healthy.searchsorted(level), ill.searchsorted(level)
    FP, TP = healthy.size - TN, ill.size - FN
    return dict(TP=TP, FP=FP, FN=FN, TN=TN)


def complete(counts, heading):
    table = pd.DataFrame.from_dict(counts, orient="index").rename_axis(heading)
    return table.eval("""
        accuracy = (TP + TN) / (TP + FP + FN + TN)
        precision = TP / (TP + FP)
        recall = TP / (TP + FN)
        F1 = 2 * precision * recall / (precision + recall)
    """).round(4).to_string()


p = expit(A @ best)
print(complete({level: tally(p, t, level) for level in (0.3, 0.5, 0.7)}, "threshold"))
# Going down the table, recall falls and precision rises. Screening wants the top row, surgery the bottom one.

# %% Exercise 4
raw = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1)
V, outcome = raw[:, :-1], raw[:, -1]
V = V - V.mean(axis=0)
V = V / np.sqrt(np.diag(np.cov(V, rowvar=False)))
B = np.c_[V, np.ones(len(V))]
memory = np.zeros((2, B.shape[1]))


def adam(d, k):
    memory[0] = 0.9 * memory[0] + 0.1 * d
    memory[1] = 0.999 * memory[1] + 0.001 * d ** 2
    return memory[0] / (1 - 0.9 ** k) / (np.sqrt(memory[1] / (1 - 0.999 ** k)) + 1e-8)


plan = timetable(len(B), 32, 200)  # both optimisers see the same batches
race = {"SGD": film(B, outcome, plan, 1e-3), "Adam": film(B, outcome, plan, 1e-3, adam)}
chart(race, B, outcome)
print(complete({name: tally(expit(B @ frames[:, -1]), outcome, 0.5) for name, frames in race.items()}, "optimiser"))
# Standardising is a fixed preconditioner and Adam a learned one, which is why Adam needs fewer epochs.
