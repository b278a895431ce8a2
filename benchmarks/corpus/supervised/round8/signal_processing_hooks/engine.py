"""Shared by the four scripts. Samples are COLUMNS and the labels are -1 / +1, as in my signal processing course."""
from dataclasses import dataclass, field

import numpy as np
from scipy.special import expit, log_expit


def lift(points):
    return np.vstack([points, np.ones(points.shape[1])]).astype(np.float32)


def risk(h, U, s):
    """The same as the cross-entropy with 0/1 labels."""
    return -log_expit(s * (h @ U)).mean()


def risk_gradient(h, U, s):
    return -np.einsum("dn,n->d", U, s * expit(-s * (h @ U))) / s.size


@dataclass
class Descent:
    mu: float

    def __call__(self, g):
        return -self.mu * g


@dataclass
class Adam(Descent):
    m: float = 0.0
    v: float = 0.0
    k: int = 0

    def __call__(self, g):
        self.k += 1
        self.m = 0.9 * self.m + 0.1 * g
        self.v = 0.999 * self.v + 0.001 * np.square(g)
        m, v = self.m / (1 - 0.9 ** self.k), self.v / (1 - 0.999 ** self.k)
        return super().__call__(m / (np.sqrt(v) + 1e-8))


@dataclass
class Probe:
    U: np.ndarray
    s: np.ndarray
    loss: list = field(default_factory=list)
    accuracy: list = field(default_factory=list)

    def __call__(self, h):
        self.loss.append(risk(h, self.U, self.s))
        self.accuracy.append(100 * np.mean(np.where(h @ self.U >= 0, 1, -1) == self.s))


def adapt(U, s, stepper, block, epochs, hooks=(), seed=1):
    noise = np.random.default_rng(seed)
    h = np.zeros(len(U))
    for _ in range(epochs):
        for _ in range(s.size // block):
            pick = noise.choice(s.size, block, replace=False)
            h += stepper(risk_gradient(h, U[:, pick], s[pick]))
        for hook in hooks:
            hook(h)
    return h


def detector_line(h, U, s, threshold):
    alarm = expit(h @ U) >= threshold
    tn, fp, fn, tp = np.bincount(2 * (s > 0) + alarm, minlength=4)
    p, r = tp / (tp + fp), tp / (tp + fn)
    return f"TP={tp} FP={fp} FN={fn} TN={tn}  acc={(tp + tn) / s.size:.3f} prec={p:.3f} rec={r:.3f} F1={2 * p * r / (p + r):.3f}"


def clusters(n=200):
    s = np.repeat([-1, 1], n // 2)
    points = np.random.default_rng(77).standard_normal((2, n)) + np.outer([0.7, -1.0], s) + [[1.0], [0.0]]
    return lift(points), s
