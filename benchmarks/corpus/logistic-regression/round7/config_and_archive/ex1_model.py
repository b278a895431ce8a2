"""Exercise 1. Samples are COLUMNS here (2 x n), as in my signal processing course."""
import numpy as np

SAMPLES = np.array([[12, 20, 25, 30, 32, 40, 45, 50],
                    [31, 27, 29, 32, 40, 45, 50, 52]]) / 10  # typed in tenths
TARGETS = np.repeat([0.0, 1.0], 4)[None, :]


def squash(z):
    # the same function as 1 / (1 + exp(-z)), but it cannot overflow
    return 0.5 * (1 + np.tanh(z / 2))


def logits(w, b, samples):
    return np.einsum("d,dn->n", w, samples)[None, :] + b


def respond(w, b, samples):
    return squash(logits(w, b, samples))


def entropy(z, targets):
    return float(np.mean(np.logaddexp(0, z) - targets * z))


if __name__ == "__main__":
    print("p at the origin:", respond(np.zeros(2), 0.0, SAMPLES))
    print("J at the origin: %.6f" % entropy(logits(np.zeros(2), 0.0, SAMPLES), TARGETS))
