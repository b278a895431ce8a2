# Exercise 1
import matplotlib.pyplot as plt
from bare import LINE, learn

fig, (curves, plane) = plt.subplots(1, 2, figsize=(11, 4))
for size in 1, 10, 50, len(LINE):
    ws, losses, _ = learn(LINE, size, 0.1, 50)
    curves.semilogy(losses, label=f"B={size}")
    plane.plot(*zip((0, 0), *ws), ".-", label=f"B={size}")
curves.set(xlabel="epoch", ylabel="MSE")
plane.set(xlabel="theta0", ylabel="theta1")
curves.legend()
plane.legend()
plt.show()
