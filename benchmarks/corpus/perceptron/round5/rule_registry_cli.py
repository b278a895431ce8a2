"""Usage: python rule_registry_cli.py [--data FILE]"""
import argparse
import numpy as np
import matplotlib.pyplot as plt
from scipy.special import expit


def hinge_step(w, x, y):
    return y * x if y * w.dot(x) <= 0 else np.zeros(2)


def logit_step(w, x, y):
    return 0.8 * y * expit(-y * w.dot(x)) * x  # same as (t - sigma) x


RULES = {"perceptron": hinge_step, "logistic": logit_step}


def run(name, rows, held_out):
    w = np.zeros(2)
    for epoch in range(1, 21):
        misses = 0
        for row in rows:
            misses += int(row[2] * w.dot(row[:2]) <= 0)
            w = w + RULES[name](w, row[:2], row[2])
        print(f"[{name}] epoch={epoch} errors={misses} w=({w[0]:.5f}, {w[1]:.5f})")
        if name == "perceptron" and not misses:
            break
    margin = held_out[:, 2] * (held_out[:, :2] @ w)
    print(f"[{name}] raw={np.mean(margin > 0):.3f} ms_acc={1 - np.mean(expit(-margin) ** 2):.4f}")
    return w


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--data", default="./synthetic.txt")
    table = np.loadtxt(parser.parse_args().data)
    head, tail = np.split(table, [len(table) * 4 // 5])

    print("# Exercise 1")
    w = run("perceptron", head, tail)
    fig, ax = plt.subplots()
    ax.scatter(head[:, 0], head[:, 1], c=head[:, 2], cmap="coolwarm")
    ax.axline((0, 0), (-w[1], w[0]), color="k")
    ax.set(xlabel="x1", ylabel="x2", aspect="equal")
    fig.savefig("boundary.png")

    print("# Exercise 2")
    run("logistic", head, tail)

    print("# Exercise 3")
    dirty = np.r_[head, [[1, -0.5, -1]]]
    for name in RULES:
        run(name, dirty, tail)


if __name__ == "__main__":
    main()
