"""Only a call that can leave no trace is probed in the student's own process."""

import math
import random

import numpy as np
import pytest
from grader.sandbox.arithmetic import MAX_SIDE, globals_for_sums

POINT = np.ones(2)


def needs(body, argument=POINT, before=""):
    namespace = {"np": np, "math": math, "X": np.ones((9, 2)), "rate": 0.1, "rng": random.Random(0)}
    exec(f"{before}\ndef f(w):\n    {body}", namespace)
    return globals_for_sums(namespace["f"], {"w": argument})


def test_sums_name_the_globals_of_every_function_that_they_call():
    helper = "def residuals(w):\n    return X @ w if len(w) else residuals(w)"
    body = "return rate * np.mean([math.exp(r) for r in residuals(w)])"
    assert needs(body, before=helper) == {"rate", "np", "math", "residuals", "X"}


@pytest.mark.parametrize(
    ("body", "before"),
    [
        ("print(w)", ""),
        ("return w + np.random.rand()", ""),
        ("return w + rng.random()", ""),
        ("np.save('w', w)", "save = True"),
        ("np.pi = 3", ""),
        ("global rate; rate = 1", ""),
        ("import os", ""),
        ("return [print(x) for x in w]", ""),
        ("return g(w)", "def g(w):\n    print(w)"),
        ("return g(w)", "def g(w, log=[]):\n    log.append(w)"),
        ("return g(w)", "def make():\n    log = []\n    return lambda w: log.append(w)\ng = make()"),
        ("return sum(w)", "sum = print"),
        ("rows[0].append(1)", "rows = [[1]]"),
    ],
)
def test_anything_else_is_refused(body, before):
    assert needs(body, before=before) is None


@pytest.mark.parametrize("argument", [np.ones(MAX_SIDE + 1), np.array([object()]), np.ma.ones(2), {}, print])
def test_an_argument_that_is_large_or_runs_code_is_refused(argument):
    assert needs("return w", argument) is None
