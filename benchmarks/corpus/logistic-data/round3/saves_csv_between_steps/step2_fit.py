# Exercise 2
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import LogisticRegression

sheet = pd.read_csv("sample.csv")
fit = LogisticRegression(C=float("inf"), fit_intercept=False, solver="newton-cg")
fit.fit(sheet[["east", "north"]], sheet["label"])
a, b = fit.coef_.flatten()
print(f"theta_hat = ({a:.2f}, {b:.2f})")

ax = sheet.plot.scatter("east", "north", c="label", colormap="viridis")
ax.plot([0, -b / a], [0, 1], "r--", label="fitted boundary")
ax.legend()
plt.savefig("sampled.png")
