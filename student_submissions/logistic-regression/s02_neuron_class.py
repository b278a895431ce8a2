"""A single neuron, trained with gradient descent."""
import matplotlib.pyplot as plt
import numpy as np

DATA = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
TARGET = np.array([[0], [0], [0], [0], [1], [1], [1], [1]])


class Neuron:
    def __init__(self, inputs):
        self.weight = np.zeros((inputs, 1))
        self.bias = 0.0

    # Exercise 1
    @staticmethod
    def activation(z):
        return 1.0 / (1.0 + np.exp(-z))

    def __call__(self, data):
        return self.activation(data.dot(self.weight) + self.bias)

    def loss(self, data, target):
        out = self(data).clip(1e-9, 1 - 1e-9)
        return -np.where(target == 1, np.log(out), np.log(1 - out)).mean()

    # Exercise 2
    def learn(self, data, target, rate):
        delta = (self(data) - target) / len(data)
        self.weight -= rate * data.T.dot(delta)
        self.bias -= rate * delta.sum()
        return self.loss(data, target)


if __name__ == "__main__":
    neuron = Neuron(2)
    losses = [neuron.learn(DATA, TARGET, 0.1) for _ in range(2000)]
    print("weights", neuron.weight.ravel(), "bias", neuron.bias)

    # Exercise 3
    plt.figure()
    plt.plot(range(1, 2001), losses)
    plt.xlabel("epoch")
    plt.ylabel("loss")
    plt.figure()
    for cls, style in enumerate(["bo", "rs"]):
        plt.plot(*DATA[TARGET[:, 0] == cls].T, style, label=f"class {cls}")
    w1, w2 = neuron.weight.ravel()
    xs = np.linspace(2, 4.5, 20)
    plt.plot(xs, -w1 / w2 * xs - neuron.bias / w2, "k", label="boundary")
    plt.legend()
    plt.show()
