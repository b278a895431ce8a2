# %%
import numpy as np
import matplotlib.pyplot as plt
X=np.array([[1.2,3.1],[2,2.7],[2.5,2.9],[3,3.2],[3.2,4],[4,4.5],[4.5,5],[5,5.2]])
y=np.array([0,0,0,0,1,1,1,1])

# %% [markdown]
# ### 1)

# %%
def sig(z): return 1/(1+np.exp(-z))
def fwd(w,b): return sig(X@w+b)
def loss(p): return -(y*np.log(p+1e-12)+(1-y)*np.log(1-p+1e-12)).mean()
w=np.zeros(2);b=0
print(loss(fwd(w,b)))

# %% [markdown]
# ### 2)

# %%
# try it first
for i in range(500):
    p=fwd(w,b)
    w=w-0.1*X.T@(p-y)/8
    b=b-0.1*(p-y).mean()
print(loss(fwd(w,b)))

# %%
# works, now for real
ls=[]
for i in range(2000):
    p=fwd(w,b)
    ls.append(loss(p))
    w=w-0.1*X.T@(p-y)/8
    b=b-0.1*(p-y).mean()
print(w,b)

# %% [markdown]
# ### 3)

# %%
plt.plot(ls);plt.xlabel('epoch');plt.ylabel('loss');plt.show()
plt.scatter(X[:,0],X[:,1],c=y)
t=np.array([1.5,4.5])
plt.plot(t,(-b-w[0]*t)/w[1]);plt.xlabel('x1');plt.ylabel('x2');plt.show()

# %% [markdown]
# straight because wx+b=0 is a line (w = angle, b = shift). mse has flat gradients with sigmoid. weights would keep growing and loss -> 0
