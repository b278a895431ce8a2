# %% [markdown]
# ### 第1题 (Exercise 1)
# %%
import numpy as np
from matplotlib import pyplot as plt
data = np.array([[1.2,3.1,0],[2.0,2.7,0],[2.5,2.9,0],[3.0,3.2,0],[3.2,4.0,1],[4.0,4.5,1],[4.5,5.0,1],[5.0,5.2,1]])
X = np.c_[np.ones(8), data[:,:2]]  # 第一列是偏置
y = data[:,2:]
sig = lambda z: 1/(1+np.exp(-z))
h = lambda theta,X: sig(X@theta)
def J(theta,X,y):
    p = h(theta,X)
    return float(np.mean(-y*np.log(p+1e-10)-(1-y)*np.log(1-p+1e-10)))
print(J(np.zeros((3,1)),X,y))
# %% [markdown]
# ### 第2题 (Exercise 2)
# %%
def grad(theta,X,y):
    return X.T@(h(theta,X)-y)/len(y)
theta = np.zeros((3,1))
alpha = 0.1
loss_his = np.zeros(2000)
for k in range(2000):
    loss_his[k] = J(theta,X,y)
    theta = theta-alpha*grad(theta,X,y)
    # print(k,theta)
print('b =',theta[0,0],' w =',theta[1:,0])
# %% [markdown]
# ### 第3题 (Exercise 3)
# %%
plt.figure(figsize=(11,4))
plt.subplot(121)
plt.plot(loss_his,'r');plt.xlabel('epoch');plt.ylabel('loss')
plt.subplot(122)
xx,yy = np.meshgrid(np.linspace(0,6,120),np.linspace(2,6,120))
zz = h(theta,np.c_[np.ones(xx.size),xx.ravel(),yy.ravel()]).reshape(xx.shape)
plt.contourf(xx,yy,zz,20,cmap='RdBu',alpha=.3)
plt.contour(xx,yy,zz,[0.5],colors='k')  # 决策边界
plt.scatter(data[:4,0],data[:4,1],c='r',label='y=0')
plt.scatter(data[4:,0],data[4:,1],c='b',label='y=1')
plt.xlabel('x1');plt.ylabel('x2');plt.legend();plt.show()
