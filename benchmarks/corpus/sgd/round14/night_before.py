# %%
import numpy as np, matplotlib.pyplot as plt
import pandas as pd

# %% [markdown]
# # ex 1

# %%
np.random.seed(0)
N=200
x=np.arange(N)/N
y=2*x+1+0.1*np.random.randn(N)
X=np.c_[np.ones(N),x]
X.shape

# %%
def mse(w,X,y): return ((X@w-y)**2).mean()
def grad(w,X,y): return 2*X.T@(X@w-y)/len(y)

def sgd(X,y,bs,lr=0.05,ep=100):
    w=np.zeros(X.shape[1]); L=[]; W=[w]; G=[]
    for e in range(ep):
        p=np.random.permutation(len(y))
        for i in range(0,len(y),bs):
            j=p[i:i+bs]
            w=w-lr*grad(w,X[j],y[j])
        # print(e,w)
        L.append(mse(w,X,y)); W.append(w); G.append(np.linalg.norm(grad(w,X,y)))
    return np.array(W),L,G

# %%
tmp=sgd(X,y,10,ep=5)
tmp[1]  # goes down ok

# %%
res=[sgd(X,y,b) for b in (1,10,50,N)]
for r,b in zip(res,(1,10,50,N)): plt.semilogy(r[1],label=b)
plt.legend(title='batch');plt.xlabel('epoch');plt.ylabel('mse');plt.show()
for r,b in zip(res,(1,10,50,N)): plt.plot(*r[0].T,'.-',label=b)
plt.legend(title='batch');plt.xlabel('t0');plt.ylabel('t1');plt.show()

# %% [markdown]
# gd smooth but 1 step per epoch, sgd noisy but many steps. bigger batch = less noise

# %% [markdown]
# # ex 2

# %%
w=np.array([0.,1.])
vs=[]
for b in (1,5,20,N):
    gs=[]
    for _ in range(100):
        j=np.random.permutation(N)[:b]
        gs.append(grad(w,X[j],y[j]))
    gs=np.array(gs)
    vs.append(((gs-gs.mean(0))**2).sum(1).mean())
plt.plot((1,5,20,N),vs,'x-');plt.xlabel('B');plt.ylabel('V');plt.show()
vs

# %% [markdown]
# ~1/B, so steps are more alike but cost more

# %% [markdown]
# # ex 3

# %%
F=lambda a,b:(a*a-1)**2+10*(b-a*a)**2
dF=lambda a,b:np.array([4*a*(a*a-1)-40*a*(b-a*a),20*(b-a*a)])
aa,bb=np.meshgrid(np.linspace(-2,2,150),np.linspace(-1,2,150))
plt.figure(figsize=(9,6))
plt.contour(aa,bb,np.log(F(aa,bb)+.1),20,alpha=.4)
for lr,var in [(.005,.05),(.005,.5),(.015,.05),(.015,.5)]:
    t=np.array([0.,-.7]); T=[t]
    for _ in range(600):
        t=t-lr*(dF(*t)+np.random.normal(0,var,2))
        T.append(t)
    T=np.array(T)
    plt.plot(T[:,0],T[:,1],label=f'lr {lr} variance {var}')
plt.legend();plt.xlabel('t1');plt.ylabel('t2');plt.show()

# %% [markdown]
# noise gets it off the saddle. too much and it jitters forever

# %% [markdown]
# # ex 4

# %%
df=pd.read_csv('insurance.csv')
df.head()

# %%
d=df[['age','bmi','children','charges']].values
d=(d-d.mean(0))/d.std(0)
X2=np.c_[np.ones(len(d)),d[:,:3]]; y2=d[:,3]
f,(a1,a2)=plt.subplots(1,2,figsize=(11,4))
for b in (1,10,50,len(d)):
    W,L,G=sgd(X2,y2,b,ep=40)
    a1.plot(L,label=b);a2.semilogy(G,label=b)
    print(b,W[-1])
a1.set_title('loss');a2.set_title('grad norm');a1.set_xlabel('epoch');a2.set_xlabel('epoch');a1.legend();a2.legend()
plt.show()

# %% [markdown]
# same as ex 1, convex so same answer. batch 1 is really noisy here. sgd better for big data because steps are cheap
