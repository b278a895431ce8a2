# %% [markdown]
# # hw4
# ## ex 1

# %%
import numpy as np, matplotlib.pyplot as plt
A=np.random.RandomState(3).rand(10,6)
u,s,v=np.linalg.svd(A,full_matrices=False)
print('err',np.linalg.norm(A-u@np.diag(s)@v))
print('singular values',s)
plt.plot(s,'x-');plt.xlabel('i');plt.ylabel('sigma');plt.show()
# sorted by convention, small = barely changes A, not 0 because floats

# %% [markdown]
# ## ex 2

# %%
def ap(M,k):
    u,s,v=np.linalg.svd(M,full_matrices=False)
    s[k:]=0
    return u@np.diag(s)@v
e=[np.linalg.norm(A-ap(A,k)) for k in range(1,7)]
plt.plot(range(1,7),e);plt.xlabel('k');plt.ylabel('frob error');plt.show()
# eckart young

# %% [markdown]
# ## ex 3

# %%
from skimage import data
im=data.camera()
K=[5,20,50,100,200]
e=[];c=[]
f,a=plt.subplots(1,5,figsize=(16,4))
for i in range(5):
    im2=np.clip(ap(im,K[i]),0,255).astype('uint8')  # so it is a real image again
    a[i].imshow(im2,cmap='gray');a[i].set_title('k=%d'%K[i])
    e.append(np.linalg.norm(im-im2))
    c.append(1-K[i]*1025/512**2)
plt.show()
plt.plot(K,e,'o-');plt.xlabel('k');plt.ylabel('error');plt.show()
plt.plot(K,c,'o-');plt.xlabel('k');plt.ylabel('compression');plt.show()
# 100 looks fine. error goes down slower than i thought

# %% [markdown]
# ## ex 5

# %%
import pandas as pd
from sklearn.model_selection import train_test_split as tts
d=pd.read_csv('train.csv').values
def go(p,q):
    dd=d[np.isin(d[:,0],[p,q])]
    x,xt,y,yt=tts(dd[:,1:]/255,dd[:,0],test_size=.2,random_state=5)
    mu=x.mean(0)
    v=np.linalg.svd(x-mu,full_matrices=False)[2]
    return (x-mu)@v[:3].T,(xt-mu)@v[:3].T,y,yt
z,zt,y,yt=go(3,4)
plt.scatter(z[:,0],z[:,1],c=y,s=5,alpha=.4,label='train')
plt.scatter(zt[:,0],zt[:,1],c=yt,edgecolors='k',label='test')
plt.xlabel('pc1');plt.ylabel('pc2');plt.title('3 4');plt.legend();plt.show()

# %%
z2,zt2,y2,yt2=go(1,7)
plt.scatter(z2[:,0],z2[:,1],c=y2,s=5,alpha=.4,label='train')
plt.scatter(zt2[:,0],zt2[:,1],c=yt2,edgecolors='k',label='test')
plt.xlabel('pc1');plt.ylabel('pc2');plt.title('1 7');plt.legend();plt.show()

# %%
a=plt.figure().add_subplot(projection='3d')
a.scatter(z[:,0],z[:,1],z[:,2],c=y,s=5);a.set(xlabel='pc1',ylabel='pc2',zlabel='pc3');plt.show()
# both pairs separate ok, 3rd doesnt add much

# %% [markdown]
# ## ex 6

# %%
from sklearn.metrics import classification_report,confusion_matrix
np.random.seed(0)
for p,q in (3,4),(1,7),(5,8),(2,3):
    z,zt,y,yt=go(p,q)
    z=z[:,:2];zt=zt[:,:2]
    w=np.zeros(2)
    for it in range(1500):
        j=np.random.randint(0,len(y),20)
        w-=.05*z[j].T@(1/(1+np.exp(-z[j]@w))-(y[j]==q))/20
    p1=np.where(zt@w>0,q,p)
    m1=z[y==p].mean(0);m2=z[y==q].mean(0)
    p2=np.where(np.hypot(*(zt-m1).T)<np.hypot(*(zt-m2).T),p,q)
    for nm,pp in ('logistic',p1),('centroid',p2):
        print(p,'vs',q,nm)
        print(classification_report(yt,pp,digits=3));print(confusion_matrix(yt,pp))
    plt.figure();plt.scatter(zt[:,0],zt[:,1],c=yt,s=10)
    plt.scatter(*zt[p1!=yt].T,c='r',label='wrong (logistic)');plt.scatter(*zt[p2!=yt].T,c='r',marker='x',s=70,label='wrong (centroid)')
    plt.scatter([m1[0],m2[0]],[m1[1],m2[1]],c='k',marker='X',s=150,label='centroids')
    t=np.linspace(-6,6);plt.plot(t,-w[0]/w[1]*t,label='boundary');plt.ylim(-6,6)
    plt.xlabel('pc1');plt.ylabel('pc2');plt.title(f'{p} {q}');plt.legend();plt.show()
# about the same, 5 8 is the worst since they look alike
