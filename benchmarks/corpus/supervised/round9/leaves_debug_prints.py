# %%
import numpy as np, matplotlib.pyplot as plt
import pandas as pd
import time
from sklearn import metrics
# from sklearn.linear_model import LogisticRegression

# %% [markdown]
# EXERCISE 1

# %%
np.random.seed(0)
n=100
#c0=np.random.randn(n,2)+[-3,-3]   too easy
c0=np.random.randn(n,2)+[1,-1]
c1=np.random.randn(n,2)+[-0.5,1]
data=np.r_[c0,c1]; lab=np.r_[np.zeros(n),np.ones(n)]
print(data.shape,lab.shape)
plt.plot(*c0.T,'.',label='y=0'); plt.plot(*c1.T,'x',label='y=1'); plt.legend(); plt.xlabel('x1'); plt.ylabel('x2')
plt.show()

# %%
def s(z): return 1/(1+np.exp(-z))
def Loss(th,X,y):
    p=s(X@th)
    return -(y@np.log(p+1e-10)+(1-y)@np.log(1-p+1e-10))/len(y)
def Grad(th,X,y):
    # print(X.shape,th.shape)
    return (s(X@th)-y)@X/len(y)

data1=np.insert(data,0,1,axis=1)
print(Loss(np.zeros(3),data1,lab), np.log(2)) # ok
tt=np.array([.1,.2,.3])
print(Grad(tt,data1,lab)[1], (Loss(tt+[0,1e-6,0],data1,lab)-Loss(tt,data1,lab))/1e-6) # ok!!

# %%
th=np.random.randn(3)
for it in range(20): th=th-0.01*Grad(th,data1,lab)
print('test',Loss(th,data1,lab)) # too slow, more its

# %%
th=np.random.randn(3)
for it in range(1500): th=th-0.3*Grad(th,data1,lab)
print(th,Loss(th,data1,lab))
xs=np.linspace(-3,4,10)
plt.plot(*c0.T,'.',label='y=0'); plt.plot(*c1.T,'x',label='y=1')
plt.plot(xs,-th[1]/th[2]*xs-th[0]/th[2],label='boundary'); plt.legend(); plt.xlabel('x1'); plt.ylabel('x2')
plt.show()
# straight since p=.5 <=> th.x=0

# %% [markdown]
# EXERCISE 2

# %%
def sgd2(X,y,bs,lr=0.05,ep=40):
    th=np.zeros(X.shape[1]); H=[]
    ind=np.arange(len(y))
    for e in range(ep):
        np.random.shuffle(ind)
        i=0
        while i<len(y):
            j=ind[i:i+bs]
            th-=lr*Grad(th,X[j],y[j])
            i+=bs
        H.append([Loss(th,X,y),((s(X@th)>=.5)==y).mean()])
    return th,np.array(H)

f,a=plt.subplots(1,2,figsize=(11,4))
for bs in [1,10,2*n]:
    t0=time.time()
    th_,H=sgd2(data1,lab,bs)
    print(bs,H.shape,H[-1],'secs',round(time.time()-t0,2))
    a[0].plot(H[:,0],label='bs=%d'%bs); a[1].plot(H[:,1],label='bs=%d'%bs)
a[0].set_title('loss'); a[1].set_title('acc'); a[0].set_xlabel('epoch'); a[1].set_xlabel('epoch'); a[0].legend()
plt.show()
# bs 1 fast+noisy, 200 slow+smooth (noise averages out)

# %% [markdown]
# EXERCISE 3

# %%
pp=s(data1@th)
print(pp[:5])
for thr in [.5,.3,.7]:
    yp=np.where(pp>=thr,1,0)
    print('THR',thr)
    print(pd.crosstab(lab.astype(int),yp,rownames=['true'],colnames=['pred']))
    print('acc',metrics.accuracy_score(lab,yp),'prec',metrics.precision_score(lab,yp))
    print('rec',metrics.recall_score(lab,yp),'f1',metrics.f1_score(lab,yp))
# thr down -> recall up, prec down. medical = low thr, spam = high thr

# %% [markdown]
# EXERCISE 4

# %%
D=pd.read_csv('./diabetes.csv')
print(D.shape, D.isna().sum().sum())
yy=D.Outcome.values
XX=D[[c for c in D if c!='Outcome']].values
XX=XX-XX.mean(0)
XX=XX/XX.std(0)
XX=np.insert(XX,0,1,axis=1)
print(XX.std(0))

# %%
def adam(X,y,bs,lr,ep):
    th=np.zeros(X.shape[1]); H=[]
    m=0*th; v=0*th; k=0
    for e in range(ep):
        ind=np.random.permutation(len(y))
        for i in range(0,len(y),bs):
            k+=1
            g=Grad(th,X[ind[i:i+bs]],y[ind[i:i+bs]])
            m=.9*m+.1*g; v=.999*v+.001*g**2
            mh=m/(1-.9**k); vh=v/(1-.999**k)
            th-=lr*mh/(vh**.5+1e-8)
        H.append([Loss(th,X,y),((s(X@th)>=.5)==y).mean()])
    return th,np.array(H)

_,Htest=adam(XX,yy,32,1e-3,2); print(Htest) # quick check that it runs

# %%
thS,HS=sgd2(XX,yy,32,1e-3,200)
thA,HA=adam(XX,yy,32,1e-3,200)
f,a=plt.subplots(1,2,figsize=(11,4))
for q in 0,1:
    a[q].plot(HS[:,q],label='sgd'); a[q].plot(HA[:,q],label='adam'); a[q].set_title(['loss','acc'][q]); a[q].set_xlabel('epoch'); a[q].legend()
plt.show()
for nm,t in ('sgd',thS),('adam',thA):
    yp2=np.where(s(XX@t)>=.5,1,0)
    print(nm)
    print(pd.crosstab(yy,yp2,rownames=['true'],colnames=['pred']))
    print(metrics.classification_report(yy,yp2,digits=3))
# adam wins, per-coordinate step. without scaling insulin is huge. TODO neural net (no time)
