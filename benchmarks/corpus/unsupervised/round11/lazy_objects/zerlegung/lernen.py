from collections import Counter

import numpy as np
from scipy.special import expit


def logistisch(Z, y, epochen=25, stapel=12):
    """Kreuzentropie mit y = ±1 geschrieben: Mittel von log(1 + exp(-y θ·z)). θ[0] ist der Bias."""
    zufall = np.random.default_rng(77)
    H = np.vstack([np.ones(y.size), Z])
    θ = np.zeros(3)
    for epoche in range(epochen):
        η = 0.08 / (1 + 0.2 * epoche)
        for j in zufall.permutation(y.size).reshape(-1, stapel):
            θ = θ + η * (H[:, j] * y[j] * expit(-y[j] * (θ @ H[:, j]))).mean(axis=1)
    return θ


def schwerpunkte(Z, y):
    return {klasse: Z[:, y == klasse].mean(axis=1) for klasse in (-1, 1)}


def naechster(Z, zentren):
    return np.array([min(zentren, key=lambda c: np.hypot(*(z - zentren[c]))) for z in Z.T])


def kennzahlen(wahr, geraten):
    n = Counter(zip(wahr.tolist(), geraten.tolist()))
    tafel = np.array([[n[-1, -1], n[-1, 1]], [n[1, -1], n[1, 1]]])
    return tafel, {
        "Accuracy": tafel.trace() / tafel.sum(),
        "Precision": tafel[1, 1] / tafel[:, 1].sum(),
        "Recall": tafel[1, 1] / tafel[1].sum(),
    }
