"""Watching changes nothing, and every state of a loop is kept."""

import contextlib
import io
import textwrap

import numpy as np
import pytest

from grader.evidence.reader import read_evidence
from grader.intake.model import HandIn, Student

START = "import collections, functools, random\nimport numpy as np\nw = np.array([0.3, -0.7])\n"
LOOPS = {
    "plain": "for _ in range(500):\n    w = w - 0.01 * (w - 1)",
    "in place": "for _ in range(500):\n    w -= 0.01 * (w - 1)",
    "generator": """
        def steps(w):
            while True:
                yield (w := w - 0.01 * (w - 1))
        w = [each for each, _ in zip(steps(w), range(500))][499]
    """,
    "history": """
        path = [w]
        while len(path) <= 500:
            point = path[-1]
            path.append(np.subtract(point, 0.01 * (point - 1)))
    """,
    "growing array": """
        path = w[None]
        for _ in range(500):
            point = path[-1]
            path = np.vstack([path, point - 0.01 * (point - 1)])
    """,
    "into the next row": """
        path = np.empty((501, 2))
        path[0] = w
        for k in range(500):
            np.subtract(path[k], 0.01 * (path[k] - 1), out=path[k + 1])
    """,
    "by coordinate, in either branch": """
        w, seen = list(w), [0.0, 0.0]
        for _ in range(500):
            for j in range(2):
                if len(w) > 2:
                    seen[j] = 0.9 * seen[j] + w[j]
                    w[j] -= seen[j]
                else:
                    w[j] -= 0.01 * (w[j] - 1)
    """,
    "reduce": "w = functools.reduce(lambda w, _: w - 0.01 * (w - 1), range(500), w)",
    "attribute": """
        class Model:
            def step(self):
                self.w = self.w - 0.01 * (self.w - 1)
        model = Model()
        model.w = w
        for _ in range(500):
            model.step()
        w = model.w
    """,
}
# A function that is called again at other points must leave no trace.
TRACES = {
    "prints": "def f(w):\n    print(w)\n    return w * 2",
    "draws": "np.random.seed(1)\ndef f(w):\n    return w + np.random.rand()",
    "draws from its own generator": "rng = random.Random(0)\ndef f(w):\n    return w + rng.random()",
    "counts": "calls = 0\ndef f(w):\n    global calls\n    calls += 1\n    return w * calls",
    "keeps a log": "log = []\ndef f(w):\n    log.append(w)\n    return w * len(log)",
    "calls one that does": "def g(w, log=[]):\n    log.append(w)\n    return len(log)\ndef f(w):\n    return w * g(w)",
    "shadows a harmless name": "log = []\nsum = log.append\ndef f(w):\n    sum(w)\n    return w * len(log)",
    "changes its argument": "def f(w):\n    w[0] += 1\n    return w",
}


TOTALS = {
    "from zero": "def dot(w, x):\n    s = 0.0\n    for j in range(2):\n        s += w[j] * x[j]\n    return s",
    "spelled out": "def dot(w, x):\n    s = 0\n    for j in range(2):\n        s = s + w[j] * x[j]\n    return s",
    "by name": (
        "def dot(w, x):\n    s = collections.defaultdict(float)\n"
        "    for j in range(2):\n        s['all'] += w[j] * x[j]\n    return s['all']"
    ),
    "for each coordinate": (
        "def dot(w, x):\n    s = [0.0, 0.0]\n"
        "    for j in range(2):\n        s = [t + w[j] * x[j] for t in s]\n    return s[0]"
    ),
    "from a bias": "def dot(w, x):\n    s = x[0]\n    for j in range(2):\n        s += w[j] * x[j]\n    return s",
}


def recorded(grader_for, source):
    hand_in = HandIn(Student("s01", "s01"), {"work.py": source.encode()})
    return read_evidence(grader_for("logistic-regression").grade(hand_in).evidence)


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS.keys())
def test_every_state_of_a_loop_is_kept(grader_for, loop):
    chains = recorded(grader_for, START + textwrap.dedent(loop)).chains
    expected = 1 + np.array([-0.7, -1.7]) * 0.99 ** np.arange(501)[:, None]
    assert any(chain.steps >= 500 and np.allclose(chain.states[:501], expected) for chain in chains)


@pytest.mark.parametrize("definition", TRACES.values(), ids=TRACES.keys())
def test_the_work_prints_what_it_would_unwatched(grader_for, definition):
    source = f"{START}{definition}\nprint(f(w), f(w), w)"
    state = np.random.get_state()
    with contextlib.redirect_stdout(io.StringIO()) as unwatched:
        exec(source, {})
    np.random.set_state(state)
    assert "".join(output.text for output in recorded(grader_for, source).outputs) == unwatched.getvalue()


@pytest.mark.parametrize("definition", TOTALS.values(), ids=TOTALS.keys())
def test_a_total_is_no_run(grader_for, definition):
    source = f"{START}{definition}\nfor _ in range(3000):\n    w = w - 0.001 * dot(w, [1.0, 2.0])"
    evidence = recorded(grader_for, source)
    assert ([chain.steps for chain in evidence.chains if not chain.probe], evidence.unseen) == ([3000], [])
