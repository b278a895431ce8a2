# %% [markdown]
# I use labels s = 2y - 1 and keep only the rows z = s * (x, 1). The margin of a sample is z.theta,
# its cross-entropy is log(1 + exp(-margin)), and it is classified correctly when the margin is positive.

# %%
import numpy as np
from matplotlib import pyplot as plt
from scipy import stats

F = np.float32
rs = np.random.RandomState(77)
LOG = np.dtype([("epoch", "i4"), ("loss", "f4"), ("acc", "f4")])


def logistic(u):
    return 0.5 * (1 + np.tanh(u / 2))


def fold(x, s):
    return (s[:, None] * np.pad(x, ((0, 0), (0, 1)), constant_values=1)).astype(F)


def risk(Z, th):
    return np.logaddexp(0, -Z @ th).mean()


def pull(Z, th):
    """Minus the gradient of the risk."""
    return np.einsum("i,ij->j", logistic(-Z @ th), Z) / len(Z)


# %% 1 -- full gradient descent
neg = stats.multivariate_normal([0, 0], [[1.6, 0.4], [0.4, 1.0]]).rvs(180, random_state=rs)
pos = stats.multivariate_normal([3, 1.5], [[1.0, -0.2], [-0.2, 0.8]]).rvs(120, random_state=rs)
x = np.r_[neg, pos]
s = np.repeat([-1, 1], [180, 120])
Z = fold(x, s)

th_gd = np.zeros(3, F)
for it in range(1200):
    th_gd += 0.25 * pull(Z, th_gd)
print("weights", th_gd[:2], "bias", th_gd[2], "loss", risk(Z, th_gd))

fig, (a, b) = plt.subplots(ncols=2, figsize=(11, 4.5))
for ax in (a, b):
    ax.scatter(*neg.T, marker="_", color="navy", label="class 0 (s = -1)")
    ax.scatter(*pos.T, marker="+", color="crimson", label="class 1 (s = +1)")
normal = th_gd[:2]
foot = -th_gd[2] * normal / (normal @ normal)
along = np.array([-normal[1], normal[0]]) / np.linalg.norm(normal)
b.plot(*(foot + np.outer([-4, 4], along)).T, color="k", label="decision boundary")
b.legend()
plt.show()

# %% [markdown]
# The boundary is everything orthogonal to the weight vector through one foot point: a line.

# %% 2 -- batches drawn independently, ceil(N / B) of them to an epoch
def fit(Z, B, epochs, move):
    th = np.zeros(Z.shape[1], F)
    log = np.zeros(epochs, LOG)
    for e in range(epochs):
        for _ in range(-(-len(Z) // B)):
            pick = rs.choice(len(Z), B, replace=False)
            th += move(pull(Z[pick], th))
        log[e] = e + 1, risk(Z, th), np.mean(Z @ th > 0)
    return th, log


sizes = [1, 10, len(Z)]
logs = np.stack([fit(Z, B, 40, lambda d: 0.1 * d)[1] for B in sizes], axis=1)

fig, (a, b) = plt.subplots(nrows=2, sharex=True, figsize=(7, 7))
a.semilogy(logs["epoch"], logs["loss"])
b.plot(logs["epoch"], logs["acc"], drawstyle="steps-post")
a.set_ylabel("cross-entropy")
b.set_ylabel("accuracy")
b.set_xlabel("epoch")
a.legend([f"B = {B}" for B in sizes])
plt.show()

# %% [markdown]
# With B = 1 one sample of negative margin kicks the line a long way; in a large batch the kicks cancel.
# B = N pays for its smoothness with one step per epoch.

# %% 3 -- all thresholds at once
def sheet(prob, s, cuts, heads):
    said = (prob >= cuts).astype(int)
    real = (s > 0).astype(int)
    tp, fp = real @ said, (1 - real) @ said
    fn, tn = real @ (1 - said), (1 - real) @ (1 - said)
    P, R = tp / (tp + fp), tp / (tp + fn)
    print(" " * 10 + "".join(f"{h:>15}" for h in heads))
    for name, row in zip(("TP", "FP", "FN", "TN"), (tp, fp, fn, tn)):
        print(f"{name:<10}" + "".join(f"{c:15d}" for c in row))
    for name, row in dict(accuracy=(tp + tn) / len(s), precision=P, recall=R, F1=stats.hmean([P, R])).items():
        print(f"{name:<10}" + "".join(f"{c:15.4f}" for c in row))


cuts = np.array([0.3, 0.5, 0.7])
prob = logistic(s * (Z @ th_gd))
sheet(prob[:, None], s, cuts, [f"threshold {c}" for c in cuts])

# %% [markdown]
# A threshold slides the line parallel to itself, trading FP against FN. The application sets the exchange rate.

# %% 4 -- Pima
raw = np.genfromtxt("diabetes.csv", delimiter=",", skip_header=1)
sp = 2 * raw[:, 8] - 1
Zp = fold(stats.zscore(raw[:, :8], axis=0), sp)


def adam_move(eta):
    mom, k = np.zeros((2, Zp.shape[1])), 0
    beta = np.array([[0.9], [0.999]])

    def move(d):
        nonlocal mom, k
        k += 1
        mom = beta * mom + (1 - beta) * np.stack([d, d * d])
        mean, square = mom / (1 - beta ** k)
        return eta * mean / (np.sqrt(square) + 1e-8)
    return move


th_s, log_s = fit(Zp, 32, 200, lambda d: 1e-3 * d)
th_a, log_a = fit(Zp, 32, 200, adam_move(1e-3))

fig, axs = plt.subplots(ncols=2, figsize=(11, 4))
for ax, key, word in zip(axs, ("loss", "acc"), ("cross-entropy", "accuracy")):
    ax.plot("epoch", key, "-", data=log_s, label="SGD")
    ax.plot("epoch", key, "--", data=log_a, label="Adam")
    ax.set(xlabel="epoch", ylabel=word)
    ax.legend()
plt.show()

sheet(logistic(sp[:, None] * (Zp @ np.c_[th_s, th_a])), sp, 0.5, ["SGD", "Adam"])

# %% [markdown]
# z-scores make every coordinate of the gradient comparable. Adam normalises them again as it goes,
# so it arrives first and then wobbles around the optimum, while SGD is still on its way at epoch 200.
