# %%
import numpy as np
import matplotlib.pyplot as plt
N=200
x=np.array([i/N for i in range(N)])
y=2*x+1+np.random.normal(0,0.1,N)
X=np.c_[np.ones(N),x]
def loss(t): return np.sum((X@t-y)**2)/N
def g(t,i): return 2*X[i].T@(X[i]@t-y[i])/len(i)
def sgd(b,lr,ep):
    t=np.zeros(2); ts=[]; ls=[]
    for e in range(ep):
        ts.append(t); ls.append(loss(t))
        for k in range(N//b):
            t=t-lr*g(t,np.random.choice(N,b))
    return np.array(ts),ls
print("test lr=1",sgd(50,1,4)[1]) # explodes!! use smaller
# %%
t1,l1=sgd(1,0.05,30)
t2,l2=sgd(10,0.05,30)
t3,l3=sgd(50,0.05,30)
t4,l4=sgd(200,0.05,30)
plt.figure()
plt.plot(l1);plt.plot(l2);plt.plot(l3);plt.plot(l4)
plt.legend(['1','10','50','GD']);plt.title('loss');plt.show()
plt.figure()
for t in [t1,t2,t3,t4]: plt.plot(t[:,0],t[:,1],'x-')
plt.legend(['1','10','50','GD']);plt.title('theta');plt.show()
# %%
#2
t=np.array([2.,-1.])
v=[]
for b in [1,5,20,200]:
    a=np.array([g(t,np.random.choice(N,b)) for k in range(100)])
    #v.append(a.var())
    v.append(((a-a.mean(0))**2).sum()/100)
plt.figure();plt.plot([1,5,20,200],v,'*-');plt.title('var');plt.show()
# %%
#3
def loss(a,b): return (a**2-1)**2+10*(b-a**2)**2
def g(t): return np.array([4*t[0]*(t[0]**2-1)-40*t[0]*(t[1]-t[0]**2),20*(t[1]-t[0]**2)])
xx,yy=np.meshgrid(np.linspace(-2,2),np.linspace(-1,2))
plt.figure();plt.contour(xx,yy,loss(xx,yy),40,alpha=.4)
for lr,s in [(0.01,0.1),(0.01,0.7),(0.003,0.7)]:
    t=np.array([1.5,-0.5]);ts=[t]
    for k in range(200):
        t=t-lr*(g(t)+s*np.random.randn(2));ts.append(t)
    ts=np.array(ts)
    plt.plot(ts[:,0],ts[:,1],label=f'lr {lr} std {s}')
plt.legend();plt.show()
# %%
import pandas as pd
d=pd.read_csv('insurance.csv')
print(d.head())
for c in ['age','bmi','children','charges']: d[c]=(d[c]-d[c].mean())/d[c].std()
N=len(d);X=np.c_[np.ones(N),d.age,d.bmi,d.children];y=d.charges.values
def g(t,i): return 2*X[i].T@(X[i]@t-y[i])/len(i)
plt.figure()
for b in [1,10,50,N]:
    t=np.ones(4);ls=[];gs=[]
    for e in range(8):
        for k in range(N//b):
            i=np.arange(N) if b==N else np.random.randint(N,size=b)
            t=t-0.01*g(t,i)
        ls.append(np.mean((X@t-y)**2));gs.append(np.linalg.norm(g(t,np.arange(N))))
    print(b,t)
    plt.subplot(121);plt.plot(ls,label=b);plt.title('loss')
    plt.subplot(122);plt.plot(gs,label=b);plt.title('grad norm')
plt.legend();plt.show()
