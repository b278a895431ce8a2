# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
df = pd.read_csv("synthetic.txt", sep=r"\s+", header=None, names=["x1", "x2", "y"])
cut = int(0.8 * len(df))
train, test = df.iloc[:cut], df.iloc[cut:]

def evaluate(w):
    z = test[["x1", "x2"]].to_numpy() @ w
    t = (test.y + 1) / 2
    return {"raw accuracy": (np.sign(z) == test.y).mean(),
            "mean-square accuracy": 1 - ((t - 1 / (1 + np.exp(-z))) ** 2).mean()}
# %% [markdown]
# ## Exercise 1
# %%
def perceptron(frame):
    w, log = np.zeros(2), []
    for epoch in range(1, 21):
        errors = 0
        for row in frame.itertuples():
            x = np.array([row.x1, row.x2])
            if row.y * w.dot(x) <= 0:
                w = w + row.y * x
                errors += 1
        log.append((epoch, errors, *w))
        if not errors:
            break
    print(pd.DataFrame(log, columns=["epoch", "errors", "w1", "w2"]).to_string(index=False))
    return w

w_p = perceptron(train)
print(pd.Series(evaluate(w_p)))
for label, part in train.groupby("y"):
    plt.scatter(part.x1, part.x2, label=f"y = {label}")
plt.axline((0, 0), (-w_p[1], w_p[0]), c="k", label="boundary")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# ## Exercise 2
# %%
def logistic(frame, rate=0.8):
    w = np.zeros(2)
    for epoch in range(20):
        for x, y in zip(frame[["x1", "x2"]].values, frame.y):
            w = w + rate * ((y + 1) / 2 - 1 / (1 + np.exp(-w @ x))) * x
    return w

print(pd.Series(evaluate(logistic(train))))
# %% [markdown]
# ## Exercise 3
# %%
noisy = pd.concat([train, pd.DataFrame([{"x1": 1, "x2": -0.5, "y": -1}])], ignore_index=True)
print(pd.DataFrame({"perceptron": evaluate(perceptron(noisy)), "logistic": evaluate(logistic(noisy))}))
# %% [markdown]
# Logistic regression keeps growing w on correct rows, so it is more confident. The perceptron always makes a full
# step on the contrary point. With noisy labels I would use logistic regression.
