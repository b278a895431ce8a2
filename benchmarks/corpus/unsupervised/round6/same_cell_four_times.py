# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.model_selection import train_test_split
from sklearn.metrics import accuracy_score, precision_score, recall_score, confusion_matrix
import skimage

# %% [markdown]
# EX 1

# %%
np.random.seed(0)
A = np.random.rand(10,6)
U,S,V = np.linalg.svd(A, full_matrices=False)
# np.linalg.norm(A - U@np.diag(S)@V.T)   <- big?? numpy gives V already transposed
print(np.linalg.norm(A - U@np.diag(S)@V))
print(S)
plt.plot(S,'o-')
plt.xlabel('index'); plt.ylabel('sigma')
plt.show()

# %% [markdown]
# EX 2

# %%
def rank_k(A,k):
    U,S,V = np.linalg.svd(A, full_matrices=False)
    S[k:] = 0
    return U@np.diag(S)@V

e1 = np.linalg.norm(A-rank_k(A,1))
e2 = np.linalg.norm(A-rank_k(A,2))
e3 = np.linalg.norm(A-rank_k(A,3))
e4 = np.linalg.norm(A-rank_k(A,4))
e5 = np.linalg.norm(A-rank_k(A,5))
plt.plot([1,2,3,4,5],[e1,e2,e3,e4,e5],'o-')
plt.xlabel('k'); plt.ylabel('error')
plt.show()

# %% [markdown]
# EX 3

# %%
X = skimage.data.camera().astype(float)
U,S,V = np.linalg.svd(X)
err = []

# %%
X5 = U[:,:5]@np.diag(S[:5])@V[:5,:]
err.append(np.linalg.norm(X-X5))
plt.imshow(X5,cmap='gray')
plt.title('k=5')
plt.show()

# %%
X20 = U[:,:20]@np.diag(S[:20])@V[:20,:]
err.append(np.linalg.norm(X-X20))
plt.imshow(X20,cmap='gray')
plt.title('k=20')
plt.show()

# %%
X50 = U[:,:50]@np.diag(S[:50])@V[:50,:]
err.append(np.linalg.norm(X-X50))
plt.imshow(X50,cmap='gray')
plt.title('k=50')
plt.show()

# %%
X100 = U[:,:100]@np.diag(S[:100])@V[:100,:]
err.append(np.linalg.norm(X-X100))
plt.imshow(X100,cmap='gray')
plt.title('k=100')
plt.show()

# %%
X200 = U[:,:200]@np.diag(S[:200])@V[:200,:]
err.append(np.linalg.norm(X-X200))
plt.imshow(X200,cmap='gray')
plt.title('k=200')
plt.show()

# %%
k = np.array([5,20,50,100,200])
plt.subplot(1,2,1)
plt.plot(k,err,'o-'); plt.xlabel('k'); plt.ylabel('error')
plt.subplot(1,2,2)
plt.plot(k,1-k*(512+512+1)/(512*512),'o-'); plt.xlabel('k'); plt.ylabel('c_k')
plt.show()

# %% [markdown]
# k=5 only blobs, from 50 on it is fine, 200 saves almost nothing.
#
# EX 5

# %%
df = pd.read_csv('train.csv')
df.head()

# %%
d = df[(df.label==3)|(df.label==4)]
X = d.drop('label',axis=1).values/255
y = d.label.values
X_train,X_test,y_train,y_test = train_test_split(X,y,train_size=500,test_size=200,random_state=42)
mu = X_train.mean(axis=0)
U,S,V = np.linalg.svd(X_train-mu, full_matrices=False)
Z_train = (X_train-mu)@V[:2].T
Z_test = (X_test-mu)@V[:2].T
plt.scatter(Z_train[y_train==3,0],Z_train[y_train==3,1],s=8,label='3')
plt.scatter(Z_train[y_train==4,0],Z_train[y_train==4,1],s=8,label='4')
plt.scatter(Z_test[:,0],Z_test[:,1],c='k',marker='+',label='test')
plt.xlabel('PC1'); plt.ylabel('PC2'); plt.legend()
plt.show()

# %%
Z3 = (X_train-mu)@V[:3].T
ax = plt.figure().add_subplot(projection='3d')
p = ax.scatter(Z3[:,0],Z3[:,1],Z3[:,2],c=y_train)
ax.legend(*p.legend_elements())
ax.set_xlabel('PC1'); ax.set_ylabel('PC2'); ax.set_zlabel('PC3')
plt.show()
plt.close()

# %%
d = df[(df.label==5)|(df.label==8)]
X = d.drop('label',axis=1).values/255
y = d.label.values
X_train,X_test,y_train,y_test = train_test_split(X,y,train_size=500,test_size=200,random_state=42)
mu = X_train.mean(axis=0)
U,S,V = np.linalg.svd(X_train-mu, full_matrices=False)
Z_train = (X_train-mu)@V[:2].T
Z_test = (X_test-mu)@V[:2].T
plt.scatter(Z_train[y_train==5,0],Z_train[y_train==5,1],s=8,label='5')
plt.scatter(Z_train[y_train==8,0],Z_train[y_train==8,1],s=8,label='8')
plt.scatter(Z_test[:,0],Z_test[:,1],c='k',marker='+',label='test')
plt.xlabel('PC1'); plt.ylabel('PC2'); plt.legend()
plt.show()

# %% [markdown]
# 5 and 8 overlap much more.
#
# EX 6 (load 3 and 4 again because I overwrote them)

# %%
d = df[(df.label==3)|(df.label==4)]
X = d.drop('label',axis=1).values/255
y = d.label.values
X_train,X_test,y_train,y_test = train_test_split(X,y,train_size=500,test_size=200,random_state=42)
mu = X_train.mean(axis=0)
U,S,V = np.linalg.svd(X_train-mu, full_matrices=False)
Z_train = (X_train-mu)@V[:2].T
Z_test = (X_test-mu)@V[:2].T

# %%
t = (y_train==4)*1
Zb = np.c_[Z_train,np.ones(len(Z_train))]
theta = np.zeros(3)
for epoch in range(50):
    idx = np.random.permutation(len(Zb))
    for i in range(0,len(Zb),32):
        j = idx[i:i+32]
        p = 1/(1+np.exp(-Zb[j]@theta))
        theta -= 0.1*Zb[j].T@(p-t[j])/len(j)
pred = np.where(Z_test@theta[:2]+theta[2]>0,4,3)
print('logistic 3 vs 4')
print('acc',accuracy_score(y_test,pred))
print('prec',precision_score(y_test,pred,pos_label=4))
print('rec',recall_score(y_test,pred,pos_label=4))
print(confusion_matrix(y_test,pred))

# %%
c3 = Z_train[y_train==3].mean(axis=0)
c4 = Z_train[y_train==4].mean(axis=0)
pred2 = np.where(np.linalg.norm(Z_test-c3,axis=1)<np.linalg.norm(Z_test-c4,axis=1),3,4)
print('centroid 3 vs 4')
print('acc',accuracy_score(y_test,pred2))
print('prec',precision_score(y_test,pred2,pos_label=4))
print('rec',recall_score(y_test,pred2,pos_label=4))
print(confusion_matrix(y_test,pred2))

# %%
plt.scatter(Z_test[y_test==3,0],Z_test[y_test==3,1],s=12,label='3')
plt.scatter(Z_test[y_test==4,0],Z_test[y_test==4,1],s=12,c='g',label='4')
plt.scatter(Z_test[pred!=y_test,0],Z_test[pred!=y_test,1],c='r',label='wrong (logistic)')
plt.scatter(Z_test[pred2!=y_test,0],Z_test[pred2!=y_test,1],s=110,facecolors='none',edgecolors='r',label='wrong (centroid)')
plt.scatter([c3[0],c4[0]],[c3[1],c4[1]],c='k',marker='X',s=150,label='centroids')
xx = np.linspace(-7,7,100)
plt.plot(xx,-(theta[0]*xx+theta[2])/theta[1],'k--',label='boundary')
plt.ylim(-7,7)
plt.title('3 vs 4'); plt.xlabel('PC1'); plt.ylabel('PC2'); plt.legend()
plt.show()

# %% [markdown]
# same for 1 and 7

# %%
d = df[(df.label==1)|(df.label==7)]
X = d.drop('label',axis=1).values/255
y = d.label.values
X_train,X_test,y_train,y_test = train_test_split(X,y,train_size=500,test_size=200,random_state=42)
mu = X_train.mean(axis=0)
U,S,V = np.linalg.svd(X_train-mu, full_matrices=False)
Z_train = (X_train-mu)@V[:2].T
Z_test = (X_test-mu)@V[:2].T

# %%
t = (y_train==7)*1
Zb = np.c_[Z_train,np.ones(len(Z_train))]
theta = np.zeros(3)
for epoch in range(50):
    idx = np.random.permutation(len(Zb))
    for i in range(0,len(Zb),32):
        j = idx[i:i+32]
        p = 1/(1+np.exp(-Zb[j]@theta))
        theta -= 0.1*Zb[j].T@(p-t[j])/len(j)
pred = np.where(Z_test@theta[:2]+theta[2]>0,7,1)
print('logistic 1 vs 7')
print('acc',accuracy_score(y_test,pred))
print('prec',precision_score(y_test,pred,pos_label=7))
print('rec',recall_score(y_test,pred,pos_label=7))
print(confusion_matrix(y_test,pred))

# %%
c3 = Z_train[y_train==1].mean(axis=0)   # kept the names
c4 = Z_train[y_train==7].mean(axis=0)
pred2 = np.where(np.linalg.norm(Z_test-c3,axis=1)<np.linalg.norm(Z_test-c4,axis=1),1,7)
print('centroid 1 vs 7')
print('acc',accuracy_score(y_test,pred2))
print('prec',precision_score(y_test,pred2,pos_label=7))
print('rec',recall_score(y_test,pred2,pos_label=7))
print(confusion_matrix(y_test,pred2))

# %%
plt.scatter(Z_test[y_test==1,0],Z_test[y_test==1,1],s=12,label='1')
plt.scatter(Z_test[y_test==7,0],Z_test[y_test==7,1],s=12,c='g',label='7')
plt.scatter(Z_test[pred!=y_test,0],Z_test[pred!=y_test,1],c='r',label='wrong (logistic)')
plt.scatter(Z_test[pred2!=y_test,0],Z_test[pred2!=y_test,1],s=110,facecolors='none',edgecolors='r',label='wrong (centroid)')
plt.scatter([c3[0],c4[0]],[c3[1],c4[1]],c='k',marker='X',s=150,label='centroids')
xx = np.linspace(-7,7,100)
plt.plot(xx,-(theta[0]*xx+theta[2])/theta[1],'k--',label='boundary')
plt.ylim(-7,7)
plt.title('1 vs 7'); plt.xlabel('PC1'); plt.ylabel('PC2'); plt.legend()
plt.show()

# %% [markdown]
# same for 5 and 8

# %%
d = df[(df.label==5)|(df.label==8)]
X = d.drop('label',axis=1).values/255
y = d.label.values
X_train,X_test,y_train,y_test = train_test_split(X,y,train_size=500,test_size=200,random_state=42)
mu = X_train.mean(axis=0)
U,S,V = np.linalg.svd(X_train-mu, full_matrices=False)
Z_train = (X_train-mu)@V[:2].T
Z_test = (X_test-mu)@V[:2].T

# %%
t = (y_train==8)*1
Zb = np.c_[Z_train,np.ones(len(Z_train))]
theta = np.zeros(3)
for epoch in range(120):
    idx = np.random.permutation(len(Zb))
    for i in range(0,len(Zb),32):
        j = idx[i:i+32]
        p = 1/(1+np.exp(-Zb[j]@theta))
        theta -= 0.02*Zb[j].T@(p-t[j])/len(j)
pred = np.where(Z_test@theta[:2]+theta[2]>0,8,5)
print('logistic 5 vs 8')
print('acc',accuracy_score(y_test,pred))
print('prec',precision_score(y_test,pred,pos_label=8))
print('rec',recall_score(y_test,pred,pos_label=8))
print(confusion_matrix(y_test,pred))

# %%
c3 = Z_train[y_train==5].mean(axis=0)
c4 = Z_train[y_train==8].mean(axis=0)
pred2 = np.where(np.linalg.norm(Z_test-c3,axis=1)<np.linalg.norm(Z_test-c4,axis=1),5,8)
print('centroid 5 vs 8')
print('acc',accuracy_score(y_test,pred2))
print('prec',precision_score(y_test,pred2,pos_label=8))
print('rec',recall_score(y_test,pred2,pos_label=8))
print(confusion_matrix(y_test,pred2))

# %%
plt.scatter(Z_test[y_test==5,0],Z_test[y_test==5,1],s=12,label='5')
plt.scatter(Z_test[y_test==8,0],Z_test[y_test==8,1],s=12,c='g',label='8')
plt.scatter(Z_test[pred!=y_test,0],Z_test[pred!=y_test,1],c='r',label='wrong (logistic)')
plt.scatter(Z_test[pred2!=y_test,0],Z_test[pred2!=y_test,1],s=110,facecolors='none',edgecolors='r',label='wrong (centroid)')
plt.scatter([c3[0],c4[0]],[c3[1],c4[1]],c='k',marker='X',s=150,label='centroids')
xx = np.linspace(-7,7,100)
plt.plot(xx,-(theta[0]*xx+theta[2])/theta[1],'k--',label='boundary')
plt.ylim(-7,7)
plt.title('5 vs 8'); plt.xlabel('PC1'); plt.ylabel('PC2'); plt.legend()
plt.show()

# %% [markdown]
# same for 2 and 3

# %%
d = df[(df.label==2)|(df.label==3)]
X = d.drop('label',axis=1).values/255
y = d.label.values
X_train,X_test,y_train,y_test = train_test_split(X,y,train_size=500,test_size=200,random_state=42)
mu = X_train.mean(axis=0)
U,S,V = np.linalg.svd(X_train-mu, full_matrices=False)
Z_train = (X_train-mu)@V[:2].T
Z_test = (X_test-mu)@V[:2].T

# %%
t = (y_train==3)*1
Zb = np.c_[Z_train,np.ones(len(Z_train))]
theta = np.zeros(3)
for epoch in range(50):
    idx = np.random.permutation(len(Zb))
    for i in range(0,len(Zb),32):
        j = idx[i:i+32]
        p = 1/(1+np.exp(-Zb[j]@theta))
        theta -= 0.1*Zb[j].T@(p-t[j])/len(j)
pred = np.where(Z_test@theta[:2]+theta[2]>0,3,2)
print('logistic 2 vs 3')
print('acc',accuracy_score(y_test,pred))
print('prec',precision_score(y_test,pred,pos_label=3))
print('rec',recall_score(y_test,pred,pos_label=3))
print(confusion_matrix(y_test,pred))

# %%
c3 = Z_train[y_train==2].mean(axis=0)
c4 = Z_train[y_train==3].mean(axis=0)
pred2 = np.where(np.linalg.norm(Z_test-c3,axis=1)<np.linalg.norm(Z_test-c4,axis=1),2,3)
print('centroid 2 vs 3')
print('acc',accuracy_score(y_test,pred2))
print('prec',precision_score(y_test,pred2,pos_label=3))
print('rec',recall_score(y_test,pred2,pos_label=3))
print(confusion_matrix(y_test,pred2))

# %%
plt.scatter(Z_test[y_test==2,0],Z_test[y_test==2,1],s=12,label='2')
plt.scatter(Z_test[y_test==3,0],Z_test[y_test==3,1],s=12,c='g',label='3')
plt.scatter(Z_test[pred!=y_test,0],Z_test[pred!=y_test,1],c='r',label='wrong (logistic)')
plt.scatter(Z_test[pred2!=y_test,0],Z_test[pred2!=y_test,1],s=110,facecolors='none',edgecolors='r',label='wrong (centroid)')
plt.scatter([c3[0],c4[0]],[c3[1],c4[1]],c='k',marker='X',s=150,label='centroids')
xx = np.linspace(-7,7,100)
plt.plot(xx,-(theta[0]*xx+theta[2])/theta[1],'k--',label='boundary')
plt.ylim(-7,7)
plt.title('2 vs 3'); plt.xlabel('PC1'); plt.ylabel('PC2'); plt.legend()
plt.show()

# %% [markdown]
# Both give about the same accuracy, errors are where the clouds touch.
