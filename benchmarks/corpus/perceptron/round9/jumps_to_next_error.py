# %% [markdown]
# # Perceptron
# Between two errors w does not change, so I test all the remaining rows at once and jump to the next error.
# ## Part 1

# %%
from functools import reduce
import numpy as np
import matplotlib.pyplot as plt

rec = np.loadtxt("synthetic.txt", dtype=[("x", float, 2), ("y", float)])
fit_rows, held = rec[:int(.8 * rec.size)], rec[int(.8 * rec.size):]
σ = lambda z: np.reciprocal(1 + np.exp(-z))

def marks(w):
    z = held["x"] @ w
    return f"raw accuracy = {np.average(np.sign(z) == held['y']):.3f}, mean-square accuracy = {1 - np.average(((held['y'] + 1) / 2 - σ(z)) ** 2):.4f}"

def rosenblatt(rows):
    w, book = np.zeros(2), {}
    for epoch in range(1, 21):
        at, missed = 0, []
        while (ahead := np.flatnonzero(rows["y"][at:] * (rows["x"][at:] @ w) <= 0)).size:
            i = at + ahead[0]
            w = w + rows["y"][i] * rows["x"][i]
            missed.append(int(i)); at = i + 1
        book[epoch] = (len(missed), w)
        if not missed:
            break
    print("\n".join(f"epoch {e:>2}   errors {n:>2}   weights {v}" for e, (n, v) in book.items()))
    return w

w = rosenblatt(fit_rows)
print(marks(w))
fig, (plane, hist) = plt.subplots(1, 2, figsize=(10, 4))
for c in (1, -1):
    x = fit_rows["x"][fit_rows["y"] == c]
    plane.scatter(x[:, 0], x[:, 1], label=f"class {c}"); hist.hist(x @ w, alpha=.6)
plane.plot([-.6, .6], np.polyval([-w[0] / w[1], 0], [-.6, .6]), "k", label="boundary")
plane.set(xlabel="x1", ylabel="x2"); hist.set(xlabel="w·x", ylabel="training rows"); fig.legend(); plt.show()

# %% [markdown]
# ## Part 2
# No jumping here, as every row moves w. Twenty epochs are one fold over twenty copies of the rows.

# %%
nudge = lambda w, r: w + .8 * ((r["y"] + 1) / 2 - σ(w @ r["x"])) * r["x"]
logit_fit = lambda rows, epochs=20: reduce(nudge, np.tile(rows, epochs), np.zeros(2))
w = logit_fit(fit_rows)
print("logistic weights", w); print(marks(w))

# %% [markdown]
# ## Part 3

# %%
spoiled = np.concatenate([fit_rows, np.array([((1, -.5), -1)], dtype=rec.dtype)])
print("Perceptron:", marks(rosenblatt(spoiled)))
print("Logistic:", marks(logit_fit(spoiled)))
print("movement of the logistic weights in the last epoch:", np.linalg.norm(logit_fit(spoiled) - logit_fit(spoiled, 19)))

# %% [markdown]
# Mean-square accuracy rewards long weights. The perceptron always finds a next error now; the logistic weights hardly move
# between epochs, so that is the one for noisy labels.
