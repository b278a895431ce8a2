# %% HW part A
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
x = np.arange(1,201)/200
y = 2*x+1+np.random.randn(200)*0.1
X = np.array([np.ones(200), x]).T
def gradient(X,y,theta):
    return 2/len(X)*np.dot(X.T, np.dot(X,theta)-y)
def GD(lr, epochs):
    theta = np.array([-1.0, 0.0]); hist = [theta]
    for i in range(epochs):
        theta = theta - lr*gradient(X,y,theta)
        hist.append(theta)
    return np.array(hist)
def SGD(lr, epochs, bs):
    theta = np.array([-1.0, 0.0]); hist = [theta]
    for i in range(epochs):
        p = np.random.permutation(200)
        for j in range(0,200,bs):
            theta = theta - lr*gradient(X[p[j:j+bs]],y[p[j:j+bs]],theta)
        hist.append(theta)
    return np.array(hist)
runs = [GD(0.02,100), SGD(0.02,30,1), SGD(0.02,30,10), SGD(0.02,30,50)]
names = ["GD","SGD bs=1","SGD bs=10","SGD bs=50"]
plt.figure()
for i in range(4):
    plt.subplot(1,2,1); plt.plot([np.mean((X@t-y)**2) for t in runs[i]], label=names[i]); plt.xlabel("epochs"); plt.ylabel("Loss")
    plt.subplot(1,2,2); plt.plot(runs[i][:,0], runs[i][:,1], label=names[i]); plt.xlabel("theta_0"); plt.ylabel("theta_1")
plt.legend(); plt.show()
# %% part B
def variance(bs):
    hist = []
    for i in range(100):
        p = np.random.permutation(200)[:bs]
        hist.append(gradient(X[p],y[p],np.array([-1.0, 0.0])))
    tot = 0
    for g in hist:
        tot += np.linalg.norm(g-np.mean(hist,axis=0))**2
    return tot/100
plt.figure(); plt.scatter([1,5,20,200],[variance(1),variance(5),variance(20),variance(200)]); plt.xlabel("bs"); plt.ylabel("Var"); plt.show()
# %% part C
def Loss(t1,t2):
    return (t1**2-1)**2+10*(t2-t1**2)**2
def SGD(lr, epochs, var):
    theta = np.array([-1.4, 0.0]); hist = [theta]
    for i in range(epochs):
        t1,t2 = theta
        g = np.array([4*t1*(t1**2-1)-40*t1*(t2-t1**2), 20*(t2-t1**2)])
        theta = theta - lr*(g+np.sqrt(var)*np.random.randn(2))
        hist.append(theta)
    return np.array(hist)
runs = [SGD(0.001,300,0.1), SGD(0.001,300,0.9), SGD(0.01,300,0.1), SGD(0.01,300,0.9)]
names = ["lr=0.001 var=0.1","lr=0.001 var=0.9","lr=0.01 var=0.1","lr=0.01 var=0.9"]
T1,T2 = np.meshgrid(np.linspace(-2,2,60),np.linspace(-1,2,60))
plt.figure(); plt.contour(T1,T2,Loss(T1,T2),levels=30)
for i in range(4): plt.plot(runs[i][:,0], runs[i][:,1], label=names[i])
plt.legend(); plt.show()
# %% part D
data = pd.read_csv("./insurance.csv")
X = data[["age","bmi","children"]]; y = data["charges"]
X = np.array((X-X.mean())/X.std()); y = np.array((y-y.mean())/y.std())
X = np.insert(X,0,1,axis=1)
def SGD(lr, epochs, bs):
    theta = np.zeros(4); hist = [theta]
    for i in range(epochs):
        p = np.random.permutation(1338)
        for j in range(0,1338,bs):
            theta = theta - lr*gradient(X[p[j:j+bs]],y[p[j:j+bs]],theta)
        hist.append(theta)
    return np.array(hist)
runs = [SGD(0.01,150,1338), SGD(0.01,10,1), SGD(0.01,20,10), SGD(0.01,20,50)]
names = ["GD","SGD bs=1","SGD bs=10","SGD bs=50"]
plt.figure()
for i in range(4):
    plt.subplot(1,2,1); plt.plot([np.mean((X@t-y)**2) for t in runs[i]], label=names[i]); plt.xlabel("epochs"); plt.ylabel("Loss")
    plt.subplot(1,2,2); plt.plot([np.linalg.norm(gradient(X,y,t)) for t in runs[i]], label=names[i]); plt.ylabel("||grad||")
    print(names[i], runs[i][-1])
plt.legend(); plt.show()
