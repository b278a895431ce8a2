"""Exercise 4.

Standardised features give gradient entries of one size and a better conditioned loss, so one rate is stable for all.
Adam is faster: each weight moves by about the rate however small its gradient. That also makes it jitter more at the end.
"""
import csv
from statistics import NormalDist

import matplotlib.pyplot as plt

from learner import adam_rule, learn, logger, report, sgd_rule

log = logger("ex4")
with open("diabetes.csv", newline="") as handle:
    rows = [{name: float(text) for name, text in row.items()} for row in csv.DictReader(handle)]
names = [name for name in rows[0] if name != "Outcome"]
scale = {name: NormalDist.from_samples([row[name] for row in rows]) for name in names}
records = [({name: scale[name].zscore(row[name]) for name in names} | {"one": 1.0}, int(row["Outcome"])) for row in rows]

fig, (top, bottom) = plt.subplots(2, 1, sharex=True, figsize=(7, 7))
for title, rule in ("SGD", sgd_rule), ("Adam", adam_rule):
    weights, diary = learn(records, rate=1e-3, batch=32, epochs=200, rule=rule)
    top.plot(list(diary), [entry[0] for entry in diary.values()], label=title)
    bottom.plot(list(diary), [entry[1] for entry in diary.values()], label=title)
    report(log, title, weights, records, 0.5)
top.set(ylabel="loss")
bottom.set(xlabel="epoch", ylabel="accuracy")
top.legend()
bottom.legend()
fig.savefig("ex4.png")
