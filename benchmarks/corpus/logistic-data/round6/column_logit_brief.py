# %%
import numpy as np, matplotlib.pyplot as plt, statsmodels.api as sm
np.random.seed(0)
# %%
# part 1
x1 = np.random.uniform(size=200)
x2 = np.random.uniform(size=200)
score = 4*x1 + -2*x2
pr = np.exp(score)/(1+np.exp(score))
y = (np.random.uniform(size=200) <= pr)*1
# %%
# part 2
design = sm.add_constant(np.column_stack([x1, x2]))
out = sm.GLM(y, design, family=sm.families.Binomial()).fit()
print(out.params)
c0, c1, c2 = out.params
plt.scatter(x1, x2, c=y)
plt.plot(np.sort(x1), -(c0 + c1*np.sort(x1))/c2)
plt.ylim(0, 1)
plt.show()
# %%
# part 3
y_new = (score >= 0.5)*1
plt.scatter(x1, x2, c=y_new)
plt.show()
# %% [markdown]
# second plot is cleaner, no overlap
