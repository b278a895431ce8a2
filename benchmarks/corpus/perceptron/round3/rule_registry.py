# %%
from dataclasses import dataclass, field
import numpy as np
import matplotlib.pyplot as plt
from sklearn.model_selection import train_test_split
from sklearn.metrics import accuracy_score, mean_squared_error

blob = np.genfromtxt("./synthetic.txt")
Xa, Xb, ya, yb = train_test_split(blob[:, :-1], blob[:, -1], train_size=0.8, shuffle=False)

RULES = {}
def rule(fn):
    RULES[fn.__name__] = fn
    return fn

def phi(z):
    return 1 / (1 + np.exp(-z))

@dataclass
class Trial:
    kind: str
    w: np.ndarray = field(default_factory=lambda: np.zeros(2))

    def epochs(self, X, y):
        for n in range(1, 21):
            moved = 0
            for xi, yi in zip(X, y):
                gain = RULES[self.kind](self.w @ xi, yi)
                self.w = self.w + gain * xi
                moved += int(gain != 0)
            yield n, moved, self.w
            if moved == 0:
                return

    def __str__(self):
        z = Xb @ self.w
        return "%-10s raw=%.3f  mean-square=%.4f" % (
            self.kind, accuracy_score(yb, np.sign(z)), 1 - mean_squared_error((yb + 1) / 2, phi(z)))

# %% [markdown]
# # 1 Perceptron

# %%
@rule
def perceptron(z, y):
    return y if y * z <= 0 else 0

one = Trial("perceptron")
for n, moved, w in one.epochs(Xa, ya):
    print("epoch", n, "errors", moved, "weights", w)
print(one)

gx, gy = np.meshgrid(*[np.linspace(-1.1, 1.1, 50)] * 2)
plt.contourf(gx, gy, one.w[0] * gx + one.w[1] * gy, levels=[-99, 0, 99], colors=["#ccf", "#fcc"])
plt.scatter(Xa[:, 0], Xa[:, 1], c=ya, cmap="bwr")
plt.xlabel("feature 1"); plt.ylabel("feature 2")
plt.show()

# %% [markdown]
# # 2 Logistic regression

# %%
@rule
def logistic(z, y):
    return 0.8 * ((y + 1) / 2 - phi(z))

two = Trial("logistic")
norms = [np.linalg.norm(w) for _, _, w in two.epochs(Xa, ya)]
print(two)
print("norm of w:", np.round(norms[::4], 1))

# %% [markdown]
# # 3 The contrary point

# %%
Xc, yc = np.r_[Xa, [[1, -0.5]]], np.r_[ya, -1]
fig, panes = plt.subplots(1, 2, figsize=(9, 4))
for kind, pane in zip(RULES, panes):
    again = Trial(kind)
    walk = np.array([w for _, _, w in again.epochs(Xc, yc)])
    pane.plot(*walk.T, "o-")
    pane.set(title=kind, xlabel="w1", ylabel="w2")
    print(again)
plt.show()
