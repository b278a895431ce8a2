import numpy as np

_all = np.loadtxt("synthetic.txt")
TRAIN, TEST = _all[:80], _all[80:]


def sig(a):
    return 1 / (1 + np.exp(-a))


def show_scores(w):
    a = TEST[:, :2].dot(w)
    print("raw", (np.sign(a) == TEST[:, 2]).mean(), "mean-square", 1 - (((TEST[:, 2] + 1) / 2 - sig(a)) ** 2).mean())


def perceptron(rows):
    w = np.zeros(2)
    for e in range(20):
        miss = 0
        for r in rows:
            if r[2] * w.dot(r[:2]) <= 0:
                w += r[2] * r[:2]
                miss += 1
        print("epoch", e + 1, "errors", miss, "w", w)
        if not miss:
            break
    return w


def logit_sgd(rows):
    w = np.zeros(2)
    for e in range(20):
        for r in rows:
            t = r[2]
            w += 0.8 * (t - sig(w.dot(r[:2]))) * r[:2]
    return w
