# %%
import numpy as np
import matplotlib.pyplot as plt
d=np.loadtxt('synthetic.txt')
n=int(len(d)*.8)
xtr=d[:n,0:2];ytr=d[:n,2]
xte=d[n:,0:2];yte=d[n:,2]
tte=(yte+1)/2
def sg(z):
    return 1/(1+np.exp(-z))
# %%
# ex 1
w=np.array([0.,0.])
for e in range(20):
    cnt=0
    for i in range(n):
        if ytr[i]*np.dot(w,xtr[i])<=0:
            w=w+ytr[i]*xtr[i]
            cnt=cnt+1
    print(e,'errors',cnt,'w',w)
    if cnt==0: break
print('acc',np.mean(np.sign(xte@w)==yte))
print('ms acc',1-np.mean((tte-sg(xte@w))**2))
# %%
plt.scatter(xtr[:,0],xtr[:,1],c=ytr)
a=np.linspace(-1,1,10)
plt.plot(a,-w[0]/w[1]*a)
plt.ylim(-1,1)
plt.show()
# %%
# ex 2
w2=np.array([0.,0.])
for e in range(20):
    for i in range(n):
        t=1 if ytr[i]==1 else 0
        w2=w2+0.8*(t-sg(np.dot(w2,xtr[i])))*xtr[i]
print('acc',np.mean(np.sign(xte@w2)==yte))
print('ms acc',1-np.mean((tte-sg(xte@w2))**2))
# %%
# ex 3
xn=np.append(xtr,[[1,-.5]],axis=0)
yn=np.append(ytr,-1)
w3=np.array([0.,0.])
for e in range(20):
    cnt=0
    for i in range(n+1):
        if yn[i]*np.dot(w3,xn[i])<=0:
            w3=w3+yn[i]*xn[i]
            cnt=cnt+1
    print(e,'errors',cnt,'w',w3)
    if cnt==0: break
print('acc',np.mean(np.sign(xte@w3)==yte))
print('ms acc',1-np.mean((tte-sg(xte@w3))**2))
# %%
w4=np.array([0.,0.])
for e in range(20):
    for i in range(len(yn)):
        t=1 if yn[i]==1 else 0
        w4=w4+0.8*(t-sg(np.dot(w4,xn[i])))*xn[i]
    print(w4)
print('acc',np.mean(np.sign(xte@w4)==yte))
print('ms acc',1-np.mean((tte-sg(xte@w4))**2))
