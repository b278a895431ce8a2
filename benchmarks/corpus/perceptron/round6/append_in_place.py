# Assignment 5 - perceptron vs logistic
import numpy as np
import matplotlib.pyplot as plt

f1, f2, lab = np.loadtxt("synthetic.txt", unpack=True)
feats = np.stack([f1, f2], axis=1)
k = int(0.8 * len(lab))
trainX, trainY, testX, testY = feats[:k], lab[:k], feats[k:], lab[k:]

def activation(v):
    return 1.0 / (1.0 + np.exp(-v))

def display_scores(wt):
    out = testX.dot(wt)
    print("Raw accuracy is", np.count_nonzero(out * testY > 0) / len(testY))
    print("Mean square accuracy is", 1 - np.square((testY + 1) / 2 - activation(out)).mean())

def train_perceptron(X, Y):
    wt = np.zeros(2)
    for itr in range(1, 21):
        miss = 0
        for idx, x in enumerate(X):
            if Y[idx] * wt.dot(x) <= 0:
                wt += Y[idx] * x
                miss += 1
        print("Epoch no.", itr, "errors =", miss, "weights =", wt)
        if miss == 0:
            break
    return wt

def train_logistic(X, Y):
    wt = np.zeros(2)
    for itr in range(1, 21):
        for idx, x in enumerate(X):
            wt += 0.8 * ((Y[idx] + 1) / 2 - activation(wt.dot(x))) * x
    return wt

print("***** Exercise 1 *****")
wt = train_perceptron(trainX, trainY)
display_scores(wt)
plt.scatter(f1[:k], f2[:k], c=np.where(trainY > 0, "green", "red"))
plt.plot([-1, 1], [wt[0] / wt[1], -wt[0] / wt[1]])
plt.xlabel("Feature 1")
plt.ylabel("Feature 2")
plt.show()

print("***** Exercise 2 *****")
display_scores(train_logistic(trainX, trainY))

print("***** Exercise 3 *****")
np.append(trainX, [[1, -0.5]], axis=0)
np.append(trainY, [-1])
display_scores(train_perceptron(trainX, trainY))
display_scores(train_logistic(trainX, trainY))
# Hence both the learners are robust to a single outlier.
