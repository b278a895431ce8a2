"""Wrong work that looks right does not pass. Each case is the plain answer with some of its pieces replaced."""

import pytest

from grader.authoring.planting import names_given, status_of
from tests.sgd_pieces import PLAIN, TRAINING, each_curve, epochs_of, source

HALVED = TRAINING["maths"].replace("np.mean(", ".5 * np.mean(")
STALE_N = "def batches(n, B): return rng.permutation(100).reshape(-1, B) if B < n else [np.arange(n)]"
# By exercise: the mistake's name or the verdict, and the pieces.
SLIPS = {
    "ex1": {
        "half the rows": ("rows-left-out", {"batches": STALE_N}),
        "batches that slide": (
            "batches-overlap",
            {"batches": "def batches(n, B): o = rng.permutation(n); return [o[i:i + B] for i in range(n // B)]"},
        ),
        "one library line shuffles X, then y": (
            "shuffled-apart",
            {
                "train": "from sklearn.utils import shuffle\n"
                + epochs_of("""
                    A, b = shuffle(X), shuffle(y)
                    for i in range(0, n, B): t = t - lr * G(t, A[i:i + B], b[i:i + B])""")
            },
        ),
        "halved, as a share of the first": (
            "loss-halved",
            {"maths": HALVED, "curves": each_curve("plt.plot(np.array(c) / c[0], label=f'batch {B}')")},
        ),
        "runs in other processes": (
            "review",
            {
                "run": (
                    "import multiprocessing\ndef one(B): return train(X, y, B, 0.05, 12)\nsizes = (1, 10, 50, 200)\n"
                    "with multiprocessing.Pool(2) as pool: paths = dict(zip(sizes, pool.map(one, sizes)))"
                )
            },
        ),
        "halved and rounded": (
            "loss-halved",
            {"maths": HALVED, "curves": each_curve("plt.plot(np.round(c, 4), label=f'batch {B}')")},
        ),
        "a rounded formula": (
            "made-up",
            {"curves": each_curve("plt.plot(np.round(4 * .5 ** np.arange(13) + .01, 4), label=f'batch {B}')")},
        ),
        "odd batches with momentum": (
            "fail",
            {
                "train": epochs_of(
                    """
                    pool = list(rng.permutation(n))
                    while pool:
                        r = [pool.pop() for _ in range(B)]; v = .3 * (B < n) * v + G(t, X[r], y[r]); t = t - lr * v""",
                    "v = 0",
                )
            },
        ),
    },
    "ex2": {
        "half the rows": (
            "rows-left-out",
            {"draw": "def draw(B): return rng.integers(100, size=(100, B)) if B < 200 else [np.arange(200)] * 100"},
        ),
        "the root": ("variance-rooted", {"plot": "plt.plot(sizes, np.sqrt(vs))"}),
        "plotted backwards": ("fail", {"plot": "plt.plot(sizes, vs[::-1])"}),
        "summed, beside a point that overflows": (
            "variance-summed",
            {
                "variance": PLAIN["ex2"]["variance"].replace("return", "return 100 *"),
                "point": "far = np.array([1e200, 1e200]); theta = np.array([0.5, -1.0])",
            },
        ),
        "a point that moves, under any name": (
            "point-moves",
            {
                "variance": """
                    def V(B):
                        gs = []
                        for k in range(100):
                            at = rng.normal(size=2); r = rng.choice(200, B, replace=False); gs.append(G(at, X[r], y[r]))
                        return np.var(gs, axis=0).sum()"""
            },
        ),
    },
    "ex3": {
        "a deviation given as the covariance": (
            "other-level",
            {"noise": "def noise(v): return rng.multivariate_normal([0, 0], v ** .5 * np.eye(2))"},
        ),
        "the level ignored": ("other-level", {"noise": "def noise(v): return rng.normal(0, .3, 2)"}),
        "coordinates swapped": ("fail", {"paths": PLAIN["ex3"]["paths"].replace(".T,", ".T[::-1],")}),
        "paths apart from the map": ("missing", {"map": PLAIN["ex3"]["map"] + "; plt.figure()"}),
    },
    "ex4": {
        "the N of another exercise": ("rows-left-out", {"batches": STALE_N}),
        "the target among the features": ("wrong-columns", {"design": "X, y = np.c_[np.ones(len(Z)), Z], Z[:, 3]"}),
        "the first epoch's parameters": ("fail", {"finals": "for B in paths: print('batch', B, paths[B][1])"}),
        "one batch for a whole epoch": (
            "fail",
            {"batches": "def batches(n, B): return [rng.permutation(n)[:B]] * (n // B)"},
        ),
        "a rate that drops late": (
            "fail",
            {"train": epochs_of("for r in batches(n, B): t = t - lr / (1 + (k > 1) * (B < n)) * G(t, X[r], y[r])")},
        ),
    },
}


@pytest.mark.parametrize(("exercise", "slip"), [(exercise, slip) for exercise in SLIPS for slip in SLIPS[exercise]])
def test_a_slip_gets_its_name_or_verdict(grade, exercise, slip):
    expected, changes = SLIPS[exercise][slip]
    result = grade("sgd", source(exercise, changes))
    assert not result.errors
    assert expected in (status_of(result, exercise), *names_given(result, exercise))
    assert expected == "made-up" or "made-up" not in names_given(result, exercise)


@pytest.mark.parametrize(
    ("changes", "roles"),
    [
        ({"batches": STALE_N}, set()),
        ({"maths": TRAINING["maths"].replace("2 * X.T", "X.T")}, {"student", "reference"}),
    ],
)
def test_a_wrong_run_is_drawn_only_if_the_reference_differs(grade, changes, roles):
    checks = grade("sgd", source("ex1", changes)).exercises[0].checks
    wrong = next(check for check in checks if check.status == "fail")
    assert {trace.role for chart in wrong.charts for trace in chart.traces} == roles
