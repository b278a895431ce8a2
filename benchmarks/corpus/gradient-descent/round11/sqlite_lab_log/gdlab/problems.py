class Problem:
    registry = {}
    window = None

    def __init_subclass__(cls):
        Problem.registry[cls.__name__.lower()] = cls


class Parabola(Problem):
    span = (-5, 11)

    def value(self, t):
        return (t - 3) ** 2 + 1

    def slope(self, t):
        return (2 * (t - 3),)


class DoubleWell(Problem):
    span = (-3, 3)

    def value(self, t):
        return t**4 - 3 * t**2 + 2

    def slope(self, t):
        return (4 * t**3 - 6 * t,)


class Quadratic(Problem):
    def value(self, x, y):
        u, v = self.times(x, y)
        return (x * u + y * v) / 2

    def times(self, x, y):
        return tuple(a * x + b * y for a, b in self.matrix)

    def slope(self, x, y):
        return self.times(x, y)


class Valley(Quadratic):
    matrix = ((1, 0), (0, 25))
    window = (-6, 6, -5, 5)


class Bowl(Quadratic):
    matrix = ((5, 0), (0, 2))
    window = (-4, 4, -4, 4)


class Rosenbrock(Problem):
    window = (-2, 2, -1, 3)

    def value(self, x, y):
        return (1 - x) ** 2 + 100 * (y - x * x) ** 2

    def slope(self, x, y):
        return (400 * x**3 - 400 * x * y + 2 * x - 2, 200 * (y - x * x))
