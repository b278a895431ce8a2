# %% [markdown]
# # Two learners in plain Python
# ## Exercise 1

# %%
from math import exp
from statistics import fmean
from typing import NamedTuple
import matplotlib.pyplot as plt

class V(NamedTuple):
    a: float
    b: float
    def __add__(s, o): return V(s.a + o.a, s.b + o.b)
    def __rmul__(s, k): return V(k * s.a, k * s.b)
    def __matmul__(s, o): return s.a * o.a + s.b * o.b
    def __str__(s): return f"({s.a:.5f}, {s.b:.5f})"

with open("synthetic.txt") as fh:
    examples = [(V(float(a), float(b)), int(float(y))) for a, b, y in map(str.split, fh)]
seen, unseen = examples[:len(examples) * 8 // 10], examples[len(examples) * 8 // 10:]
squash = lambda z: 1 / (1 + exp(-z))

def grade(who, w):
    print(who, "| raw accuracy", fmean(y * (w @ x) > 0 for x, y in unseen),
          "| mean-square accuracy", round(1 - fmean(((y + 1) // 2 - squash(w @ x)) ** 2 for x, y in unseen), 5))

def perceptron(rows, w=V(0, 0), epoch=1):
    slips = 0
    for x, y in rows:
        if y * (w @ x) <= 0:
            w, slips = w + y * x, slips + 1
    print(f"after epoch {epoch}: errors = {slips}, w = {w}")
    return w if slips == 0 or epoch == 20 else perceptron(rows, w, epoch + 1)

w = perceptron(seen)
grade("perceptron", w)
for x, y in seen:
    plt.plot(x.a, x.b, "ro" if y == 1 else "bs", ms=4)
plt.plot([w.b / w.a, -w.b / w.a], [-1, 1], "k")
plt.title("red circles +1, blue squares -1"); plt.xlabel("first feature"); plt.ylabel("second feature"); plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def logistic(rows):
    w, ends = V(0, 0), []
    for _ in range(20):
        for x, y in rows:
            w = w + 0.8 * ((y + 1) // 2 - squash(w @ x)) * x
        ends.append(w)
    return ends

grade("logistic regression", logistic(seen)[-1])

# %% [markdown]
# ## Exercise 3

# %%
seen.append((V(1, -0.5), -1))
grade("perceptron", perceptron(seen))
ends = logistic(seen)
print("last logistic weights:", *ends[-4:])
grade("logistic regression", ends[-1])

# %% [markdown]
# The perceptron stops once it is barely right, so its probabilities are timid. It can never be right on all rows after the
# new point, while the logistic pulls reach a balance. Logistic regression is my pick for dirty labels.
