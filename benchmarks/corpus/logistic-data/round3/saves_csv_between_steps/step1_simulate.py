# Exercise 1: writes sample.csv, which the other two scripts read
import numpy as np
import pandas as pd

state = np.random.RandomState(99)
east = state.uniform(0, 1, 200)
north = state.uniform(0, 1, 200)
prob = 1 / (1 + np.exp(2 * north - 4 * east))
label = [state.choice(2, p=[1 - q, q]) for q in prob]
sheet = pd.DataFrame(dict(east=east, north=north, prob=prob, label=label))
sheet.to_csv("sample.csv", index=False)
print(sheet.describe().round(2))
