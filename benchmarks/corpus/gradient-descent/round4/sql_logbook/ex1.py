# Exercise 1
import matplotlib.pyplot as plt

from logbook import ask, clear, last_rows, record


def L(x):
    return (x - 3) ** 2 + 1


def dL(x):
    return {"x": 2 * (x - 3)}


clear()
for rate in (0.05, 0.2, 1.0):
    record(f"eta={rate}", L, dL, lambda p, g: rate, 45, x=-4.0)
print(last_rows())

wide = ask("SELECT * FROM steps").pivot(index="k", columns="method")
fig, (top, bottom) = plt.subplots(2, sharex=True)
wide["x"].plot(ax=top, ylabel="theta", marker=".")
wide["loss"].plot(ax=bottom, ylabel="loss", xlabel="iteration k")
plt.show()
