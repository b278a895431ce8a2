# Homework 3 without mutation: an epoch is a fold over batches, a run is a scan over epochs.
from functools import partial, reduce
from itertools import accumulate
from pprint import pprint

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib import pyplot as plt

rand = np.random.default_rng
sigma = lambda z: 1 / (1 + np.exp(-z))
# a table is a matrix whose last column is the label
xs, ys = (lambda T: T[:, :-1]), (lambda T: T[:, -1])
prob = lambda w, T: sigma(xs(T) @ w)
nll = lambda w, T: -np.log(np.abs(1 - ys(T) - prob(w, T))).mean()
hit = lambda w, T: ((prob(w, T) >= .5) == ys(T)).mean()
nabla = lambda w, T: xs(T).T @ (prob(w, T) - ys(T)) / len(T)

# a state is a tuple whose head is w
sgd = lambda eta, s, T: (s[0] - eta * nabla(s[0], T),)
deal = lambda T, size, seed: np.split(rand(seed).permutation(T), range(size, len(T), size))
scan = lambda step, s0, T, size, epochs: tuple(
    s[0] for s in accumulate(range(epochs), lambda s, e: reduce(step, deal(T, size, e), s), initial=s0))


def curves(runs, T):
    long = pd.DataFrame([(name, e, what, f(w, T)) for name, ws in runs.items() for e, w in enumerate(ws)
                         for what, f in (("loss", nll), ("accuracy", hit))],
                        columns=["run", "epoch", "measure", "value"])
    _, axes = plt.subplots(1, 2, figsize=(11, 4))
    for ax, (what, part) in zip(axes, long.groupby("measure", sort=False)):
        sns.lineplot(part, x="epoch", y="value", hue="run", estimator=None, ax=ax).set_ylabel(what)
    plt.show()


cells = lambda w, T, c: {k: int(((prob(w, T) >= c) == said)[ys(T) == true].sum())
                         for k, said, true in (("TP", 1, 1), ("FP", 1, 0), ("FN", 0, 1), ("TN", 0, 0))}
rates = lambda TP, FP, FN, TN: dict(accuracy=(TP + TN) / (TP + FP + FN + TN), precision=TP / (TP + FP),
                                    recall=TP / (TP + FN), F1=2 * TP / (2 * TP + FP + FN))
verdict = lambda w, T, c: (lambda m: m | {k: round(r, 4) for k, r in rates(**m).items()})(cells(w, T, c))
show = partial(pprint, sort_dicts=False, width=150)

# Exercise 1
blob = lambda mu, sd, label: np.c_[np.ones(120), rand(40 + label).normal(mu, sd, (120, 2)), np.full(120, label)]
toy = np.r_[blob((-1.5, -1), 1.5, 0), blob((1.5, 1), 1, 1)]
w_star, = reduce(partial(sgd, .2), [toy] * 600, (np.zeros(3),))
show({"w": w_star.round(4).tolist(), "loss": float(nll(w_star, toy))})
_, (plain, ruled) = plt.subplots(1, 2, figsize=(11, 4))
for ax in (plain, ruled):
    ax.scatter(toy[:, 1], toy[:, 2], c=ys(toy), cmap="cividis")
height = lambda a: -(w_star[0] + w_star[1] * a) / w_star[2]
ruled.plot((-2, 2), tuple(map(height, (-2, 2))), "r")
ruled.set_title("decision boundary")
plt.show()
# monotone . affine has the same level sets as affine, i.e. lines

# Exercise 2
curves({f"batch {size}": scan(partial(sgd, .05), (np.zeros(3),), toy, size, 40) for size in (1, 10, len(toy))}, toy)
# a short batch is a poor summary of the table, hence the noise; but the fold is longer, hence the speed

# Exercise 3
show({f"threshold {c}": verdict(w_star, toy, c) for c in (.5, .3, .7)})
# recall is antitone in the threshold and precision tends the other way; the use case picks the point

# Exercise 4
z = lambda M: (M - M.mean(0)) / M.std(0)
pima = (lambda M: np.c_[np.ones(len(M)), z(xs(M)), ys(M)])(pd.read_csv("diabetes.csv").to_numpy(float))


def adam(eta, s, T):
    w, m0, v0 = s
    d = nabla(w, T)
    m, v = .9 * m0 + .1 * d, .999 * v0 + .001 * d * d
    return w - eta * m / (np.sqrt(v) + 1e-8), m, v


runs = {"SGD": scan(partial(sgd, 1e-3), (np.zeros(9),), pima, 32, 200),
        "Adam": scan(partial(adam, 1e-3), (np.zeros(9), 0, 0), pima, 32, 200)}
curves(runs, pima)
show({name: verdict(ws[-1], pima, .5) for name, ws in runs.items()})
# z puts all features on one scale, so the loss is round; Adam divides by the gradient's size and arrives first
