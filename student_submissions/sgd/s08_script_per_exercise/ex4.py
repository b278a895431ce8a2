import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from common import epochs, gradients, mse

frame = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
frame = (frame - frame.mean()) / frame.std()
y = frame.pop("charges").to_numpy()
X = frame.to_numpy()

fig, (top, bottom) = plt.subplots(2, sharex=True)
for batch in (len(y), 50, 10, 1):
    states = epochs(X, y, batch, lr=0.01, count=12)
    top.plot([mse(X, y, w, b) for w, b in states], label=f"batch size {batch}")
    bottom.semilogy([np.linalg.norm(np.append(*gradients(X, y, w, b))) for w, b in states])
    w, b = states[-1]
    print(f"batch size {batch}: weights {w.round(4)}, bias {b:.4f}")
top.set_ylabel("MSE")
bottom.set_ylabel("full gradient norm")
bottom.set_xlabel("epoch")
top.legend()
fig.savefig("ex4_curves.png")
