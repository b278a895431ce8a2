# %%
import numpy as np
import matplotlib.pyplot as plt
# from scipy.optimize import minimize

# %%
# ex 1
def loss(w): return (w-3)**2+1
def grad(w): return 2*(w-3)

for lr in [0.05,0.2,1]:
    w=10
    W=[w]
    for it in range(25):
        w-=lr*grad(w)
        W.append(w)
    W=np.array(W)
    f,a=plt.subplots(1,2,figsize=(9,3))
    a[0].plot(W,[0]*len(W),'-o'); a[0].set_title('iterates lr='+str(lr))
    a[1].plot(loss(W)); a[1].set_title('loss lr='+str(lr))
    plt.show()
# small lr slow, 0.2 good, 1 goes back and forth. convex so only one min

# %%
# ex 2
def loss(w): return w**4-3*w**2+2
def grad(w): return 4*w**3-6*w

def bt(w):
    s=1
    G=grad(w)
    while loss(w-s*G)>loss(w)-0.001*s*np.dot(G,G):
        s*=0.7
    return s

xs=np.arange(-3,3.01,0.02)
for w0 in [-2,0.5,2]:
    w=w0
    W=[w]
    for it in range(40):
        w=w-bt(w)*grad(w)
        W.append(w)
    W=np.array(W)
    plt.figure()
    plt.plot(xs,loss(xs))
    plt.plot(W,loss(W),'k.-')
    plt.title('w0='+str(w0))
    plt.show()
    print(w0,w)
# 2 minima, depends where the first jump lands. fixed lr too big would blow up

# %%
# ex 3
A=np.array([[1,0],[0,25]])
def loss(w): return w@A@w/2
def grad(w): return A@w

g1,g2=np.meshgrid(np.linspace(-4,4,100),np.linspace(-4,4,100))
for lr in [0.02,0.05,0.1]:
    w=np.array([3.5,1.5])
    W=[w]
    for it in range(50):
        w-=lr*grad(w)
        W.append(w)
    W=np.array(W)
    plt.figure()
    plt.contour(g1,g2,(g1**2+25*g2**2)/2,15)
    plt.plot(W[:,0],W[:,1],'ro-')
    plt.axis([-4,4,-4,4])
    plt.title('lr='+str(lr))
    plt.show()
    print(lr,w)
# goes to the center except 0.1. ellipses are long because 25>>1

# %%
W.shape

# %%
# ex 4
A=np.array([[5,0],[0,2]])
w=np.array([3.,3.]); v=np.array([3.,3.])
W=[w]; V=[v]
for it in range(15):
    G=grad(w)
    w=w-(G@G)/(G@A@G)*G
    v=v-bt(v)*grad(v)
    W.append(w); V.append(v)
W=np.array(W); V=np.array(V)
plt.figure()
plt.contour(g1,g2,(5*g1**2+2*g2**2)/2,15)
plt.plot(W[:,0],W[:,1],'o-',label='exact')
plt.plot(V[:,0],V[:,1],'o-',label='bt')
plt.legend()
plt.show()
plt.figure()
plt.plot([loss(p) for p in W],label='exact')
plt.plot([loss(p) for p in V],label='bt')
plt.yscale('log'); plt.ylabel('loss'); plt.legend()
plt.show()
# exact is faster, bt overshoots

# %%
# ex 5
def loss(w): return (1-w[0])**2+100*(w[1]-w[0]**2)**2
def grad(w): return np.array([-2+2*w[0]-400*w[0]*(w[1]-w[0]**2),200*(w[1]-w[0]**2)])

g1,g2=np.meshgrid(np.linspace(-2,2,150),np.linspace(-1,3,150))
for w0 in [(-1.5,2),(-1,0),(0,2),(1.5,1.5)]:
    f,a=plt.subplots(1,2,figsize=(10,4))
    a[0].contour(g1,g2,loss([g1,g2])**0.25,20)
    for lr in [1e-3,1e-4,1e-5]:
        w=np.array(w0)
        W=[w]
        for it in range(4000):
            w=w-lr*grad(w)
            W.append(w)
        W=np.array(W)
        a[0].plot(W[:,0],W[:,1],lw=2)
        a[1].semilogy(loss(W.T),label='lr='+str(lr))
    a[1].legend()
    f.suptitle(str(w0))
    plt.show()
# very slow inside the valley
# TODO same with bt
