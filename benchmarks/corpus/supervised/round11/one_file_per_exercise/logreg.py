"""Model, data and scores used by all four exercises."""
import numpy as np


def clusters(seed=51, n0=140, n1=100):
    gen = np.random.default_rng(seed)
    a = gen.multivariate_normal([1.0, -1.0], [[1.2, 0.3], [0.3, 1.0]], n0)
    b = gen.multivariate_normal([-0.5, 1.0], [[1.0, -0.2], [-0.2, 1.5]], n1)
    return with_bias(np.vstack([a, b])), np.repeat([0, 1], [n0, n1])


def with_bias(features):
    return np.insert(features, 0, 1.0, axis=1)


def proba(w, feats):
    return 1.0 / (1.0 + np.exp(-feats.dot(w)))


def cost(w, feats, target):
    p = proba(w, feats)
    return -np.log(np.where(target == 1, p, 1 - p)).mean()


def gradient(w, feats, target):
    return ((proba(w, feats) - target)[:, None] * feats).mean(axis=0)


def hit_rate(w, feats, target):
    return 100 * np.mean((proba(w, feats) >= 0.5) == target)


def scores(target, guess):
    tn, fp, fn, tp = np.bincount(2 * target + guess, minlength=4)
    prec, rec = tp / (tp + fp), tp / (tp + fn)
    return {"TP": tp, "FP": fp, "FN": fn, "TN": tn, "accuracy": (tp + tn) / target.size,
            "precision": prec, "recall": rec, "F1": 2 * prec * rec / (prec + rec)}
