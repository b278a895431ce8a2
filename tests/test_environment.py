"""Work that is right on the student's machine loses nothing on ours, and their own errors still fail."""

import sys
from textwrap import indent

import pytest
from msgspec.structs import replace
from submissions.building import (
    EX1,
    EX2,
    EX3,
    IMPORTS,
    TINY,
    cells,
    code,
    homework,
    messages,
    needs_confinement,
    notebook,
    script,
    verdicts,
)
from submissions.habits import AS_ELSEWHERE, first

from grader.batch.step import Grader
from grader.intake.model import HandIn, Student
from grader.sandbox.job import Limits
from reference import SOLUTIONS

RIGHT, DOUBTED, LOST = "pass pass pass", "pass review pass", "pass fail pass"
PRINTED = {"output_type": "stream", "name": "stdout", "text": "done\n"}
RAISED = {"output_type": "error", "ename": "KeyError", "evalue": "0"}


def hand_in(files):
    files = files if isinstance(files, dict) else {"hw.ipynb": files}
    return HandIn(Student("s01", "s01"), {name: (v.encode() if isinstance(v, str) else v) for name, v in files.items()})


@pytest.mark.parametrize("files", AS_ELSEWHERE.values(), ids=AS_ELSEWHERE)
def test_it_runs_as_on_the_students_machine(grade, files):
    result = grade(str(TINY), hand_in(files))
    assert (verdicts(result), result.errors) == (RIGHT, []), messages(result)


@needs_confinement
def test_any_start_method_works_when_confined(grade):
    pool = "import multiprocessing as mp\nwith mp.get_context('spawn').Pool(1) as pool: pool.map(abs, [1])"
    assert verdicts(grade(str(TINY), hand_in(first(pool)))) == RIGHT


def saved(source, counts=(1, 2, 3, 4), output=PRINTED):
    """A notebook as Jupyter saved it, with `source` at the top of exercise 2."""
    parts = [code(part, [PRINTED], count) for part, count in zip((IMPORTS, EX1, EX2, EX3), counts, strict=True)]
    parts[2] = code(f"{source}\n{EX2}", [output] if output else [], counts[2])
    parts[3]["outputs"] = parts[2]["outputs"]
    return notebook(*cells(top=parts[0], ex1=parts[1], ex2=parts[2], ex3=parts[3]))


def stopped_by(source):
    return homework(ex2=f"{source}\n{EX2}")


def in_a_function(source):
    return {"hw.py": script(ex2=f"def draw():\n{indent(source + chr(10) + EX2, ' ')}\ndraw()")}


ERRORS = {
    "saved-clean": (saved("np.no_such_function()"), DOUBTED, "saved outputs"),
    "saved-clean-later": (saved("{}[0]", (11, 14, 15, 20)), DOUBTED, "saved outputs"),
    "saved-with-the-error": (saved("{}[0]", output=RAISED), LOST, "KeyError"),
    "saved-out-of-order": (saved("{}[0]", (1, 5, 3, 4)), LOST, "KeyError"),
    "saved-without-outputs": (saved("{}[0]", output=None), LOST, "KeyError"),
    "name-from-a-deleted-cell": (saved("gone", (1, 2, 4, 5)), LOST, "NameError"),
    "typo": (stopped_by("np.zeors(3)"), LOST, "AttributeError"),
    "numpy-1": (in_a_function("np.float_(1)"), DOUBTED, "another version"),
    "old-style": (stopped_by("plt.style.use('seaborn-whitegrid')"), DOUBTED, "another version"),
    "argparse": (
        stopped_by("import argparse\np = argparse.ArgumentParser()\np.add_argument('n')\np.parse_args()"),
        DOUBTED,
        "arguments",
    ),
    "argv": (in_a_function("import sys\nn = sys.argv[1]"), DOUBTED, "arguments"),
    "usage": (stopped_by("import sys\nif len(sys.argv) < 2: sys.exit('usage')"), DOUBTED, "arguments"),
    "own-exit": (stopped_by("raise SystemExit('diverged')"), LOST, "diverged"),
    "network": (stopped_by("import urllib.request as u\nu.urlopen('https://data.invalid/a.png')"), DOUBTED, "network"),
    "skipped-download": (stopped_by("!wget https://data.invalid/a.npy\nnp.load('a.npy')"), DOUBTED, "download"),
    "never-handed-in": (stopped_by("np.load('a.npy')"), LOST, "FileNotFoundError"),
}


@pytest.mark.parametrize(("files", "expected", "says"), ERRORS.values(), ids=ERRORS)
def test_an_error_goes_to_a_person_only_if_it_may_be_ours(grade, files, expected, says):
    result = grade(str(TINY), hand_in(files))
    assert verdicts(result) == expected, messages(result)
    assert says in result.exercises[1].checks[0].message


def test_the_instructor_is_told_which_version_the_work_needs(grade):
    if int(pytest.importorskip("pandas").__version__.split(".")[0]) < 3:
        pytest.skip("this is no error before pandas 3")
    result = grade(str(TINY), hand_in(in_a_function("import pandas as pd\nv = pd.Series([1.0]).values\nv -= 1")))
    assert (verdicts(result), result.missing_packages) == (DOUBTED, ["pandas<3"])


def test_newer_syntax_is_not_the_students_error(grade):
    result = grade(str(TINY), hand_in(stopped_by("""print(f"{dict(a=1)["a"]}")""")))
    assert verdicts(result) == (RIGHT if sys.version_info >= (3, 12) else DOUBTED)


def test_an_excuse_covers_what_follows_from_it_and_no_more(grade):
    absent = "import not_installed\nrows.append(1)"
    results = [
        grade(str(TINY), hand_in(homework(ex2=["rows = []", absent, EX2], ex3=f"{error}\n{EX3}")))
        for error in ("rows[0]", "1 / 0")
    ]
    assert list(map(verdicts, results)) == ["pass pass review", "pass pass fail"]


@pytest.fixture(scope="module")
def hurried(grader_for):
    request = replace(grader_for(str(TINY)).request, limits=Limits(cell_seconds=0.3))
    with Grader(request) as grader:
        yield grader


@pytest.mark.parametrize(
    ("loop", "expected"),
    [
        ("for k in range(10**10): pass", DOUBTED),
        ("k = 0\nwhile k < 10**10: k += 1", DOUBTED),
        ("k = 0\nwhile k < 10: total = k", LOST),
    ],
)
def test_the_time_limit_is_named_and_only_an_endless_loop_fails(hurried, loop, expected):
    result = hurried.grade(hand_in(homework(ex2=["plt.plot([1, 4, 9])", f"{loop}\n{EX2}"]))).result
    assert verdicts(result) == expected
    assert "time limit of 0.3 s" in result.exercises[1].checks[0].message


def test_training_that_is_cut_short_is_called_no_mistake(grader_for):
    slowed = "_exp, calls = np.exp, []\ndef slow(z):\n calls.append(1)\n"
    slowed += " for _ in range(10**10 * (len(calls) == 99)): pass\n return _exp(z)"
    solution = (SOLUTIONS / "logistic_regression.py").read_text().replace("np.exp(", "slow(")
    request = replace(grader_for("logistic-regression").request, limits=Limits(cell_seconds=0.5))
    with Grader(request) as grader:
        result = grader.grade(hand_in({"hw.py": f"import numpy as np\n{slowed}\n{solution}"})).result
    assert result.exercises[1].status == "review"
    assert [check.mistake for exercise in result.exercises for check in exercise.checks if check.mistake] == []
    assert "--cell-timeout" in messages(result)
