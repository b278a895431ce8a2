"""Exercise 4: insurance charges."""
import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns

from engine import journal, train

table = pd.read_csv("insurance.csv", usecols=["age", "bmi", "children", "charges"])
table = table.apply(lambda c: (c - c.mean()) / c.std(ddof=0))
target = table.pop("charges").tolist()
rows = list(zip(table.assign(bias=1.0).to_dict("records"), target))

log = journal("ex4.jsonl", (r for size in (len(rows), 1, 10, 50) for r in train(rows, size, 0.01, 25)))

fig, axes = plt.subplots(2, 1, sharex=True, figsize=(8, 8))
for ax, column in zip(axes, ["loss", "full gradient norm"]):
    sns.lineplot(log, x="epoch", y=column, hue="run", estimator=None, ax=ax)
print("Final parameters")
print(log.drop(columns=["epoch", "loss", "full gradient norm"]).groupby("run").last().round(4))
plt.show()
