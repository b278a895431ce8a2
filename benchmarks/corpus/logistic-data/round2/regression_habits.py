# Generating data for logistic regression
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.api as sm

gen = np.random.default_rng(314)

# ---- Exercise 1 ----
covariates = pd.DataFrame(gen.uniform(size=(200, 2)), columns=["x1", "x2"])
beta = pd.Series({"x1": 4, "x2": -2})
linear_predictor = covariates.dot(beta)
risk = 1 / (1 + np.exp(-linear_predictor))
outcome = pd.Series(gen.binomial(1, risk), name="y")
print("prevalence:", outcome.mean())

# ---- Exercise 2 ----
res = sm.Logit(outcome, sm.add_constant(covariates)).fit(disp=False)
print(pd.concat([res.params, res.conf_int()], axis=1).set_axis(["coef", "2.5%", "97.5%"], axis=1))

fig, panels = plt.subplots(1, 2, figsize=(10, 5))
for level, part in covariates.groupby(outcome):
    panels[0].scatter(part.x1, part.x2, label=f"y = {level}")
span = np.array([0, 0.7])
panels[0].plot(span, -(res.params["const"] + res.params["x1"] * span) / res.params["x2"], "k", label="fit")
panels[0].set_title("observed")

# ---- Exercise 3 ----
classified = (linear_predictor >= 0.5).astype(int)
for level, part in covariates.groupby(classified):
    panels[1].scatter(part.x1, part.x2, label=f"y = {level}")
panels[1].set_title("cut-off 0.5")

for panel in panels:
    panel.set(xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))
    panel.legend()
plt.show()
