# %%
import math
import matplotlib.pyplot as plt
rows = []
for line in open("synthetic.txt"):
    if line.strip():
        rows.append([float(v) for v in line.split()])
train = rows[:80]
test = rows[80:]
print(len(train), len(test))
# %% [markdown]
# ## Exercise 1
# %%
def scores(a, b):
    right = 0
    sq = 0
    for p, q, y in test:
        if (a*p + b*q) * y > 0:
            right += 1
        sq += ((y+1)/2 - 1/(1+math.exp(-(a*p + b*q))))**2
    print("raw", right/len(test), "mean square", 1 - sq/len(test))

a = b = 0
for e in range(20):
    wrong = 0
    for p, q, y in train:
        if y*(a*p + b*q) <= 0:
            a, b = a + y*p, b + y*q
            wrong += 1
    print("epoch", e, "errors", wrong, "weights", a, b)
    if wrong == 0:
        break
scores(a, b)
# %%
for p, q, y in train:
    plt.scatter(p, q, color="red" if y == 1 else "blue")
plt.plot([-1, 1], [a/b, -a/b])
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()
# %% [markdown]
# ## Exercise 2
# %%
a = b = 0
for e in range(20):
    for p, q, y in train:
        step = 0.8*((y+1)/2 - 1/(1+math.exp(-(a*p + b*q))))
        a += step*p
        b += step*q
scores(a, b)
# %% [markdown]
# ## Exercise 3
# %%
train.append([1, -0.5, -1])
a = b = 0
for e in range(20):
    wrong = 0
    for p, q, y in train:
        if y*(a*p + b*q) <= 0:
            a += y*p
            b += y*q
            wrong += 1
    print("epoch", e, "errors", wrong, "weights", a, b)
    if wrong == 0:
        break
scores(a, b)
# %%
c = d = 0
for e in range(20):
    for p, q, y in train:
        s = 1/(1+math.exp(-(c*p + d*q)))
        c += 0.8*((y+1)/2 - s)*p
        d += 0.8*((y+1)/2 - s)*q
    print(e, c, d)
scores(c, d)
