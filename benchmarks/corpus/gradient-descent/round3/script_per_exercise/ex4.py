# Aufgabe 4
import numpy as np
import matplotlib.pyplot as plt

A = np.array([[5, 0], [0, 2]])


def L(t):
    return 0.5*(t @ A @ t)


def backtracking(t):
    eta = 1
    g = A @ t
    while L(t - eta*g) > L(t) - 0.1*eta*(g @ g):
        eta = 0.5*eta
    return eta


def exakt(t):
    g = A @ t
    return (g @ g)/(g @ A @ g)


def lauf(regel):
    t = np.array([3.0, 3.0])
    ts = [t]
    while np.linalg.norm(A @ t) > 1e-6 and len(ts) < 60:
        t = t - regel(t)*(A @ t)
        ts.append(t)
    return np.array(ts)


E = lauf(exakt)
B = lauf(backtracking)
print("Iterationen exakt:", len(E) - 1, " Backtracking:", len(B) - 1)

X, Y = np.meshgrid(np.linspace(-4, 4, 150), np.linspace(-4, 4, 150))
plt.figure()
plt.contour(X, Y, 2.5*X**2 + Y**2, 20)
plt.plot(E[:, 0], E[:, 1], "ro-", label="exakt")
plt.plot(B[:, 0], B[:, 1], "bo-", label="Backtracking")
plt.legend()
plt.show()

plt.figure()
plt.semilogy([L(t) for t in E], "r", label="exakt")
plt.semilogy([L(t) for t in B], "b", label="Backtracking")
plt.xlabel("Iteration")
plt.ylabel("Verlust")
plt.legend()
plt.show()

# Not much difference in speed on this easy matrix. Exact steps are regular, backtracking only has 1/4 and 1/2.
