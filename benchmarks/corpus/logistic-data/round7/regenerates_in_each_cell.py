# %% [markdown]
# ## Exercise 1 / 課題1

# %%
import numpy as np
import matplotlib.pyplot as plt
import statsmodels.api as sm
np.random.seed(3)

X = np.random.random((200, 2))
theta = [4, -2]
p = 1/(1+np.exp(-np.dot(X, theta)))
y = (np.random.random(200) < p).astype(int)
print(y[:20])

# %% [markdown]
# ## Exercise 2 / 課題2

# %%
res = sm.Logit(y, X).fit()   # 切片なし (no add_constant)
print(res.summary())
t1, t2 = res.params
print("theta hat =", t1, t2)

# %%
plt.figure()
plt.scatter(X[y==1,0], X[y==1,1], c="red", label="1")
plt.scatter(X[y==0,0], X[y==0,1], c="blue", label="0")
xx = np.arange(0, 1.01, 0.1)
plt.plot(xx, -t1/t2*xx, c="green", label="fitted boundary")
plt.axis([0, 1, 0, 1])
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 3 / 課題3

# %%
X = np.random.random((200, 2))
theta = [4, -2]
p = 1/(1+np.exp(-np.dot(X, theta)))
y = (p >= 0.5).astype(int)

plt.figure()
plt.scatter(X[y==1,0], X[y==1,1], c="red", label="1")
plt.scatter(X[y==0,0], X[y==0,1], c="blue", label="0")
#plt.plot(xx, -t1/t2*xx, c="green")
plt.axis([0, 1, 0, 1])
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("threshold")
plt.legend()
plt.show()

# %% [markdown]
# 1. It comes from the comparison with a random number. Red and blue are mixed only in the first figure.
# 2. Because the data is finite. I would increase the number of points.
# 3. The parameters diverge.
