# Aufgabe 2
import numpy as np
import matplotlib.pyplot as plt


def L(t):
    return t**4 - 3*t**2 + 2


def dL(t):
    return 4*t**3 - 6*t


def backtracking(t):
    eta = 1
    while L(t - eta*dL(t)) > L(t) - 0.1*eta*dL(t)**2:
        eta = 0.5*eta
    return eta


x = np.linspace(-3, 3, 250)
for start in [-2, 0.5, 2]:
    t = start
    ts = [t]
    eta = 0.02
    for k in range(50):
        eta = backtracking(t)
        t = t - eta*dL(t)
        ts.append(t)
        if abs(dL(t)) < 1e-6:
            break
    ts = np.array(ts)
    print("Start", start, "Ende", t)

    plt.figure()
    plt.plot(x, L(x), label="Funktion")
    plt.plot(ts, L(ts), "o-", label="Iterierte")
    plt.title("Backtracking, Startwert %.1f" % start)
    plt.legend()
    plt.show()

# Not convex, GD stays in the valley it lands in. The step is halved until the loss really goes down,
# a constant step has no such check and explodes on the steep sides.
