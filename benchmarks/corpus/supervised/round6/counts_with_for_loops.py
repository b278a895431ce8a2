# %% [markdown]
# # Homework 3
# ## exercise 1

# %%
import math
import random
import numpy as np
import matplotlib.pyplot as plt

random.seed(5)
x1 = []
x2 = []
label = []
for i in range(60):
    x1.append(random.gauss(1, 1))
    x2.append(random.gauss(1, 1))
    label.append(0)
for i in range(60):
    x1.append(random.gauss(3, 1))
    x2.append(random.gauss(2.5, 1))
    label.append(1)
n = len(label)

plt.scatter(x1[:60], x2[:60], color="blue", label="0")
plt.scatter(x1[60:], x2[60:], color="red", label="1")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %%
a = 0
b = 0
c = 0   # bias
for step in range(800):
    da = 0
    db = 0
    dc = 0
    L = 0
    for i in range(n):
        p = 1 / (1 + math.exp(-(a * x1[i] + b * x2[i] + c)))
        if label[i] == 1:
            L = L - math.log(p)
        else:
            L = L - math.log(1 - p)
        da = da + (p - label[i]) * x1[i]
        db = db + (p - label[i]) * x2[i]
        dc = dc + (p - label[i])
    a = a - 0.3 * da / n
    b = b - 0.3 * db / n
    c = c - 0.3 * dc / n
    if step % 100 == 0:
        print(step, L / n)
print(a, b, c)

# %%
plt.scatter(x1[:60], x2[:60], color="blue", label="0")
plt.scatter(x1[60:], x2[60:], color="red", label="1")
plt.plot([0, 4], [-c / b, -(a * 4 + c) / b], color="black", label="boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()
# it is a line because p is 0.5 when a*x1 + b*x2 + c = 0

# %% [markdown]
# ## exercise 2

# %%
all_loss = []
all_acc = []
for B in [1, 10, 120]:
    a2 = 0
    b2 = 0
    c2 = 0
    list1 = []
    list2 = []
    order = list(range(n))
    for epoch in range(60):
        random.shuffle(order)
        da = db = dc = 0
        count = 0
        for i in order:
            p = 1 / (1 + math.exp(-(a2 * x1[i] + b2 * x2[i] + c2)))
            da += (p - label[i]) * x1[i]
            db += (p - label[i]) * x2[i]
            dc += p - label[i]
            count += 1
            if count == B:   # batch is full
                a2 -= 0.1 * da / B
                b2 -= 0.1 * db / B
                c2 -= 0.1 * dc / B
                da = db = dc = 0
                count = 0
        L = 0
        right = 0
        for i in range(n):
            p = 1 / (1 + math.exp(-(a2 * x1[i] + b2 * x2[i] + c2)))
            L += -(label[i] * math.log(p) + (1 - label[i]) * math.log(1 - p))
            if p >= 0.5 and label[i] == 1:
                right += 1
            if p < 0.5 and label[i] == 0:
                right += 1
        list1.append(L / n)
        list2.append(right / n * 100)
    all_loss.append(list1)
    all_acc.append(list2)

# %%
plt.plot(all_loss[0], label="1")
plt.plot(all_loss[1], label="10")
plt.plot(all_loss[2], label="120")
plt.legend(title="batch")
plt.xlabel("epoch")
plt.ylabel("loss")
plt.show()
plt.plot(all_acc[0], label="1")
plt.plot(all_acc[1], label="10")
plt.plot(all_acc[2], label="120")
plt.legend(title="batch")
plt.xlabel("epoch")
plt.ylabel("% correct")
plt.show()
# batch 1 goes down first but jumps because one point is not like the average. 120 is smooth and slow.

# %% [markdown]
# ## exercise 3

# %%
for t in [0.5, 0.3, 0.7]:
    TP = 0
    FP = 0
    FN = 0
    TN = 0
    for i in range(n):
        p = 1 / (1 + math.exp(-(a * x1[i] + b * x2[i] + c)))
        if p >= t:
            if label[i] == 1:
                TP += 1
            else:
                FP += 1
        else:
            if label[i] == 1:
                FN += 1
            else:
                TN += 1
    print("threshold is", t)
    print("true positives", TP)
    print("false positives", FP)
    print("false negatives", FN)
    print("true negatives", TN)
    pr = TP / (TP + FP)
    re = TP / (TP + FN)
    print("accuracy", (TP + TN) / n)
    print("precision", pr)
    print("recall", re)
    print("f1", 2 * pr * re / (pr + re))
    print()
# low threshold = more recall (illness), high threshold = more precision (spam)

# %% [markdown]
# ## exercise 4

# %%
f = open("diabetes.csv")
lines = f.readlines()
f.close()
X = []
Y = []
for line in lines[1:]:
    parts = line.strip().split(",")
    X.append([float(q) for q in parts[:8]] + [1.0])
    Y.append(int(parts[8]))
X = np.array(X)
Y = np.array(Y)
for j in range(8):
    X[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()

# %%
# here I use numpy, with for it was too slow
w = np.zeros(9)
list1 = []
list2 = []
order = list(range(768))
for epoch in range(200):
    random.shuffle(order)
    for j in range(24):
        rows = order[32 * j:32 * j + 32]
        p = 1 / (1 + np.exp(-np.dot(X[rows], w)))
        w = w - 0.001 * np.dot(p - Y[rows], X[rows]) / 32
    p = 1 / (1 + np.exp(-np.dot(X, w)))
    list1.append(-sum(Y * np.log(p) + (1 - Y) * np.log(1 - p)) / 768)
    list2.append(sum((p >= 0.5) == Y) / 768 * 100)
p_sgd = p

# %%
w = np.zeros(9)
m = [0] * 9
v = [0] * 9
list3 = []
list4 = []
for epoch in range(200):
    random.shuffle(order)
    for j in range(24):
        rows = order[32 * j:32 * j + 32]
        p = 1 / (1 + np.exp(-np.dot(X[rows], w)))
        g = np.dot(p - Y[rows], X[rows]) / 32
        k = epoch * 24 + j + 1
        for q in range(9):
            m[q] = 0.9 * m[q] + 0.1 * g[q]
            v[q] = 0.999 * v[q] + 0.001 * g[q] * g[q]
            w[q] = w[q] - 0.001 * (m[q] / (1 - 0.9 ** k)) / (math.sqrt(v[q] / (1 - 0.999 ** k)) + 0.00000001)
    p = 1 / (1 + np.exp(-np.dot(X, w)))
    list3.append(-sum(Y * np.log(p) + (1 - Y) * np.log(1 - p)) / 768)
    list4.append(sum((p >= 0.5) == Y) / 768 * 100)

# %%
plt.plot(list1, label="sgd")
plt.plot(list3, label="adam")
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.show()
plt.plot(list2, label="sgd")
plt.plot(list4, label="adam")
plt.xlabel("epoch")
plt.ylabel("% correct")
plt.legend()
plt.show()

# %%
for name, pp in [("sgd", p_sgd), ("adam", p)]:
    TP = FP = FN = TN = 0
    for i in range(768):
        if pp[i] >= 0.5 and Y[i] == 1:
            TP += 1
        elif pp[i] >= 0.5:
            FP += 1
        elif Y[i] == 1:
            FN += 1
        else:
            TN += 1
    pr = TP / (TP + FP)
    re = TP / (TP + FN)
    print(name)
    print("TP FP FN TN =", TP, FP, FN, TN)
    print("accuracy", round((TP + TN) / 768, 2), "precision", round(pr, 2), "recall", round(re, 2), "f1", round(2 * pr * re / (pr + re), 2))
# adam is faster because it divides by the size of the gradient
