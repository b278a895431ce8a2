# %%
import matplotlib.pyplot as plt
import numpy as np
# %%
#1
def f(x): return (x-3)**2+1
def df(x): return 2*(x-3)
x1=10; x2=10; x3=10
list1=[x1]; list2=[x2]; list3=[x3]
n=0
while n<50:
    x1=x1-0.05*df(x1)
    x2=x2-0.2*df(x2)
    x3=x3-1*df(x3)
    list1.append(x1); list2.append(x2); list3.append(x3)
    n=n+1
print(x1,x2,x3)
# %%
plt.plot(list1,label='0.05')
plt.plot(list2,label='0.2')
plt.plot(list3,label='1')
plt.ylabel('theta'); plt.legend(); plt.show()
plt.plot([f(i) for i in list1],label='0.05')
plt.plot([f(i) for i in list2],label='0.2')
plt.plot([f(i) for i in list3],label='1')
plt.ylabel('L'); plt.legend(); plt.show()
# the last one oscillates, the other two converge. too small = slow. 0.5 is the best
# %%
#2
def f2(x): return x**4-3*x**2+2
def df2(x): return 4*x**3-6*x
grid=np.linspace(-3,3)
x=-2
list1=[x]
while abs(df2(x))>0.001:
    a=1
    while f2(x-a*df2(x))>f2(x)-0.3*a*df2(x)**2:
        a=a*0.5
    x=x-a*df2(x)
    list1.append(x)
list1
# %%
x=0.5
list2=[x]
while abs(df2(x))>0.001:
    a=1
    while f2(x-a*df2(x))>f2(x)-0.3*a*df2(x)**2:
        a=a*0.5
    x=x-a*df2(x)
    list2.append(x)
list2
# %%
x=2
list3=[x]
while abs(df2(x))>0.001:
    a=1
    while f2(x-a*df2(x))>f2(x)-0.3*a*df2(x)**2:
        a=a*0.5
    x=x-a*df2(x)
    list3.append(x)
list3
# %%
plt.plot(grid,f2(grid),'k')
for i in list1: plt.plot(i,f2(i),'ro')
for i in list2: plt.plot(i,f2(i),'gs')
for i in list3: plt.plot(i,f2(i),'b^')
plt.title('red from -2, green from 0.5, blue from 2'); plt.show()
# for me it goes to the nearest one, I use c=0.3 so long jumps are refused
# %%
#3
A=np.array([[1,0],[0,25]])
p1=np.array([4,1]); p2=np.array([4,1]); p3=np.array([4,1])
list1=[p1]; list2=[p2]; list3=[p3]
for n in range(60):
    p1=p1-0.02*A.dot(p1)
    p2=p2-0.05*A.dot(p2)
    p3=p3-0.1*A.dot(p3)
    list1.append(p1); list2.append(p2); list3.append(p3)
gx=np.linspace(-5,5,60); gy=np.linspace(-5,5,60)
Z=np.zeros((60,60))
for i in range(60):
    for j in range(60):
        v=np.array([gx[j],gy[i]])
        Z[i][j]=0.5*v.dot(A).dot(v)
plt.contour(gx,gy,Z,20)
plt.plot([p[0] for p in list1],[p[1] for p in list1],'.-',label='0.02')
plt.plot([p[0] for p in list2],[p[1] for p in list2],'.-',label='0.05')
plt.plot([p[0] for p in list3],[p[1] for p in list3],'.-',label='0.1')
plt.xlim(-5,5); plt.ylim(-5,5); plt.legend(); plt.show()
print(p3) # explodes!!
# %%
#4
A2=np.array([[5,0],[0,2]])
def f4(v): return 0.5*v.dot(A2).dot(v)
p1=np.array([3,3]); p2=np.array([3,3])
list1=[p1]; list2=[p2]; loss1=[]; loss2=[]
for n in range(10):
    g1=A2.dot(p1)
    g2=A2.dot(p2)
    a1=g1.dot(g1)/g1.dot(A2.dot(g1))
    a2=1
    while f4(p2-a2*g2)>f4(p2)-0.3*a2*g2.dot(g2):
        a2=a2*0.5
    p1=p1-a1*g1
    p2=p2-a2*g2
    print(n,a1,a2)
    list1.append(p1); list2.append(p2)
    loss1.append(f4(p1)); loss2.append(f4(p2))
for i in range(60):
    for j in range(60):
        Z[i][j]=f4(np.array([gx[j],gy[i]]))
plt.contour(gx,gy,Z,20)
plt.plot([p[0] for p in list1],[p[1] for p in list1],'.-',label='exact')
plt.plot([p[0] for p in list2],[p[1] for p in list2],'.-',label='armijo')
plt.legend(); plt.show()
plt.plot(range(1,11),loss1,label='exact'); plt.plot(range(1,11),loss2,label='armijo')
plt.yscale('log'); plt.ylabel('L'); plt.legend(); plt.show()
# %%
#5
def f5(x,y): return (1-x)**2+100*(y-x*x)**2
def dfx(x,y): return -2*(1-x)-400*x*(y-x*x)
def dfy(x,y): return 200*(y-x*x)
gx,gy=np.meshgrid(np.linspace(-2,2,90),np.linspace(-1,3,90))
for s in [[-1.5,2],[-1,0],[0,2],[1.5,1.5]]:
    x1,y1=s; x2,y2=s; x3,y3=s; x4,y4=s
    rows=[]
    for n in range(3001):
        if n%10==0:
            rows.append([n,x1,y1,x2,y2,x3,y3,x4,y4])
        x1,y1=x1-0.001*dfx(x1,y1),y1-0.001*dfy(x1,y1)
        x2,y2=x2-0.0001*dfx(x2,y2),y2-0.0001*dfy(x2,y2)
        x3,y3=x3-0.00001*dfx(x3,y3),y3-0.00001*dfy(x3,y3)
        d1=dfx(x4,y4); d2=dfy(x4,y4)
        a=1
        while f5(x4-a*d1,y4-a*d2)>f5(x4,y4)-0.3*a*(d1**2+d2**2):
            a=a*0.5
        x4=x4-a*d1
        y4=y4-a*d2
    r=np.array(rows)
    plt.contourf(gx,gy,np.log(1+f5(gx,gy)),15,cmap='Greys')
    plt.plot(r[:,1],r[:,2],label='0.001')
    plt.plot(r[:,3],r[:,4],label='0.0001')
    plt.plot(r[:,5],r[:,6],label='0.00001')
    plt.plot(r[:,7],r[:,8],label='armijo')
    plt.title(s); plt.legend(); plt.show()
    plt.semilogy(r[:,0],f5(r[:,1],r[:,2]),label='0.001')
    plt.semilogy(r[:,0],f5(r[:,3],r[:,4]),label='0.0001')
    plt.semilogy(r[:,0],f5(r[:,5],r[:,6]),label='0.00001')
    plt.semilogy(r[:,0],f5(r[:,7],r[:,8]),label='armijo')
    plt.title(s); plt.ylabel('L'); plt.legend(); plt.show()
# armijo gets closest, 0.00001 hardly moves along the valley
