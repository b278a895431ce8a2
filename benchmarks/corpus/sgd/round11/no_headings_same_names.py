# %%
import numpy as np
import matplotlib.pyplot as plt
import random
random.seed(0)
np.random.seed(0)

# %%
N = 200
X = np.arange(1,N+1)/N
Y = 2*X+1+np.random.normal(0,0.1,N)

# %%
def f(theta,X):
    return theta[0]+theta[1]*X
def loss(theta,X,Y):
    return np.sum((f(theta,X)-Y)**2)/len(X)
def grad(theta,X,Y):
    r = f(theta,X)-Y
    return np.array([2*r.sum(), 2*r.dot(X)])/len(X)

# %%
def sgd(theta,X,Y,lr,batch,epochs):
    losses = []
    thetas = []
    for e in range(epochs):
        for it in range(len(X)//batch):
            idx = random.sample(range(len(X)),batch)
            thetas.append(theta)
            theta = theta-lr*grad(theta,X[idx],Y[idx])
        losses.append(loss(theta,X,Y))
    thetas.append(theta)
    return theta,losses,np.array(thetas)

# %%
for batch in [1,10,50,N]:
    theta,losses,thetas = sgd(np.array([0.,0.]),X,Y,0.02,batch,60)
    plt.figure(figsize=(9,3))
    plt.subplot(121)
    plt.plot(losses)
    plt.subplot(122)
    plt.plot(thetas[:,0],thetas[:,1])
    plt.suptitle("batch "+str(batch))
    plt.show()
    print(theta)

# %%
theta = np.array([2.,-1.])
res = []
for batch in [1,5,20,N]:
    g = []
    for it in range(100):
        idx = random.sample(range(N),batch)
        g.append(grad(theta,X[idx],Y[idx]))
    m = np.mean(g,axis=0)
    s = 0
    for it in range(100):
        s += np.linalg.norm(g[it]-m)**2
    res.append(s/100)
plt.figure()
plt.plot([1,5,20,N],res,"o-")
plt.show()
res

# %%
def loss(theta):
    return (theta[0]**2-1)**2+10*(theta[1]-theta[0]**2)**2
def grad(theta):
    return np.array([4*theta[0]*(theta[0]**2-1)-40*theta[0]*(theta[1]-theta[0]**2), 20*(theta[1]-theta[0]**2)])
def sgd(theta,lr,var,epochs):
    thetas = [theta]
    for e in range(epochs):
        theta = theta-lr*(grad(theta)+np.random.normal(0,np.sqrt(var),2))
        thetas.append(theta)
    return np.array(thetas)

# %%
X,Y = np.meshgrid(np.linspace(-2,2,100),np.linspace(-1,3,100))
plt.figure()
plt.contour(X,Y,loss([X,Y]),50,alpha=.5)
for lr in [0.001,0.01]:
    for var in [0.1,0.5]:
        thetas = sgd(np.array([0.,2.]),lr,var,1500)
        plt.plot(thetas[:,0],thetas[:,1],label=f"{lr=} {var=}")
plt.legend()
plt.show()

# %%
import pandas as pd
df = pd.read_csv("insurance.csv")
df.head()

# %%
X = df[["age","bmi","children"]]
Y = df["charges"]
X = ((X-X.mean())/X.std()).values
Y = ((Y-Y.mean())/Y.std()).values
N = len(X)
X = np.hstack([np.ones((N,1)),X])

# %%
def f(theta,X):
    return X@theta
def loss(theta,X,Y):
    return np.sum((f(theta,X)-Y)**2)/len(X)
def grad(theta,X,Y):
    return 2*X.T@(f(theta,X)-Y)/len(X)
def sgd(theta,X,Y,lr,batch,epochs):
    losses = []
    g = []
    for e in range(epochs):
        for it in range(len(X)//batch):
            idx = random.sample(range(len(X)),batch)
            theta = theta-lr*grad(theta,X[idx],Y[idx])
        losses.append(loss(theta,X,Y))
        g.append(np.linalg.norm(grad(theta,X,Y)))
    return theta,losses,g

# %%
res = [sgd(np.full(4,0.5),X,Y,0.01,batch,20) for batch in [1,10,50,N]]
for i in [1,2]:
    plt.figure()
    for r in res:
        plt.plot(r[i])
    plt.legend(["1","10","50","GD"])
    plt.title(["","loss","grad norm"][i])
    plt.show()

# %%
for batch,r in zip([1,10,50,N],res):
    print(batch,r[0])
