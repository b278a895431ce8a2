"""Exercise 4: predicting diabetes with SGD and Adam."""
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from logreg import cost, gradient, hit_rate, proba, scores, with_bias


class Plain:
    def direction(self, g):
        return g


class Adam:
    b1, b2, eps = 0.9, 0.999, 1e-8

    def __init__(self):
        self.m = self.v = 0.0
        self.t = 0

    def direction(self, g):
        self.t += 1
        self.m = self.b1 * self.m + (1 - self.b1) * g
        self.v = self.b2 * self.v + (1 - self.b2) * g**2
        m_hat = self.m / (1 - self.b1**self.t)
        v_hat = self.v / (1 - self.b2**self.t)
        return m_hat / (v_hat**0.5 + self.eps)


def train(rule, feats, target, rate=0.001, size=32, epochs=200):
    gen = np.random.default_rng(54)
    w = np.zeros(feats.shape[1])
    losses, hits = [], []
    for epoch in range(epochs):
        order = gen.permutation(len(target))
        for lo in range(0, len(order), size):
            rows = order[lo:lo + size]
            w = w - rate * rule.direction(gradient(w, feats[rows], target[rows]))
        losses.append(cost(w, feats, target))
        hits.append(hit_rate(w, feats, target))
    return w, losses, hits


def main():
    table = pd.read_csv("diabetes.csv")
    target = table.pop("Outcome").to_numpy()
    feats = with_bias(((table - table.mean()) / table.std()).to_numpy())

    fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
    final = {}
    for name, rule in [("SGD", Plain()), ("Adam", Adam())]:
        w, losses, hits = train(rule, feats, target)
        left.plot(np.arange(len(losses)) + 1, losses, label=name)
        right.plot(np.arange(len(hits)) + 1, hits, label=name)
        final[name] = scores(target, (proba(w, feats) >= 0.5).astype(int))
    left.set(xlabel="epoch", ylabel="cross-entropy")
    right.set(xlabel="epoch", ylabel="accuracy (%)")
    left.legend()
    right.legend()
    fig.savefig("ex4.png")
    print(pd.DataFrame.from_dict(final, orient="index").round(3).to_string())


if __name__ == "__main__":
    main()
