# Aufgabe 1
import numpy as np
import matplotlib.pyplot as plt


def L(t):
    return (t - 3)**2 + 1


def dL(t):
    return 2*(t - 3)


for eta in [0.05, 0.2, 1.0]:
    t = 6.5
    ts = [t]
    for k in range(40):
        t = t - eta*dL(t)
        ts.append(t)
    ts = np.array(ts)

    fig, ax = plt.subplots(1, 2, figsize=(10, 3))
    ax[0].plot([-1, 7], [0, 0], "k")
    ax[0].plot(ts, np.zeros(41), "rx")
    ax[0].set_xlabel("theta")
    ax[1].plot(range(41), L(ts))
    ax[1].set_xlabel("Iteration")
    ax[1].set_ylabel("Verlust")
    fig.suptitle("Schrittweite %.2f" % eta)
    plt.show()

# 0.05 too small, 0.2 good, 1.0 jumps between 6.5 and -0.5. Convex -> only one minimum to find.
