# Exercise 4
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from common import cost, cost_grad, descend

np.random.seed(40)
table = pd.read_csv("insurance.csv")
table = table[["age", "bmi", "children", "charges"]]
table = (table - table.mean()) / table.std(ddof=0)
y = table.pop("charges").to_numpy()
table.insert(0, "bias", 1.0)
X = table.to_numpy()

fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
finals = []
names = ["GD", "SGD bs=1", "SGD bs=10", "SGD bs=50"]
for name, bs in zip(names, [len(y), 1, 10, 50]):
    ws = descend(X, y, np.full(X.shape[1], 0.5), 0.01, bs, 120)
    a.plot([cost(w, X, y) for w in ws], label=name)
    b.semilogy([np.linalg.norm(cost_grad(w, X, y)) for w in ws], label=name)
    finals.append(ws[-1])
a.set(xlabel="epoch", ylabel="MSE")
b.set(xlabel="epoch", ylabel="norm of the full gradient")
a.legend()
b.legend()
fig.savefig("exercise4.png")

print("Final parameters")
print(pd.DataFrame(finals, index=names, columns=table.columns).round(4))

# Discussion: GD has no sampling, so no oscillation. Large batches average more rows, which takes more time.
# The MSE is convex so all runs share one target. On big data SGD gets close to it in a fraction of an epoch.
