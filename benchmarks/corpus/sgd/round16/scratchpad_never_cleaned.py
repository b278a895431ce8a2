# %% [markdown]
# # es 1

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(5)
N=200
x=np.array([i/N for i in range(N)])
y=2*x+1+np.random.randn(N)*.1
plt.figure();plt.plot(x,y,'.');plt.xlabel('x');plt.ylabel('y');plt.show()

# %%
def run(bs,lr=.05,ep=70):
    a=b=0
    LL=[];aa=[a];bb=[b]
    for e in range(ep):
        p=np.random.permutation(N)
        for i in range(0,N,bs):
            xx=x[p[i:i+bs]];yy=y[p[i:i+bs]]
            r=a+b*xx-yy
            a-=lr*2*r.mean()
            b-=lr*2*(r*xx).mean()
            #print(a,b)
            aa.append(a);bb.append(b)
        LL.append(((a+b*x-y)**2).mean())
    return LL,aa,bb
run(10,ep=2)[0]  # test

# %%
r1=run(1);r10=run(10);r50=run(50);rN=run(N)
plt.figure()
plt.plot(r1[0],label='1');plt.plot(r10[0],label='10');plt.plot(r50[0],label='50');plt.plot(rN[0],label='GD')
plt.yscale('log');plt.xlabel('epoch');plt.ylabel('loss');plt.legend(title='batch');plt.show()
plt.figure()
plt.plot(r1[1],r1[2],label='1',lw=.5)
plt.plot(r10[1],r10[2],label='10')
plt.plot(r50[1],r50[2],label='50')
plt.plot(rN[1],rN[2],label='GD')
plt.xlabel('th0');plt.ylabel('th1');plt.legend(title='batch');plt.show()
# gd smooth but only 1 step/epoch, bs 1 jumps around but is there right away

# %% [markdown]
# # es 2

# %%
a,b=0,0
vs=[]
for bs in [1,5,20,200]:
    g0=[];g1=[]
    for k in range(100):
        j=np.random.choice(N,bs,False)
        r=a+b*x[j]-y[j]
        g0.append(2*r.mean());g1.append(2*(r*x[j]).mean())
    vs.append(np.var(g0)+np.var(g1))
print(vs)
plt.figure();plt.plot([1,5,20,200],vs,'o-');plt.xlabel('batch');plt.ylabel('var');plt.show()
# ~1/B, 0 for the full one. bigger = steadier but slower

# %% [markdown]
# # es 3

# %%
def F(a,b): return (a*a-1)**2+10*(b-a*a)**2
def dF(a,b): return np.array([4*a*(a*a-1)-40*a*(b-a*a),20*(b-a*a)])
A,B=np.meshgrid(np.arange(-2,2,.02),np.arange(-1,3,.02))
plt.figure(figsize=(8,7))
plt.contour(A,B,F(A,B)**.5,30,linewidths=.5)
#for lr,s2 in [(.1,.5)]:  explodes
for lr,s2 in [(.002,.04),(.002,.8),(.012,.04),(.012,.8)]:
    w=np.array([.3,2.]);W=[w]
    for k in range(600):
        w=w-lr*(dF(*w)+s2**.5*np.random.randn(2))
        W.append(w)
    W=np.array(W)
    plt.plot(W[:,0],W[:,1],label=f'lr {lr} var {s2}')
plt.xlabel('th1');plt.ylabel('th2');plt.legend();plt.show()
# saddle in 0, noise kicks you off it. big noise = never settles

# %% [markdown]
# # es 4

# %%
import pandas as pd
d=pd.read_csv('insurance.csv')
d.head()

# %%
for c in ['age','bmi','children','charges']:
    d[c]=(d[c]-d[c].mean())/d[c].std()
d['one']=1.
X=d[['one','age','bmi','children']].values;Y=d.charges.values
M=len(Y)
f,ax=plt.subplots(2,figsize=(8,8))
for bs in [M,1,10,50]:
    w=np.zeros(4);LL=[];GG=[]
    for e in range(60):
        p=np.random.permutation(M)
        for i in range(0,M,bs):
            j=p[i:i+bs]
            g=2*X[j].T@(X[j]@w-Y[j])/len(j)
            w=w-.01*g
        r=X@w-Y
        LL.append(r@r/M);GG.append(np.linalg.norm(2*X.T@r/M))
    ax[0].plot(LL,label=f'bs {bs}');ax[1].plot(GG,label=f'bs {bs}')
    print('bs',bs,'w',w)
ax[0].set_ylabel('loss');ax[1].set_ylabel('|grad|');ax[1].set_xlabel('epoch');ax[0].legend();ax[1].legend();plt.show()
# same minimum since convex, gd not there yet. sgd way cheaper per step
