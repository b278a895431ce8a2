import numpy as np
import pandas as pd
from sklearn.preprocessing import scale
from utils import curves, summary

LR, BATCH, EPOCHS = 1e-3, 32, 200
np.random.seed(0)
df = pd.read_csv("diabetes.csv").sample(frac=1, random_state=0)
y = df["Outcome"].values
X = np.c_[scale(df.drop(columns="Outcome")), np.ones(len(df))]
X, X_test, y, y_test = X[:640], X[640:], y[:640], y[640:]

losses, accs, rows = {}, {}, {}
for method in ["SGD", "Adam"]:
    theta, m, v = np.zeros((3, 9))
    k = 0
    losses[method], accs[method] = [], []
    for epoch in range(EPOCHS):
        for b in np.split(np.random.permutation(len(y)), len(y) // BATCH):
            g = X[b].T @ (1 / (1 + np.exp(-X[b] @ theta)) - y[b]) / BATCH
            k += 1
            if method == "SGD":
                theta = theta - LR * g
                continue
            m = 0.9 * m + 0.1 * g
            v = 0.999 * v + 0.001 * np.square(g)
            theta = theta - LR * (m / (1 - 0.9**k)) / (np.sqrt(v / (1 - 0.999**k)) + 1e-8)
        p = 1 / (1 + np.exp(-X @ theta))
        losses[method].append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
        accs[method].append(np.mean((p >= 0.5) == y))
        if (epoch + 1) % 50 == 0:
            print(f"[{method}] epoch {epoch + 1}/{EPOCHS} loss {losses[method][-1]:.4f} acc {accs[method][-1]:.4f}")
    rows[method, "train"] = summary(y, p >= 0.5)
    rows[method, "test"] = summary(y_test, X_test @ theta >= 0)

curves(losses, "Training loss")
curves(accs, "Training accuracy")
print(pd.DataFrame.from_dict(rows, orient="index").to_string(float_format="%.3f"))
