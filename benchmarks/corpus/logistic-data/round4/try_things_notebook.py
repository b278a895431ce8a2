# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import LogisticRegression as LR

# %%
# how does binomial work with an array again
np.random.binomial(1, [0.01, 0.5, 0.99])

# %% [markdown]
# ex1

# %%
np.random.seed(123)
xx = np.random.uniform(size=400).reshape(200, 2)
tt = np.array([4, -2])
lin = (xx*tt).sum(1)
pp = np.exp(lin)/(1+np.exp(lin))
yy = np.zeros(200)
for i in range(200):
    if np.random.uniform() < pp[i]:
        yy[i] = 1
print(pd.DataFrame({'p': pp, 'y': yy}).head(8).T)

# %%
plt.scatter(xx[:,0], xx[:,1], c=pp); plt.colorbar(); plt.title('probabilities'); plt.show()

# %% [markdown]
# ex2

# %%
m = LR().fit(xx, yy)
print('first try', m.coef_, m.intercept_)

# %% [markdown]
# oops that has an intercept and L2 by default. again:

# %%
m = LR(fit_intercept=False, C=1e10, tol=1e-8).fit(xx, yy)
print('real answer', m.coef_)

# %%
c1, c2 = m.coef_[0]
plt.figure()
plt.scatter(xx[yy==0,0], xx[yy==0,1], label='0')
plt.scatter(xx[yy==1,0], xx[yy==1,1], label='1')
g = np.linspace(0, 1)
plt.fill_between(g, 0, -c1/c2*g, alpha=.1, color='orange')
plt.plot(g, -c1/c2*g, 'k')
plt.ylim(0,1); plt.legend(); plt.xlabel('x1'); plt.ylabel('x2'); plt.show()

# %% [markdown]
# ex3

# %%
yy = (lin >= 0).astype(int)   # p>=.5 is the same as logit>=0
plt.figure()
plt.scatter(xx[yy==0,0], xx[yy==0,1], marker='s', label='0')
plt.scatter(xx[yy==1,0], xx[yy==1,1], marker='s', label='1')
plt.legend(); plt.xlabel('x1'); plt.ylabel('x2'); plt.show()

# %%
print('on the threshold labels', LR(fit_intercept=False, C=1e10, max_iter=500).fit(xx, yy).coef_)   # blows up
