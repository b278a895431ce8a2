# zadanie 4 - uses my gradient descent from last week
import numpy as np
import matplotlib.pyplot as plt

rng = np.random.default_rng(17)

def sigmoid(z):
    return 1/(1+np.exp(-z))

def rysuj(X, etykiety, tytul):
    plt.figure(figsize=(5,5))
    for k, kolor in [(0,'navy'), (1,'orange')]:
        plt.scatter(X[etykiety==k,0], X[etykiety==k,1], c=kolor, s=18, label='klasa '+str(k))
    plt.xlim(0,1); plt.ylim(0,1)
    plt.xlabel('x1'); plt.ylabel('x2')
    plt.title(tytul)

# ---- Exercise 1 ----
N = 200
theta_true = np.array([4.0, -2.0])
X = rng.uniform(0, 1, size=(N,2))
prob = sigmoid(X.dot(theta_true))
y = np.zeros(N)
for i in range(N):
    if rng.random() < prob[i]:
        y[i] = 1
print('number of ones:', int(y.sum()), 'of', N)

# ---- Exercise 2 ----
th = np.zeros(2)
# lr = 0.01  too slow
lr = 1.0
for it in range(20000):
    grad = X.T.dot(sigmoid(X.dot(th)) - y)/N
    th = th - lr*grad
    if np.linalg.norm(grad) < 1e-8:
        break
print('iterations:', it+1)
print('estimated theta:', th)

rysuj(X, y, 'random labels and fitted boundary')
t = np.array([0, 1])
plt.plot(t, -th[0]*t/th[1], 'r', label='granica (fit)')
plt.legend()
plt.show()

# ---- Exercise 3 ----
y2 = np.where(prob >= 0.5, 1, 0)
rysuj(X, y2, 'labels from the threshold')
plt.legend()
plt.show()

# Discussion
# 1. Every label is a coin toss with own probability. So on first plot there are points on wrong side, on second not.
# 2. Sampling error, it decreases like 1/sqrt(N).
# 3. It would not converge, theta goes to infinity in the right direction.
