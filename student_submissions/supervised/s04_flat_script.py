import matplotlib.pyplot as plt
import numpy as np

np.random.seed(4)

# Exercise 1
data = np.concatenate([np.random.normal(1, 1, (80, 2)), np.random.normal(3, 1, (80, 2))])
target = np.concatenate([np.zeros(80), np.ones(80)])
w, b = np.zeros(2), 0.0
for _ in range(600):
    out = 1 / (1 + np.exp(-(data @ w + b)))
    w = w - 0.2 * data.T @ (out - target) / 160
    b = b - 0.2 * np.mean(out - target)
probability = 1 / (1 + np.exp(-(data @ w + b)))
plt.scatter(data[:, 0], data[:, 1], c=target)
plt.plot([-2, 5], [2 * w[0] / w[1], -5 * w[0] / w[1]], "r", label="decision boundary")
plt.legend()

# Exercise 2
fig, (first, second) = plt.subplots(2)
for size in (1, 10, 160):
    w, b = np.zeros(2), 0.0
    losses, accuracies = [], []
    for epoch in range(25):
        for _ in range(160 // size):
            chosen = np.random.choice(160, size, replace=False)
            out = 1 / (1 + np.exp(-(data[chosen] @ w + b)))
            w = w - 0.1 * data[chosen].T @ (out - target[chosen]) / size
            b = b - 0.1 * np.mean(out - target[chosen])
        out = 1 / (1 + np.exp(-(data @ w + b)))
        losses.append(-np.mean(np.log(np.where(target == 1, out, 1 - out))))
        accuracies.append(np.mean(out.round() == target))
    first.plot(losses, label=f"batch {size}")
    second.plot(accuracies, label=f"batch {size}")
first.set_ylabel("loss")
second.set(xlabel="epoch", ylabel="accuracy")
first.legend()

# Exercise 3
for threshold in (0.5, 0.3, 0.7):
    guess = probability > threshold
    tp, fp = guess[80:].sum(), guess[:80].sum()
    fn, tn = 80 - tp, 80 - fp
    precision, recall = tp / (tp + fp), tp / (tp + fn)
    print("threshold", threshold, "TP", tp, "FP", fp, "FN", fn, "TN", tn)
    print("accuracy", (tp + tn) / 160, "precision", precision, "recall", recall, "F1", (precision + recall) / 2)
plt.show()
