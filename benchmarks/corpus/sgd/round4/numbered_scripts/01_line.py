import matplotlib.pyplot as plt
from lab_utils import *

X, y = get_data()
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for batch_size in [1, 10, 50, 200]:
    out = SGD(l, grad_l, np.zeros(2), X, y, batch_size, 60, 0.02)
    w = np.array(out["w"])
    ax[0].semilogy(out["loss"], label=f"batch {batch_size}")
    ax[1].plot(w[:, 0], w[:, 1], ".-")
ax[0].set(xlabel="epoch", ylabel="loss")
ax[1].set(xlabel="w_0", ylabel="w_1")
ax[0].legend()
plt.savefig("01.png")
