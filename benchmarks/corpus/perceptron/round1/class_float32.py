# %% [markdown]
# # Two online learners

# %%
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

table = np.loadtxt("./data/synthetic.txt", dtype=np.float32)
train, test = np.split(table, [len(table) * 4 // 5])


class OnlineLearner:
    epochs = 20

    def __init__(self):
        self.w = np.zeros(2, dtype=np.float32)
        self.trace = []

    def done(self, mistakes):
        return False

    def fit(self, rows):
        for _ in range(self.epochs):
            mistakes = 0
            for row in rows:
                mistakes += self.observe(row[:2], row[2])
            self.trace.append((mistakes, self.w.copy()))
            if self.done(mistakes):
                break
        return self

    def evaluate(self, rows):
        margin = rows[:, :2].dot(self.w)
        positive = (rows[:, 2] > 0).astype(np.float32)
        return {
            "raw": float((margin * rows[:, 2] > 0).mean()),
            "mean_square": float(1 - np.square(positive - expit(margin)).mean()),
        }

# %% [markdown]
# ## Exercise 1: perceptron

# %%
class Perceptron(OnlineLearner):
    def observe(self, x, label):
        wrong = label * self.w.dot(x) <= 0
        if wrong:
            self.w += label * x
        return int(wrong)

    def done(self, mistakes):
        return mistakes == 0


pct = Perceptron().fit(train)
for i, (k, w) in enumerate(pct.trace, start=1):
    print("Epoch", i, "| mistakes:", k, "| weights:", w)
print(pct.evaluate(test))

# %%
fig, ax = plt.subplots(figsize=(5, 5))
pts = ax.scatter(train[:, 0], train[:, 1], c=train[:, 2], cmap="bwr")
a, b = np.meshgrid(np.linspace(-1, 1, 60), np.linspace(-1, 1, 60))
ax.contour(a, b, pct.w[0] * a + pct.w[1] * b, levels=[0], colors="green")
ax.legend(*pts.legend_elements(), title="label")
ax.set(xlabel="feature 1", ylabel="feature 2", title="Perceptron boundary")
plt.show()

# %% [markdown]
# ## Exercise 2: logistic regression

# %%
class Logistic(OnlineLearner):
    eta = np.float32(0.8)

    def observe(self, x, label):
        target = np.float32(label > 0)
        z = self.w.dot(x)
        self.w += self.eta * (target - expit(z)) * x
        return int(label * z <= 0)


logit = Logistic().fit(train)
print(logit.w, logit.evaluate(test))

# %% [markdown]
# ## Exercise 3: the contrary point

# %%
dirty = np.concatenate([train, np.float32([[1, -0.5, -1]])])
fig, axs = plt.subplots(1, 2, figsize=(10, 3.5))
for ax, kind in zip(axs, (Perceptron, Logistic)):
    learner = kind().fit(dirty)
    print(kind.__name__, learner.w, learner.evaluate(test))
    path = np.array([w for _, w in learner.trace])
    ax.plot(path, marker=".")
    ax.legend(["w1", "w2"])
    ax.set(title=kind.__name__, xlabel="epoch", ylabel="weight")
plt.show()
