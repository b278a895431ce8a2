# %%
from numpy import *
from matplotlib.pyplot import *

# %% [markdown]
# **Ex1**

# %%
L=lambda t:(t-3)**2+1
dL=lambda t:2*(t-3)
def gd(dL,t,eta,n):
    T=[t]
    for i in range(n):
        t=t-eta*dL(t); T+=[t]
    return array(T)

T1=gd(dL,0,.05,30)
T2=gd(dL,0,.2,30)
T3=gd(dL,0,1,30)
plot(T1,label='.05');plot(T2,label='.2');plot(T3,label='1');legend(title='eta');xlabel('it');ylabel('theta');show()
plot(L(T1),label='.05');plot(L(T2),label='.2');plot(L(T3),label='1');legend(title='eta');xlabel('it');ylabel('loss');show()
# .2 best, 1 never converges

# %% [markdown]
# **Ex2**

# %%
L=lambda t:t**4-3*t**2+2
dL=lambda t:4*t**3-6*t
def gdb(L,dL,t,n):
    T=[t]
    for i in range(n):
        g=dL(t); eta=1
        while L(t-eta*g)>L(t)-1e-4*eta*dot(g,g): eta/=2
        t=t-eta*g; T+=[t]
    return array(T)

u=linspace(-3,3,100)
for t0 in -2,.5,2:
    T=gdb(L,dL,t0,12)
    plot(u,L(u));plot(T,L(T),'o-');title(f'from {t0}');xlabel('theta');ylabel('loss');show()
# not always the nearest min, first step is big

# %% [markdown]
# **Ex3**

# %%
L=lambda t:(t[0]**2+25*t[1]**2)/2
dL=lambda t:t*[1,25]
G=meshgrid(linspace(-5,5),linspace(-5,5))
for eta in .02,.05,.1:
    T=gd(dL,array([4,1]),eta,50)
    contour(*G,L(G),20);plot(T[:,0],T[:,1],'.-r');xlim(-5,5);ylim(-5,5);title(f'eta {eta}');show()
# ill conditioned -> zigzag, .1 diverges

# %% [markdown]
# **Ex4**

# %%
L=lambda t:(5*t[0]**2+2*t[1]**2)/2
dL=lambda t:t*[5,2]
t=array([3,3]);E=[t]
for i in range(10):
    g=dL(t)
    t=t-dot(g,g)/dot(g,g*[5,2])*g; E+=[t]
E=array(E)
B=gdb(L,dL,array([3,3]),10)
contour(*G,L(G),20);plot(E[:,0],E[:,1],'.-',label='exact');plot(B[:,0],B[:,1],'.-',label='backtr');legend();show()
semilogy(L(E.T),label='exact');semilogy(L(B.T),label='backtr');legend();xlabel('it');ylabel('loss');show()
# about the same

# %% [markdown]
# **Ex5**

# %%
L=lambda t:(1-t[0])**2+100*(t[1]-t[0]**2)**2
dL=lambda t:array([-2*(1-t[0])-400*t[0]*(t[1]-t[0]**2),200*(t[1]-t[0]**2)])
G=meshgrid(linspace(-2,2,100),linspace(-1,3,100))
for t0 in (-1.5,2),(-1,0),(0,2),(1.5,1.5):
    figure(figsize=(10,4));subplot(121);contour(*G,log(1+L(G)),15);title(str(t0))
    for eta in 1e-3,1e-4,1e-5:
        T=gd(dL,array(t0),eta,2000)
        subplot(121);plot(T[:,0],T[:,1])
        subplot(122);semilogy(L(T.T),label=eta)
    #T=gdb(L,dL,array(t0),2000)
    legend();xlabel('it');ylabel('loss');show()
# very slow in the valley
