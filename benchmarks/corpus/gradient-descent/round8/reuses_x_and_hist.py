# %%
import numpy as np
import matplotlib.pyplot as plt

# %% [markdown]
# # es 1

# %%
def f(x): return (x-3)**2+1
def df(x): return 2*x-6

for lr in [0.05,0.2,1]:
    x=8
    hist=[x]
    for i in range(25):
        x=x-lr*df(x)
        hist.append(x)
    hist=np.array(hist)
    #print(hist)
    t=np.linspace(-3,9)
    plt.plot(t,f(t)); plt.plot(hist,f(hist),'o-'); plt.title('lr '+str(lr)); plt.xlabel('theta'); plt.ylabel('L'); plt.show()
    plt.plot(f(hist)); plt.title('loss lr '+str(lr)); plt.xlabel('iter'); plt.show()
# with 1 it bounces forever, the others converge

# %% [markdown]
# # es 2

# %%
def f(x): return x**4-3*x**2+2
def df(x): return 4*x**3-6*x

def bt(x):
    a=1
    while f(x-a*df(x))>f(x)-0.3*a*np.sum(df(x)**2) and a>1e-12:
        a=a*0.7
    return a

for x0 in [-2,0.5,2]:
    x=x0
    hist=[x]
    for i in range(15):
        x=x-bt(x)*df(x)
        hist.append(x)
    hist=np.array(hist)
    t=np.linspace(-3,3,100)
    plt.plot(t,f(t)); plt.plot(hist,f(hist),'o-'); plt.title('start '+str(x0)); plt.xlabel('theta'); plt.ylabel('L'); plt.show()
    print(x)
# two minima so it depends where you start

# %% [markdown]
# # es 3

# %%
A=np.array([[1,0],[0,25]])
def f(x): return 0.5*x.dot(A).dot(x)
def df(x): return A.dot(x)

X,Y=np.meshgrid(np.linspace(-5,5,100),np.linspace(-5,5,100))
Z=0.5*(X**2+25*Y**2)
for lr in [0.02,0.05,0.1]:
    x=np.array([4,2])
    hist=[x]
    for i in range(50):
        x=x-lr*df(x)
        hist.append(x)
    hist=np.array(hist)
    plt.contour(X,Y,Z,25); plt.plot(hist[:,0],hist[:,1],'r.-'); plt.axis([-5,5,-5,5]); plt.title('lr '+str(lr)); plt.show()
# 0.1 explodes, 0.05 zigzags a bit, ellipses are thin because cond=25

# %% [markdown]
# # es 4

# %%
A=np.array([[5,0],[0,2]])

x=np.array([3,3])
hist=[x]
for i in range(12):
    g=df(x)
    x=x-g.dot(g)/g.dot(A).dot(g)*g
    hist.append(x)
hist=np.array(hist)

x=np.array([3,3])
hist2=[x]
for i in range(12):
    x=x-bt(x)*df(x)
    hist2.append(x)
hist2=np.array(hist2)

plt.contour(X,Y,Z,25); plt.plot(hist[:,0],hist[:,1],'r.-',label='exact'); plt.plot(hist2[:,0],hist2[:,1],'b.-',label='backtracking'); plt.legend(); plt.show()
plt.semilogy([f(h) for h in hist],'r',label='exact'); plt.semilogy([f(h) for h in hist2],'b',label='backtracking'); plt.xlabel('iter'); plt.ylabel('L'); plt.legend(); plt.show()
# similar speed, exact needs to know A

# %% [markdown]
# # es 5

# %%
def f(x): return (1-x[0])**2+100*(x[1]-x[0]**2)**2
def df(x): return np.array([2*(x[0]-1)-400*x[0]*(x[1]-x[0]**2),200*(x[1]-x[0]**2)])

X,Y=np.meshgrid(np.linspace(-2,2,100),np.linspace(-1,3,100))
Z=np.log(1+f([X,Y]))
for x0 in [[-1.5,2],[-1,0],[0,2],[1.5,1.5]]:
    fig,ax=plt.subplots(1,2,figsize=(10,4))
    ax[0].contour(X,Y,Z,15,alpha=.4)
    for lr in [1e-3,1e-4,1e-5,'backtracking']:
        x=np.array(x0)
        hist=[x]
        for i in range(1000):
            if lr=='backtracking': x=x-bt(x)*df(x)
            else: x=x-lr*df(x)
            hist.append(x)
        hist=np.array(hist)
        ax[0].plot(hist[:,0],hist[:,1],label=str(lr))
        ax[1].semilogy(f(hist.T),label=str(lr))
    ax[0].set_title(str(x0)); ax[1].set_xlabel('iter'); ax[1].set_ylabel('L'); ax[1].legend()
    plt.show()
# all very slow in the valley, backtracking is the best
