"""Exercise 1: GD and SGD on a straight line."""
import matplotlib.pyplot as plt
import seaborn as sns

from engine import journal, line_rows, train

rows = line_rows()
log = journal("ex1.jsonl", (r for size in (1, 10, 50, len(rows)) for r in train(rows, size, 0.07, 40)))

fig, (left, right) = plt.subplots(1, 2, figsize=(12, 5))
sns.lineplot(log, x="epoch", y="loss", hue="run", estimator=None, ax=left).set_yscale("log")
sns.lineplot(log, x="theta0", y="theta1", hue="run", estimator=None, sort=False, marker="o", ax=right)
print(log.groupby("run").tail(1).to_string(index=False))
plt.show()
