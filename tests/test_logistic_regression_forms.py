"""Accepted forms of `logistic-regression` pass, and slips are charged once. Each replaces pieces of a plain answer."""

import textwrap

from tests.forms import FormTests, editor

ASSIGNMENT = "logistic-regression"
IMPORTS = "import math\nimport numpy as np, pandas as pd, matplotlib.pyplot as plt\n"
PLAIN = {
    "data": """
        X = np.array([[1.2, 3.1], [2, 2.7], [2.5, 2.9], [3, 3.2], [3.2, 4], [4, 4.5], [4.5, 5], [5, 5.2]])
        y = np.array([0, 0, 0, 0, 1, 1, 1, 1])""",
    "sigmoid": "def sigmoid(z): return 1 / (1 + np.exp(-z))",
    "loss": "def bce(y, p): return -np.mean(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12))",
    "train": """
        def train(lr=0.1, epochs=2000):
            w, b, losses = np.zeros(2), 0.0, []
            for epoch in range(epochs):
                p = sigmoid(X @ w + b)
                losses.append(bce(y, p))
                w, b = w - lr * X.T @ (p - y) / 8, b - lr * np.mean(p - y)
            return w, b, losses""",
    "run": "w, b, losses = train()",
    "show": "print(w, b)",
    "curve": "plt.plot(losses); plt.show()",
    "points": "plt.scatter(X[:, 0], X[:, 1], c=y)",
    "line": "xs = np.array([1, 5.5]); plt.plot(xs, -(w[0] * xs + b) / w[1])",
    "after": "",
}
GRID = "A, B = np.meshgrid(np.linspace(0, 6, 60), np.linspace(2, 6, 60)); Z = sigmoid(w[0] * A + w[1] * B + b)\n"
edited = editor(PLAIN)


FORMS = {
    "plain": {},
    "a short trial first": {"run": "train(epochs=10); train(1.0, 100)\n" + PLAIN["run"]},
    "a short trial first, and nothing printed": {"run": "train(epochs=10)\n" + PLAIN["run"], "show": ""},
    "the state at 2000 taken from a longer run": {
        **edited("train", "append(bce(y, p))", "append([bce(y, p), b, *w])"),
        "run": "H = np.array(train(epochs=4000)[2]); losses, b, w = H[:2000, 0], H[2000, 1], H[2000, 2:]",
    },
    "a longer run afterwards": {"after": "w, b, more = train(epochs=6000); print(w, b); plt.figure(); plt.plot(more)"},
    "rows in another order": {"data": PLAIN["data"] + "; o = [5, 0, 7, 2, 1, 6, 3, 4]; X, y = X[o], y[o]"},
    "pandas throughout": {
        "data": PLAIN["data"] + "; X, y = pd.DataFrame(X, columns=['a', 'b']), pd.Series(y)",
        "line": "xs = np.array([1, 5.5]); plt.plot(xs, -(w['a'] * xs + b) / w['b'])",
        "points": "plt.scatter(X.a, X.b, c=y.map({0: 'red', 1: 'blue'}))",
        **edited(
            "train",
            "p = sigmoid(X @ w + b)",
            "p = sigmoid(X.values @ np.asarray(w) + b)",
        ),
        "loss": PLAIN["loss"].replace("return", "y = y.values; return"),
        "run": "w, b, losses = train(); w = pd.Series(np.asarray(w), ['a', 'b'])",
    },
    "a history of records": {
        **edited("train", "append(bce(y, p))", "append({'epoch': epoch, 'loss': bce(y, p), 'b': b})"),
        "curve": "pd.DataFrame(losses).plot(x='epoch', y='loss'); plt.show()",
    },
    "a history keyed by epoch": {
        "train": PLAIN["train"].replace("[]", "{}").replace("losses.append(bce(y, p))", "losses[epoch] = bce(y, p)"),
        "curve": "plt.plot(list(losses), list(losses.values())); plt.show()",
    },
    "decimal commas": {"show": "print(f'w = ({w[0]:.3f}; {w[1]:.3f}), b = {b:.3f}'.replace('.', ','))"},
    "losses rounded as they are kept": edited("train", "append(bce(y, p))", "append(round(bce(y, p), 4))"),
    "two stages of 1000 epochs": {
        "train": PLAIN["train"]
        .replace("lr=0.1, epochs=2000", "w, b, losses, lr=0.1, epochs=1000")
        .replace("w, b, losses = np.zeros(2), 0.0, []", "pass"),
        "run": "w, b, losses = train(*train(np.zeros(2), 0.0, []))",
    },
    "an early stop that never fires": edited(
        "train",
        "    w, b = w -",
        "    if epoch and abs(losses[-2] - losses[-1]) < 1e-9: break\n                w, b = w -",
    ),
    "a history left from an earlier run of the cell": {
        "train": "losses = []\n"
        + textwrap.dedent(PLAIN["train"]).replace("w, b, losses = np.zeros(2), 0.0, []", "w, b = np.zeros(2), 0.0"),
        "run": "train(); w, b, losses = train(); losses = losses[-2000:]",
    },
    "labels as booleans": {"data": PLAIN["data"] + " == 1"},
    "parameters to two decimals": {"show": "print(f'z = {w[0]:.2f} x1 + {w[1]:.2f} x2 + {b:.2f}')"},
    "parameters as an equation": {"show": "print(f'{w[0]:.3f}*x1 + {w[1]:.3f}*x2 - {-b:.3f} = 0')"},
    "the data printed too": {
        "show": "print(X + 0.01 - 0.01); print('expected 0.693147, 0.175964, 0.125')\nprint(w, b)"
    },
    "loss on log axes": {"curve": "plt.loglog(np.arange(1, 2001), losses); plt.show()"},
    "loss as dots": {"curve": "plt.scatter(range(2000), losses, s=1); plt.show()"},
    "loss beside a twin axis": {
        "curve": "plt.plot(np.linspace(.5, 1, 2000)); plt.twinx().plot(losses); plt.axhline(math.log(2)); plt.show()"
    },
    "one scatter for each point": {"points": "for (u, v), t in zip(X, y): plt.scatter(u, v, c='rb'[t])"},
    "one plot call for each point": {"points": "for (u, v), t in zip(X, y): plt.plot(u, v, ['ro', 'bs'][t])"},
    "features on swapped axes": {
        "points": "plt.scatter(X[:, 1], X[:, 0], c=y)",
        "line": "xs = np.array([2, 5.5]); plt.plot(xs, -(w[1] * xs + b) / w[0])",
    },
    "axline": {"line": "plt.axline((0, -b / w[1]), slope=-w[0] / w[1])"},
    "a line clipped to the frame": {
        "line": "xs = np.linspace(0, 6); ys = -(w[0] * xs + b) / w[1]; plt.plot(xs, np.where(ys < 6, ys, np.nan))"
    },
    "a line through the unsorted features": {"line": "xs = X[::-1, 0]; plt.plot(xs, -(w[0] * xs + b) / w[1], 'k.-')"},
    "a line from the rounded parameters": {
        "line": "w, b = w.round(2), round(b, 2); xs = np.array([1, 5.5]); plt.plot(xs, -(w[0] * xs + b) / w[1])"
    },
    "regions by pcolormesh": {"line": GRID + "plt.pcolormesh(A, B, Z > 0.5, alpha=0.2)"},
    "an image with its contour": {
        "line": GRID + "plt.imshow(Z, extent=(0, 6, 2, 6), origin='lower'); plt.contour(A, B, Z, [0.5])"
    },
    "a contour over the loss of each place": {
        "line": GRID + "plt.contourf(A, B, -np.log(Z)); plt.contour(A, B, Z, [0.5])"
    },
}
SLIPS = {
    "a clip that bites late": (
        {"loss": "def bce(y, p): p = p.clip(0.1, 0.9); return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))"},
        {"ex1.loss": "fail"},
    ),
    "a longer run is not one of 2000 epochs": (
        {
            **edited("train", "append(bce(y, p))", "append(bce(y, p)); previous = np.r_[b, w]"),
            "run": "w, b, losses = train(epochs=2001)",
            "show": "print(w.round(2), round(b, 2))",
        },
        {"ex2.descent": "other-epochs"},
    ),
    "nor one that keeps checkpoints and outlasts the replay": (
        {
            "train": "kept = []\n"
            + textwrap.dedent(PLAIN["train"]).replace("p = sig", "epoch % 1000 or kept.append([b, *w]); p = sig"),
            "run": "w, b, losses = train(epochs=6000); print(kept)",
        },
        {"ex2.descent": "other-epochs"},
    ),
    "a steeper sigmoid under any name": (
        {"sigmoid": "def squash(z): return (1 + np.tanh(z)) / 2", **edited("train", "sigmoid(", "squash(")},
        {"ex1.sigmoid": "sigmoid-scale"},
    ),
    "ascent leaves no contour in the frame": (
        {**edited("train", "- lr", "+ lr"), "line": GRID + "plt.contourf(A, B, Z); plt.contour(A, B, Z, [0.5])"},
        {"ex2.descent": "gradient-sign"},
    ),
    "a summed gradient in float32 is not a made-up curve": (
        {
            "data": PLAIN["data"] + "; X, y = X.astype('f4'), y.astype('f4')",
            "train": PLAIN["train"]
            .replace(" / 8", "")
            .replace("np.mean", "np.sum")
            .replace("zeros(2)", "zeros(2, 'f4')"),
            "curve": "plt.plot(range(0, 2000, 20), losses[::20]); plt.show()",
        },
        {"ex2.descent": "gradient-summed"},
    ),
    "parameters that are not numbers": (
        {"show": "", "run": "w, b, losses = train(); w = w * np.inf"},
        {"ex3.boundary": "missing"},
    ),
    "another start": (
        edited("train", "np.zeros(2)", "np.ones(2)"),
        {"ex2.descent": "fail"},
    ),
    "points that are drawn alike show no classes": (
        {"points": "plt.scatter(*X[:4].T, c='k'); plt.scatter(*X.T, c='k')"},
        {"ex3.boundary": "missing"},
    ),
}


class TestForms(FormTests):
    assignment, imports, plain, forms, slips = ASSIGNMENT, IMPORTS, PLAIN, FORMS, SLIPS
