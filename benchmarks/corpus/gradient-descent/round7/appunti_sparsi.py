# %%
import numpy as np
import matplotlib.pyplot as plt
# es 1
f = lambda x: (x-3)**2+1
df = lambda x: 2*x-6
def discesa(x, passo, n):
    xs = [x]
    for i in range(n):
        x = x - passo*df(x)
        xs.append(x)
    return np.array(xs)
print("prova con 1.1:", discesa(0, 1.1, 20)[-1])  # esplode
a = discesa(-1, 0.05, 30); b = discesa(-1, 0.2, 30); c = discesa(-1, 1, 30)
plt.figure(); plt.plot(a,'.-'); plt.plot(b,'.-'); plt.plot(c,'.-'); plt.legend(['0.05','0.2','1']); plt.xlabel('iterazione'); plt.ylabel('x')
plt.figure(); plt.plot(f(a)); plt.plot(f(b)); plt.plot(f(c)); plt.legend(['0.05','0.2','1']); plt.xlabel('iterazione'); plt.ylabel('perdita')
# %% es 2
f = lambda x: x**4-3*x**2+2
df = lambda x: 4*x**3-6*x
def discesa_bt(x, n):
    xs = [x]
    for i in range(n):
        p = 1; g = df(x)
        while f(x-p*g) > f(x)-0.25*p*np.sum(g**2): p = p/2
        x = x-p*g
        xs.append(x)
        if np.linalg.norm(df(x)) < 1e-5: break
    return np.array(xs)
xx = np.linspace(-3,3,100)
plt.figure()
for i, x0 in enumerate([-2,0.5,2]):
    a = discesa_bt(x0, 50)
    plt.subplot(1,3,i+1); plt.plot(xx,f(xx)); plt.scatter(a,f(a),c='r'); plt.title('partenza '+str(x0))
# %% es 3
f = lambda x: (x[0]**2+25*x[1]**2)/2
df = lambda x: np.array([x[0],25*x[1]])
G = np.meshgrid(np.linspace(-5,5,60),np.linspace(-5,5,60))
plt.figure(); plt.contour(*G,f(G),20)
for p, n in [(0.02,80),(0.05,80),(0.1,4)]:  # l'ultimo diverge
    a = discesa(np.array([-4,1]),p,n)
    plt.plot(a[:,0],a[:,1],'.-',label='passo %g'%p)
plt.legend()
# %% es 4
A = np.array([[5,0],[0,2]])
f = lambda x: (5*x[0]**2+2*x[1]**2)/2
df = lambda x: A.dot(x)
a = [np.array([3,3])]
for i in range(12):
    g = df(a[-1])
    a.append(a[-1]-g.dot(g)/g.dot(A.dot(g))*g)
a = np.array(a); b = discesa_bt(np.array([3,3]),30)
plt.figure(); plt.contour(*G,f(G),20); plt.plot(a[:,0],a[:,1],'r.-',label='esatta'); plt.plot(b[:,0],b[:,1],'k.-',label='backtracking'); plt.legend()
plt.figure(); plt.plot(f(a.T),label='esatta'); plt.plot(f(b.T),label='backtracking'); plt.legend(); plt.xlabel('iterazione')
# %% es 5
f = lambda x: (1-x[0])**2+100*(x[1]-x[0]**2)**2
df = lambda x: np.array([400*x[0]**3-400*x[0]*x[1]+2*x[0]-2, 200*(x[1]-x[0]**2)])
G = np.meshgrid(np.linspace(-2,2,60),np.linspace(-1,3,60))
for x0 in [[-1.5,2],[-1,0],[0,2],[1.5,1.5]]:
    r = {str(p): discesa(np.array(x0),p,1000) for p in [1e-3,1e-4,1e-5]}
    r['backtracking'] = discesa_bt(np.array(x0),300)
    plt.figure(); plt.subplot(121); plt.contourf(*G,np.log(1+f(G))); plt.title(str(x0))
    for k in r: plt.plot(r[k][:,0],r[k][:,1])
    plt.subplot(122)
    for k in r: plt.semilogy(f(r[k].T),label=k)
    plt.legend()
plt.show()
