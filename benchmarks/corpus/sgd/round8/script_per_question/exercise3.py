# Exercise 3
import matplotlib.pyplot as plt
import numpy as np

np.random.seed(30)


def valley(u, v):
    return (u**2 - 1)**2 + 10 * (v - u**2)**2


def valley_grad(u, v):
    du = 4 * u * (u**2 - 1) - 40 * u * (v - u**2)
    dv = 20 * (v - u**2)
    return du, dv


def run(lr, var):
    u, v = 0.3, 1.8
    us, vs = [u], [v]
    for step in range(1000):
        du, dv = valley_grad(u, v)
        e1, e2 = np.random.normal(scale=var**0.5, size=2)
        u -= lr * (du + e1)
        v -= lr * (dv + e2)
        us.append(u)
        vs.append(v)
    return us, vs


U, W = np.meshgrid(np.linspace(-1.8, 1.8, 200), np.linspace(-0.5, 2.1, 200))
for lr in [0.002, 0.01]:
    plt.figure()
    plt.contour(U, W, valley(U, W), levels=np.geomspace(0.03, 80, 14), linewidths=0.5)
    for var in [0.9, 0.3, 0.01]:
        us, vs = run(lr, var)
        plt.plot(us, vs, lw=0.9, label=f"noise variance {var}")
    plt.title(f"step size {lr}")
    plt.xlabel("theta1")
    plt.ylabel("theta2")
    plt.legend()
    plt.savefig(f"exercise3_{lr}.png")

# Discussion: random kicks can carry a run over a low barrier or off a saddle. This function has only the saddle
# (0, 0) and two global minima. With large noise the kicks outweigh the gradient near the minimum.
