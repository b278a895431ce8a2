# %% [markdown]
# # Ex 1

# %%
import random
import math
import numpy as np
import matplotlib.pyplot as plt

# try with 5 points
X = np.random.rand(5,2)
print(X)

# %%
X = []
for i in range(200):
    X.append([random.random(), random.random()])

p = []
for i in range(200):
    z = 4*X[i][0] - 2*X[i][1]
    p.append(1/(1+math.exp(-z)))

y = []
for i in range(200):
    r = random.random()
    if r < p[i]:
        y.append(1)
    else:
        y.append(0)

X = np.array(X)
print(y[:10], sum(y))

# %% [markdown]
# # Ex 2

# %%
from sklearn.linear_model import LogisticRegression
model = LogisticRegression()
model.fit(X,y)
print(model.coef_, model.intercept_)

# %% [markdown]
# this is with the defaults, they have the intercept and the penalty so I do it again without

# %%
model = LogisticRegression(C=1e10, fit_intercept=False)
model.fit(X,y)
theta = model.coef_[0]
print("fitted theta", theta)

# %%
plt.scatter(X[:,0],X[:,1],c=y)
x = np.linspace(0,1,100)
plt.plot(x,-theta[0]*x/theta[1],color="red")
plt.ylim(0,1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# # Ex 3

# %%
y = []
for i in range(200):
    if p[i] >= 0.5:
        y.append(1)
    else:
        y.append(0)

# %%
plt.scatter(X[:,0],X[:,1],c=y)
plt.ylim(0,1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("threshold")
plt.show()

# %% [markdown]
# In the first plot the colors are mixed and in the second no. The fit is not 4,-2 because 200 points are few.
