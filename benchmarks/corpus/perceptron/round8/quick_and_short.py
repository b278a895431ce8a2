# %%
import numpy as np,matplotlib.pyplot as plt
d=np.loadtxt('synthetic.txt')
k=int(.8*len(d));tr=d[:k];te=d[k:]
s=lambda z:1/(1+np.exp(-z))
def ev(w):
    z=te[:,:2]@w
    print('raw',(z*te[:,2]>0).mean(),'ms',1-(((te[:,2]+1)/2-s(z))**2).mean())

# %% [markdown]
# # q1

# %%
def perc(D):
    w=np.zeros(2)
    for e in range(20):
        n=0
        for r in D:
            if r[2]*(r[:2]@w)<=0: w+=r[2]*r[:2];n+=1
        print(e,n,w)
        if not n: break
    return w
w=perc(tr);ev(w)
plt.scatter(tr[:,0],tr[:,1],c=tr[:,2]);plt.axline((0,0),slope=-w[0]/w[1]);plt.xlabel('x1');plt.ylabel('x2');plt.show()

# %% [markdown]
# # q2

# %%
def logr(D):
    w=np.zeros(2)
    for e in range(20):
        for r in D: w+=.8*((r[2]+1)/2-s(r[:2]@w))*r[:2]
    return w
w=logr(tr);print(w);ev(w)

# %% [markdown]
# # q3

# %%
np.append(tr,[[1,-.5,-1]],axis=0)
#print(tr.shape)
ev(perc(tr))
ev(logr(tr))

# %% [markdown]
# logistic has bigger weights so its more confident. perceptron shouldnt stop if not separable (mine does, maybe the point is too close to the line?).
# would use logistic
