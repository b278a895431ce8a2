from tools import *
f = lambda x: (1 - x[0])**2 + 100 * (x[1] - x[0]**2)**2
df = lambda x: np.array([-2 * (1 - x[0]) - 400 * x[0] * (x[1] - x[0]**2), 200 * (x[1] - x[0]**2)])
for x0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    runs = [(f"eta {e}", run(f, df, x0, e, 2000)) for e in (1e-3, 1e-4, 1e-5)]
    picture(f, runs + [("backtracking", run(f, df, x0, search, 300))], (-2, 2), (-1, 3), f"start {x0}")
plt.show()
