# %%
import numpy as np
import matplotlib.pyplot as plt
from tqdm import tqdm

everything = np.loadtxt("synthetic.txt")
trainSet, testSet = everything[:80], everything[80:]

def Sigmoid(value):
    return 1.0 / (1.0 + np.exp(-value))

def PrintScores(weightVector):
    numCorrect, squaredSum = 0, 0.0
    for testRow in testSet:
        activation = float(np.dot(weightVector, testRow[0:2]))
        numCorrect += activation * testRow[2] > 0
        squaredSum += ((testRow[2] + 1) / 2 - Sigmoid(activation)) ** 2
    print("Raw accuracy = " + str(numCorrect / len(testSet)))
    print("Mean-square accuracy = " + str(1 - squaredSum / len(testSet)))

# %% [markdown]
# # Exercise 1

# %%
def TrainPerceptron(dataSet):
    weightVector = np.array([0.0, 0.0])
    for epochIndex in range(20):
        numErrors = 0
        for dataRow in dataSet:
            if dataRow[2] * np.dot(weightVector, dataRow[0:2]) <= 0:
                weightVector += dataRow[2] * dataRow[0:2]
                numErrors += 1
        print("Epoch", epochIndex, "errors", numErrors, "weights", weightVector)
        if numErrors == 0:
            break
    return weightVector

finalWeights = TrainPerceptron(trainSet)
PrintScores(finalWeights)
plt.scatter(trainSet[:, 0], trainSet[:, 1], c=trainSet[:, 2], cmap="jet")
lineX = np.arange(-0.6, 0.61, 0.1)
plt.plot(lineX, -finalWeights[0] / finalWeights[1] * lineX)
plt.xlabel("Feature 1")
plt.ylabel("Feature 2")
plt.show()

# %% [markdown]
# # Exercise 2

# %%
def TrainLogistic(dataSet, learningRate=0.8):
    weightVector = np.array([0.0, 0.0])
    for epochIndex in tqdm(range(20)):
        for dataRow in dataSet:
            error = (dataRow[2] + 1) / 2 - Sigmoid(np.dot(weightVector, dataRow[0:2]))
            weightVector += learningRate / (1 + epochIndex) * error * dataRow[0:2]
    return weightVector

PrintScores(TrainLogistic(trainSet))

# %% [markdown]
# # Exercise 3

# %%
biggerSet = np.vstack([trainSet, [1, -0.5, -1]])
PrintScores(TrainPerceptron(biggerSet))
PrintScores(TrainLogistic(biggerSet))
