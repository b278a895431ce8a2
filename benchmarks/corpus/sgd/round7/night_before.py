# %%
import numpy as np
import matplotlib.pyplot as plt
import random
random.seed(1); np.random.seed(1)

# %% [markdown]
# # ex 1

# %%
N=200
xs=np.linspace(0,1,N)
ys=2*xs+1+0.1*np.random.randn(N)
data=np.vstack([np.ones(N),xs]).T
data.shape

# %%
def loss(w,A,t): return ((A.dot(w)-t)**2).mean()
def grad(w,A,t): return 2*A.T.dot(A.dot(w)-t)/len(t)
print(loss(np.array([1,2]),data,ys)) # should be about 0.01 ok

# %%
# def train(bs):
#     for i in range(100):
#         w -= lr*grad(w)
def train2(A,t,bs,lr,E):
    w=np.zeros(A.shape[1])
    W=[w]; Ls=[loss(w,A,t)]
    for e in range(E):
        for _ in range(len(t)//bs):
            ii=random.sample(range(len(t)),bs)
            w=w-lr*grad(w,A[ii],t[ii])
        W.append(w); Ls.append(loss(w,A,t))
        #print(e,Ls[-1])
    return np.array(W),Ls

# %%
for bs in [1,10,50,200]:
    W,Ls=train2(data,ys,bs,0.1,50)
    plt.figure(figsize=(9,3))
    plt.subplot(121); plt.semilogy(Ls); plt.xlabel('epoch'); plt.ylabel('loss'); plt.title('bs='+str(bs))
    plt.subplot(122); plt.plot(W[:,0],W[:,1],'.-'); plt.xlabel('theta0'); plt.ylabel('theta1'); plt.title('path bs='+str(bs))
    plt.show()

# %% [markdown]
# gd smooth bc it uses all the data (also why its slow). sgd is jumpy but does many more updates. bigger bs = less jumpy

# %% [markdown]
# # ex 2

# %%
w=np.array([2.,-1.])
out=[]
for bs in [1,5,20,200]:
    gs=[]
    for _ in range(100):
        ii=random.sample(range(N),bs)
        gs.append(grad(w,data[ii],ys[ii]))
    out.append(np.var(gs,axis=0).mean())  # need a single number
print(out)
plt.figure()
plt.plot([1,5,20,200],out,'x-'); plt.xlabel('bs'); plt.ylabel('V')
plt.show()

# %% [markdown]
# errors cancel in a big batch so steps are more similar, but costs more. 20 looks enough

# %% [markdown]
# # ex 3

# %%
F=lambda a,b:(a*a-1)**2+10*(b-a*a)**2
dF=lambda a,b:np.array([44*a**3-4*a-40*a*b,20*b-20*a*a])  # expanded on paper
print(dF(1,1),dF(0,0))

# %%
u=np.linspace(-1.5,1.5,120); v=np.linspace(-1,1.6,120)
plt.figure(figsize=(8,6))
plt.contour(u,v,F(u[None,:],v[:,None]),[.05,.2,.5,1,2,4,8,16,32],colors='lightgray')
for lr,s2 in [(0.01,0.9),(0.01,0.04),(0.003,0.9),(0.003,0.04)]:
    p=np.array([0.,-0.9]); P=[p]
    for _ in range(1000):
        p=p-lr*(dF(*p)+s2**.5*np.random.randn(2))
        P.append(p)
    P=np.array(P)
    plt.plot(P[:,0],P[:,1],lw=.8,label='lr %g var %g'%(lr,s2))
plt.legend(); plt.xlabel('theta1'); plt.ylabel('theta2')
plt.show()

# %% [markdown]
# noise kicks it off the saddle at 0,0. too much and it never sits still

# %% [markdown]
# # ex 4

# %%
import pandas as pd
#d=pd.read_csv('/content/drive/MyDrive/insurance.csv')
d=pd.read_csv('insurance.csv')
for c in ['age','bmi','children','charges']:
    d[c]=(d[c]-d[c].mean())/d[c].std()
d['one']=1.0
A=d[['one','age','bmi','children']].values; t=d.charges.values

# %%
plt.figure()
for bs in [1338,1,10,50]:
    W,Ls=train2(A,t,bs,0.01,50)
    plt.plot(Ls,label='GD' if bs==1338 else 'bs='+str(bs))
    print(bs,'final w',W[-1])
plt.legend(); plt.xlabel('epoch'); plt.ylabel('loss')
plt.show()

# %%
# TODO gradient norm plot!!

# %% [markdown]
# same story as ex 1. convex so they all go to the same place, gd just needs more epochs
