# %%
from pylab import *
th=[[0],[0],[0]]
lr=[0.05,0.2,1]
for j in range(3):
    for i in range(25): th[j].append(th[j][i]-lr[j]*2*(th[j][i]-3))
    figure(1); plot(th[j],'o-',label=lr[j]); legend(); ylabel('theta')
    figure(2); plot([(t-3)**2+1 for t in th[j]],label=lr[j]); legend(); ylabel('loss')
# %%
def L(x): return x**4-3*x**2+2
figure(); plot(linspace(-3,3),L(linspace(-3,3)))
for x in [-2,0.5,2]:
    th=[x]
    for i in range(15):
        g=4*x**3-6*x; lr=1
        while L(x-lr*g)>L(x)-0.0001*lr*g*g: lr/=2
        x-=lr*g; th.append(x)
    scatter(th,[L(t) for t in th],label='from '+str(th[0])); print(x)
legend()
# %%
X,Y=meshgrid(linspace(-3,3),linspace(-3,3))
figure(); contour(X,Y,0.5*(X**2+25*Y**2),20)
for lr in [0.02,0.05,0.1]:
    x=[2.5];y=[0.5]
    while len(x)<100 and abs(y[-1])<3:
        x.append(x[-1]-lr*x[-1]); y.append(y[-1]-lr*25*y[-1])
    plot(x,y,'.-',label=lr)
legend()
# %%
def L(x,y): return 0.5*(5*x**2+2*y**2)
def bt(x,y,a,b):
    lr=1
    while L(x-lr*a,y-lr*b)>L(x,y)-0.0001*lr*(a*a+b*b): lr/=2
    return lr
figure(5); contour(X,Y,L(X,Y),20)
for m in ['exact','backtracking']:
    x=[3];y=[3]
    for i in range(15):
        a=5*x[i];b=2*y[i]
        lr=(a*a+b*b)/(5*a*a+2*b*b) if m=='exact' else bt(x[i],y[i],a,b)
        x.append(x[i]-lr*a);y.append(y[i]-lr*b)
    figure(5); plot(x,y,'.-',label=m); legend()
    figure(6); semilogy(L(array(x),array(y)),label=m); legend()
# %% rosenbrock
def L(x,y): return (1-x)**2+100*(y-x**2)**2
X,Y=meshgrid(linspace(-2,2),linspace(-1,3))
for p in [(-1.5,2),(-1,0),(0,2),(1.5,1.5)]:
    fig,ax=subplots(1,2); ax[0].contour(X,Y,log(1+L(X,Y))); suptitle(str(p))
    for m in [0.001,0.0001,0.00001,'bt']:
        x=[p[0]];y=[p[1]]
        for i in range(2000):
            b=200*(y[i]-x[i]**2); a=-2*(1-x[i])-2*x[i]*b
            lr=bt(x[i],y[i],a,b) if m=='bt' else m
            x.append(x[i]-lr*a);y.append(y[i]-lr*b)
        ax[0].plot(x,y); ax[1].semilogy(L(array(x),array(y)),label=m)
    ax[1].legend()
show()
