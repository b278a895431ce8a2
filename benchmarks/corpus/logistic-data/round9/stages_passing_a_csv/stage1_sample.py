"""Exercise 1: writes sample.csv for the other two stages."""
import numpy as np
import pandas as pd

rng = np.random.Generator(np.random.MT19937(64))
frame = pd.DataFrame({"x1": rng.random(200), "x2": rng.random(200)})
frame["p"] = 1 / (1 + np.exp(-frame.dot(pd.Series({"x1": 4, "x2": -2}))))
frame["y"] = frame.p.map(lambda p: rng.binomial(1, p))
frame.to_csv("sample.csv", index=False)
print(frame.head())
