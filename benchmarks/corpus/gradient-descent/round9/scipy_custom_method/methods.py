"""My own gradient descent, in the form that scipy.optimize.minimize accepts as a custom `method`.

SciPy only passes the arguments through. Every step is taken here.
"""
import numpy as np
from scipy.optimize import OptimizeResult, minimize


def sufficient_decrease(fun, x, g, first=1.0, factor=0.8, c=0.1):
    t, fx, slope = first, fun(x), np.vdot(g, g)
    while fun(x - t * g) > fx - c * t * slope:
        t *= factor
    return t


def my_descent(fun, x0, jac, callback, rate=None, curvature=None, maxiter=50, **unused):
    x = np.array(x0, dtype=float)
    for nit in range(maxiter):
        g = jac(x)
        if np.abs(g).max() < 1e-6:
            break
        if rate is not None:
            t = rate
        elif curvature is not None:
            t = np.vdot(g, g) / np.linalg.multi_dot([g, curvature, g])
        else:
            t = sufficient_decrease(fun, x, g)
        x -= t * g
        callback(x.copy())
    return OptimizeResult(x=x, fun=fun(x), nit=nit)


def solve(fun, jac, x0, **options):
    seen = [np.array(x0, dtype=float)]
    result = minimize(fun, x0, jac=jac, method=my_descent, callback=seen.append, options=options)
    result.allvecs = np.column_stack(seen)
    result.allfun = np.array([fun(x) for x in seen])
    return result
