"""Exercise 2. Trains in blocks and writes run.npz for exercise 3."""
import configparser

import numpy as np

from ex1_model import SAMPLES, TARGETS, entropy, logits, respond

SETTINGS = """
[descent]
rate = 0.1
blocks = 8
epochs_per_block = 250
"""


def run():
    parser = configparser.ConfigParser()
    parser.read_string(SETTINGS)
    cfg = parser["descent"]
    rate = cfg.getfloat("rate")
    trace = np.full((cfg.getint("blocks"), cfg.getint("epochs_per_block")), np.nan)
    w, b = np.zeros(2), 0.0
    for block, row in enumerate(trace):
        for k in range(row.size):
            row[k] = entropy(logits(w, b, SAMPLES), TARGETS)
            miss = respond(w, b, SAMPLES) - TARGETS
            w, b = w - rate * (SAMPLES @ miss.T).ravel() / miss.size, b - rate * miss.mean()
        print("epoch %4d  J %.6f  %s" % ((block + 1) * row.size, row[-1], "#" * int(60 * row[-1])))
    print("final w: (%.6f, %.6f)   final b: %.6f" % (*w, b))
    np.savez("run.npz", w=w, b=b, trace=trace)


if __name__ == "__main__":
    run()
