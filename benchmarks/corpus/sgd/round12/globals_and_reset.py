# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import random
random.seed(1)
np.random.seed(1)

# %%
# Q1
xs = np.array([i/200 for i in range(1,201)])
noise = np.array([np.random.normal(0,0.1) for i in range(200)])
ys = 2*xs+1+noise
data = list(zip(xs,ys))
data[:3]

# %%
rate = 0.2
theta0 = 0
theta1 = 0

def loss():
    return np.mean((theta0+theta1*xs-ys)**2)

def update(batch):
    global theta0, theta1
    d0 = 0
    d1 = 0
    for (x,y) in batch:
        d0 = d0 + (y-theta0-theta1*x)
        d1 = d1 + (y-theta0-theta1*x)*x
    d0 = -2*d0/len(batch)
    d1 = -2*d1/len(batch)
    theta0 = theta0 - rate*d0
    theta1 = theta1 - rate*d1

print(loss())
update(data)
print(loss())   # goes down, good

# %%
update(data)
update(data)
print(loss(), theta0, theta1)

# %%
all_losses = []
all_paths = []
sizes = [200,50,10,1]
for size in sizes:
    theta0 = 0   # reset!!!
    theta1 = 0
    losses = []
    path = [(0,0)]
    for epoch in range(50):
        for step in range(int(200/size)):
            update(random.sample(data,size))
        losses.append(loss())
        path.append((theta0,theta1))
        if epoch%25==24:
            print("size",size,"epoch",epoch+1,"loss",losses[-1])
    all_losses.append(losses)
    all_paths.append(path)

# %%
for i in range(4):
    plt.figure(figsize=(8,2.5))
    plt.subplot(1,2,1)
    plt.plot(all_losses[i])
    plt.title("loss, size "+str(sizes[i]))
    plt.subplot(1,2,2)
    plt.scatter([p[0] for p in all_paths[i]],[p[1] for p in all_paths[i]],c=range(51))
    plt.title("thetas, size "+str(sizes[i]))
    plt.show()
# size 200 is smooth but slow, size 1 is fast but it is a mess at the end

# %%
# Q2
theta0 = 2
theta1 = 2
sizes = [1,5,20,200]
for size in sizes:
    gs = []
    for k in range(100):
        batch = np.array(random.choices(data,k=size))
        e = batch[:,1]-theta0-theta1*batch[:,0]
        gs.append(np.array([-2*e.mean(), -2*(e*batch[:,0]).mean()]))
    gmean = sum(gs)/len(gs)
    total = 0
    for g in gs:
        total += np.linalg.norm(g-gmean)**2
    print(size, total/100)
    plt.scatter(size,total/100,color="blue")
plt.xlabel("size")
plt.ylabel("variance")
plt.show()
# bigger batch averages out the randomness but takes longer

# %%
# Q3
def loss():
    return (theta1**2-1)**2+10*(theta2-theta1**2)**2

def update():
    global theta1, theta2
    d1 = 2*(theta1**2-1)*2*theta1 + 20*(theta2-theta1**2)*(-2*theta1)
    d2 = 20*(theta2-theta1**2)
    eps = np.random.normal(0,np.sqrt(variance),2)
    theta1 = theta1 - rate*(d1+eps[0])
    theta2 = theta2 - rate*(d2+eps[1])

theta1, theta2 = np.meshgrid(np.linspace(-2,2,80),np.linspace(-1,3,80))
plt.contourf(theta1,theta2,loss(),levels=[0,0.2,1,3,10,30,100,300],cmap="Blues_r")

rate = 0.01
variance = 0.01
theta1, theta2 = 0.5, 2.5
path = [(theta1,theta2)]
for step in range(300):
    update()
    path.append((theta1,theta2))
plt.plot(*zip(*path),color="red",label="rate 0.01 variance 0.01")

variance = 0.9
theta1, theta2 = -0.5, 2.5
path = [(theta1,theta2)]
for step in range(300):
    update()
    path.append((theta1,theta2))
plt.plot(*zip(*path),color="orange",label="rate 0.01 variance 0.9")

rate = 0.001
theta1, theta2 = 1.5, -0.5
path = [(theta1,theta2)]
for step in range(2000):
    update()
    path.append((theta1,theta2))
plt.plot(*zip(*path),color="lime",label="rate 0.001 variance 0.9")
plt.legend()
plt.show()
# noise can shake it off the flat spot in the middle (saddle). the orange one never calms down

# %%
# Q4
data = pd.read_csv("insurance.csv")
del data["sex"]
del data["smoker"]
del data["region"]
data = (data-data.mean())/data.std()
data["one"] = 1
xs = data[["one","age","bmi","children"]].values
ys = data["charges"].values
rate = 0.01

# %%
all_losses = []
all_norms = []
all_thetas = []
sizes = [1338,50,10,1]
for size in sizes:
    theta = np.random.rand(4)
    losses = []
    norms = []
    for epoch in range(20):
        for step in range(round(1338/size)):
            rows = random.sample(range(1338),size)
            e = ys[rows]-xs[rows].dot(theta)
            theta = theta + rate*2*e.dot(xs[rows])/size
        e = ys-xs.dot(theta)
        losses.append((e*e).mean())
        norms.append(np.linalg.norm(-2*e.dot(xs)/1338))
    all_losses.append(losses)
    all_norms.append(norms)
    all_thetas.append(theta)

# %%
plt.plot(np.array(all_losses).T)
plt.legend(sizes)
plt.title("loss per epoch")
plt.show()
plt.plot(np.array(all_norms).T)
plt.legend(sizes)
plt.title("gradient norm per epoch")
plt.show()

# %%
dict(zip(sizes,all_thetas))

# %%
# the SGD ones are almost the same since there is one minimum. 1338 (GD) did just 20 steps
