# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
A=np.random.randint(0,10,(10,6))
u,s,v=np.linalg.svd(A,full_matrices=False)
#print(u.shape,v.shape)
print(np.linalg.norm(A-u@np.diag(s)@v))
print(s)
plt.figure()
plt.plot(s);plt.show()
# %%
def f(k):
    return u[:,:k]@np.diag(s[:k])@v[:k]
e=[]
for k in [1,2,3,4,5,6]:
    e.append(np.linalg.norm(A-f(k)))
plt.figure()
plt.plot([1,2,3,4,5,6],e);plt.show()
# %%
from skimage.data import camera
A=camera()
u,s,v=np.linalg.svd(A)
e=[];c=[]
K=[5,20,50,100,200]
for k in K:
    plt.figure()
    plt.imshow(f(k),cmap='gray');plt.title(k);plt.show()
    e.append(np.linalg.norm(A-f(k)))
    c.append(1-k*(512+512+1)/(512*512))
plt.figure()
plt.plot(K,e);plt.title('err');plt.show()
plt.figure()
plt.plot(K,c);plt.title('ck');plt.show()
# %%
d=pd.read_csv('train.csv')
def f(a,b):
    global X,Xt,y,yt,X3
    dd=d[(d.label==a)|(d.label==b)].sample(400).values
    X=dd[:300,1:]/255;Xt=dd[300:,1:]/255
    y=1*(dd[:300,0]==a);yt=1*(dd[300:,0]==a)
    m=X.mean(0)
    X=X-m;Xt=Xt-m
    u,s,v=np.linalg.svd(X,full_matrices=False)
    X3=X@v[:3].T
    X=X@v[:2].T;Xt=Xt@v[:2].T
f(5,8)
plt.figure()
plt.scatter(X[:,0],X[:,1],c=y);plt.scatter(Xt[:,0],Xt[:,1],c=yt,marker='x');plt.title('5 8');plt.show()
f(3,4)
plt.figure()
plt.scatter(X[:,0],X[:,1],c=y);plt.scatter(Xt[:,0],Xt[:,1],c=yt,marker='x');plt.title('3 4');plt.show()
ax=plt.figure().add_subplot(projection='3d')
ax.scatter(X3[:,0],X3[:,1],X3[:,2],c=y);plt.show()
# %%
def go():
    w=np.zeros(3)
    for ep in range(5):
        for i in np.random.permutation(300):
            x=np.append(X[i],1)
            w-=0.01*(1/(1+np.exp(-w@x))-y[i])*x
    p=1*(Xt@w[:2]+w[2]>0)
    m0=X[y==0].mean(0);m1=X[y==1].mean(0)
    p2=1*(((Xt-m1)**2).sum(1)<((Xt-m0)**2).sum(1))
    for nm,q in ('lr',p),('centroid',p2):
        tp=sum(q*yt);fp=sum(q*(1-yt));fn=sum((1-q)*yt);tn=100-tp-fp-fn
        print(nm,'acc',(tp+tn)/100,'prec',tp/(tp+fp),'rec',tp/(tp+fn))
        print('TP',tp,'FP',fp,'FN',fn,'TN',tn)
    plt.figure()
    plt.scatter(Xt[:,0],Xt[:,1],c=yt)
    plt.scatter(Xt[p!=yt,0],Xt[p!=yt,1],c='r')
    plt.scatter([m0[0],m1[0]],[m0[1],m1[1]],c='k',s=200)
    t=np.linspace(-6,6)
    plt.plot(t,-(w[0]*t+w[2])/w[1]);plt.ylim(-6,6);plt.show()
print('3 4');go()
# %%
print('1 7');f(1,7);go()
print('5 8');f(5,8);go()
print('2 3');f(2,3);go()
