"""Exercise 4. Scaling conditions the problem; Adam's normalised steps make it the faster one."""
import numpy as np
import pandas as pd

from toolbox import Adam, Plain, compare, scores, train

D = pd.read_csv("diabetes.csv").to_numpy().T
D = D[:, np.random.RandomState(12).permutation(D.shape[1])]
X, Y, n = D[:8], D[8:], 600
X = np.vstack([np.ones_like(Y), (X - X[:, :n].mean(1, keepdims=True)) / X[:, :n].std(1, keepdims=True)])
runs = {name: train(X[:, :n], Y[:, :n], rule(1e-3), 32, 200) for name, rule in (("SGD", Plain), ("Adam", Adam))}
compare(runs)
for name, run in runs.items():
    print(name, "train:", scores(run.w, X[:, :n], Y[:, :n]))
    print(name, "test: ", scores(run.w, X[:, n:], Y[:, n:]))
