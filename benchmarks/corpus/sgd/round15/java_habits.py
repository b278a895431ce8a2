"""Homework 2. Plain lists and small classes; matplotlib is the only dependency."""
import abc
import csv
import math
import random
import statistics

import matplotlib.pyplot as plt


class Vector(tuple):
    def __add__(self, other):
        return Vector(a + b for a, b in zip(self, other))

    def __sub__(self, other):
        return Vector(a - b for a, b in zip(self, other))

    def times(self, factor):
        return Vector(factor * a for a in self)

    def dot(self, other):
        return sum(a * b for a, b in zip(self, other))

    def length(self):
        return math.hypot(*self)

    @staticmethod
    def average(vectors):
        return Vector(map(statistics.fmean, zip(*vectors)))


class Sample:
    __slots__ = ("features", "target")

    def __init__(self, features, target):
        self.features = Vector([1.0, *features])
        self.target = target

    def getError(self, weights):
        return weights.dot(self.features) - self.target


class MeanSquaredError:
    @staticmethod
    def getValue(weights, samples):
        return statistics.fmean(s.getError(weights) ** 2 for s in samples)

    @staticmethod
    def getGradient(weights, samples):
        return Vector.average([s.features.times(2 * s.getError(weights)) for s in samples])


class Trainer:
    def __init__(self, batchSize, learningRate):
        self.batchSize = batchSize
        self.learningRate = learningRate
        self.snapshots = []

    def train(self, samples, epochCount):
        weights = Vector([0.0] * len(samples[0].features))
        self.snapshots.append(weights)
        for _ in range(epochCount):
            buffer = []
            for position, sample in enumerate(random.sample(samples, len(samples)), 1):
                buffer.append(sample)
                if len(buffer) == self.batchSize or position == len(samples):
                    weights = weights - MeanSquaredError.getGradient(weights, buffer).times(self.learningRate)
                    buffer.clear()
            self.snapshots.append(weights)


class AbstractExercise(abc.ABC):
    def execute(self):
        print("=====", type(self).__name__, "=====")
        figure = plt.figure(figsize=(12, 5))
        self.solve(figure)
        figure.savefig(type(self).__name__ + ".png")
        print(self.__doc__)

    @abc.abstractmethod
    def solve(self, figure):
        pass


random.seed(1995)
LINE_SAMPLES = [Sample([i / 200], 2 * i / 200 + 1 + random.gauss(0, 0.1)) for i in range(1, 201)]


class Exercise1(AbstractExercise):
    """GD is exact but reads everything for a step. SGD is noisy but steps often. Large batches are calmer."""

    def solve(self, figure):
        lossAxes = figure.add_subplot(1, 2, 1, xlabel="epoch", ylabel="MSE", yscale="log")
        pathAxes = figure.add_subplot(1, 2, 2, xlabel="theta0", ylabel="theta1")
        for batchSize in (1, 10, 50, len(LINE_SAMPLES)):
            trainer = Trainer(batchSize, 0.1)
            trainer.train(LINE_SAMPLES, 50)
            caption = "batch size %d" % batchSize
            lossAxes.plot([MeanSquaredError.getValue(w, LINE_SAMPLES) for w in trainer.snapshots], label=caption)
            pathAxes.plot([w[0] for w in trainer.snapshots], [w[1] for w in trainer.snapshots], ".-", label=caption)
        lossAxes.legend()
        pathAxes.legend()


class Exercise2(AbstractExercise):
    """Averaging B samples divides the variance by about B, which steadies SGD and multiplies the cost by B."""

    FIXED_POINT = Vector([0.0, 0.0])
    BATCH_SIZES = (1, 5, 20, 200)

    def measure(self, batchSize):
        gradients = [MeanSquaredError.getGradient(self.FIXED_POINT, random.sample(LINE_SAMPLES, batchSize)) for _ in range(100)]
        centre = Vector.average(gradients)
        return statistics.fmean(math.dist(g, centre) ** 2 for g in gradients)

    def solve(self, figure):
        results = [self.measure(batchSize) for batchSize in self.BATCH_SIZES]
        for batchSize, result in zip(self.BATCH_SIZES, results):
            print("batchSize=%d variance=%.5f" % (batchSize, result))
        figure.add_subplot(xlabel="batch size", ylabel="variance").plot(self.BATCH_SIZES, results, "o-")


class Exercise3(AbstractExercise):
    """Noise leaves the saddle at the origin (there is no shallow minimum). Too much of it prevents settling."""

    @staticmethod
    def getValue(x, y):
        return (x * x - 1) ** 2 + 10 * (y - x * x) ** 2

    @staticmethod
    def getGradient(x, y):
        return Vector([4 * x * (x * x - 1) - 40 * x * (y - x * x), 20 * (y - x * x)])

    def walk(self, stepSize, variance):
        noise = statistics.NormalDist(0, math.sqrt(variance))
        visited = [Vector([0.0, 1.1])]
        while len(visited) < 600:
            direction = self.getGradient(*visited[-1]) + noise.samples(2)
            visited.append(visited[-1] - direction.times(stepSize))
        return visited

    def solve(self, figure):
        xs = [i / 50 for i in range(-75, 76)]
        ys = [j / 50 for j in range(-25, 81)]
        heights = [[self.getValue(x, y) for x in xs] for y in ys]
        for index, stepSize in enumerate((0.005, 0.015)):
            axes = figure.add_subplot(1, 2, index + 1, title="step size %s" % stepSize, xlabel="theta1", ylabel="theta2")
            axes.contour(xs, ys, heights, [0.1, 0.4, 1, 2, 4, 8, 16], colors="gray")
            for variance in (0.05, 0.7):
                axes.plot(*zip(*self.walk(stepSize, variance)), label="variance %s" % variance)
            axes.legend()


class Exercise4(AbstractExercise):
    """Random batches oscillate, large ones less and at more cost. The loss is convex, so the goal is shared.
    The cost of an SGD step does not depend on the number of rows."""

    @staticmethod
    def readColumn(rows, name):
        values = [float(row[name]) for row in rows]
        return list(map(statistics.NormalDist.from_samples(values).zscore, values))

    def solve(self, figure):
        with open("insurance.csv") as stream:
            rows = list(csv.DictReader(stream))
        columns = [self.readColumn(rows, name) for name in ("age", "bmi", "children", "charges")]
        customers = [Sample(features, target) for *features, target in zip(*columns)]
        left = figure.add_subplot(1, 2, 1, xlabel="epoch", ylabel="MSE")
        right = figure.add_subplot(1, 2, 2, xlabel="epoch", ylabel="full gradient norm", yscale="log")
        for name, size in (("GD", len(customers)), ("SGD-1", 1), ("SGD-10", 10), ("SGD-50", 50)):
            trainer = Trainer(size, 0.01)
            trainer.train(customers, 25)
            left.plot([MeanSquaredError.getValue(w, customers) for w in trainer.snapshots], label=name)
            right.plot([MeanSquaredError.getGradient(w, customers).length() for w in trainer.snapshots], label=name)
            print("%-6s bias=%.4f age=%.4f bmi=%.4f children=%.4f" % (name, *trainer.snapshots[-1]))
        left.legend()
        right.legend()


if __name__ == "__main__":
    for exerciseClass in AbstractExercise.__subclasses__():
        exerciseClass().execute()
