# %%
import numpy as np, matplotlib.pyplot as plt
d = np.loadtxt('synthetic.txt')
print(d.shape); print(d[:3])

# %%
plt.hist(d[:,0], alpha=.5); plt.hist(d[:,1], alpha=.5); plt.title('just looking'); plt.show()

# %%
tr, te = np.split(d, [80])
sg = lambda a: 1/(1+np.exp(-a))
def sc(w):
    a = te[:,:2]@w
    return {'raw': float(np.mean(a*te[:,2] > 0)), 'msa': float(1-np.mean(((te[:,2]>0)-sg(a))**2))}

# %% [markdown]
# ### ex 1

# %%
def pcp(S, talk=True):
    w = np.zeros(2); ep = 0; bad = 1
    while bad and ep < 20:
        bad = 0; ep += 1
        for q in S[:,:2]*S[:,2:]:      # y*x once, saves typing
            if w@q <= 0:
                w += q; bad += 1
        if talk: print(ep, bad, w)
    return w, ep
wp, _ = pcp(tr)
print('perceptron', sc(wp))

# %%
plt.figure(figsize=(5,5))
plt.scatter(tr[:,0], tr[:,1], c=['tomato' if s>0 else 'teal' for s in tr[:,2]])
g = np.linspace(-1,1)
plt.plot(g, -wp[0]/wp[1]*g); plt.arrow(0,0,*(wp/5), head_width=.04)
plt.ylim(-1.1,1.1); plt.xlabel('x1'); plt.ylabel('x2'); plt.show()

# %%
# does the order matter? (not asked)
print('epochs needed on shuffled copies', [pcp(np.random.permutation(tr), False)[1] for _ in range(8)])

# %%
from sklearn.linear_model import Perceptron
print('sklearn gets', Perceptron(fit_intercept=False, shuffle=False, tol=None, max_iter=20).fit(tr[:,:2], tr[:,2]).coef_)

# %% [markdown]
# ### ex 2

# %%
def lgt(S, r=.8):
    w = np.zeros(2)
    for ep in range(20):
        for row in S:
            w += r*((row[2]>0)-sg(w@row[:2]))*row[:2]
    return w
wl = lgt(tr)
print('logistic', wl, sc(wl))

# %% [markdown]
# ### ex 3

# %%
tr3 = np.append(tr, [[1,-.5,-1]], axis=0)
print(tr3[-2:])
wp3, _ = pcp(tr3)
wl3 = lgt(tr3)
print('perceptron+1', sc(wp3))
print('logistic+1', wl3, sc(wl3))

# %%
# what if the odd point comes first instead
print('odd point first', pcp(np.roll(tr3, 1, axis=0), False)[0])

# %% [markdown]
# 1. logistic keeps growing w after everything is right so the probabilities get near 0/1
# 2. no separating line = always at least one error
# 3. logistic
