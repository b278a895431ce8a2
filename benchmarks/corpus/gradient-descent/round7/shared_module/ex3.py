from tools import *
f = lambda x: 0.5 * (x[0]**2 + 25 * x[1]**2)
runs = [(f"eta {e}", run(f, lambda x: x * [1, 25], [8, 1], e, n)) for e, n in [(0.02, 100), (0.05, 100), (0.1, 5)]]
picture(f, runs, (-9, 9), (-9, 9), "Exercise 3")
plt.show()
