# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
import warnings
warnings.filterwarnings("ignore")

# %% [markdown]
# ## Exercise 1

# %%
np.random.seed(42)
df = pd.DataFrame(np.random.uniform(size=(200, 2)), columns=["x1", "x2"])
df["p"] = 1 / (1 + np.exp(-(4 * df.x1 - 2 * df.x2)))
df["y"] = np.random.binomial(n=1, p=df.p)
df.head()

# %% [markdown]
# ## Exercise 2

# %%
model = LogisticRegression(fit_intercept=False, max_iter=1000)  # no intercept as asked
model.fit(df[["x1", "x2"]], df.y)
a, b = model.coef_[0]
print("Fitted parameters:", a, b)
print("Accuracy:", accuracy_score(df.y, model.predict(df[["x1", "x2"]])))

# %%
plt.figure()
for k, part in df.groupby("y"):
    plt.scatter(part.x1, part.x2, label=f"y={k}")
plt.plot([0, 1], [0, -a / b], color="k", label="boundary")
plt.ylim(0, 1)
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
df["y_new"] = (df.p >= 0.5) * 1
plt.figure()
for k, part in df.groupby("y_new"):
    plt.scatter(part.x1, part.x2, label=f"y={k}")
plt.title("Threshold labels")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend()
plt.show()

# %% [markdown]
# Ans 1. Randomness is coming from the binomial function. First plot is having overlap, second is not.
#
# Ans 2. The dataset is small, hence the values are lesser than the actual. We can take more samples.
#
# Ans 3. It will give 100% accuracy with very large coefficients.
