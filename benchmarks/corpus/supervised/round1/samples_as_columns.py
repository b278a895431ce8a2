# SMM homework 3. Conventions from my linear algebra course: one sample per COLUMN, the row of
# ones at the bottom, labels s = -1/+1. With s = 2y - 1 the BCE of a sample is log(1 + exp(-s w.x)).
# An optimiser is an endless generator of iterates; watch() looks at it once per epoch.
from itertools import count, islice

import numpy as np
from matplotlib import pyplot as plt
from scipy.special import expit

rs = np.random.Generator(np.random.Philox(2026))
F = np.float32

lift = lambda A: np.vstack([A, np.ones(A.shape[1])]).astype(F)
risk = lambda w, A, s: np.logaddexp(0, -s * (w @ A)).mean()
slope = lambda w, A, s: -(A * (s * expit(-s * (w @ A)))).mean(axis=1)
hits = lambda w, A, s: 100 * np.mean(np.where(w @ A >= 0, 1, -1) == s)


def draws(n, b):
    while True:
        yield from np.array_split(rs.permutation(n), range(b, n, b))


def plain(A, s, b, eta):
    w = np.zeros(len(A), F)
    for J in draws(s.size, b):
        w = w - eta * slope(w, A[:, J], s[J])
        yield w


def adaptive(A, s, b, eta):
    w = np.zeros(len(A), F)
    M = np.zeros((2, len(A)))  # both moments, one per row
    beta = np.array([[0.9], [0.999]])
    for k, J in zip(count(1), draws(s.size, b)):
        g = slope(w, A[:, J], s[J])
        M = beta * M + (1 - beta) * np.stack([g, g * g])
        m, v = M / (1 - beta ** k)
        w = (w - eta * m / (np.sqrt(v) + 1e-8)).astype(F)
        yield w


def watch(method, A, s, b, eta, E):
    per_epoch = -(-s.size // b)
    ends = islice(method(A, s, b, eta), per_epoch - 1, None, per_epoch)
    log = np.zeros(E, dtype=[("bce", float), ("acc", float)])
    for e, w in zip(range(E), ends):
        log[e] = risk(w, A, s), hits(w, A, s)
    return w, log


def card(name, w, A, s, cut=0.5):
    said = expit(w @ A) >= cut
    tn, fp, fn, tp = np.bincount(2 * (s > 0) + said, minlength=4)
    P, R = tp / (tp + fp), tp / (tp + fn)
    print(f"--- {name}")
    print(f"    TP {tp:4d} | FN {fn:4d}")
    print(f"    FP {fp:4d} | TN {tn:4d}")
    print(f"    accuracy {(tp + tn) / s.size:.1%}  precision {P:.1%}  recall {R:.1%}  F1 {2 / (1 / P + 1 / R):.1%}")


# ============ 1 ============
sizes = [180, 120]
pts = np.hstack([[[0.5], [1.0]] + 1.2 * rs.standard_normal((2, sizes[0])),
                 [[3.5], [2.5]] + 0.8 * rs.standard_normal((2, sizes[1]))])
s = np.repeat([-1, 1], sizes).astype(F)
A = lift(pts)

w_gd = np.zeros(3, F)
for _ in range(3000):
    w_gd = w_gd - 0.3 * slope(w_gd, A, s)
print("Exercise 1: (w1, w2, bias) =", w_gd, " BCE =", risk(w_gd, A, s))

fig, ax = plt.subplot_mosaic([["data", "fit"]], figsize=(10, 4.5), sharex=True, sharey=True)
for a in ax.values():
    a.scatter(*pts[:, s < 0], marker="o", c="teal", s=14, label="class 0")
    a.scatter(*pts[:, s > 0], marker="^", c="crimson", s=14, label="class 1")
    a.set(xlabel="$x_1$", ylabel="$x_2$")
normal, offset = w_gd[:2], w_gd[2]
foot = -offset * normal / (normal @ normal)  # the point of the line nearest to the origin
along = np.array([-normal[1], normal[0]]) / np.hypot(*normal)
ax["fit"].plot(*(foot[:, None] + np.outer(along, [-4, 5])), "k", label="decision boundary")
ax["data"].set_title("the two clusters")
ax["fit"].set_title("logistic regression, full GD")
ax["fit"].legend()
# The sigmoid only relabels the level sets of w.x, and those are parallel lines.

# ============ 2 ============
fig, grid = plt.subplots(2, 3, figsize=(12, 6), sharex=True, sharey="row")
for (top, bottom), b in zip(grid.T, (1, 10, s.size)):
    _, log = watch(plain, A, s, b, 0.1, 60)
    top.plot(1 + np.arange(len(log)), log["bce"], "C0")
    bottom.plot(1 + np.arange(len(log)), log["acc"], "C2")
    top.set_title(f"$N_{{batch}}$ = {b}")
    bottom.set_xlabel("epoch")
grid[0, 0].set_ylabel("BCE loss")
grid[1, 0].set_ylabel("accuracy (%)")
# b = 1 is near the minimum in a few epochs and then jitters; b = N is smooth and slow.
# A mean of b independent gradients has 1/b of the variance of one.

# ============ 3 ============
print("Exercise 3")
for c in (0.5, 0.3, 0.7):
    card(f"threshold {c}", w_gd, A, s, cut=c)
# A lower cut can only turn negatives into positives: recall rises, and precision usually pays for it.
# Which of the two errors is the expensive one depends on the problem.

# ============ 4 ============
table = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1, unpack=True)
raw, sick = table[:8], (2 * table[8] - 1).astype(F)
D = lift((raw - raw.mean(1, keepdims=True)) / raw.std(1, ddof=1, keepdims=True))

print("Exercise 4")
fig, ax = plt.subplot_mosaic("L;A", figsize=(7, 7), sharex=True)
for name, method in dict(SGD=plain, Adam=adaptive).items():
    w, log = watch(method, D, sick, 32, 1e-3, 200)
    ax["L"].plot(np.arange(1, 201), log["bce"], label=name)
    ax["A"].plot(np.arange(1, 201), log["acc"], label=name)
    card(name, w, D, sick)
ax["L"].set(ylabel="BCE", title="Pima diabetes")
ax["A"].set(ylabel="accuracy (%)", xlabel="epoch")
ax["L"].legend()
ax["A"].legend()
# Standardised rows give a well conditioned Hessian. Adam moves each weight by up to about eta per step
# however small the gradient is, so it arrives first and then wobbles; SGD slows down with the gradient.
plt.show()
