import numpy as np
import matplotlib.pyplot as plt

# HW1 gradient descent. I print while it runs so I can check with the calculator.


def run_constant(fun, der, x, alpha, iterations, every):
    points = [x]
    values = [fun(x)]
    for i in range(1, iterations + 1):
        x = x - alpha * der(x)
        points.append(x)
        values.append(fun(x))
        if i % every == 0:
            print("   it", i, " x =", np.round(x, 4), " f =", round(float(fun(x)), 6))
    return np.array(points), values


def run_backtracking(fun, der, x, iterations, every):
    points = [x]
    values = [fun(x)]
    for i in range(1, iterations + 1):
        d = der(x)
        if np.linalg.norm(d) < 0.00001:
            break
        alpha = 1
        while fun(x - alpha * d) > fun(x) - 0.3 * alpha * np.dot(d, d):
            alpha = alpha * 0.5
        x = x - alpha * d
        points.append(x)
        values.append(fun(x))
        if i % every == 0:
            print("   it", i, " alpha =", alpha, " x =", np.round(x, 4))
    return np.array(points), values


########## EXERCISE 1 ##########
def fun1(x):
    return (x - 3) * (x - 3) + 1


def der1(x):
    return 2 * x - 6


for alpha in [0.05, 0.2, 1.0]:
    print("Exercise 1, alpha =", alpha)
    points, values = run_constant(fun1, der1, 0, alpha, 20, 1)
    plt.figure(figsize=(7, 2))
    plt.axhline(0, color="black")
    plt.plot(points, [0 for p in points], "bo")
    plt.title("Position of the iterates, alpha = " + str(alpha))
    plt.show()
print("0.05 is not finished after 20 steps, 0.2 is finished, 1.0 goes 0, 6, 0, 6. The function is convex.")


########## EXERCISE 2 ##########
def fun2(x):
    return x ** 4 - 3 * x ** 2 + 2


def der2(x):
    return 4 * x ** 3 - 6 * x


line = np.linspace(-3, 3, 120)
for first in [-2, 0.5, 2]:
    print("Exercise 2, start =", first)
    points, values = run_backtracking(fun2, der2, first, 30, 1)
    plt.figure()
    plt.plot(line, fun2(line))
    plt.plot(points, values, "r*-")
    plt.title("start = " + str(first))
    plt.show()
print("It goes to the nearest minimum. alpha is small when the derivative is big, a constant one cannot do that.")


########## EXERCISE 3 ##########
def fun3(x):
    return 0.5 * (x[0] ** 2 + 25 * x[1] ** 2)


def der3(x):
    return np.array([2 * x[0], 50 * x[1]])


grid = np.meshgrid(np.linspace(-4, 4, 100), np.linspace(-4, 4, 100))
for alpha in [0.02, 0.05, 0.1]:
    print("Exercise 3, alpha =", alpha)
    points, values = run_constant(fun3, der3, np.array([3, 1]), alpha, 20, 5)
    plt.figure()
    plt.contour(grid[0], grid[1], fun3(grid), 20)
    plt.plot(points[:, 0], points[:, 1], "r.-")
    plt.xlim(-4, 4)
    plt.ylim(-4, 4)
    plt.title("alpha = " + str(alpha))
    plt.show()
print("The ellipses are thin, so the bigger steps zig-zag out of the valley and the small one is slow.")


########## EXERCISE 4 ##########
A = np.array([[5, 0], [0, 2]])


def fun4(x):
    return 0.5 * (5 * x[0] ** 2 + 2 * x[1] ** 2)


def der4(x):
    return np.matmul(A, x)


print("Exercise 4, exact")
x = np.array([3, 3])
points_exact = [x]
for i in range(1, 13):
    d = der4(x)
    alpha = np.dot(d, d) / np.dot(d, np.matmul(A, d))
    x = x - alpha * d
    points_exact.append(x)
    print("   it", i, " alpha =", round(alpha, 4), " x =", np.round(x, 4))
points_exact = np.array(points_exact)
print("Exercise 4, backtracking")
points, values = run_backtracking(fun4, der4, np.array([3, 3]), 12, 1)

plt.figure()
plt.contour(grid[0], grid[1], fun4(grid), 20)
plt.plot(points_exact[:, 0], points_exact[:, 1], "ro-", label="exact")
plt.plot(points[:, 0], points[:, 1], "go-", label="backtracking")
plt.legend()
plt.show()
plt.figure()
plt.plot(fun4(points_exact.T), "r", label="exact")
plt.plot(values, "g", label="backtracking")
plt.xlabel("iteration")
plt.ylabel("f")
plt.legend()
plt.show()
print("Both are fast. The exact alpha repeats every two steps.")


########## EXERCISE 5 ##########
def fun5(x):
    return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2


def der5(x):
    return np.array([400 * x[0] ** 3 - 400 * x[0] * x[1] + 2 * x[0] - 2, 200 * x[1] - 200 * x[0] ** 2])


grid = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
for first in [[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]]:
    plt.figure(figsize=(11, 4))
    plt.subplot(121)
    plt.contour(grid[0], grid[1], fun5(grid), [1, 5, 20, 50, 100, 200, 500, 1000], colors="lightgray")
    plt.title("start = " + str(first))
    for alpha in [0.001, 0.0001, 0.00001, "backtracking"]:
        print("Exercise 5, start =", first, " alpha =", alpha)
        if alpha == "backtracking":
            points, values = run_backtracking(fun5, der5, np.array(first), 1000, 500)
        else:
            points, values = run_constant(fun5, der5, np.array(first), alpha, 2000, 500)
        plt.subplot(121)
        plt.plot(points[:, 0], points[:, 1])
        plt.subplot(122)
        plt.semilogy(values, label=str(alpha))
    plt.xlabel("iteration")
    plt.ylabel("f")
    plt.legend()
    plt.show()
print("They enter the valley and then are very slow, most of all 0.00001. Backtracking turns sooner, with zig-zag.")
