from tools import *
A = np.diag([5, 2])
f = lambda x: 0.5 * (5 * x[0]**2 + 2 * x[1]**2)
exact = lambda f, x, g: g @ g / (g @ A @ g)
picture(f, [("exact", run(f, A.dot, [3, 3], exact, 15)), ("backtracking", run(f, A.dot, [3, 3], search, 15))], (-4, 4), (-4, 4), "Exercise 4")
plt.show()
