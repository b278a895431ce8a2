"""Accepted forms of `perceptron` pass, and slips are charged once. Each replaces pieces of a plain answer."""

from tests.forms import FormTests, editor

ASSIGNMENT = "perceptron"
IMPORTS = "import math\nimport numpy as np, pandas as pd, matplotlib.pyplot as plt\n"
PLAIN = {
    "data": "D = np.loadtxt('synthetic.txt'); X, y, Xt, yt = D[:80, :2], D[:80, 2], D[80:, :2], D[80:, 2]",
    "scores": """
        def sigmoid(z): return 1 / (1 + np.exp(-z))
        def scores(w): return np.mean(np.sign(Xt @ w) == yt), 1 - np.mean(((yt + 1) / 2 - sigmoid(Xt @ w)) ** 2)""",
    "report": "def report(w): print('accuracy %.4f, mean-square accuracy %.4f' % scores(w))",
    "log": "def log(epoch, errors, w): print('epoch', epoch, 'errors', errors, 'w', w)",
    "perceptron": """
        def perceptron(X, y, epochs=20):
            w = np.zeros(2)
            for epoch in range(epochs):
                errors = 0
                for x, label in zip(X, y):
                    if label * (w @ x) <= 0:
                        w = w + label * x; errors += 1
                log(epoch, errors, w)
                if errors == 0: break
            return w""",
    "ex1": "w1 = perceptron(X, y); report(w1)",
    "points": "plt.scatter(X[:, 0], X[:, 1], c=y)",
    "line": "xs = np.array([-1, 1]); plt.plot(xs, -w1[0] * xs / w1[1])",
    "logistic": """
        def logistic(X, y, lr=0.8, epochs=20):
            w = np.zeros(2)
            for epoch in range(epochs):
                for x, label in zip(X, y):
                    w = w + lr * ((label + 1) / 2 - sigmoid(w @ x)) * x
            return w""",
    "ex2": "w2 = logistic(X, y); report(w2)",
    "append": "X3, y3 = np.vstack([X, [1, -0.5]]), np.append(y, -1)",
    "ex3": "w3 = perceptron(X3, y3); report(w3)\nw4 = logistic(X3, y3); report(w4)",
    "after": "",
}
COMPARISON = "from sklearn.linear_model import Perceptron; Perceptron().fit(X, y)"
edited = editor(PLAIN)


FORMS = {
    "plain": {},
    "every cell run twice": {key: PLAIN[key] + "\n" + PLAIN[key] for key in ("ex1", "ex2", "ex3")},
    "short trials first": {
        "ex1": "perceptron(X[:10], y[:10]); perceptron(X, y, 1)\n" + PLAIN["ex1"],
        "ex2": "for n in (1, 5): report(logistic(X, y, epochs=n))\n" + PLAIN["ex2"],
    },
    "longer runs first": {"ex3": "perceptron(X3, y3, 30); logistic(X3, y3, epochs=30)\n" + PLAIN["ex3"]},
    "other rates first": {"ex2": "for lr in (0.01, 0.1, 0.3, 2): report(logistic(X, y, lr))\n" + PLAIN["ex2"]},
    "the opposite label tried too": {"after": "report(perceptron(X3, np.append(y, 1)))"},
    "ten epochs of logistic SGD": edited("logistic", "epochs=20", "epochs=10"),
    "training scores too": {"after": "Xt, yt = X, y; report(w1); report(w2)"},
    "scores in percent without the sign": {"report": "def report(w): print(np.round(100 * np.array(scores(w)), 1))"},
    "scores to two decimals": {"report": "def report(w): print('raw {:.2f} ms {:.2f}'.format(*scores(w)))"},
    "raw accuracy as a count": {
        "report": "def report(w): print(f'{round(20 * scores(w)[0])}/20 correct, mean-square {scores(w)[1]:.4f}')"
    },
    "each score in its own cell": {
        "report": "def report(w): pass",
        "after": (
            "# %%\nfor w in (w1, w2, w3, w4): print('raw', scores(w)[0])\n"
            "# %%\nfor w in (w1, w2, w3, w4): print('mean-square', scores(w)[1])"
        ),
    },
    "scores as a table of columns": {
        "report": "def report(w): pass",
        "after": "print(pd.DataFrame({k: scores(w) for k, w in zip('abcd', (w1, w2, w3, w4))}, ['raw', 'ms']))",
    },
    "a log as a table": {
        "log": "rows = []\ndef log(epoch, errors, w): rows.append((epoch, errors, *w))",
        "ex1": PLAIN["ex1"] + "; print(pd.DataFrame(rows))",
    },
    "errors and weights listed apart": {
        "log": "es, ws = [], []\ndef log(epoch, errors, w): es.append(errors); ws.append(w)",
        "ex1": PLAIN["ex1"] + "\n# %%\nprint('errors', es)\n# %%\nprint(np.array(ws))",
    },
    "a log to two decimals": {"log": "def log(epoch, errors, w): print(f'{epoch:2d} | {errors:3d} | {w.round(2)}')"},
    "a log that stops before the clean epoch's line": {
        "perceptron": PLAIN["perceptron"].replace(
            "log(epoch, errors, w)", "log(epoch, errors, w) if errors else print('no errors: converged, w =', w)"
        )
    },
    "each update printed": edited("perceptron", "errors += 1", "errors += 1; print('update', x, label, w)"),
    "rows multiplied by their labels": {
        "perceptron": PLAIN["perceptron"].replace("zip(X, y)", "zip(X * y[:, None], np.ones(len(y)))")
    },
    "weights as a column": {
        "perceptron": PLAIN["perceptron"]
        .replace("zeros(2)", "zeros((2, 1))")
        .replace("w @ x", "x @ w")
        .replace("w = w + label * x", "w += label * x[:, None]")
        .replace("return w", "return w.ravel()")
    },
    "float32": edited("data", "'synthetic.txt'", "'synthetic.txt', dtype='f4'")
    | edited("logistic", "zeros(2)", "zeros(2, 'f4')"),
    "the point appended to lists": {"append": "X3, y3 = list(X), list(y); X3.append(np.array([1, -.5])); y3 += [-1]"},
    "the point appended in the call": {
        "append": "",
        "ex3": "for learn in (perceptron, logistic): report(learn(np.r_[X, [[1, -.5]]], np.r_[y, -1]))",
    },
    "training and test points together": {
        "points": "plt.scatter(*X.T, c=y); plt.scatter(*Xt.T, c=yt, marker='x'); plt.axhline(0); plt.axvline(0)"
    },
    "the boundary of every epoch": {
        "line": "for n in (1, 2, 20): v = perceptron(X, y, n); plt.axline((0, 0), (-v[1], v[0]))"
    },
    "regions by sign": {
        "line": "A, B = np.mgrid[-1:1:50j, -1:1:50j]; plt.contourf(A, B, np.sign(w1[0] * A + w1[1] * B), alpha=.2)"
    },
    "a clipped sigmoid": edited("scores", "np.exp(-z)", "np.exp(-np.clip(z, -30, 30))"),
}
SLIPS = {
    "ten epochs of the perceptron": (edited("perceptron", "epochs=20", "epochs=10"), {"ex3.retraining": "fail"}),
    "idle weights are not blamed on a comparison elsewhere": (
        {
            **edited("perceptron", "w = w + label * x", "w + label * x"),
            "after": "print(np.mean(Xt @ w2 >= 0), np.mean(y < 0))",
        },
        {"ex1.perceptron": "fail"},
    ),
    "a strict inequality written the other way round": (
        edited("perceptron", "label * (w @ x) <= 0", "0 > label * (w @ x)"),
        {"ex1.perceptron": "strict-inequality"},
    ),
    "weights that overflow": (
        edited("logistic", "w = w + lr", "w = 3 * w + lr"),
        {"ex2.logistic": "fail"},
    ),
    "a rate that decays": (edited("logistic", "w + lr", "w + lr / (1 + epoch)"), {"ex2.logistic": "other-rate"}),
    "twenty rows for twenty epochs": (
        {
            "logistic": """
                def logistic(X, y):
                    w = np.zeros(2)
                    for i in range(20): w = w + 0.8 * ((y[i] + 1) / 2 - sigmoid(w @ X[i])) * X[i]
                    return w"""
        },
        {"ex2.logistic": "fail"},
    ),
    "each row repeated": (
        edited("logistic", "zip(X, y)", "zip(X.repeat(20, 0), y.repeat(20))")
        | {"ex2": "report(logistic(X, y, epochs=1))"}
        | {"ex3": "report(perceptron(X3, y3)); report(logistic(X3, y3, epochs=1))"},
        {"ex2.logistic": "fail"},
    ),
    "another point": (edited("append", "-0.5", "0.5"), {"ex3.retraining": "point-mislabelled"}),
    "one learner not trained again": (
        {"ex3": "w3 = perceptron(X3, y3); report(w3)", "ex2": PLAIN["ex2"] + "\n" + COMPARISON},
        {"ex3.retraining": "missing", "ex3.scores": "missing"},
    ),
    "one learner trained again on the old rows": (
        edited("ex3", "perceptron(X3, y3)", "perceptron(X, y)"),
        {"ex3.retraining": "point-left-out"},
    ),
    "scores that broadcast": (
        edited("scores", "def scores(w): return", "def scores(w): w = w[:, None]; return"),
        {"ex1.scores": "broadcast"},
    ),
    "scores against signed labels": (edited("scores", "(yt + 1) / 2", "yt"), {"ex1.scores": "fail"}),
    "the first epoch's number is no accuracy": (
        edited("report", "'accuracy %.4f, mean-square accuracy %.4f' % scores(w)", "scores(w)[1]"),
        {"ex1.scores": "missing", "ex2.scores": "missing", "ex3.scores": "missing"},
    ),
    "three shuffled epochs": (
        {
            "logistic": PLAIN["logistic"]
            .replace("epochs=20", "epochs=3")
            .replace(
                "for x, label in zip(X, y)",
                "o = np.random.permutation(len(y))\n                for x, label in zip(X[o], y[o])",
            )
        },
        {"ex2.logistic": "fail"},
    ),
    "typed scores": (
        {"ex2": "w2 = logistic(X, y); print(w2 / 3)\nprint('accuracy 1.0, mean-square accuracy 0.95')"},
        {"ex2.scores": "made-up"},
    ),
}


class TestForms(FormTests):
    assignment, imports, plain, forms, slips = ASSIGNMENT, IMPORTS, PLAIN, FORMS, SLIPS
