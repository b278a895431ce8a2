# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
x=np.concatenate((np.random.randn(75,2)+[-1,-.8],np.random.randn(75,2)+[1,.8]))
y=np.array([0]*75+[1]*75)
def sig(z): return 1/(1+np.exp(-z))
def loss(p,y): return np.mean(-y*np.log(p+1e-9)-(1-y)*np.log(1-p+1e-9))
th=np.zeros(2)
for i in range(500):
    th=th-0.1*np.dot(sig(x@th)-y,x)/150
    if i%100==0: print(i,loss(sig(x@th),y))
plt.scatter(x[:,0],x[:,1],c=y)
plt.plot([-3,3],[3*th[0]/th[1],-3*th[0]/th[1]])
plt.show()
# %%
for bs in [1,10,150]:
    th2=np.zeros(2);ll=[];aa=[]
    for ep in range(30):
        for s in range(150//bs):
            i=np.random.choice(150,bs,replace=False)
            th2=th2-0.05*np.dot(sig(x[i]@th2)-y[i],x[i])/bs
        ll.append(loss(sig(x@th2),y));aa.append(np.mean((sig(x@th2)>=0.5)==y))
    plt.figure("loss");plt.plot(ll,label=str(bs));plt.title("loss");plt.legend()
    plt.figure("acc");plt.plot(aa,label=str(bs));plt.title("acc");plt.legend()
plt.show()
plt.close("all")
# %%
def conf(p,t):
    tp=fp=fn=tn=0
    for a,b in zip(p,y):
        if a>=t and b==1: tp+=1
        elif a>=t: fp+=1
        elif b==1: fn+=1
        else: tn+=1
    pr=tp/(tp+fp);re=tp/(tp+fn)
    print("thr",t,"tp",tp,"fp",fp,"fn",fn,"tn",tn)
    print("acc",(tp+tn)/len(y),"prec",pr,"rec",re,"f1",2*pr*re/(pr+re))
conf(sig(x@th),0.5)
conf(sig(x@th),0.3)
conf(sig(x@th),0.7)
# %%
d=pd.read_csv("diabetes.csv")
y=np.array(d.Outcome);x=np.array(d.iloc[:,:8])
x=(x-x.mean(axis=0))/x.std(axis=0)
x=np.insert(x,0,1,axis=1)
th=np.zeros(9);ll=[];aa=[]
for ep in range(200):
    for s in range(24):
        i=np.random.choice(768,32,replace=False)
        th=th-0.001*np.dot(sig(x[i]@th)-y[i],x[i])/32
    ll.append(loss(sig(x@th),y));aa.append(np.mean((sig(x@th)>=0.5)==y))
print("sgd");conf(sig(x@th),0.5)
# %%
th=np.zeros(9);ll2=[];aa2=[];m=0;v=0
for ep in range(200):
    for s in range(24):
        i=np.random.choice(768,32,replace=False)
        g=np.dot(sig(x[i]@th)-y[i],x[i])/32
        k=ep*24+s+1
        m=0.9*m+0.1*g;v=0.999*v+0.001*g**2
        th=th-0.001*(m/(1-0.9**k))/((v/(1-0.999**k))**0.5+1e-8)
    ll2.append(loss(sig(x@th),y));aa2.append(np.mean((sig(x@th)>=0.5)==y))
print("adam");conf(sig(x@th),0.5)
plt.figure();plt.plot(ll);plt.plot(ll2);plt.legend(["sgd","adam"]);plt.title("loss");plt.show()
plt.figure();plt.plot(aa);plt.plot(aa2);plt.legend(["sgd","adam"]);plt.title("acc");plt.show()
