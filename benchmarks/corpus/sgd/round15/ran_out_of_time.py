# %% [markdown]
# # homework 2 (sgd)
# ## part 1

# %%
import numpy as np
import pandas as pd
from matplotlib import pyplot as plt

xs = np.linspace(0, 1, 200)
ys = 2*xs + 1 + np.random.normal(0, .1, 200)
data = np.vstack([xs*0 + 1, xs]).T

def cost(th, A, b):
    return np.mean((np.dot(A, th) - b)**2)

def dcost(th, A, b):
    return 2*np.dot(A.T, np.dot(A, th) - b)/len(b)

def run2(A, b, size, lr, n):
    th = np.random.randn(A.shape[1])*.1
    allth = [th]
    allc = [cost(th, A, b)]
    for ep in range(n):
        order = list(range(len(b)))
        np.random.shuffle(order)
        while len(order) > 0:
            now = order[:size]
            order = order[size:]
            th = th - lr*dcost(th, A[now], b[now])
        allth.append(th)
        allc.append(cost(th, A, b))
    return np.array(allth), allc

# %%
fig, ax = plt.subplots(4, 2, figsize=(9, 12))
i = 0
for size in [1, 10, 50, 200]:
    t, c = run2(data, ys, size, .05, 50)
    ax[i][0].plot(c)
    ax[i][0].set_title("loss per epoch, batch " + str(size))
    ax[i][1].plot(t[:, 0], t[:, 1], '.-')
    ax[i][1].set_title("theta1 vs theta0, batch " + str(size))
    i = i + 1
plt.tight_layout()
plt.show()

# %% [markdown]
# 200 is normal GD, it is smooth but did not get to (1,2) yet. the small ones get there fast and then shake because of the random batches

# %% [markdown]
# ## part 2

# %%
th = np.array([0, 0])
out = []
for size in [1, 5, 20, 200]:
    gs = []
    for k in range(100):
        now = np.random.choice(200, size, replace=False)
        gs.append(dcost(th, data[now], ys[now]))
    out.append(np.var(gs, axis=0).mean())
print(out)
plt.plot([1, 5, 20, 200], out, marker='o')
plt.xlabel('batch size')
plt.ylabel('variance')
plt.show()

# %% [markdown]
# more points = better average = less shaking, but slower

# %% [markdown]
# ## part 3

# %%
def f3(a, b):
    return (a**2 - 1)**2 + 10*(b - a**2)**2

def df3(a, b):
    return np.array([4*a*(a**2 - 1) - 40*a*(b - a**2), 20*(b - a**2)])

g1, g2 = np.meshgrid(np.linspace(-1.5, 1.5), np.linspace(-.5, 1.5))
plt.contour(g1, g2, f3(g1, g2), 40, linewidths=.5)
for lr in [.005, .01]:
    for s2 in [.1, .5]:
        p = [np.array([0, 1.])]
        for k in range(500):
            p.append(p[k] - lr*(df3(p[k][0], p[k][1]) + np.random.randn(2)*np.sqrt(s2)))
        plt.plot([q[0] for q in p], [q[1] for q in p], label="lr=" + str(lr) + " var=" + str(s2))
plt.legend()
plt.xlabel('theta1')
plt.ylabel('theta2')
plt.show()

# %% [markdown]
# the noise decides if it goes left or right at the saddle. with big noise it never really stops

# %% [markdown]
# ## part 4

# %%
ins = pd.read_csv('insurance.csv')
ins = ins.drop(['sex', 'smoker', 'region'], axis=1)
ins = (ins - ins.mean())/ins.std()
b4 = ins.pop('charges').values
ins['bias'] = 1
for size in [1, 10, 50, 1338]:
    t, c = run2(ins.values, b4, size, .01, 40)
    plt.plot(c, label="batch " + str(size))
    print(size, t[-1])
plt.legend()
plt.xlabel('epoch')
plt.ylabel('loss')
plt.show()
# TODO gradient norm plot

# %% [markdown]
# they all go to about the same place since its convex. didnt have time for the rest sorry
