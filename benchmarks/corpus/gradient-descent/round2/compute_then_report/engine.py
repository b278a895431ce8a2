"""Plain-Python descent on tuples, so that the results can go straight into JSON."""


def move(p, g, t):
    return tuple(a - t * b for a, b in zip(p, g))


def sq(g):
    return sum(b * b for b in g)


def solve(f, grad, p, step, n):
    """step is a number, the word 'armijo', or a function of the gradient."""
    log = {"points": [p], "loss": [f(*p)]}
    for _ in range(n):
        g = grad(*p)
        if sq(g) < 1e-12:
            break
        if step == "armijo":
            t = 1.0
            while f(*move(p, g, t)) > log["loss"][-1] - 1e-3 * t * sq(g):
                t *= 0.6
        else:
            t = step(g) if callable(step) else step
        p = move(p, g, t)
        log["points"].append(p)
        log["loss"].append(f(*p))
    return log
