"""Neither the self-check's code nor the values in its feedback earn points. A student's own work always does."""

import ast
import inspect
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from submissions.building import messages, notebook

from assignments.common import logistic
from assignments.gradient_descent import checks as gradient_descent
from grader.assignment.catalogue import ENGINE, built_in
from grader.assignment.loading import load_assignment
from grader.intake.listing import read_hand_in
from grader.intake.model import HandIn, Student
from grader.release.borrowed import open_own_work
from grader.release.bundle import write_release

SAMPLES = Path(__file__).parents[1] / "student_submissions"
CALLS = {
    "gradient-descent": "print(LOSSES['ex1'](2.5), Descent(LOSSES['ex5'], 2).gradient(np.array([0.3, 0.4])))",
    "logistic-data": "print(best_fit(X[:, 1:], y), sigmoid(X[:, 1:] @ TRUTH))",
    "logistic-regression": "p = sigmoid(X @ np.array([0.2, 0.3, -0.4]))\nprint(mean_entropy(p, y))",
    "perceptron": "w = LOGISTIC.minimum(X, y)\nprint(w, _scores(w, np.loadtxt('synthetic.txt')[80:]))",
    "sgd": "point = np.array([0.3, 0.4])\nprint(valley(point), Descent(valley, 2).gradient(point))",
    "supervised": "w = Descent(cross_entropy).minimum(X, y)\nprint(w, scores(X @ w > 0, y))",
    "unsupervised": "U, s, Vt = _svd(X.tobytes(), 8)\nprint(s, np.linalg.norm(X - U * s @ Vt))\nplt.plot(s)",
}
OPENING = f"""import matplotlib.pyplot as plt, numpy as np
X = np.c_[np.ones(8), [1.2, 2, 2.5, 3, 3.2, 4, 4.5, 5], [3.1, 2.7, 2.9, 3.2, 4, 4.5, 5, 5.2]]
y = np.array({[0.0] * 4 + [1.0] * 4})
"""


def hand_in(files):
    return HandIn(Student("s01", "s01"), files)


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The files of an assignment's release, with its wheel unzipped in place."""
    folders = {}

    def get(name):
        if name not in folders:
            out = tmp_path_factory.mktemp(name)
            with ZipFile(write_release(name, out, None)[-1]) as wheel:
                wheel.extractall(out)
            folders[name] = read_hand_in(out).files
        return folders[name]

    return get


def assert_earns_nothing(result):
    statuses = {check.status for exercise in result.exercises for check in exercise.checks if not check.manual}
    assert result.score == 0 and statuses <= {"fail", "missing"}, messages(result)


def modules_in(files):
    names = [name for name in files if re.fullmatch(r"assignments/\w+/[a-z]+\.py", name)]
    return ["grader/judge/descent.py", *sorted(names, key=lambda name: ("common" not in name, "checks" in name))]


@pytest.mark.parametrize("name", built_in())
def test_the_unpacked_release_and_calls_to_it_score_nothing(name, unpacked, grade):
    files = unpacked(name)
    imports = [f"from {module[:-3].replace('/', '.')} import *" for module in modules_in(files)]
    result = grade(name, hand_in(files | {"hw.ipynb": notebook(OPENING, *imports, CALLS[name])}))
    assert_earns_nothing(result)
    assert "a submission cannot import it" in messages(result)


@pytest.mark.parametrize("name", built_in())
def test_pasted_modules_and_calls_to_them_score_nothing(name, unpacked, grade):
    """A script goes on after an error, so every function is defined though the grader cannot be imported."""
    files = unpacked(name)
    pasted = "\n".join(files[module].decode() for module in modules_in(files))
    result = grade(name, f"from __future__ import annotations\n{pasted}\n{OPENING}{CALLS[name]}")
    assert_earns_nothing(result)
    assert "copied from the self-check" in result.notes[0]


def formulas(*functions):
    return "\n".join(["Any = Array = object", *map(inspect.getsource, functions)])


@pytest.mark.parametrize("where", ["cell", "module"])
def test_a_pasted_formula_earns_nothing(where, grade):
    ours = "import numpy as np\n" + formulas(logistic.sigmoid, logistic.mean_entropy).replace("\n", "\r\n")
    first = {"cell": f"%matplotlib inline\n{ours}", "module": "from maths import *"}[where]
    files = {"maths.py": ours.encode()} if where == "module" else {}
    files["hw.ipynb"] = notebook(first, OPENING, CALLS["logistic-regression"])
    result = grade("logistic-regression", hand_in(files))
    assert result.score == 0
    assert "`sigmoid` is copied from the self-check" in messages(result)


def test_a_formula_that_a_student_writes_just_as_we_did_earns_its_points(grade):
    alike = re.sub(r' *""".*"""\n', "", formulas(logistic.sigmoid, logistic.mean_entropy))
    result = grade("logistic-regression", OPENING + alike + CALLS["logistic-regression"])
    assert (result.exercises[0].checks[0].status, result.exercises[0].checks[2].status) == ("pass", "pass")
    assert not result.notes


def test_a_long_function_is_ours_under_another_name_and_layout():
    source = ast.unparse(ast.parse(inspect.getsource(logistic.drawn_boundary))).replace("drawn_boundary", "mine")
    losses = re.search(r"(?ms)^LOSSES.*?^}", inspect.getsource(gradient_descent))[0]
    work = f"{source}\n{losses}\nprint(mine, 'last')".encode()
    (program,) = open_own_work(hand_in({"hw.py": work}), load_assignment("gradient-descent")).programs
    lines = program.cells[0].source.split("\n")
    assert len(lines) == len(work.splitlines())
    assert [line.split("(")[0] for line in lines if line] == ["def mine", "pass", "print"]


def test_work_beside_the_unpacked_release_is_graded_as_ever(unpacked, grade):
    sample = SAMPLES / "perceptron" / "s01_one_trainer.ipynb"
    beside = grade("perceptron", hand_in(unpacked("perceptron") | {"hw.ipynb": sample.read_bytes()}))
    assert (beside.graded_files, beside.score) == (["hw.ipynb"], grade("perceptron", sample).score)


@pytest.mark.parametrize("name", built_in())
def test_no_sample_or_solution_is_taken_for_a_copy(name):
    assignment = load_assignment(name)
    for path in [assignment.solution(), assignment.file("starter"), *SAMPLES.glob(f"{name}/s[0-9]*")]:
        assert not [note for note in open_own_work(read_hand_in(path), assignment).notes if "copied" in note]


@pytest.mark.parametrize(
    ("shown", "status"),
    [
        ("print('mean 5.1167')", "review"),
        ("mean = 5.1167\nprint(mean)", "review"),
        ("print(f'{5.12:.2f}')", "review"),
        ("print(f'{sum([4.1, 5.3, 4.8, 6.2, 5.9, 4.4]) / 6:.4f}')\nprint('So it is 5.1167.')", "pass"),
    ],
)
def test_an_expected_value_that_is_typed_in_does_not_pass(shown, status, grade):
    assert grade(str(ENGINE / "scaffold"), shown).exercises[0].checks[0].status == status


@pytest.mark.parametrize("form", ["'mean-square accuracy: {:.5g}'", "'mean-square accuracy:', {:.2f}", "'ms {:.1%}'"])
def test_a_score_that_is_typed_from_the_feedback_does_not_pass(form, grade):
    training = """import numpy as np
rows, w = np.loadtxt('synthetic.txt')[:80], np.zeros(2)
for epoch in range(20):
    for *x, y in rows:
        if y * (w @ x) <= 0:
            w = w + y * np.array(x)
test = np.loadtxt('synthetic.txt')[80:]
print('raw accuracy:', np.mean(np.sign(test[:, :2] @ w) == test[:, 2]))
"""

    def scores(shown):
        return grade("perceptron", f"{training}print({shown})").exercises[0].checks[2]

    expected = float(scores("'mean-square accuracy:', 1 / 3").expected)
    assert scores(form.format(expected)).status == "review"
