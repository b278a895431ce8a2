# %%
import numpy as np, pandas as pd
import matplotlib.pyplot as plt
# %% ES 1
N=200
x=np.linspace(0,1,N)
y=2*x+1+0.1*np.random.randn(N)
def allena(bs,lr=0.1,epoche=30):
    q=0;m=0
    Q=[q];M=[m];perdita=[np.mean((q+m*x-y)**2)]
    for e in range(epoche):
        ordine=np.random.permutation(N)
        for i in range(N//bs):
            j=ordine[i*bs:(i+1)*bs]
            err=q+m*x[j]-y[j]
            q-=lr*2*err.mean()
            m-=lr*2*(err*x[j]).mean()
        Q.append(q);M.append(m);perdita.append(np.mean((q+m*x-y)**2))
    return Q,M,perdita
ris={bs:allena(bs) for bs in [1,10,50,200]}
plt.figure()
for bs in ris: plt.plot(ris[bs][2],label='batch '+str(bs))
plt.yscale('log');plt.xlabel('epoca');plt.ylabel('perdita');plt.legend();plt.show()
plt.figure()
for bs in ris: plt.plot(ris[bs][0],ris[bs][1],'.-',label='batch '+str(bs))
plt.xlabel('intercetta');plt.ylabel('pendenza');plt.legend();plt.show()
# %% ES 2
q,m=0,0
varianze=[]
for bs in [1,5,20,200]:
    gq=[];gm=[]
    for k in range(100):
        j=np.random.randint(0,N,bs)
        err=q+m*x[j]-y[j]
        gq.append(2*err.mean());gm.append(2*(err*x[j]).mean())
    varianze.append(np.var(gq)+np.var(gm))
print(varianze)
plt.figure();plt.loglog([1,5,20,200],varianze,'ro-');plt.xlabel('batch');plt.ylabel('varianza');plt.show()
# scende come 1/B
# %% ES 3
f=lambda a,b:(a**2-1)**2+10*(b-a**2)**2
df=lambda a,b:(4*a*(a**2-1)-40*a*(b-a**2),20*(b-a**2))
U,W=np.meshgrid(np.linspace(-1.6,1.6,90),np.linspace(-1,2,90))
plt.figure();plt.contourf(U,W,np.log1p(f(U,W)),20,cmap='Greys')
for lr,var in [(0.01,0.01),(0.01,0.8),(0.002,0.01),(0.002,0.8)]:
    a,b=0.2,-0.8
    A=[a];B=[b]
    for k in range(500):
        da,db=df(a,b)
        a-=lr*(da+var**0.5*np.random.randn())
        b-=lr*(db+var**0.5*np.random.randn())
        A.append(a);B.append(b)
    plt.plot(A,B,label=f'passo {lr}, varianza {var}')
plt.legend();plt.title('curve di livello');plt.show()
# %% ES 4
df=pd.read_csv('insurance.csv')[['age','bmi','children','charges']]
df=(df-df.mean())/df.std()
X=df.values[:,:3];y=df.values[:,3];N=len(y)
fig,(a1,a2)=plt.subplots(2)
for bs in [N,1,10,50]:
    w=np.zeros(3);b=0;perdita=[];norme=[]
    for e in range(10):
        ordine=np.random.permutation(N)
        for i in range(0,N,bs):
            j=ordine[i:i+bs]
            err=X[j]@w+b-y[j]
            w=w-0.01*2*X[j].T@err/len(j)
            b=b-0.01*2*err.mean()
        err=X@w+b-y
        perdita.append(np.mean(err**2))
        norme.append(np.linalg.norm(np.append(2*X.T@err/N,2*err.mean())))
    a1.plot(perdita,label=f'batch {bs}');a2.plot(norme,label=f'batch {bs}')
    print('batch',bs,'pesi',w,'bias',b)
a1.set_ylabel('perdita');a2.set_ylabel('norma del gradiente');a2.set_xlabel('epoca');a1.legend();plt.show()
