# %% [markdown]
# # ex 1

# %%
import random
import math
import numpy as np
from matplotlib import pyplot as plt

xs = []
ys = []
for i in range(1, 201):
    xs.append(i / 200)
    ys.append(2 * (i / 200) + 1 + random.gauss(0, 0.1))

def error(a, b):
    total = 0
    for i in range(200):
        total += (a + b * xs[i] - ys[i]) ** 2
    return total / 200

def slopes(a, b, chosen):
    da = 0
    db = 0
    for i in chosen:
        da += 2 * (a + b * xs[i] - ys[i])
        db += 2 * (a + b * xs[i] - ys[i]) * xs[i]
    return da / len(chosen), db / len(chosen)

# %%
for size in [1, 10, 50, 200]:
    a = 0
    b = 0
    alist = [a]
    blist = [b]
    errors = [error(a, b)]
    for epoch in range(40):
        numbers = list(range(200))
        random.shuffle(numbers)
        while len(numbers) > 0:
            da, db = slopes(a, b, numbers[:size])
            numbers = numbers[size:]
            a -= 0.1 * da
            b -= 0.1 * db
        alist.append(a)
        blist.append(b)
        errors.append(error(a, b))
    plt.figure(1)
    plt.plot(errors, label=size)
    plt.figure(2)
    plt.plot(alist, blist, label=size)
plt.xlabel("a")
plt.ylabel("b")
plt.legend()
plt.figure(1)
plt.xlabel("epoch")
plt.ylabel("error")
plt.legend()
plt.show()

# %% [markdown]
# # ex 2

# %%
answers = []
for size in [1, 5, 20, 200]:
    alist = []
    for k in range(100):
        alist.append(slopes(0, 0, random.sample(range(200), size)))
    answers.append(np.var(alist, axis=0).mean())
plt.figure()
plt.scatter([1, 5, 20, 200], answers)
plt.xlabel("size")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# The variance goes down when the batch is bigger.
# # ex 3

# %%
A, B = np.meshgrid(np.arange(-2, 2, 0.04), np.arange(-1, 2, 0.04))
plt.figure()
plt.contour(A, B, (A*A - 1)**2 + 10*(B - A*A)**2, 60)
for step, variance in [(0.005, 0.1), (0.005, 0.7), (0.01, 0.1), (0.01, 0.7)]:
    a = 0.5
    b = -0.8
    alist = [a]
    blist = [b]
    for k in range(400):
        da = 4*a*(a*a - 1) - 40*a*(b - a*a) + random.gauss(0, math.sqrt(variance))
        db = 20*(b - a*a) + random.gauss(0, math.sqrt(variance))
        a -= step * da
        b -= step * db
        alist.append(a)
        blist.append(b)
    plt.plot(alist, blist, label="step %s variance %s" % (step, variance))
plt.legend()
plt.show()

# %% [markdown]
# # ex 4

# %%
import pandas
table = pandas.read_csv("insurance (1).csv")
for c in ["age", "bmi", "children", "charges"]:
    table[c] = (table[c] - table[c].mean()) / table[c].std()
table["one"] = 1
xs = table[["one", "age", "bmi", "children"]].values
ys = table["charges"].values

plt.figure()
for size in [1, 10, 50, 1338]:
    w = np.array([1.0, 1.0, 1.0, 1.0])
    errors = []
    for epoch in range(12):
        numbers = list(range(1338))
        random.shuffle(numbers)
        while len(numbers) > 0:
            chosen = numbers[:size]
            numbers = numbers[size:]
            w -= 0.01 * 2 * np.dot(np.dot(xs[chosen], w) - ys[chosen], xs[chosen]) / len(chosen)
        errors.append(((np.dot(xs, w) - ys) ** 2).mean())
    plt.plot(errors, label=size)
    print(size, w)
plt.xlabel("epoch")
plt.ylabel("error")
plt.legend()
plt.show()
