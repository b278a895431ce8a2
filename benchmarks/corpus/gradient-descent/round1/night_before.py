# %%
import numpy as np
import matplotlib.pyplot as plt

# %%
# ex 1
def loss(t): return (t-3)**2+1
def grad(t): return 2*(t-3)

def gd(grad,t,lr,n):
    h=[t]
    for i in range(n):
        t=t-lr*grad(t)
        h.append(t)
    return np.array(h)

# %%
gd(grad,10,0.1,5)   # test, ok

# %%
h1=gd(grad,10,0.05,40)
h2=gd(grad,10,0.2,40)
h3=gd(grad,10,1.0,40)

for h,name in [(h1,"lr=0.05"),(h2,"lr=0.2"),(h3,"lr=1.0")]:
    f,a=plt.subplots(1,2,figsize=(10,3))
    a[0].plot([-5,11],[0,0],"k")
    a[0].plot(h,h*0,"rx")
    a[0].set_title("theta, "+name)
    a[1].plot(loss(h))
    a[1].set_title("loss per iteration, "+name)
    plt.show()
# first slow, second good, third goes 10,-4,10,-4 and never arrives although its convex

# %%
# ex 2
def loss2(t): return t**4-3*t**2+2
def grad2(t): return 4*t**3-6*t

def bt(L,G,t):
    lr=1
    g=G(t)
    while L(t-lr*g)>L(t)-0.3*lr*np.sum(g*g):
        lr/=2
    return lr

def gd_bt(L,G,t,n):
    h=[t]; gn=[np.linalg.norm(G(t))]; ls=[L(t)]
    for i in range(n):
        t=t-bt(L,G,t)*G(t)
        h.append(t); gn.append(np.linalg.norm(G(t))); ls.append(L(t))
        if gn[-1]<1e-6: break
    return np.array(h),gn,ls

x=np.arange(-3,3.01,0.02)
for s in [-2,0.5,2]:
    h,gn,ls=gd_bt(loss2,grad2,s,50)
    plt.figure()
    plt.plot(x,loss2(x))
    plt.plot(h,ls,"o-")
    plt.title("start "+str(s))
    plt.show()
    print(s,h[-1])
# two minima, depends on start. fixed lr too big -> overflow (tried 0.5), bt just halves until it goes down enough

# %%
# ex 3
A=np.array([[1,0],[0,25]])
def lossq(t): return 0.5*t@A@t
def gradq(t): return A@t

def levels(M):
    X,Y=np.meshgrid(np.linspace(-4,4,100),np.linspace(-4,4,100))
    plt.figure()
    plt.contour(X,Y,0.5*(M[0,0]*X*X+M[1,1]*Y*Y),18)
    plt.axis([-4,4,-4,4])

for lr in [0.02,0.05,0.1]:
    h=gd(gradq,np.array([3.,1.5]),lr,40)
    levels(A)
    plt.plot(h[:,0],h[:,1],"r.-")
    plt.title("lr="+str(lr))
    plt.show()
# long ellipses, gradient perpendicular to them so zigzag, last one explodes

# %%
#h=gd(gradq,np.array([3.,1.5]),0.08,40)
#print(h[-5:])

# %%
# ex 4
A2=np.array([[5,0],[0,2]])
t=np.array([3.,3.])
he=[t]
for i in range(20):
    g=A2@t
    t=t-(g@g)/(g@A2@g)*g
    he.append(t)
he=np.array(he)
le=[0.5*p@A2@p for p in he]

hb,gn,lb=gd_bt(lossq,gradq,np.array([3.,3.]),20)

levels(A2)
plt.plot(he[:,0],he[:,1],"o-",label="exact")
plt.plot(hb[:,0],hb[:,1],"o-",label="backtracking")
plt.legend()
plt.show()

plt.figure()
plt.semilogy(le,label="exact")
plt.semilogy(lb,label="backtracking")
plt.xlabel("iter"); plt.ylabel("loss")
plt.legend()
plt.show()
# exact is way faster and smoother

# %%
# ex 5
def ros(t): return (1-t[0])**2+100*(t[1]-t[0]**2)**2
def gros(t): return np.array([-2*(1-t[0])-400*t[0]*(t[1]-t[0]**2),200*(t[1]-t[0]**2)])

X,Y=np.meshgrid(np.linspace(-2,2,150),np.linspace(-1,3,150))
for s in [(-1.5,2),(-1,0),(0,2),(1.5,1.5)]:
    f,a=plt.subplots(1,2,figsize=(11,4))
    a[0].contour(X,Y,ros((X,Y)),[0.5,2,5,10,25,50,100,200,400,800,1600])
    for lr in [1e-3,1e-4,1e-5]:
        h=gd(gros,np.array(s),lr,1000)
        a[0].plot(h[:,0],h[:,1])
        a[1].semilogy(ros(h.T),label="lr="+str(lr))
    h,ls,gn=gd_bt(ros,gros,np.array(s),1000)
    a[0].plot(h[:,0],h[:,1])
    a[1].semilogy(ls,label="backtracking")
    a[1].set_xlabel("iter"); a[1].set_ylabel("loss"); a[1].legend()
    f.suptitle("start "+str(s))
    plt.show()
# all very slow once in the valley. backtracking loss is noisy, probably the zigzag
