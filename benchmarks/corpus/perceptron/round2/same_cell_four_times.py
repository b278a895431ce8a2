# %% [markdown]
# # Perceptron homework
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

data = np.loadtxt("/content/drive/MyDrive/ML/synthetic.txt")
print(data.shape)
X = data[:80,0:2]
y = data[:80,2]
Xtest = data[80:,0:2]
ytest = data[80:,2]

# %%
w = np.array([0.0,0.0])
for epoch in range(20):
    err = 0
    for i in range(len(X)):
        if y[i]*np.dot(w,X[i]) <= 0:
            w = w + y[i]*X[i]
            err = err+1
    print("epoch",epoch+1,"errors",err,"w",w)
    if err == 0:
        break

# %%
z = np.dot(Xtest,w)
t = (ytest+1)/2
acc = np.mean(np.sign(z)==ytest)
msa = 1-np.mean((t-1/(1+np.exp(-z)))**2)
print("accuracy",acc)
print("mean square accuracy",msa)

# %%
plt.scatter(X[:,0],X[:,1],c=y,cmap="bwr")
a = np.linspace(-1,1,50)
plt.plot(a,-w[0]/w[1]*a,"k")
plt.ylim(-1.1,1.1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
w = np.array([0.0,0.0])
for epoch in range(20):
    for i in range(len(X)):
        t = (y[i]+1)/2
        s = 1/(1+np.exp(-np.dot(w,X[i])))
        w = w + 0.8*(t-s)*X[i]
print(w)

# %%
z = np.dot(Xtest,w)
t = (ytest+1)/2
acc = np.mean(np.sign(z)==ytest)
msa = 1-np.mean((t-1/(1+np.exp(-z)))**2)
print("accuracy",acc)
print("mean square accuracy",msa)

# %% [markdown]
# ## Exercise 3

# %%
X = np.append(X,[[1,-0.5]],axis=0)
y = np.append(y,-1)
print(len(X))

# %%
w = np.array([0.0,0.0])
for epoch in range(20):
    err = 0
    for i in range(len(X)):
        if y[i]*np.dot(w,X[i]) <= 0:
            w = w + y[i]*X[i]
            err = err+1
    print("epoch",epoch+1,"errors",err,"w",w)
    if err == 0:
        break

# %%
z = np.dot(Xtest,w)
t = (ytest+1)/2
acc = np.mean(np.sign(z)==ytest)
msa = 1-np.mean((t-1/(1+np.exp(-z)))**2)
print("accuracy",acc)
print("mean square accuracy",msa)

# %%
# now the logistic
w = np.array([0.0,0.0])
for epoch in range(20):
    for i in range(len(X)):
        t = (y[i]+1)/2
        s = 1/(1+np.exp(-np.dot(w,X[i])))
        w = w + 0.8*(t-s)*X[i]
    print("epoch",epoch+1,"w",w)

# %%
z = np.dot(Xtest,w)
t = (ytest+1)/2
acc = np.mean(np.sign(z)==ytest)
msa = 1-np.mean((t-1/(1+np.exp(-z)))**2)
print("accuracy",acc)
print("mean square accuracy",msa)

# %% [markdown]
# The perceptron never has 0 errors now so it does all the 20 epochs. I would use the logistic.
