"""The GitHub Actions workflows that we hand out."""

import shutil
import subprocess
from pathlib import Path

import pytest
from own_assignment import write_assignment

from grader.release.bundle import write_release

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def released(tmp_path):
    write_release(str(write_assignment(tmp_path / "week #1")), tmp_path / "out", None)
    return tmp_path / "out" / ".github" / "workflows" / "self-check.yml"


def test_the_release_has_the_students_example_with_its_own_name(released):
    example = (EXAMPLES / "student.yml").read_text()
    assert released.read_text() == example.replace("ASSIGNMENT: sgd", 'ASSIGNMENT: "week #1"') != example


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_finds_nothing(released):
    workflows = [EXAMPLES / "student.yml", EXAMPLES / "instructor.yml", released]
    run = subprocess.run(["actionlint", *workflows], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout) == (0, "")
