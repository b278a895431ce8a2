# %%
import numpy as np
import matplotlib.pyplot as plt
data = np.loadtxt("synthetic.txt")
data.shape

# %%
n = int(len(data)*0.8)
Xtr = data[:n,0:2]; ytr = data[:n,2]
Xte = data[n:,0:2]; yte = data[n:,2]
def sigmoid(z): return 1/(1+np.exp(-z))
def raw_acc(w): return np.mean(np.sign(Xte@w)==yte)
def ms_acc(w): return 1-np.mean(((yte+1)/2-sigmoid(Xte@w))**2)

# %% [markdown]
# ## Exercise 1 (Bài 1)

# %%
def train_perceptron(X,y,w):
    for ep in range(20):
        loi = 0   # số lỗi
        for xi,yi in zip(X,y):
            if yi*(w@xi) <= 0:
                w += yi*xi
                loi += 1
        print(f"epoch {ep+1}: errors={loi}, w={w}")
        if loi==0: break

wp = np.zeros(2)
train_perceptron(Xtr,ytr,wp)
print("perceptron raw accuracy", raw_acc(wp))
print("perceptron mean-square accuracy", ms_acc(wp))

# %%
for c in [-1,1]:
    plt.scatter(Xtr[ytr==c,0],Xtr[ytr==c,1],label=f"lớp {c}")
g = np.linspace(-0.5,0.5)
plt.plot(g,-wp[0]*g/wp[1],'k--',label="boundary")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# ## Exercise 2 (Bài 2)

# %%
def train_logistic(X,y,w):
    for ep in range(20):
        for xi,yi in zip(X,y):
            w += 0.8*((yi+1)/2-sigmoid(w@xi))*xi
        #print(ep,w)

wl = np.zeros(2)
train_logistic(Xtr,ytr,wl)
print(wl)
print("logistic raw accuracy", raw_acc(wl))
print("logistic mean-square accuracy", ms_acc(wl))

# %% [markdown]
# ## Exercise 3 (Bài 3)

# %%
Xtr2 = np.vstack((Xtr,[1,-0.5]))
ytr2 = np.hstack((ytr,[-1]))
train_perceptron(Xtr2,ytr2,wp)
print("perceptron raw accuracy", raw_acc(wp))
print("perceptron mean-square accuracy", ms_acc(wp))
train_logistic(Xtr2,ytr2,wl)
print(wl)
print("logistic raw accuracy", raw_acc(wl))
print("logistic mean-square accuracy", ms_acc(wl))

# %% [markdown]
# 1. Because it optimizes probability, and perceptron only the sign.
# 2. Always at least one error so it never stops. Logistic makes smaller updates.
# 3. Logistic regression.
