"""Logistic regression on records. A record is (dict of named features, label); weights are a dict with the same names."""
import logging
import math
import random
import sys
from collections import Counter, defaultdict
from statistics import fmean

logging.basicConfig(stream=sys.stdout, level=logging.WARNING, format="[%(name)s] %(message)s")


def logger(name):
    log = logging.getLogger(name)
    log.setLevel(logging.INFO)
    return log


def probability(weights, features):
    z = sum(weights[name] * value for name, value in features.items())
    return 0.5 * (1 + math.tanh(z / 2))  # the sigmoid, without overflow


def gradient(weights, batch):
    total = defaultdict(float)
    for features, label in batch:
        miss = probability(weights, features) - label
        for name, value in features.items():
            total[name] += miss * value
    return {name: s / len(batch) for name, s in total.items()}


def measure(weights, records):
    pairs = [(probability(weights, features), label) for features, label in records]
    loss = fmean(-math.log(max(p if label else 1 - p, 1e-15)) for p, label in pairs)
    return loss, fmean((p >= 0.5) == label for p, label in pairs)


def sgd_rule(name, g, memory):
    return g


def adam_rule(name, g, memory):
    m, v, k = memory.get(name, (0.0, 0.0, 0))
    m, v, k = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g * g, k + 1
    memory[name] = m, v, k
    return m / (1 - 0.9 ** k) / (math.sqrt(v / (1 - 0.999 ** k)) + 1e-8)


def learn(records, *, rate, batch, epochs, rule=sgd_rule, seed=5):
    dealer = random.Random(seed)
    weights = dict.fromkeys(records[0][0], 0.0)
    memory = {}
    diary = {0: measure(weights, records)}
    for epoch in range(1, epochs + 1):
        deck = dealer.sample(records, len(records))
        while deck:
            hand, deck = deck[:batch], deck[batch:]
            for name, g in gradient(weights, hand).items():
                weights[name] -= rate * rule(name, g, memory)
        diary[epoch] = measure(weights, records)
    return weights, diary


def clusters(seed=11):
    dice = random.Random(seed)
    centres = {0: (-0.4, -1.6), 1: (1.8, 0.2)}
    return [({"u": dice.gauss(cu, 1.1), "v": dice.gauss(cv, 1.1), "one": 1.0}, label)
            for label, (cu, cv) in centres.items() for _ in range(120)]


OUTCOMES = {(True, 1): "TP", (True, 0): "FP", (False, 1): "FN", (False, 0): "TN"}


def report(log, title, weights, records, threshold):
    c = Counter(OUTCOMES[probability(weights, features) >= threshold, label] for features, label in records)
    precision = c["TP"] / (c["TP"] + c["FP"])
    recall = c["TP"] / (c["TP"] + c["FN"])
    log.info("%s: TP=%d FP=%d FN=%d TN=%d", title, c["TP"], c["FP"], c["FN"], c["TN"])
    log.info("%s: accuracy=%.3f precision=%.3f recall=%.3f F1=%.3f", title,
             (c["TP"] + c["TN"]) / len(records), precision, recall, 2 * precision * recall / (precision + recall))
