"""`grader new` and `grader verify`, and the manual's examples on answers in several styles."""

import re
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from grader import api
from grader.assignment.catalogue import built_in
from grader.assignment.loading import load_assignment
from grader.authoring import scaffolding
from grader.authoring.deleting import Sections
from grader.authoring.scaffolding import scaffold
from grader.authoring.verification import claims_about, outcome, unplanted, verify_assignment
from grader.cli.main import grader
from grader.errors import InputError
from grader.release.imports import modules_of

MANUAL = (Path(__file__).parents[1] / "docs" / "authoring.md").read_text("utf-8")
EXAMPLE = dict(re.findall(r"^`exam/(\S+)`\n\n```\w+\n(.*?)^```", MANUAL, re.M | re.S))
[CENTROIDS] = re.findall(r"^```python\n(def centroids.*?)^```", MANUAL, re.M | re.S)
MOMENTUM = str(Path(__file__).parent / "submissions" / "momentum_assignment")  # the example of the first release
NEEDS_DATA = "from grader.api import DataFile\nhomework = Homework(DataFile('a.csv'))"

FUNCTION = """
import numpy as np, matplotlib.pyplot as plt
def f(p): return 0.5 * (p[0] ** 2 + 10 * p[1] ** 2)
def grad(p): return np.array([p[0], 10 * p[1]])
def heavy_ball(x0, eta, n=80, mu=0.9):
    x, m, seen = np.array(x0, float), np.zeros(2), []
    for _ in range(n):
        seen.append(f(x))
        m = mu * m + grad(x)
        x -= eta * m
    return x, seen
best, curve = heavy_ball([-2, 1.5], 0.013)
plt.semilogy(curve)
"""
CLASS = """
import numpy as np, matplotlib.pyplot as plt
class Optimiser:
    def __init__(self, w, lr):
        self.w, self.lr, self.push = w, lr, np.zeros_like(w)
    def step(self):
        self.push = 0.9 * self.push - self.lr * np.diag([1, 10]) @ self.w
        self.w = self.w + self.push
        return self.w @ np.diag([1, 10]) @ self.w / 2
opt = Optimiser(np.random.default_rng().normal(size=2), lr=0.03)
plt.plot(range(1, 51), [opt.step() for _ in range(50)])
"""
LOOP = """
import matplotlib.pyplot as plt
a, b, va, vb, h = 4.0, -1.0, 0, 0, 0.005
ys = []
for k in range(100):
    va = 0.9 * va + a
    vb = 0.9 * vb + 10 * b
    a, b = a - h * va, b - h * vb
    ys.append(a * a / 2 + 5 * b * b)
plt.plot(ys)
"""
GENERATOR = """
import itertools, numpy as np, matplotlib.pyplot as plt
def iterates(point, alpha):
    velocity = 0
    while True:
        yield point
        velocity = 0.9 * velocity + point * [1, 10]
        point = point - alpha * velocity
points = np.array(list(itertools.islice(iterates(np.array([1.0, 2.0]), 0.04), 40)))
plt.plot((points[:, 0] ** 2 + 10 * points[:, 1] ** 2) / 2)
"""
ANSWERS = {
    "function": (FUNCTION, "pass", None, 4),
    "class": (CLASS, "pass", None, 4),
    "loop": (LOOP, "pass", None, 4),
    "generator": (GENERATOR, "pass", None, 4),
    "no plot": (FUNCTION.replace("plt.semilogy(curve)", ""), "missing", None, 3),
    "no history, on an axis": (LOOP.partition("    ys.append")[0].replace("-1.0", "0.0"), "missing", None, 3),
    "named mistake": (FUNCTION.replace("mu * m + ", ""), "fail", "velocity-forgotten", 1),
    "unlisted mistake": (LOOP.replace("0.9 * vb", "0.5 * vb"), "fail", None, 1),
    "nothing": ("import numpy as np", "missing", None, 0),
}
WITH_PANDAS = """
import numpy as np, pandas as pd, matplotlib.pyplot as plt
frame = pd.read_csv("data/exam.csv")
print(f"Average study time: {frame.hours.mean():.3f}")
A, t = frame[["hours", "sleep"]].to_numpy(), frame["passed"].to_numpy()
def squash(u): return 0.5 + 0.5 * np.tanh(u / 2)
w, b, seen = np.zeros(2), 0.0, []
for _ in range(25):
    order, total = np.random.default_rng().permutation(200), 0
    for first in range(0, 200, 20):
        rows = order[first : first + 20]
        p = squash(A[rows] @ w + b)
        total -= np.mean(t[rows] * np.log(p) + (1 - t[rows]) * np.log(1 - p))
        w -= 0.2 * (p - t[rows]) @ A[rows] / 20
        b -= 0.2 * np.mean(p - t[rows])
    seen.append(total / 10)
plt.plot(seen)
guess = squash(A @ w + b) > 0.5
hits = (guess & (t == 1)).sum()
print(f"Precision {hits / guess.sum():.1%}, Recall {hits / t.sum():.1%}")
"""
EXAM_ANSWERS = {
    "right": ("", "", []),
    "swapped scores": (
        "Precision {hits / guess.sum():.1%}, Recall",
        "Recall {hits / guess.sum():.1%}, Precision",
        ["scores"],
    ),
    "another mean": ("hours.mean", "sleep.mean", ["mean"]),
    "no curve": ("plt.plot(seen)", "", ["descent"]),
}
K_MEANS = """
import numpy as np
points = np.loadtxt("exam.csv", delimiter=",", skiprows=1)[:, :2]
centres = points[np.random.choice(200, 3, replace=False)]
for _ in range(60):
    own = ((points[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
    for k in range(3):
        centres[k] = points[own == k].mean(axis=0)
print(centres)
"""


def write_example(folder, checks=EXAMPLE["checks.py"]):
    for name, text in (EXAMPLE | {"checks.py": checks}).items():
        (folder / name).write_text(text, "utf-8")
    rng = np.random.default_rng(0)
    X = rng.uniform(0, 4, (200, 2))
    rows = np.c_[X, X @ [2, 1] + rng.logistic(size=200) > 5]
    np.savetxt(folder / "exam.csv", rows, "%.2f", ",", header="hours,sleep,passed", comments="")
    return str(folder)


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    return write_example(tmp_path_factory.mktemp("exam"))


@pytest.fixture
def own(tmp_path):
    scaffold(tmp_path / "own")
    return tmp_path / "own"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def failures(folder, seeds=1):
    return [claim for holds, claim in verify_assignment(str(folder), None, seeds) if not holds]


def test_the_manual_documents_every_name():
    assert [name for name in api.__all__ if not re.search(rf"`@?{name}[`(]", MANUAL)] == []


def test_the_manuals_example_is_short_and_verifies(exam):
    assert sum(len(text.splitlines()) for text in EXAMPLE.values()) < 100
    assert failures(exam) == []


def test_the_manuals_rubric_fits_its_example(exam):
    [rubric] = re.findall(r"^```toml\n(\[points.*?)^```", MANUAL, re.M | re.S)
    own = load_assignment(exam)
    changed = own.with_rubric(rubric.encode(), "rubric.toml").rubric
    assert (changed.points["ex3.scores"], changed.tolerance) == (3, own.rubric.tolerance)


@pytest.mark.parametrize(("old", "new", "lost"), EXAM_ANSWERS.values(), ids=EXAM_ANSWERS)
def test_the_manuals_example_grades_another_style(grade, exam, old, new, lost):
    result = grade(exam, WITH_PANDAS.replace(old, new))
    checks = [check for exercise in result.exercises for check in exercise.checks if not check.manual]
    assert [check.id for check in checks if check.status != "pass"] == lost
    assert "review" not in [check.status for check in checks]


def test_the_manuals_check_of_what_was_held(grade, tmp_path):
    folder = write_example(tmp_path, f"{EXAMPLE['checks.py']}\n@homework.check('ex1', 'k-means')\n{CENTROIDS}")
    answers = K_MEANS, K_MEANS.replace("range(60)", "range(1)")
    assert [grade(folder, each).exercises[0].checks[-1].status for each in answers] == ["pass", "missing"]


def test_an_assignment_without_discussions_or_headings_verifies_and_is_told_so():
    holds, (discussion, deletion, *_) = zip(*verify_assignment(MOMENTUM, None, 1), strict=True)
    assert all(holds)
    assert "no discussion" in discussion
    assert "Deleting ex1 is not tried" in deletion


@pytest.mark.parametrize("style", ANSWERS)
def test_a_simulated_method_grades_free_form_answers(grade, style):
    source, status, mistake, score = ANSWERS[style]
    result = grade(MOMENTUM, source)
    [exercise] = result.exercises
    assert (exercise.status, exercise.checks[0].mistake, result.score) == (status, mistake, score)


def test_a_new_assignment_verifies(tmp_path):
    assert CliRunner().invoke(grader, ["new", str(tmp_path)]).exit_code == 0
    run = CliRunner().invoke(grader, ["verify", str(tmp_path), "--seeds", "2"])
    assert run.exit_code == 0
    assert "`divided-by-n` is caught" in run.output


def test_new_overwrites_nothing(own):
    (own / "checks.py").write_text("mine")
    for taken in (own, own / "checks.py"):
        with pytest.raises(InputError, match="not an empty folder"):
            scaffold(taken)
    assert (own / "checks.py").read_text() == "mine"


def test_new_explains_itself_in_a_students_wheel(tmp_path, monkeypatch):
    monkeypatch.setattr(scaffolding, "SCAFFOLD", tmp_path / "absent")
    with pytest.raises(InputError, match="self-check"):
        scaffold(tmp_path / "own")


def test_verify_reports_each_flaw(own):
    (own / "starter.py").write_text("print(30.7 / 6)")
    (own / "solution.py").write_text((own / "solution.py").read_text().partition("# ### Discussion")[0])
    edit(own / "checks.py", "homework = ", 'SPARE = Mistake("spare", "Never planted.")\nhomework = ')
    edit(own / "planted.toml", '"len(x)"', '"(len(x) - 1.0)"')
    spare, discussion, starter, harmless = failures(own)
    assert "`spare` is declared, but no entry" in spare
    assert "No answer was found for ex1.discussion" in discussion
    assert "ex1.mean: pass, 1 of 1" in starter
    assert "Every check passes" in harmless


def test_verify_finds_a_check_that_reads_another_exercise(own):
    edit(own / "handout.md", "### Discussion", "## Exercise 2: The sum\n\n### Discussion")
    edit(
        own / "solution.py",
        "# %% [markdown]\n# ### D",
        "# Exercise 2\nprint(np.sum([1, 2]))\n# %% [markdown]\n# ### D",
    )
    (own / "rubric.toml").unlink()
    with (own / "checks.py").open("a") as checks:
        checks.write("homework.check('ex2', 'The sum', id='sum')(mean)")
    innocent, undetected = (claim for claim in failures(own) if claim.startswith("Deleting"))
    assert re.search(r"Deleting ex1.*ex\d\.\w+: (missing|review)", innocent)
    assert re.search(r"Deleting ex2.*ex2\.sum: pass", undetected)


def test_deleting_an_exercise_keeps_its_imports_and_knows_what_builds_on_it(tmp_path):
    code = ["from math import (\n  pi)\na = k = pi", "b = a", "for k in [pi]: print(k)", "print(b)"]
    (tmp_path / "solution.py").write_text("".join(f"# Exercise {n}\n{text}\n" for n, text in enumerate(code, 1)))
    sections = Sections(tmp_path / "solution.py")
    assert sections.building_on("ex1") == ["ex2", "ex4"]
    assert [text in sections.without("ex1") for text in (b"pi)", b"a = k", b"b = a")] == [True, False, True]


def test_a_check_that_raises_on_empty_work_is_not_taken_for_a_zero(own):
    edit(
        own / "checks.py",
        "    return value(work, MEASUREMENTS.mean()",
        "    work.texts[0]\n    return value(work, MEASUREMENTS.mean()",
    )
    assert re.search(r"An empty notebook.*ex1\.mean.*IndexError in checks\.py, line 15", "\n".join(failures(own)))


def test_a_check_that_returns_no_finding_is_our_fault(own):
    edit(
        own / "checks.py",
        "    return value(work, MEASUREMENTS.mean()",
        "    return ['right']\n    value(work, MEASUREMENTS.mean()",
    )
    assert "a check must return findings" in failures(own)[0]


def test_a_solution_that_passes_by_luck_fails_on_other_seeds(own):
    edit(own / "solution.py", "mean = x", "x += np.random.RandomState(0).randint(10**6) != 985772\nmean = x")
    [claim] = failures(own, seeds=3)
    assert "on 2 seeds, first on seed 1. ex1.mean" in claim


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("planted.toml", "edits", "edit", "unknown field `edit`"),
        ("planted.toml", "ex1", "ex9", "`ex9`, not one of ex1"),
        ("planted.toml", "(len(x) - 1)", "absent", "exactly once in solution.py"),
        ("checks.py", "homework = Homework()", NEEDS_DATA, "needs a.csv: pass it with --data"),
    ],
)
def test_an_authors_slip_is_named_before_anything_runs(own, file, old, new, cause):
    edit(own / file, old, new)
    with pytest.raises(InputError, match=cause):
        failures(own)


def test_the_stand_in_is_announced_and_not_released():
    claims = verify_assignment("sgd", None, 1)
    assert "stand-in" in next(claims)[1]
    assert "full automatic marks on 1 seed." in next(claims)[1]
    claims.close()
    assert "reference/datasets.py" not in " ".join(path.as_posix() for path in modules_of(built_in()["sgd"]))


@pytest.mark.parametrize("name", built_in())
def test_each_built_in_mistake_is_planted(name):
    assert unplanted(load_assignment(name)) == []


# One test for each claim of `grader verify`: the first, and a fixed sixth of the rest. `make verify` tries them all.
CLAIMS = [(name, claim) for name in built_in() for claim in list(claims_about(load_assignment(name), seeds=1))[::6]]


@pytest.mark.parametrize(("name", "claim"), CLAIMS, ids=[f"{name}: {claim.text}" for name, claim in CLAIMS])
def test_the_built_in_assignments_verify(grade, name, claim):
    holds, line = outcome(claim, [grade(name, claim.hand_in, reseed=seed) for seed in range(claim.seeds)])
    assert holds, line
