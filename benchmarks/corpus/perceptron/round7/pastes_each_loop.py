# 感知机作业  perceptron homework
import numpy as np
import matplotlib.pyplot as plt
import math

d = np.loadtxt('synthetic.txt')
train = d[:80]
test = d[80:]
# print(train)

def sig(z):
    return 1/(1+math.exp(-z))

def score(w):
    right = 0
    sq = 0
    for r in test:
        z = w[0]*r[0]+w[1]*r[1]
        if z*r[2] > 0:
            right += 1
        sq += ((r[2]+1)/2-sig(z))**2
    return right/len(test), 1-sq/len(test)

############ Exercise 1 ############
print('Exercise 1')
w = np.array([0.0, 0.0])
for ep in range(1, 21):
    err = 0
    for r in train:
        if r[2]*w.dot(r[:2]) <= 0:  # 分错了
            w += r[2]*r[:2]
            err += 1
    print('epoch', ep, 'errors', err, 'w', w)
    if err == 0:
        break
a1, m1 = score(w)
print('perceptron: raw accuracy =', a1, ' mean-square accuracy =', m1)

pos = train[train[:, 2] > 0]
neg = train[train[:, 2] < 0]
plt.plot(pos[:, 0], pos[:, 1], 'ro', label='+1')
plt.plot(neg[:, 0], neg[:, 1], 'bs', label='-1')
plt.plot([-0.5, 0.5], [0.5*w[0]/w[1], -0.5*w[0]/w[1]], 'g-', label='w.x=0')
plt.xlabel('feature 1')
plt.ylabel('feature 2')
plt.title('Perceptron, training data')
plt.legend()
plt.show()

############ Exercise 2 ############
print('Exercise 2')
v = np.array([0.0, 0.0])
for ep in range(1, 21):
    for r in train:
        t = (r[2]+1)/2  # 标签变成 0/1
        v += 0.8*(t-sig(v.dot(r[:2])))*r[:2]
print('w', v)
a2, m2 = score(v)
print('logistic: raw accuracy =', a2, ' mean-square accuracy =', m2)

############ Exercise 3 ############
print('Exercise 3')
train2 = np.concatenate([train, [[1, -0.5, -1]]])
w3 = np.array([0.0, 0.0])
for ep in range(1, 21):
    err = 0
    for r in train2:
        if r[2]*w3.dot(r[:2]) <= 0:  # 分错了
            w3 += r[2]*r[:2]
            err += 1
    print('epoch', ep, 'errors', err, 'w', w3)
    if err == 0:
        break
a3, m3 = score(w3)
print('perceptron: raw accuracy =', a3, ' mean-square accuracy =', m3)

v3 = np.array([0.0, 0.0])
for ep in range(1, 21):
    for r in train2:
        t = (r[2]+1)/2  # 标签变成 0/1
        v3 += 0.8*(t-sig(v3.dot(r[:2])))*r[:2]
    print('epoch', ep, 'w', v3)
a4, m4 = score(v3)
print('logistic: raw accuracy =', a4, ' mean-square accuracy =', m4)

# Discussion
# 1. Logistic weights are much longer, so sigmoid is close to the label.
# 2. Perceptron needs an epoch with zero error, now impossible. Logistic has a loss with a finite minimum.
# 3. Logistic, it is more stable.
