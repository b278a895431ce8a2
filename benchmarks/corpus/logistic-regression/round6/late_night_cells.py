# %%
import numpy as np
import matplotlib.pyplot as plt
# %%
x=np.array([[1.2,3.1],[2,2.7],[2.5,2.9],[3,3.2],[3.2,4],[4,4.5],[4.5,5],[5,5.2]])
y=np.array([0,0,0,0,1,1,1,1])
x.shape
# %%
#Q1
def sigmoid(x): return 1/(1+np.exp(-x))
def fwd(x,w,b): return sigmoid(np.dot(x,w)+b)
def bce(y,yhat): return -np.mean(y*np.log(yhat)+(1-y)*np.log(1-yhat))
bce(y,fwd(x,[0,0],0))
# %%
#Q2
w=np.zeros(2);b=0;L=[]
for i in range(2000):
  yhat=fwd(x,w,b)
  L.append(bce(y,yhat))
  dw=np.dot(x.T,yhat-y)/8
  db=np.sum(yhat-y)
  w=w-0.1*dw
  b=b-0.1*db
print(w,b)
# %%
#Q3
plt.plot(L)
plt.title('loss vs epoch')
plt.show()
# %%
plt.scatter(x[:,0],x[:,1],c=y)
xs=np.linspace(1,5)
plt.plot(xs,-w[0]/w[1]*xs-b/w[1])
plt.show()
# %% [markdown]
# its straight because wx+b is linear. more training = overfitting
