import os

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

from engine import job

frame = pd.read_csv(os.path.join("input", "insurance.csv"))
feats = StandardScaler().fit_transform(frame[["age", "bmi", "children"]])
truth = ((frame.charges - frame.charges.mean()) / frame.charges.std()).to_numpy()

book = pd.concat(job(feats, truth, w, lr=0.01, laps=10) for w in (1, 10, 50, len(truth)))
fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
book.pivot(index="lap", columns="width", values="mse").plot(ax=a, title="mse")
book.pivot(index="lap", columns="width", values="gnorm").plot(ax=b, title="gnorm", logy=True)
fig.savefig("fig_ex4.png")

ref = LinearRegression().fit(feats, truth)
end = book[book.lap == 10].set_index("width").filter(regex="offset|gain")
end["gap_to_ols"] = np.linalg.norm(end.to_numpy() - np.r_[ref.intercept_, ref.coef_], axis=1)
print(end.to_string())
