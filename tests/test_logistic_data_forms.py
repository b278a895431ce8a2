"""Accepted forms of `logistic-data` pass, and slips are charged once. Each replaces pieces of a plain answer."""

from tests.forms import FormTests, editor

ASSIGNMENT = "logistic-data"
IMPORTS = "import math, random\nimport numpy as np, pandas as pd, matplotlib.pyplot as plt\n"
PLAIN = {
    "before": "rng = np.random.default_rng(4)\ndef sigmoid(z): return 1 / (1 + np.exp(-z))",
    "points": "X = rng.random((200, 2))",
    "probabilities": "truth = np.array([4, -2]); p = sigmoid(X @ truth)",
    "labels": "y = rng.binomial(1, p)",
    "optimiser": """
        def fit(X, y, steps=500):
            t = np.zeros(2)
            for _ in range(steps): t = t - 8 * X.T @ (sigmoid(X @ t) - y) / len(y)
            return t""",
    "fit": "t = fit(X, y)",
    "show": "print('fitted', t)",
    "scatter": "def scatter(labels): plt.figure(); plt.scatter(X[:, 0], X[:, 1], c=labels)",
    "plot": "scatter(y); xs = np.array([0, 1]); plt.plot(xs, -t[0] * xs / t[1])",
    "threshold": "hard = (p >= 0.5).astype(int)",
    "contrast": "scatter(hard)",
    "after": "",
}
SAMPLING = "\n".join(PLAIN[piece] for piece in ("points", "probabilities", "labels"))
edited = editor(PLAIN)


def preceded(piece, code):
    return {piece: f"{code}\n{PLAIN[piece]}"}


FORMS = {
    "plain": {},
    "the sampling cell run twice": preceded("points", SAMPLING),
    "the labels drawn twice": preceded("labels", PLAIN["labels"]),
    "a small trial first": preceded("points", SAMPLING.replace("200", "30")),
    "a large trial first": preceded("points", SAMPLING.replace("200", "1000")),
    "linear regression data first": preceded(
        "points", "u = rng.random(200); v = 2 * u + rng.normal(0, 1, 200); noise = rng.normal(size=200)"
    ),
    "other parameters tried first": preceded("probabilities", "q = sigmoid(X @ [1, 1]); trial = rng.binomial(1, q)"),
    "the threshold made first": {"labels": PLAIN["threshold"] + "\n" + PLAIN["labels"], "threshold": ""},
    "uniforms drawn before the points": {
        **preceded("points", "u = rng.random(200)"),
        "labels": "y = 1 * (u < p)",
    },
    "one table for points and uniforms": {
        "points": "U = rng.random((200, 3)); X = U[:, :2]",
        "labels": "y = 1 * (U[:, 2] < p)",
    },
    "the second feature drawn first": {"points": "x2 = rng.random(200); x1 = rng.random(200); X = np.c_[x1, x2]"},
    "points sorted by a feature": {"points": "X = rng.random((200, 2)); X = X[X[:, 0].argsort()]"},
    "rounded points": {"points": "X = rng.random((200, 2)).round(2)"},
    "rows shuffled before the fit": preceded("fit", "o = rng.permutation(200); X, y, p = X[o], y[o], p[o]"),
    "logistic noise on the logits": {"labels": "y = 1 * (X @ truth + rng.logistic(size=200) > 0)"},
    "a multinomial draw": {"labels": "y = np.array([rng.multinomial(1, [1 - q, q]).argmax() for q in p])"},
    "weighted choices": {"labels": "y = np.array([random.choices([1, 0], [q, 1 - q])[0] for q in p])"},
    "one minus a draw of the complement": {"labels": "y = 1 - rng.binomial(1, 1 - p)"},
    "an unfinished fit first": preceded("fit", "print(fit(X, y, 10))"),
    "the fit as an equation": {"show": "print(f'{t[0]:.3f} x1 - {-t[1]:.3f} x2 = 0')"},
    "the fit beside the truth": {"show": "print(pd.DataFrame({'true': truth, 'fit': t, 'error': t - truth}))"},
    "decimal commas": {"show": "print(pd.DataFrame({'fit': t}).to_string(decimal=','))"},
    "the fit in two cells": {"show": "# %%\nprint('theta 1', t[0])\n# %%\nprint('theta 2', t[1])"},
    "the fit in a legend": {"show": "", "plot": PLAIN["plot"][:-1] + ", label=f'fit {t.round(2)}'); plt.legend()"},
    "both boundaries on both plots": {
        **preceded("plot", "def truly(): plt.plot([0, 0.5], [0, 1], label='true')"),
        "contrast": "truly(); scatter(hard); truly(); plt.plot(xs, -t[0] * xs / t[1])",
    },
    "one scatter for each class, by colour names": {
        "scatter": (
            "def scatter(labels):\n  plt.figure()\n  for k in (0, 1): plt.plot(*X[labels == k].T, 'o', c='rb'[k])"
        )
    },
    "rounding for the threshold": {"threshold": "hard = p.round()"},
    "other thresholds too": {"after": "for level in (0.3, 0.7): scatter(p >= level)"},
    "the sampled labels shown again for contrast": {"contrast": "scatter(y); scatter(hard); scatter(y != hard)"},
}
SLIPS = {
    "the last labels never drawn": (
        {"labels": "y = np.zeros(200)\nfor i in range(160): y[i] = rng.random() < p[i]"},
        {"ex1.labels": "fail"},
    ),
    "the fit numbered backwards": ({"show": "print(f'w2 = {t[0]:.3f}, w1 = {t[1]:.3f}')"}, {"ex2.fit": "mislabelled"}),
    "the fitted line called true": (
        edited("plot", "/ t[1])", "/ t[1], label='true boundary')")
        | {"contrast": "scatter(hard); plt.title('Bernoulli')"},
        {"ex2.boundary": "mislabelled", "ex3.contrast": "mislabelled"},
    ),
    "the sampled labels thresholded": (
        edited("threshold", "p >=", "y >="),
        {"ex3.threshold": "fail"},
    ),
    "the sampled labels plotted again": ({"contrast": "scatter(y)"}, {"ex3.contrast": "fail"}),
    "parameters the other way round": (
        edited("probabilities", "[4, -2]", "[-2, 4]"),
        {"ex1.probabilities": "other-parameters"},
    ),
    "no second plot": ({"contrast": ""}, {"ex3.contrast": "missing"}),
    "a penalty of another strength": (
        edited("optimiser", "/ len(y)", "/ len(y) - 0.1 * t"),
        {"ex2.fit": "penalty-on"},
    ),
    "another threshold that is only plotted": (
        {
            "points": "X = rng.random((200, 2))",
            "threshold": "",
            "contrast": "plt.figure()\nfor _, part in pd.DataFrame(X).groupby(p >= 0.7): plt.scatter(part[0], part[1])",
        },
        {"ex3.threshold": "other-threshold"},
    ),
    "two fits of thresholded labels": (
        {"labels": "y = 1 * (p > 0.5)", **preceded("fit", "print(fit(X, y, 40))")},
        {"ex1.labels": "thresholded-labels"},
    ),
    "a result that is no fit is not absent": (
        edited("optimiser", "- y)", "- (1 - y))"),
        {"ex2.fit": "fail"},
    ),
    "a fit that overflows": (
        {**edited("optimiser", "t = t - 8", "t = 9 * t - 8"), "plot": "scatter(y)"},
        {"ex2.fit": "fail", "ex2.boundary": "missing"},
    ),
}


class TestForms(FormTests):
    assignment, imports, plain, forms, slips = ASSIGNMENT, IMPORTS, PLAIN, FORMS, SLIPS
