from tools import *
f = lambda x: x**4 - 3 * x**2 + 2
t = np.linspace(-3, 3, 200)
for x0 in [-2, 0.5, 2]:
    xs = run(f, lambda x: 4 * x**3 - 6 * x, x0, search, 20)
    plt.figure(); plt.plot(t, f(t)); plt.plot(xs, f(xs), "o"); plt.title(f"start {x0}"); plt.xlabel("theta"); plt.ylabel("loss")
plt.show()
