def f1(x):
    return (x - 3) ** 2 + 1


def g1(x):
    return (2 * (x - 3),)


def f2(x):
    return x ** 4 - 3 * x ** 2 + 2


def g2(x):
    return (4 * x ** 3 - 3 * x,)


def f3(x, y):
    return 0.5 * (x * x + 25 * y * y)


def g3(x, y):
    return (x, 25 * y)


def f4(x, y):
    return 0.5 * (5 * x * x + 2 * y * y)


def g4(x, y):
    return (5 * x, 2 * y)


def exact4(g):
    return (g[0] ** 2 + g[1] ** 2) / (5 * g[0] ** 2 + 2 * g[1] ** 2)


def f5(x, y):
    return (1 - x) ** 2 + 100 * (y - x * x) ** 2


def g5(x, y):
    return (-2 * (1 - x) - 400 * x * (y - x * x), 200 * (y - x * x))
