"""A plain answer to each exercise of `sgd`, in pieces that a test can replace."""

import textwrap

IMPORTS = "import functools, itertools, random\nimport numpy as np, pandas as pd, matplotlib.pyplot as plt\n"
TRAINING = {
    "start": "def start(d): return np.zeros(d)",
    "batches": """
        def batches(n, B):
            order = rng.permutation(n)
            return [order[i:i + B] for i in range(0, n, B)]""",
    "maths": """
        def L(t, X, y): return np.mean((X @ t - y) ** 2)
        def G(t, X, y): return 2 * X.T @ (X @ t - y) / len(y)""",
    "train": """
        def train(X, y, B, lr, epochs):
            t = start(X.shape[1]); path = [t]
            for epoch in range(epochs):
                for rows in batches(len(y), B):
                    t = t - lr * G(t, X[rows], y[rows])
                path.append(t)
            return np.array(path)""",
}
LINE = (
    "rng = np.random.default_rng(1); x = np.arange(200) / 200; y = 2 * x + 1 + rng.normal(0, .1, 200); "
    "X = np.c_[x * 0 + 1, x]"
)
PLAIN = {
    "ex1": {
        "data": LINE,
        **TRAINING,
        "run": "paths = {B: train(X, y, B, 0.05, 12) for B in (1, 10, 50, 200)}",
        "losses": "losses = {B: [L(t, X, y) for t in path] for B, path in paths.items()}",
        "curves": "plt.figure()\nfor B in losses: plt.plot(losses[B], label=f'batch {B}')",
        "paths": "plt.figure()\nfor B in paths: plt.plot(*paths[B].T, label=f'batch {B}')",
    },
    "ex2": {
        "data": LINE,
        "maths": TRAINING["maths"],
        "point": "theta = np.array([0.5, -1.0])",
        "draw": "def draw(B): return [rng.choice(200, B, replace=False) for _ in range(100)]",
        "variance": "def V(B): return np.var([G(theta, X[r], y[r]) for r in draw(B)], axis=0).sum()",
        "run": "sizes = [1, 5, 20, 200]; vs = [V(B) for B in sizes]",
        "plot": "plt.plot(sizes, vs)",
    },
    "ex3": {
        "maths": """
            rng = np.random.default_rng(2)
            def F(a, b): return (a**2 - 1)**2 + 10 * (b - a**2)**2
            def dF(p): return np.array([4*p[0]*(p[0]**2 - 1) - 40*p[0]*(p[1] - p[0]**2), 20*(p[1] - p[0]**2)])""",
        "noise": "def noise(v): return rng.normal(0, v ** .5, 2)",
        "walk": """
            def walk(h, v):
                path = [np.array([0.3, 1.2])]
                for _ in range(200): path.append(path[-1] - h * (dF(path[-1]) + noise(v)))
                return np.array(path)""",
        "map": "A, C = np.meshgrid(np.linspace(-2, 2, 40), np.linspace(-1, 2, 40)); plt.contour(A, C, F(A, C))",
        "paths": (
            "for h in (0.002, 0.01):\n  for v in (0.05, 0.5): plt.plot(*walk(h, v).T, label=f'h={h}, variance={v}')"
        ),
    },
    "ex4": {
        "read": (
            "rng = np.random.default_rng(3); df = pd.read_csv('insurance.csv')[['age', 'bmi', 'children', 'charges']]"
        ),
        "scale": "Z = ((df - df.mean()) / df.std()).to_numpy()",
        "design": "X, y = np.c_[np.ones(len(Z)), Z[:, :3]], Z[:, 3]",
        **TRAINING,
        "run": "paths = {B: train(X, y, B, 0.01, 4) for B in (len(y), 1, 10, 50)}",
        "curves": "plt.figure()\nfor B in paths: plt.plot([L(t, X, y) for t in paths[B]], label=f'batch {B}')",
        "norms": """
            plt.figure(); plt.ylabel('gradient norm')
            for B in paths: plt.plot([np.linalg.norm(G(t, X, y)) for t in paths[B]], label=f'batch {B}')""",
        "finals": "for B in paths: print('batch', B, paths[B][-1])",
    },
}


def source(exercise, changes):
    pieces = PLAIN[exercise] | changes
    return IMPORTS + "\n".join(map(textwrap.dedent, pieces.values())) + "\n"


def epochs_of(body, setup=""):
    """A `train` whose every epoch is `body`."""
    lines = ["t, n = start(X.shape[1]), len(y); path = [t]", setup, "for k in range(epochs):"]
    lines += [textwrap.indent(textwrap.dedent(body), "    "), "    path.append(t)", "return np.array(path)"]
    return "def train(X, y, B, lr, epochs):\n" + textwrap.indent("\n".join(lines), "    ")


def each_curve(call):
    return f"plt.figure()\nfor B, c in losses.items(): {call}"
