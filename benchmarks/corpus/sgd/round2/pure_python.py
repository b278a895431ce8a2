# %% [markdown]
# I don't know numpy well yet, so I did it with lists.
# ## Exercise 1

# %%
import csv
import math
import random
import statistics

import matplotlib.pyplot as plt

random.seed(5)

points = []
for i in range(1, 201):
    x = i / 200
    points.append(([1.0, x], 2 * x + 1 + random.gauss(0, 0.1)))


def predict(weights, row):
    total = 0.0
    for w, value in zip(weights, row):
        total += w * value
    return total


def meanSquaredError(weights, examples):
    total = 0.0
    for row, answer in examples:
        total += (predict(weights, row) - answer) ** 2
    return total / len(examples)


def getGradient(weights, examples):
    result = [0.0] * len(weights)
    for row, answer in examples:
        miss = predict(weights, row) - answer
        for j in range(len(weights)):
            result[j] += 2 * miss * row[j]
    return [r / len(examples) for r in result]


def learn(examples, batchSize, rate, numEpochs):
    pile = list(examples)
    weights = [0.5] * len(pile[0][0])
    saved = [weights[:]]
    for epoch in range(numEpochs):
        random.shuffle(pile)
        for begin in range(0, len(pile), batchSize):
            g = getGradient(weights, pile[begin:begin + batchSize])
            for j in range(len(weights)):
                weights[j] -= rate * g[j]
        saved.append(weights[:])
    return saved


# %%
allRuns = []
for batchSize in [1, 10, 50, 200]:
    allRuns.append((batchSize, learn(points, batchSize, 0.1, 25)))

for batchSize, saved in allRuns:
    plt.plot([meanSquaredError(w, points) for w in saved], label="batch of " + str(batchSize))
plt.xlabel("epoch")
plt.ylabel("mean squared error")
plt.legend()
plt.show()

for batchSize, saved in allRuns:
    plt.plot([w[0] for w in saved], [w[1] for w in saved], marker=".", label="batch of " + str(batchSize))
plt.xlabel("theta 0")
plt.ylabel("theta 1")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
answers = []
for batchSize in [1, 5, 20, 200]:
    gradients = []
    for trial in range(100):
        sample = random.sample(points, batchSize)
        gradients.append(getGradient([0.0, 0.5], sample))
    middle = [sum(g[0] for g in gradients) / 100, sum(g[1] for g in gradients) / 100]
    answers.append(sum(math.dist(g, middle) ** 2 for g in gradients) / 100)

plt.scatter([1, 5, 20, 200], answers)
plt.xlabel("batch size")
plt.ylabel("variance")
plt.show()
print(answers)

# %% [markdown]
# ## Exercise 3

# %%
def height(a, b):
    return (a * a - 1) ** 2 + 10 * (b - a * a) ** 2


def slopes(a, b):
    return 4 * a * (a * a - 1) - 40 * a * (b - a * a), 20 * (b - a * a)


ticks = [k / 20 for k in range(-32, 33)]
heights = [[height(a, b) for a in ticks] for b in ticks]

for stepSize in [0.004, 0.012]:
    plt.contour(ticks, ticks, heights, [0.1, 0.5, 1, 2, 4, 8, 16, 32])
    for variance in [0.04, 0.5]:
        sd = math.sqrt(variance)
        aList, bList = [0.0], [1.0]
        for step in range(400):
            da, db = slopes(aList[-1], bList[-1])
            aList.append(aList[-1] - stepSize * (da + random.gauss(0, sd)))
            bList.append(bList[-1] - stepSize * (db + random.gauss(0, sd)))
        plt.plot(aList, bList, label="variance " + str(variance))
    plt.title("step size " + str(stepSize))
    plt.legend()
    plt.show()

# %% [markdown]
# There isn't really a shallow minimum here, only a saddle at (0, 0), and the noise gets us off it.
# ## Exercise 4

# %%
with open("insurance.csv", newline="") as handle:
    records = list(csv.DictReader(handle))


def scaled(name):
    numbers = [float(r[name]) for r in records]
    average = statistics.fmean(numbers)
    deviation = statistics.pstdev(numbers)
    return [(v - average) / deviation for v in numbers]


customers = []
for age, bmi, kids, bill in zip(scaled("age"), scaled("bmi"), scaled("children"), scaled("charges")):
    customers.append(([1.0, age, bmi, kids], bill))

fig, (lossPlot, normPlot) = plt.subplots(2, 1, figsize=(7, 8))
for batchSize in [len(customers), 1, 10, 50]:
    saved = learn(customers, batchSize, 0.01, 10)
    lossPlot.plot([meanSquaredError(w, customers) for w in saved], label="batch of " + str(batchSize))
    normPlot.plot([math.hypot(*getGradient(w, customers)) for w in saved], label="batch of " + str(batchSize))
    print("batch of", batchSize, "ends at", [round(w, 3) for w in saved[-1]])
lossPlot.set_ylabel("mean squared error")
normPlot.set_ylabel("length of full gradient")
normPlot.set_xlabel("epoch")
lossPlot.legend()
plt.show()
