from pathlib import Path

import numpy as np


def load():
    raw = np.loadtxt(Path(__file__).parent / "synthetic.txt")
    k = int(raw.shape[0] * 0.8)
    return raw[:k, :-1], raw[:k, -1], raw[k:, :-1], raw[k:, -1]


def sigm(v):
    return 1.0 / (1.0 + np.exp(-np.clip(v, -500, 500)))


def print_metrics(theta, inputs, labels):
    act = inputs @ theta
    print("Raw accuracy        :", np.mean(act * labels > 0))
    print("Mean-square accuracy:", 1 - np.mean(((labels + 1) / 2 - sigm(act)) ** 2))
