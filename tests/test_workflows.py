"""The GitHub Actions workflows that we hand out."""

import os
import re
import shutil
import subprocess
import sys
import time
import venv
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


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_with_several_wheels_each_homework_is_installed_at_its_latest_release(tmp_path):
    own, repository = write_assignment(tmp_path / "week"), tmp_path / "repository"
    repository.mkdir()
    for number, (assignment, points) in enumerate([(own, 3), ("perceptron", 3), (own, 7)]):
        (own / "rubric.toml").write_text(f"points.ex1.squares = {points}")
        wheel = write_release(str(assignment), tmp_path / f"out{number}", None)[-1]
        shutil.copy(wheel, repository)
        time.sleep(0.5)  # versions count seconds
    shutil.copy(wheel, repository / f"{wheel.stem} (1).whl")
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv" / "bin" / "python"
    step = re.search(r"run: (.*pip install.*)", (EXAMPLES / "student.yml").read_text())[1]
    step = f'python() {{ shift 2; {sys.executable} -m pip --python {python} "$@" --no-deps --no-compile; }}; {step}'
    subprocess.run(["bash", "-e", "-c", step], cwd=repository, env=os.environ | {"PIP_NO_INDEX": "1"}, check=True)
    (installed,) = tmp_path.glob("venv/lib/*/site-packages")
    assert sorted(path.parent.name for path in installed.glob("assignments/*/checks.py")) == ["perceptron", "week"]
    assert '"ex1.squares" = 7' in (installed / "assignments" / "week" / "rubric.toml").read_text()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_finds_nothing(released):
    workflows = [EXAMPLES / "student.yml", EXAMPLES / "instructor.yml", released]
    run = subprocess.run(["actionlint", *workflows], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stdout) == (0, "")
