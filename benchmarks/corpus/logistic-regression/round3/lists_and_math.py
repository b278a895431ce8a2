"""Logistic regression homework. No numpy, I wanted to see every sum."""
import math
from matplotlib import pyplot

ROWS = [[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]]
ANSWERS = [0, 0, 0, 0, 1, 1, 1, 1]


# ---------- Exercise 1 ----------
def matVec(matrix, vector):
    return [sum(a * v for a, v in zip(row, vector)) for row in matrix]


def sCurve(z):
    return 1.0 / (1.0 + math.exp(-z))


def forwardPass(rows, knobs, shift):
    return [sCurve(z + shift) for z in matVec(rows, knobs)]


def crossEntropy(probs, answers):
    total = 0.0
    for p, a in zip(probs, answers):
        total -= a * math.log(p + 1e-12)
        total -= (1 - a) * math.log(1 - p + 1e-12)
    return total / len(answers)


# ---------- Exercise 2 ----------
def learn(rows, answers, stepSize, rounds):
    knobs, shift, tape = [0.0, 0.0], 0.0, []
    transposed = list(zip(*rows))
    for _ in range(rounds):
        probs = forwardPass(rows, knobs, shift)
        tape.append(crossEntropy(probs, answers))
        gaps = [(p - a) / len(rows) for p, a in zip(probs, answers)]
        knobs = [k - stepSize * g for k, g in zip(knobs, matVec(transposed, gaps))]
        shift -= stepSize * sum(gaps)
    return knobs, shift, tape


# ---------- Exercise 3 ----------
def draw(knobs, shift, tape):
    pyplot.subplot(211)
    pyplot.plot(tape)
    pyplot.xlabel("epoch")
    pyplot.ylabel("cross-entropy")
    pyplot.subplot(212)
    for (u, v), a in zip(ROWS, ANSWERS):
        pyplot.scatter(u, v, color="green" if a else "purple")
    ends = [1, 5]
    pyplot.plot(ends, [(-shift - knobs[0] * u) / knobs[1] for u in ends], "k:")
    pyplot.xlabel("x1")
    pyplot.ylabel("x2")
    pyplot.title("green = class 1, purple = class 0")
    pyplot.tight_layout()
    pyplot.show()


if __name__ == "__main__":
    print("loss at zero:", crossEntropy(forwardPass(ROWS, [0, 0], 0), ANSWERS))
    knobs, shift, tape = learn(ROWS, ANSWERS, 0.1, 2000)
    print("w =", knobs)
    print("b =", shift)
    draw(knobs, shift, tape)
