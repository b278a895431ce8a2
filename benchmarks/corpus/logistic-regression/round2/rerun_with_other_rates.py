# %% [markdown]
# # Homework logistic regression
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

x1 = [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0]
x2 = [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]
y = [0, 0, 0, 0, 1, 1, 1, 1]
X = np.array([x1, x2])
print(X.shape)
X = X.T
y = np.array(y)
print(X.shape)

# %%
def sig(z):
    return 1/(1+np.exp(-z))

print(sig(0), sig(5), sig(-5))

# %%
def forward(X,w,b):
    z = np.dot(X,w)+b
    return sig(z)

def J(p,y):
    tot = 0
    for i in range(len(y)):
        tot = tot + y[i]*np.log(p[i]) + (1-y[i])*np.log(1-p[i])
    return -tot/len(y)

w = np.array([0,0])
b = 0
print(J(forward(X,w,b),y))   # ok its 0.693

# %% [markdown]
# ## Exercise 2

# %%
# first only 10 to see if it goes down
lr = 0.1
for i in range(10):
    p = forward(X,w,b)
    print(J(p,y))
    dw = np.dot(X.T,p-y)/8
    db = sum(p-y)/8
    w = w - lr*dw
    b = b - lr*db

# %%
w = np.array([0,0])
b = 0
losses = []
for i in range(2000):
    p = forward(X,w,b)
    losses.append(J(p,y))
    dw = np.dot(X.T,p-y)/8
    db = sum(p-y)/8
    w = w - lr*dw
    b = b - lr*db
print("final w is",w)
print("final b is",b)

# %% [markdown]
# ## Exercise 3

# %%
plt.plot(losses)
plt.xlabel("epoch")
plt.ylabel("J")
plt.show()

# %%
for i in range(8):
    if y[i]==0:
        plt.plot(x1[i],x2[i],"bo")
    else:
        plt.plot(x1[i],x2[i],"r^")
x1 = np.linspace(1,5.5,20)
x2 = (-b-w[0]*x1)/w[1]
plt.plot(x1,x2,"g",label="boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# I was curious so I tried also a smaller learning rate

# %%
w = np.array([0,0])
b = 0
lr = 0.01
losses = []
for i in range(1000):
    p = forward(X,w,b)
    losses.append(J(p,y))
    dw = np.dot(X.T,p-y)/8
    db = sum(p-y)/8
    w = w - lr*dw
    b = b - lr*db
print("with 0.01:",w,b)
plt.plot(losses)
plt.xlabel("epoch")
plt.ylabel("J")
plt.title("lr 0.01 (much slower)")
plt.show()

# %% [markdown]
# 1) because p=0.5 when z=0 and z is linear. w turns the line and b moves it.
# 2) it punish more the big mistakes.
# 3) the loss goes to 0 and w gets always bigger.
