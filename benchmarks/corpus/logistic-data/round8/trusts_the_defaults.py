# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

# %% [markdown]
# ## 1

# %%
np.random.seed(3)
df = pd.DataFrame(np.random.random((200,2)), columns=['a','b'])
df['p'] = 1/(1+np.exp(-(4*df.a-2*df.b)))
df['y'] = (np.random.random(200) < df.p)*1
df.describe()

# %% [markdown]
# ## 2

# %%
# m = LogisticRegression().fit(df[['a','b']], df.y)   # has intercept!!
m = LogisticRegression(fit_intercept=False).fit(df[['a','b']], df.y)
print(m.coef_)
c = m.coef_[0]
df.plot.scatter('a','b',c='y',cmap='winter')
plt.plot([0,1],[0,-c[0]/c[1]],'r'); plt.ylim(0,1)
plt.show()

# %% [markdown]
# ## 3

# %%
df['y2'] = (df.p>=.5)*1
df.plot.scatter('a','b',c='y2',cmap='winter')
plt.show()

# %% [markdown]
# randomness = the coin flips, thats why plot 1 is mixed. fit is a bit small, probably needs more data. on y2 it would blow up
