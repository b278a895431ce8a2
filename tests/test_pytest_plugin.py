"""Each check as a test, through the installed entry point."""

import re
import subprocess
import sys

import pytest
from own_assignment import write_assignment

HALF_DONE = "import matplotlib.pyplot as plt\nplt.plot([0, 1, 4])\nopen('ran', 'w').close()\n"
OUTCOMES = [("ex1.squares", "PASSED"), ("ex1.discussion", "SKIPPED"), ("ex2.points", "FAILED")]


@pytest.fixture
def project(tmp_path, monkeypatch):
    write_assignment(tmp_path / "averages")
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "hw.py").write_text(HALF_DONE)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(project, capsys):
    """The exit code and what was printed."""
    return lambda *words: (pytest.main(["-v", "--import-mode=importlib", *words]), "".join(capsys.readouterr()))


def outcomes(printed):
    return re.findall(r"::(\S+) (PASSED|FAILED|SKIPPED)", printed)


def test_unasked_it_loads_nothing_and_collects_nothing(project):
    (project / "test_own.py").write_text(
        "import sys\ndef test_own(): assert 'grader.pytest_plugin' in sys.modules and 'numpy' not in sys.modules"
    )
    printed = subprocess.run([sys.executable, "-m", "pytest", "-v"], capture_output=True, text=True, check=True).stdout
    assert outcomes(printed) == [("test_own", "PASSED")]


def test_each_check_is_a_test_and_pytest_never_imports_the_script(project, run):
    code, printed = run("--grader", "averages", "work/hw.py")
    assert (outcomes(printed), code) == (OUTCOMES, 1)
    assert "Missing: Not found: a plot." in printed
    assert not list(project.rglob("ran"))


def test_the_current_folder_is_the_default(run, monkeypatch):
    monkeypatch.chdir("work")
    assert outcomes(run("--grader=../averages")[1]) == OUTCOMES


def test_ini_options_add_the_checks_to_other_tests(project, run):
    (project / "pytest.ini").write_text("[pytest]\ngrader_assignment = averages\ngrader_work = work")
    (project / "test_own.py").write_text("def test_own(): pass")
    assert outcomes(run()[1]) == [("test_own", "PASSED"), *OUTCOMES]


def test_work_that_awaits_its_data_fails_until_it_is_given(project, run):
    (project / "averages" / "points.txt").rename(project / "moved.txt")
    words = ["--grader", "averages", "averages/solution.py::ex2.points"]
    assert outcomes(run(*words)[1]) == [("ex2.points", "FAILED")]
    assert outcomes(run(*words, "--grader-data", "moved.txt")[1]) == [("ex2.points", "PASSED")]


@pytest.mark.parametrize(
    ("words", "cause"), [(["sdg"], "No such assignment"), (["averages", "--grader-data", "absent"], "no data file")]
)
def test_misuse_is_a_usage_error(run, words, cause):
    code, printed = run("work", "--grader", *words)
    assert code == pytest.ExitCode.USAGE_ERROR
    assert cause in printed
