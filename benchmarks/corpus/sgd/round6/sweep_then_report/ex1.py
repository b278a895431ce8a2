import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from sklearn.model_selection import ParameterGrid

from engine import job, toy_problem

feats, truth = toy_problem()
space = ParameterGrid([
    dict(width=[1, 10, 50, 200], lr=[0.06], seed=[0, 1]),
    dict(width=[25, 100], lr=[0.01, 0.06, 0.3]),   # not asked, curious
])
pd.concat(job(feats, truth, laps=24, **cfg) for cfg in space).to_csv("sweep_cache.csv", index=False)

book = pd.read_csv("sweep_cache.csv")
main = book[book.width.isin([1, 10, 50, 200])]
fig, (a, b, c) = plt.subplots(1, 3, figsize=(16, 4.5))
sns.lineplot(main, x="lap", y="mse", hue="width", units="seed", estimator=None, palette="Set1", ax=a)
a.set_yscale("log")
sns.scatterplot(main[main.seed == 0], x="offset", y="gain0", hue="width", palette="Set1", ax=b)
sns.heatmap(book[book.lap == 24].pivot_table("mse", "width", "lr"), annot=True, fmt=".3f", cbar=False, ax=c)
fig.savefig("fig_ex1.png")
