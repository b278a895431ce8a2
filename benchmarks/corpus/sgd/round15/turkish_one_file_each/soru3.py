# Soru 3: gürültülü iniş
import matplotlib.pyplot as plt
import numpy as np

uretec = np.random.default_rng(3)


def L(a, b):
    return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2


def dL(a, b):
    return np.array([4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)])


def inis(eta, varyans):
    nokta = np.array([0.0, 0.9])
    yol = [nokta]
    for _ in range(800):
        gurultu = uretec.normal(scale=varyans**0.5, size=2)
        nokta = nokta - eta * (dL(*nokta) + gurultu)
        yol.append(nokta)
    return np.transpose(yol)


A, B = np.meshgrid(np.linspace(-1.5, 1.5, 200), np.linspace(-0.5, 1.6, 200))
for eta, varyans in [(0.003, 0.05), (0.003, 0.5), (0.012, 0.05), (0.012, 0.5)]:
    plt.figure()
    plt.contour(A, B, L(A, B), levels=np.linspace(0.2, 6, 15) ** 2)
    plt.plot(*inis(eta, varyans), color="red", linewidth=0.8)
    plt.title(f"η = {eta}, σ² = {varyans}")
    plt.xlabel("θ1")
    plt.ylabel("θ2")
plt.show()
