# HW 4. I mostly write Java so sorry for the loops
import math
import matplotlib.pyplot as plt

POINTS = [[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]]
LABELS = [0, 0, 0, 0, 1, 1, 1, 1]
STEP_SIZE = 0.1
NUM_EPOCHS = 2000

# ---------- Exercise 1 ----------
def sigmoid(z):
    return 1.0 / (1.0 + math.exp(-z))

def matVec(matrix, vector):
    return [sum(a * v for a, v in zip(row, vector)) for row in matrix]

def forwardPass(points, weights, bias):
    return [sigmoid(z + bias) for z in matVec(points, weights)]

def getLoss(probs, labels):
    total = 0.0
    for i in range(len(labels)):
        if labels[i] == 1:
            total += math.log(probs[i])
        else:
            total += math.log(1 - probs[i])
    return -total / len(labels)

# ---------- Exercise 2 ----------
def getGradients(points, probs, labels):
    n = len(labels)
    diff = [probs[i] - labels[i] for i in range(n)]
    transposed = list(zip(*points))
    return [g / n for g in matVec(transposed, diff)], sum(diff) / n

def main():
    weights = [0.0, 0.0]
    bias = 0.0
    lossList = []
    for epoch in range(NUM_EPOCHS):
        probs = forwardPass(POINTS, weights, bias)
        lossList.append(getLoss(probs, LABELS))
        gradW, gradB = getGradients(POINTS, probs, LABELS)
        for j in range(2):
            weights[j] -= STEP_SIZE * gradW[j]
        bias -= STEP_SIZE * gradB
    print("Final weights:", weights, "Final bias:", bias)

    # ---------- Exercise 3 ----------
    plt.figure(1)
    plt.plot(lossList)
    plt.xlabel("Epoch")
    plt.ylabel("Loss")
    plt.savefig("loss.png")
    plt.figure(2)
    for point, label in zip(POINTS, LABELS):
        plt.plot(point[0], point[1], "bo" if label == 1 else "rx")
    ends = [1, 5]
    plt.plot(ends, [(-bias - weights[0] * e) / weights[1] for e in ends], "k")
    plt.xlabel("x1")
    plt.ylabel("x2")
    plt.title("blue = 1, red = 0")
    plt.savefig("boundary.png")

if __name__ == "__main__":
    main()
