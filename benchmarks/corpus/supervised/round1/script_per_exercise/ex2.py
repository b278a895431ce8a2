import matplotlib.pyplot as plt
import numpy as np

from toolbox import SGD, Loader, Logistic, blobs, save, train

x, y = blobs()
start = np.array([-0.4, 0.1])  # the same for every run

logs = {}
for size in (1, 10, len(y)):
    logs[size] = train(SGD(Logistic(start), lr=0.05), Loader(x, y, size), epochs=40)

for quantity in ("loss", "accuracy"):
    fig, ax = plt.subplots()
    for size, log in logs.items():
        ax.plot(*zip(*log[quantity].items()), marker=".", label=f"batch size {size}")
    ax.set(xlabel="epoch", ylabel=quantity)
    ax.legend()
    save(fig, f"ex2_{quantity}")

# Size 1 converges within the first epochs and then bounces, since each step follows a single point.
# With all 300 points the individual errors average out: no bouncing, but only one step per epoch.
