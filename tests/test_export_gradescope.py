"""The Gradescope autograder, run in a copy of Gradescope's folder layout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from factories import make_flawed_result, make_unjudged_result

from grader.cli.export import export
from grader.errors import InputError
from grader.export.autograder.check_submission import gradescope_results
from grader.export.gradescope import autograder_zip
from reference.datasets import insurance_stand_in

SOLUTION = Path(__file__).parent.parent / "reference" / "solutions" / "sgd.py"
needs_bash = pytest.mark.skipif(os.name != "posix", reason="the autograder is a shell script")


@pytest.fixture(scope="module")
def autograder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    (folder / "insurance.csv").write_text(insurance_stand_in())
    arguments = ["gradescope", "sgd", "--out", folder / "autograder.zip", "--data", folder / "insurance.csv"]
    CliRunner().invoke(export, list(map(str, arguments)), catch_exceptions=False)
    return folder / "autograder.zip"


@pytest.fixture
def root(autograder, tmp_path):
    """As Gradescope lays it out, but with the tests' own environment in place of the one that setup.sh installs."""
    with zipfile.ZipFile(autograder) as archive:
        for entry in archive.infolist():
            Path(archive.extract(entry, tmp_path / "source")).chmod(entry.external_attr >> 16)
    shutil.copy(tmp_path / "source" / "run_autograder", tmp_path)
    for name in ("submission", "results"):
        (tmp_path / name).mkdir()
    return tmp_path


def run_autograder(root):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run([root / "run_autograder"], cwd=root, env=os.environ | {"PATH": path}, timeout=300, check=False)
    return json.loads((root / "results" / "results.json").read_text(), parse_constant=pytest.fail)


@needs_bash
def test_the_worked_solution_passes_every_test(root):
    shutil.copy(SOLUTION, root / "submission" / "my homework.py")
    results = run_autograder(root)
    assert {test["status"] for test in results["tests"]} == {"passed"}
    assert results["score"] == pytest.approx(sum(test["max_score"] for test in results["tests"]))
    assert os.access(root / "source" / "setup.sh", os.X_OK)


@needs_bash
def test_a_run_that_dies_still_leaves_a_result(root):
    (root / "source" / "check_submission.py").write_text("import os; os._exit(137)")
    assert "not a grade" in run_autograder(root)["output"]


def test_each_automatic_check_is_a_test_in_plain_text():
    results = gradescope_results(make_flawed_result())
    tests = {test["number"]: test for test in results["tests"]}
    assert results["score"] == sum(test["score"] for test in tests.values()) == 14
    assert len(tests) == 8
    assert {part["output_format"] for part in [results, *tests.values()]} == {"text"}
    assert (tests["2.1"]["status"], tests["2.2"]["status"]) == ("failed", "passed")
    assert "Expected: 7.2" in tests["2.1"]["output"]
    assert "awaits your instructor" in tests["4.2"]["name"]


def test_unjudged_work_is_told_that_its_zero_is_no_grade():
    output = gradescope_results(make_unjudged_result(problem="It is a PDF."))["output"]
    assert "not a grade. It is a PDF." in output


@pytest.mark.parametrize(
    ("option", "content", "message"),
    [("--rubric", "[pointz]", "pointz"), ("--rubric", "", "is empty"), ("--data", "a,b\n1,2\n", "no column named")],
)
def test_a_faulty_file_is_refused_before_upload(tmp_path, option, content, message):
    (tmp_path / "given").write_text(content)
    arguments = ["gradescope", "sgd", "--out", str(tmp_path / "a.zip"), option, str(tmp_path / "given")]
    with pytest.raises(InputError, match=message):
        CliRunner().invoke(export, arguments, catch_exceptions=False)


def test_absent_data_is_refused(tmp_path):
    with pytest.raises(InputError, match="no data file"):
        autograder_zip("sgd", tmp_path / "any.whl", tmp_path / "absent.csv")
