import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(3)


def sigmoid(t):
    return 1. / (1. + np.exp(-t))


def BCE(out, target):
    out = out.clip(1e-12, 1 - 1e-12)
    return -(target * np.log(out) + (1 - target) * np.log(1 - out)).mean()


def train(X, y, lr=0.1, epochs=100, batch_size=None, optimizer="sgd", verbose=False):
    """batch_size=None means plain GD"""
    n, d = X.shape
    theta = 0.01 * np.random.randn(d)
    m, v, t = np.zeros(d), np.zeros(d), 0
    losses, accs = [], []
    for epoch in range(epochs):
        if batch_size is None:
            chunks = [np.arange(n)]
        else:
            order = np.random.permutation(n)
            chunks = [order[i:i + batch_size] for i in range(0, n, batch_size)]
        for c in chunks:
            err = sigmoid(X[c] @ theta) - y[c]
            g = X[c].T @ err / len(c)
            if optimizer == "adam":
                t += 1
                m = 0.9 * m + (1 - 0.9) * g
                v = 0.999 * v + (1 - 0.999) * g ** 2
                m_corr = m / (1 - 0.9 ** t)
                v_corr = v / (1 - 0.999 ** t)
                theta = theta - lr * m_corr / (np.sqrt(v_corr) + 1e-8)
            else:
                theta = theta - lr * g
        out = sigmoid(X @ theta)
        losses.append(BCE(out, y))
        accs.append(np.mean((out >= 0.5) == y))
        if verbose and (epoch + 1) % 100 == 0:
            print(f"epoch {epoch + 1}: loss = {losses[-1]:.4f}, accuracy = {accs[-1]:.4f}")
    return theta, losses, accs


############ EXERCISE 1 ############
M = 250
blue = np.array([-2, -1]) + 1.6 * np.random.randn(M, 2)
red = np.array([1, 2]) + 1.2 * np.random.randn(M, 2)
X = np.column_stack([np.ones(2 * M), np.vstack([blue, red])])
y = np.repeat([0., 1.], M)

plt.scatter(X[:, 1], X[:, 2], c=y, cmap="bwr", alpha=0.6)
plt.title("Toy dataset")
plt.show()

theta, losses, accs = train(X, y, lr=0.2, epochs=500, verbose=True)
print("theta:", theta)

plt.scatter(blue[:, 0], blue[:, 1], color="b", alpha=0.6, label="y = 0")
plt.scatter(red[:, 0], red[:, 1], color="r", alpha=0.6, label="y = 1")
xs = np.linspace(-5, 4, 100)
plt.plot(xs, -theta[1] / theta[2] * xs - theta[0] / theta[2], color="k", label="boundary")
plt.legend()
plt.show()
# Solving theta^T x = 0 for x2 gives slope * x1 + intercept, hence linear.

############ EXERCISE 2 ############
results = {}
for bs in [1, 10, 2 * M]:
    results[bs] = train(X, y, lr=0.05, epochs=40, batch_size=bs)

for bs in results:
    plt.plot(results[bs][1], label="batch size " + str(bs))
plt.title("Loss per epoch")
plt.xlabel("epoch")
plt.legend()
plt.show()

for bs in results:
    plt.plot(results[bs][2], label=f"batch size {bs}")
plt.title("Accuracy per epoch")
plt.xlabel("epoch")
plt.legend()
plt.show()
# 10 is the best compromise: nearly as quick as 1, and the errors of single samples mostly average out.

############ EXERCISE 3 ############
def show_metrics(X, y, theta, threshold=0.5):
    y_hat = np.where(sigmoid(X @ theta) >= threshold, 1, 0)
    TP = int(np.sum(y_hat[y == 1] == 1))
    FN = int(np.sum(y_hat[y == 1] == 0))
    FP = int(np.sum(y_hat[y == 0] == 1))
    TN = int(np.sum(y_hat[y == 0] == 0))
    accuracy = (TP + TN) / (TP + TN + FP + FN)
    precision = TP / (TP + FP)
    recall = TP / (TP + FN)
    F1 = 2 * precision * recall / (precision + recall)
    print("[[TP FP] [FN TN]] =", [[TP, FP], [FN, TN]])
    print("Accuracy: %.4f  Precision: %.4f  Recall: %.4f  F1: %.4f" % (accuracy, precision, recall, F1))


for th in [0.5, 0.3, 0.7]:
    print("\nThreshold =", th)
    show_metrics(X, y, theta, th)
# 0.3 catches more positives and raises more false alarms, 0.7 is the cautious one. For a disease I would take 0.3.

############ EXERCISE 4 ############
diab = pd.read_csv("diabetes.csv")
cols = [c for c in diab.columns if c != "Outcome"]
Xd = diab[cols].to_numpy(float)
yd = diab["Outcome"].to_numpy(float)
Xd = (Xd - np.mean(Xd, axis=0)) / np.std(Xd, axis=0)
Xd = np.column_stack([np.ones(len(yd)), Xd])

th_sgd, loss_sgd, acc_sgd = train(Xd, yd, lr=0.001, epochs=200, batch_size=32)
th_adam, loss_adam, acc_adam = train(Xd, yd, lr=0.001, epochs=200, batch_size=32, optimizer="adam")

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
ax1.plot(loss_sgd, label="SGD")
ax1.plot(loss_adam, label="Adam")
ax2.plot(acc_sgd, label="SGD")
ax2.plot(acc_adam, label="Adam")
ax1.set(xlabel="epoch", ylabel="BCE")
ax2.set(xlabel="epoch", ylabel="accuracy")
ax1.legend()
ax2.legend()
fig.suptitle("Diabetes, lr = 0.001, batch size 32")
plt.show()

print("\nSGD on diabetes")
show_metrics(Xd, yd, th_sgd)
print("\nAdam on diabetes")
show_metrics(Xd, yd, th_adam)
# Scaling avoids a long narrow valley. Adam flattens out much earlier thanks to its per-weight step.
