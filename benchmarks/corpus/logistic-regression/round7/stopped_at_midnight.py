import numpy as np
import matplotlib.pyplot as plt

data = np.array([[1.2,3.1,0],[2.0,2.7,0],[2.5,2.9,0],[3.0,3.2,0],[3.2,4.0,1],[4.0,4.5,1],[4.5,5.0,1],[5.0,5.2,1]])
X = data[:,:2]
y = data[:,2]

#### Exercise 1
def sig(z):
    return 1/(1+np.exp(-z))

def model(X,w,b):
    return sig(X.dot(w)+b).reshape(-1,1)   # kolom

def bce(p,y):
    return -np.mean(y*np.log(p+1e-10)+(1-y)*np.log(1-p+1e-10))

print("cek:", bce(model(X,np.zeros(2),0),y))  # 0.6931 ok

#### Exercise 2
w = np.zeros(2)
b = 0
hist = []
for e in range(2000):
    p = model(X,w,b)
    hist.append(bce(p,y))
    selisih = p.flatten()-y    # same shape like the handout says
    w -= 0.1*X.T.dot(selisih)/len(y)
    b -= 0.1*selisih.mean()
print("bobot w:",w)
print("bias b:",b)

#### Exercise 3
plt.plot(hist)
plt.xlabel("epoch")
plt.ylabel("loss")
plt.title("Grafik loss")
plt.show()

plt.figure()
plt.scatter(X[y==0,0],X[y==0,1],label="kelas 0")
plt.scatter(X[y==1,0],X[y==1,1],label="kelas 1")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
# TODO garis boundary
plt.show()

# Discussion
# 1. p=0.5 means z=0 and this is a line equation
# 2. it punishes the confident wrong answer more
# 3. my loss is going up?? maybe overfitting. sorry no time
