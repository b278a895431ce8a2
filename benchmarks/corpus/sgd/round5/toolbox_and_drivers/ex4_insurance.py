from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import statsmodels.api as sm
from sklearn.preprocessing import scale
from junk_drawer import *

d = pd.read_csv(Path(__file__).parent / "insurance.csv")
X = sm.add_constant(scale(d[["age", "bmi", "children"]]))
y = scale(d["charges"])
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
table = {"OLS": sm.OLS(y, X).fit().params}
for size in (len(X), 1, 10, 50):
    trail = crank(X, y, size, 0.01, 15)
    ax[0].plot([err(X, y, p) for p in trail], label="b%d" % size)
    ax[1].plot([np.linalg.norm(derr(X, y, p)) for p in trail])
    table["b%d" % size] = trail[-1]
ax[0].legend()
ax[0].set_title("loss")
ax[1].set_title("grad norm")
fig.savefig("ex4.png")
print(pd.DataFrame(table, index=["const", "age", "bmi", "children"]).T)
