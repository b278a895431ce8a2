# Aufgabe 3
import numpy as np
import matplotlib.pyplot as plt

A = np.array([[1, 0], [0, 25]])

X, Y = np.meshgrid(np.linspace(-6, 6, 150), np.linspace(-6, 6, 150))
Z = 0.5*(A[0, 0]*X**2 + A[1, 1]*Y**2)

for eta in [0.02, 0.05, 0.1]:
    t = np.array([5.0, 1.0])
    ts = [t]
    for k in range(120):
        t = t - eta*(A @ t)
        ts.append(t)
        if np.linalg.norm(t) > 10:
            print("divergiert bei Schrittweite", eta)
            break
    ts = np.array(ts)

    plt.figure()
    plt.contour(X, Y, Z, 25)
    plt.plot(ts[:, 0], ts[:, 1], "r.-")
    plt.xlabel("theta 1")
    plt.ylabel("theta 2")
    plt.title("Höhenlinien, Schrittweite %.2f" % eta)
    plt.show()

# Long ellipses because of condition number 25. The gradient is orthogonal to them and does not point at the
# minimum, so we get zig-zag first and then a long slow part in the valley.
