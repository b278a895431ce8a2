# %%
from itertools import islice
import numpy as np
import matplotlib.pyplot as plt
TRIALS = 0.5 ** np.arange(40)

def iterates(f, df, x, eta):
    """Endless GD. The line search tests all the halvings at once and takes the first that passes."""
    x = np.atleast_1d(x).astype(float)
    while True:
        yield x
        g = df(x)
        if g @ g < 1e-13:
            return
        if eta == "armijo":
            ok = f(x[:, None] - np.outer(g, TRIALS)) <= f(x) - 1e-4 * TRIALS * (g @ g)
            step = TRIALS[ok.argmax()]
        else:
            step = g @ g / (g @ df(g)) if eta == "exact" else eta  # df(g) = A g on a quadratic
        x = x - step * g

def take(n, *args):
    return np.column_stack(list(islice(iterates(*args), n)))

def check(f, df, x):
    numeric = [f(x + 1e-20j * e).imag / 1e-20 for e in np.eye(len(x))]
    np.testing.assert_allclose(df(x), numeric)

def study(f, df, start, etas, n, extent):
    check(f, df, np.array([0.3, -0.7]))
    ax = plt.figure().subplot_mosaic("PL")
    mesh = np.meshgrid(np.linspace(*extent[:2], 64), np.linspace(*extent[2:], 64))
    ax["P"].contourf(*mesh, np.log1p(f(mesh)), 12, cmap="Greys")
    for eta in etas:
        path = take(n, f, df, start, eta)
        ax["P"].plot(*path)
        ax["L"].semilogy(f(path), label=f"step: {eta}")
        print(f"{start!s:12}{eta!s:8}{path.shape[1] - 1:5d} steps, loss {f(path[:, -1]):.3g}")
    ax["P"].set(xlim=extent[:2], ylim=extent[2:], xlabel="θ1", ylabel="θ2", title=f"from {start}")
    ax["L"].set(xlabel="k", ylabel="loss"); ax["L"].legend()
# %% 1. Parabola
f, df = lambda x: (x[0] - 3)**2 + 1, lambda x: 2 * (x - 3)
_, (a, b) = plt.subplots(2, sharex=True)
for eta in (0.05, 0.2, 0.5, 1):  # 0.5 is an extra: it lands in one step
    path = take(30, f, df, -1, eta)
    assert np.allclose(path[0], 3 - 4 * (1 - 2 * eta) ** np.arange(path.size))
    a.plot(path[0], ".-", label=f"η={eta}"); b.plot(f(path))
a.set_ylabel("θ"); a.legend(); b.set(xlabel="k", ylabel="loss")
# %% 2. Double well
f, df = lambda x: np.polyval([1, 0, -3, 0, 2], x[0]), lambda x: np.polyval([4, 0, -6, 0], x)
t = np.linspace(-3, 3, 200)
for a, start in zip(plt.subplots(3)[1], (-2, 0.5, 2)):
    path = take(40, f, df, start, "armijo")
    a.plot(t, f([t])); a.scatter(path[0], f(path), c=range(path.size), label=f"start {start}"); a.legend()
# %% 3. Conditioning
study(lambda x: (x[0]**2 + 25 * x[1]**2) / 2, lambda x: x * (1, 25), (3, 1), (0.02, 0.05, 0.1), 60, (-4, 4, -4, 4))
# %% 4. Line searches
study(lambda x: (5 * x[0]**2 + 2 * x[1]**2) / 2, lambda x: x * (5, 2), (3, 3), ("exact", "armijo"), 60, (-4, 4, -4, 4))
# %% 5. Rosenbrock
f = lambda x: (1 - x[0])**2 + 100 * (x[1] - x[0]**2)**2
df = lambda x: np.array([2 * (x[0] - 1) - 400 * x[0] * (x[1] - x[0]**2), 200 * (x[1] - x[0]**2)])
for start in (-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5):
    study(f, df, start, (1e-3, 1e-4, 1e-5, "armijo"), 700, (-2, 2, -1, 3))
plt.show()
