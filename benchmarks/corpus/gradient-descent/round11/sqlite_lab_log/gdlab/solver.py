from math import fsum, hypot


def dot(u, v):
    return fsum(a * b for a, b in zip(u, v))


def move(p, g, eta):
    return tuple(a - eta * b for a, b in zip(p, g))


def shrink(problem, p, g, here, eta=0.9):
    """Armijo backtracking with c = 0.05 and factor 0.4."""
    if problem.value(*move(p, g, eta)) <= here - 0.05 * eta * dot(g, g):
        return eta
    return shrink(problem, p, g, here, 0.4 * eta)


def solve(problem, p, method, steps, record):
    for k in range(steps + 1):
        here, g = problem.value(*p), problem.slope(*p)
        record(k, here, *p)
        if hypot(*g) < 1e-6 or here > 1e6:
            return
        match method:
            case "backtracking":
                eta = shrink(problem, p, g, here)
            case "exact":
                eta = dot(g, g) / dot(g, problem.times(*g))
            case rate:
                eta = float(rate)
        p = move(p, g, eta)
