"""Exercise 2: SGD on the same clusters."""
import matplotlib.pyplot as plt
import numpy as np

from logreg import clusters, cost, gradient, hit_rate

RATE = 0.1
EPOCHS = 60


def run(feats, target, size, gen):
    w = np.zeros(3)
    log = []
    for epoch in range(EPOCHS):
        for _ in range(len(target) // size):
            rows = gen.choice(len(target), size, replace=False)
            w = w - RATE * gradient(w, feats[rows], target[rows])
        log.append((epoch + 1, cost(w, feats, target), hit_rate(w, feats, target)))
    return np.array(log)


def main():
    feats, target = clusters()
    gen = np.random.default_rng(52)
    fig, (top, bottom) = plt.subplots(2, 1, sharex=True, figsize=(7, 7))
    for name, size in [("B = 1", 1), ("B = 10", 10), ("B = N (GD)", len(target))]:
        log = run(feats, target, size, gen)
        top.plot(log[:, 0], log[:, 1], label=name)
        bottom.plot(log[:, 0], log[:, 2], label=name)
    top.set_ylabel("cross-entropy")
    bottom.set_ylabel("accuracy (%)")
    bottom.set_xlabel("epoch")
    top.legend()
    bottom.legend()
    fig.savefig("ex2.png")


if __name__ == "__main__":
    main()
