# %%
import numpy as np, matplotlib.pyplot as plt
import pandas as pd
import time
# from google.colab import files
# files.upload()

# %% [markdown]
# # ex 1

# %%
N=200
xs=np.arange(N)/N
np.random.seed(3)
ys=2*xs+1+np.random.randn(N)*np.sqrt(0.01)
A=np.stack([np.ones(N),xs],1)
A.shape, ys.shape

# %%
def loss(w,A,b): return ((A@w-b)**2).mean()
def grad(w,A,b): return 2*A.T@(A@w-b)/len(b)

# check
w=np.array([.3,.7]); h=1e-6
print(grad(w,A,ys), (loss(w+[h,0],A,ys)-loss(w,A,ys))/h)

# %%
# def run(B):
#     w=np.zeros(2)
#     for i in range(1000):
#         w-=0.5*grad(w,A,ys)
def run2(A,b,B,lr=0.05,ep=100):
    w=np.zeros(A.shape[1]); W=[w]; Ls=[loss(w,A,b)]
    for e in range(ep):
        for s in range(len(b)//B):
            ii=np.random.randint(len(b),size=B) if B<len(b) else np.arange(B)
            w=w-lr*grad(w,A[ii],b[ii])
        W.append(w); Ls.append(loss(w,A,b))
    return np.array(W),Ls

# %%
res={}
for B in [1,10,50,200]:
    t0=time.time()
    res[B]=run2(A,ys,B)
    print(B,res[B][0][-1],'took',round(time.time()-t0,2))

# %%
plt.figure()
for B in res: plt.loglog(np.arange(1,101),res[B][1][1:],label=f'B={B}')
plt.legend();plt.xlabel('epoch');plt.ylabel('loss');plt.show()
plt.figure()
for B in res: plt.plot(*res[B][0].T,'.-',label=f'B={B}')
plt.legend();plt.xlabel('theta0');plt.ylabel('theta1');plt.show()

# %% [markdown]
# B=200 is GD, smooth since no randomness but only 1 step per epoch. small B = more steps + more noise

# %% [markdown]
# # ex 2

# %%
w_fix=np.zeros(2)
out=[]
for B in [1,5,20,200]:
    gs=[]
    for k in range(100):
        ii=np.random.choice(N,B,replace=False)
        gs.append(grad(w_fix,A[ii],ys[ii]))
    gs=np.array(gs)
    #print(gs[:3])
    out.append(gs.var(axis=0).mean())
print(out)

# %%
plt.figure()
plt.plot([1,5,20,200],out,'x-');plt.xlabel('B');plt.ylabel('V');plt.show()

# %% [markdown]
# goes down like 1/B, so steps are more reliable, but cost B times more

# %% [markdown]
# # ex 3

# %%
F=lambda a,b:(a*a-1)**2+10*(b-a*a)**2
dF=lambda a,b:np.array([4*a*(a*a-1)-40*a*(b-a*a),20*(b-a*a)])
g1,g2=np.meshgrid(np.linspace(-1.8,1.8,150),np.linspace(-1,2,150))
plt.figure(figsize=(8,6))
plt.contour(g1,g2,np.log(F(g1,g2)+.05),20,alpha=.4)
for lr,var in [(.01,.01),(.01,.7),(.002,.01),(.002,.7)]:
    p=np.array([-.15,1.2]);P=[p]
    for i in range(1500):
        p=p-lr*(dF(*p)+var**.5*np.random.randn(2));P.append(p)
    P=np.array(P)
    plt.plot(P[:,0],P[:,1],lw=1,label=f'lr {lr} var {var}')
plt.legend();plt.xlabel('theta1');plt.ylabel('theta2');plt.show()

# %% [markdown]
# noise pushes it off the saddle. too much -> never settles

# %% [markdown]
# # ex 4

# %%
d=pd.read_csv('insurance.csv')
d.head()

# %%
d2=d[['age','bmi','children','charges']]
d2=(d2-d2.mean())/d2.std()
A4=np.c_[np.ones(len(d2)),d2.values[:,:3]]; b4=d2.values[:,3]
plt.figure()
for B in [len(b4),1,10,50]:
    W,Ls=run2(A4,b4,B,lr=0.01,ep=40)
    nm='GD' if B==len(b4) else f'SGD {B}'
    plt.plot(Ls,label=nm)
    print(nm,'final theta',W[-1].round(3))
plt.legend();plt.xlabel('epoch');plt.ylabel('loss');plt.show()

# %%
# TODO gradient norm plot!!

# %% [markdown]
# same minimum because convex. sgd gets there in way fewer epochs
