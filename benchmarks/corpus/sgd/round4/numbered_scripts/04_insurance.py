import matplotlib.pyplot as plt
import pandas as pd
from lab_utils import *

D = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]].values
D = (D - D.mean(0)) / D.std(0)
X, y = np.c_[np.ones(len(D)), D[:, :3]], D[:, 3]

fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for batch_size in [1, 10, 50, len(D)]:
    out = SGD(l, grad_l, np.ones(4), X, y, batch_size, 15, 0.01)
    ax[0].plot(out["loss"], label=f"batch {batch_size}")
    ax[1].semilogy(out["grad"])
    print(batch_size, "->", out["w"][-1])
ax[0].set(xlabel="epoch", ylabel="loss")
ax[1].set(xlabel="epoch", ylabel="gradient norm")
ax[0].legend()
plt.savefig("04.png")
