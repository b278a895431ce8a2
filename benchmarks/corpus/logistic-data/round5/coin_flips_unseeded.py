# %%
import random, math
import numpy as np
import matplotlib.pyplot as plt
# %% [markdown]
# # Ex 1
# %%
pts = []
ps = []
ys = []
for i in range(200):
    a = random.random()
    b = random.random()
    p = 1/(1+math.exp(-(4*a-2*b)))
    pts.append([a, b])
    ps.append(p)
    if random.random() < p:
        ys.append(1)
    else:
        ys.append(0)
print(ys[:10])
# %% [markdown]
# # Ex 2
# %%
pts = np.array(pts)
th = np.zeros(2)
for it in range(6000):
    guess = 1/(1+np.exp(-pts.dot(th)))
    grad = pts.T.dot(guess - ys)/200
    th = th - 2*grad
print("gradient at the end", grad)
print("my theta", th)
# %%
plt.scatter(pts[:,0], pts[:,1], c=ys)
plt.plot([0, 0.6], [0, -th[0]*0.6/th[1]], "r")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()
# %% [markdown]
# # Ex 3
# %%
ys2 = [1 if p >= 0.5 else 0 for p in ps]
plt.scatter(pts[:,0], pts[:,1], c=ys2)
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()
# %% [markdown]
# The second picture is cleaner because there is no coin flip. My theta changes each time I run it.
